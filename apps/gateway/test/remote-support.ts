import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { createLogger, readTransportSettings, Secrets } from '@vitals/core';
import { serveOverHttp } from '@vitals/core/http';
import { listenOnLoopback } from '@vitals/demo';
import { closedLater, temporaryFolder } from '@vitals/testkit';

export const AUTH_TOKEN = 'the-owners-long-token';
export const bearer = (token = AUTH_TOKEN) => ({ authorization: `Bearer ${token}` });
export const LIST = { jsonrpc: '2.0', id: 1, method: 'tools/list' };

/** Unlike fetch, it can set Host. The body is left unread, as it may be an endless stream. */
export function open(url, headers = {}, body?, method = body === undefined ? 'GET' : 'POST') {
  return new Promise((resolve, reject) => {
    request(
      url,
      { method, agent: false, headers: { 'content-type': 'application/json', ...headers } },
      resolve,
    )
      .on('error', reject)
      .end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
}

export async function post(url, headers = {}, body = LIST) {
  const response = await open(url, headers, body);
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

export async function openStream(url, headers = {}) {
  const response = await open(url, headers);
  let received = '';
  response.on('error', () => {});
  await new Promise((resolve) =>
    response.on('data', (chunk) => {
      received += chunk;
      resolve();
    }),
  );
  const endpoint = url + /data: (.*)/.exec(received)?.[1];
  return closedLater({
    status: response.statusCode,
    endpoint,
    received: () => received,
    close: () => response.destroy(),
  });
}

/** Serves made-up tools over HTTP. With `forward`, a stand-in for ngrok, it asks for a tunnel. */
export async function serveTools(tools, { variables = {}, forward = undefined } = {}) {
  const secrets = new Secrets();
  const options = {
    mounts: [{ prefix: '', server: { name: 'test', instructions: '', tools } }],
    hooks: [],
    settings: readTransportSettings(
      { AUTH_TOKEN, PORT: '0', TRANSPORT: 'http', ...variables },
      { tunnel: forward !== undefined },
    ),
    runtime: { version: '0', secrets, logger: createLogger('silent', secrets) },
    home: temporaryFolder(),
    now: Date.now,
  };
  return serveOverHttp(options, forward);
}

/** A reverse proxy that behaves as a tunnel does: a public Host, and perhaps a path prefix. */
export async function startProxy(target: () => string, host, prefix = '') {
  return closedLater(
    await listenOnLoopback(async ({ method, url, headers, body }, response) => {
      const forwarded = {
        ...headers,
        host,
        'x-forwarded-for': '203.0.113.9',
        'x-forwarded-proto': 'https',
      };
      const reply = await open(
        target() + url.pathname.replace(prefix, '') + url.search,
        forwarded,
        body,
        method,
      );
      reply
        .on('error', () => response.destroy())
        .pipe(response.writeHead(reply.statusCode, reply.headers));
      response.on('close', () => reply.destroy());
    }),
  );
}
