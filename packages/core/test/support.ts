// The test kit is built on core, so core's tests have these few helpers of their own.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { onTestFinished } from 'vitest';
import { createLogger, Secrets } from '../src/index.ts';
import { mcpServerFactory } from '../src/transport/mcp.ts';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'vitals-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real MCP client on a server in this process. `logLines` has what the server logged. */
export async function connectTo(server, secrets = new Secrets()) {
  const logLines = [];
  const logger = createLogger('info', secrets, { write: (line) => logLines.push(line) });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await mcpServerFactory(server, { version: '0', logger, secrets })().connect(far);
  const client = new Client({ name: 'test-client', version: '1' });
  await client.connect(near);
  onTestFinished(() => client.close());
  async function call(name, args = {}, options = undefined) {
    await client.listTools();
    const result = await client.callTool({ name, arguments: args }, options);
    return {
      isError: result.isError,
      text: result.content[0].text,
      data: result.structuredContent,
    };
  }
  return Object.assign(client, { call, logLines });
}

/** A real HTTP server on a free port. `requests` has all that it received. */
export async function listenOnLoopback(handle) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, headers } = incoming;
    const url = new URL(incoming.url, 'http://127.0.0.1');
    const request = { method, headers, url, body: await text(incoming) };
    requests.push(request);
    await handle(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

export function send(response, status, body, headers = {}) {
  response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
}
