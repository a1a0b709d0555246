import {
  CLIENT_INFO_META_KEY,
  type ListToolsResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import { truncate } from '../text.ts';
import { callTool, type Runtime } from '../tools/call.ts';
import { listingOf } from '../tools/listing.ts';
import type { CallContext, ToolServer } from '../tools/tool.ts';

const envelopeSchema = z.object({ [CLIENT_INFO_META_KEY]: z.object({ name: z.string() }) });

function contextOf(server: Server, { mcpReq }: ServerContext): CallContext {
  // From 2026-07-28 each request names its client; before that, only `initialize` did.
  const client =
    envelopeSchema.safeParse(mcpReq.envelope).data?.[CLIENT_INFO_META_KEY] ??
    server.getClientVersion();
  const progressToken = mcpReq._meta?.progressToken;
  return {
    signal: mcpReq.signal,
    client: truncate(client?.name ?? 'unknown', 100),
    progress(progress, total, message) {
      if (progressToken === undefined) return;
      const params = { progressToken, progress, total, message };
      // A client that has gone away needs no progress.
      mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {});
    },
  };
}

/** One protocol server serves one connection, so transports are given a factory. */
export function mcpServerFactory({ name, instructions, tools }: ToolServer, runtime: Runtime) {
  let listing: ListToolsResult['tools'] | undefined;

  return (): Server => {
    const server = new Server(
      { name, version: runtime.version },
      { capabilities: { tools: {} }, instructions },
    );
    server.setRequestHandler('tools/list', () => {
      listing ??= tools.map(listingOf) as ListToolsResult['tools'];
      return { tools: listing };
    });
    server.setRequestHandler('tools/call', async ({ params }, request) => {
      const tool = tools.find((candidate) => candidate.name === params.name);
      if (!tool) {
        const valid = tools.map((known) => known.name).join(', ');
        const message = `Unknown tool ${truncate(params.name, 100)}. The tools are: ${valid}.`;
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
      }
      const result = await callTool(tool, params.arguments, contextOf(server, request), runtime);
      return {
        content: [{ type: 'text', text: result.text }],
        ...(result.data && { structuredContent: result.data }),
        isError: result.isError,
      };
    });
    return server;
  };
}
