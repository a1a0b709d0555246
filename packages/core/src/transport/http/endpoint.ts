import { toNodeHandler } from '@modelcontextprotocol/node';
import { type AuthInfo, createMcpHandler, type Server } from '@modelcontextprotocol/server';
import type { Request, RequestHandler, Response } from 'express';
import type { Runtime } from '../../tool/call.ts';
import { type ToolServer, withoutWrites } from '../../tool/tool.ts';
import { mcpServerFactory } from '../mcp-server.ts';
import { scopesFor } from '../oauth/grants.ts';
import type { TransportSettings } from '../settings.ts';
import { callerOf } from './authentication.ts';
import { Cancellations } from './cancellations.ts';
import type { LegacySse } from './legacy-sse.ts';
import { refuse } from './refusals.ts';

/** A batch counts as one request towards the rate limit, so it must stay small. */
const MAX_BATCH_MESSAGES = 20;

interface Dependencies {
  runtime: Runtime;
  settings: TransportSettings;
  sse: LegacySse;
}

function opensLegacyStream({ method, path, headers }: Request): boolean {
  if (method !== 'GET') return false;
  // An SSE client that reconnects can send the headers below, so the path decides first.
  if (path.endsWith('/sse')) return true;
  const isStreamableClient = headers['mcp-protocol-version'] || headers['mcp-session-id'];
  return !isStreamableClient;
}

function clientNameOf(request: Request): string {
  return callerOf(request).name ?? request.headers['user-agent'] ?? 'unknown';
}

/** One path that serves a server over legacy SSE and streamable HTTP, in every revision. */
export function mcpEndpoint(server: ToolServer, { runtime, settings, sse }: Dependencies) {
  const remote = { ...server, tools: server.tools.filter((tool) => !tool.localOnly) };
  const createFullServer = mcpServerFactory(remote, runtime);
  const createReadOnlyServer = mcpServerFactory(withoutWrites(remote), runtime);

  function createServer(readOnly: boolean, clientName: string | undefined) {
    return readOnly ? createReadOnlyServer(clientName) : createFullServer(clientName);
  }

  const cancellations = new Cancellations();
  /** Each request has an `authInfo` of its own, and the SDK makes a server for each. */
  const serversByRequest = new WeakMap<AuthInfo, Server>();
  const streamable = createMcpHandler(
    ({ authInfo }) => {
      const created = createServer(!authInfo?.scopes.includes('write'), authInfo?.clientId);
      if (authInfo) serversByRequest.set(authInfo, created);
      return created;
    },
    { keepAliveMs: settings.HEARTBEAT_INTERVAL, maxSubscriptions: settings.MAX_STREAMS },
  );
  const streamableHandler = toNodeHandler(streamable);

  async function serveStreamable(request: Request, response: Response): Promise<void> {
    if (Array.isArray(request.body) && request.body.length > MAX_BATCH_MESSAGES) {
      return refuse(response, 413, `A batch can hold ${MAX_BATCH_MESSAGES} messages.`);
    }
    // The SDK answers 406 to `*/*`, which simple clients send.
    if (request.method === 'POST') request.headers.accept = 'application/json, text/event-stream';
    // The SDK passes `request.auth` on as `authInfo`.
    const scopes = scopesFor(callerOf(request));
    const auth = { token: '', clientId: clientNameOf(request), scopes };
    const authenticated = Object.assign(request, { auth });
    cancellations.watch(request, response, () => serversByRequest.get(auth));
    await streamableHandler(authenticated, response, request.body);
  }

  const handle: RequestHandler = async (request, response) => {
    const { id, readOnly, isValid } = callerOf(request);
    const owner = `${server.name} ${id}`;
    if (opensLegacyStream(request)) {
      return sse.open(response, createServer(readOnly, clientNameOf(request)), owner, isValid);
    }
    if (request.method === 'POST') {
      if (request.body === undefined) {
        return refuse(response, 415, 'Send a body of type application/json.');
      }
      if ('sessionId' in request.query) return sse.post(request, response, owner);
    }
    return serveStreamable(request, response);
  };
  return { handle, close: streamable.close };
}
