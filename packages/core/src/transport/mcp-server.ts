import {
  type CallToolResult,
  CLIENT_INFO_META_KEY,
  type ListToolsResult,
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import * as z from 'zod';
import { explain } from '../errors.ts';
import { truncate } from '../text/text.ts';
import { type CallResult, callTool, type Runtime } from '../tool/call.ts';
import { listingOf } from '../tool/listing.ts';
import type { CallContext, Prompt, Resource, Tool, ToolServer } from '../tool/tool.ts';

/** A client chooses these names, and they go into logs and errors. */
const MAX_NAME_CHARS = 100;

const envelopeSchema = z.object({ [CLIENT_INFO_META_KEY]: z.object({ name: z.string() }) });

function contextOf(server: Server, { mcpReq }: ServerContext, fallbackName: string): CallContext {
  // From 2026-07-28 each request names its client; before that, only `initialize` did.
  const client =
    envelopeSchema.safeParse(mcpReq.envelope).data?.[CLIENT_INFO_META_KEY] ??
    server.getClientVersion();
  const progressToken = mcpReq._meta?.progressToken;
  return {
    signal: mcpReq.signal,
    client: truncate(client?.name ?? fallbackName, MAX_NAME_CHARS),
    progress(progress, total, message) {
      if (progressToken === undefined) return;
      const params = { progressToken, progress, total, message };
      // A client that has gone away needs no progress.
      mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {});
    },
  };
}

function serveResources(server: Server, resources: Resource[], { secrets }: Runtime): void {
  server.setRequestHandler('resources/list', () => ({
    resources: resources.map(({ read: _read, ...about }) => about),
  }));
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: [] }));
  server.setRequestHandler('resources/read', async ({ params: { uri } }, { mcpReq }) => {
    const resource = resources.find((candidate) => candidate.uri === uri);
    if (!resource) throw new ResourceNotFoundError(uri);
    const text = await resource.read(mcpReq.signal).catch((error: unknown) => {
      throw new ProtocolError(ProtocolErrorCode.InternalError, secrets.redact(explain(error)));
    });
    return { contents: [{ uri, mimeType: resource.mimeType, text }] };
  });
}

function servePrompts(server: Server, prompts: Prompt[]): void {
  server.setRequestHandler('prompts/list', () => ({
    prompts: prompts.map(({ text: _text, ...about }) => about),
  }));
  server.setRequestHandler('prompts/get', ({ params }) => {
    const prompt = prompts.find(({ name }) => name === params.name);
    if (!prompt) {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'There is no such prompt.');
    }
    return { messages: [{ role: 'user', content: { type: 'text', text: prompt.text } }] };
  });
}

function findTool(tools: Tool[], name: string): Tool {
  const tool = tools.find((candidate) => candidate.name === name);
  if (tool) return tool;
  const valid = tools.map((known) => known.name).join(', ');
  const message = `Unknown tool ${truncate(name, MAX_NAME_CHARS)}. The tools are: ${valid}.`;
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
}

function contentOf({ text, png }: CallResult): CallToolResult['content'] {
  const content: CallToolResult['content'] = [{ type: 'text', text }];
  if (png) content.push({ type: 'image', mimeType: 'image/png', data: png.toString('base64') });
  return content;
}

/** One protocol server serves one connection, so transports are given a factory. */
export function mcpServerFactory(served: ToolServer, runtime: Runtime) {
  const { name, instructions, tools, resources = [], prompts = [] } = served;
  let listing: ListToolsResult['tools'] | undefined;

  // Stateless HTTP before 2026 has no `initialize` to remember a client's name from.
  return (fallbackName = 'unknown'): Server => {
    const server = new Server(
      { name, version: runtime.version },
      { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions },
    );
    server.setRequestHandler('tools/list', () => {
      listing ??= tools.map(listingOf) as ListToolsResult['tools'];
      return { tools: listing };
    });
    server.setRequestHandler('tools/call', async ({ params }, request) => {
      const tool = findTool(tools, params.name);
      const context = contextOf(server, request, fallbackName);
      const result = await callTool(tool, params.arguments, context, runtime);
      return {
        content: contentOf(result),
        ...(result.data && { structuredContent: result.data }),
        isError: result.isError,
      };
    });
    serveResources(server, resources, runtime);
    servePrompts(server, prompts);
    return server;
  };
}
