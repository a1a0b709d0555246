import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import type { Request, RequestHandler } from 'express';
import type { Runtime } from '../../tool/call.ts';
import { type ToolServer, withoutWrites } from '../../tool/tool.ts';
import { mcpServerFactory } from '../mcp-server.ts';
import type { TransportSettings } from '../settings.ts';
import { refuse } from './guards.ts';
import type { LegacySse } from './legacy-sse.ts';

export interface Caller {
  /** The same for every request of one credential. */
  id: string;
  /** The client's registered name, where it came through OAuth. */
  name?: string;
  readOnly: boolean;
  /** Whether the credential still holds, for a stream that outlives its request. */
  isValid?(): boolean;
}

/** A batch counts as one request towards the rate limit. */
const LARGEST_BATCH = 20;

interface Dependencies {
  runtime: Runtime;
  settings: TransportSettings;
  sse: LegacySse;
  callerOf(request: Request): Caller;
}

/** One path that serves a server over legacy SSE and streamable HTTP, in every revision. */
export function mcpEndpoint(whole: ToolServer, { runtime, settings, sse, callerOf }: Dependencies) {
  const remote = { ...whole, tools: whole.tools.filter((tool) => !tool.localOnly) };
  const [full, limited] = [
    mcpServerFactory(remote, runtime),
    mcpServerFactory(withoutWrites(remote), runtime),
  ];
  const streamable = createMcpHandler(
    ({ authInfo }) => (authInfo?.scopes.includes('write') ? full : limited)(authInfo?.clientId),
    { keepAliveMs: settings.HEARTBEAT_INTERVAL, maxSubscriptions: settings.MAX_STREAMS },
  );
  const serveStreamable = toNodeHandler(streamable);

  const handle: RequestHandler = async (request, response) => {
    const { method, headers } = request;
    const { id, name = headers['user-agent'] ?? 'unknown', readOnly, isValid } = callerOf(request);
    const owner = `${whole.name} ${id}`;
    // Streamable clients send a GET too, but with one of these headers. So does an SSE client that reconnects.
    const isLegacy =
      request.path.endsWith('/sse') ||
      !(headers['mcp-protocol-version'] || headers['mcp-session-id']);
    if (method === 'GET' && isLegacy) {
      return sse.open(response, (readOnly ? limited : full)(name), owner, isValid);
    }
    if (method === 'POST' && request.body === undefined)
      return refuse(response, 415, 'Send a body of type application/json.');
    if (method === 'POST' && 'sessionId' in request.query)
      return sse.post(request, response, owner);
    if (Array.isArray(request.body) && request.body.length > LARGEST_BATCH)
      return refuse(response, 413, `A batch can hold ${LARGEST_BATCH} messages.`);
    // The SDK answers 406 to `*/*`, which simple clients send.
    if (method === 'POST') headers.accept = 'application/json, text/event-stream';
    const auth = { token: '', clientId: name, scopes: readOnly ? ['read'] : ['read', 'write'] };
    await serveStreamable(Object.assign(request, { auth }), response, request.body);
  };
  return { handle, close: streamable.close };
}
