import { describe, expect, test } from 'vitest';
import { serveInProcess } from './in-process.ts';
import { oauthClient } from './oauth-client.ts';
import { AUTH_TOKEN, bearer, open, post } from './remote-support.ts';

const { url } = await serveInProcess(['healthdebug'], { AUTH_TOKEN });
const tokenless = await serveInProcess(['healthdebug']);
const { approve, statusOf } = oauthClient(url);

const DISCOVERY = [
  '/.well-known/oauth-protected-resource/mcp',
  '/.well-known/oauth-authorization-server',
];
const ASKED_HEADERS = 'authorization,content-type,mcp-protocol-version,mcp-session-id';

function preflight(address, origin) {
  const headers = {
    origin,
    'access-control-request-method': 'POST',
    'access-control-request-headers': ASKED_HEADERS,
  };
  return open(address, headers, undefined, 'OPTIONS');
}

describe.each(['https://claude.ai', 'https://chatgpt.com'])('the origin %s', (origin) => {
  test('can discover, register and ask for a token', async () => {
    for (const path of DISCOVERY) {
      const { statusCode, headers } = await open(url + path, { origin });
      expect([statusCode, headers['access-control-allow-origin']]).toEqual([200, origin]);
    }
    const registration = { redirect_uris: [`${origin}/callback`] };
    expect((await post(`${url}/register`, { origin }, registration)).status).toBe(201);
    expect((await post(`${url}/token`, { origin }, {})).text).toContain('invalid_request');
  });

  test('still needs a token for /mcp, and can read the challenge', async () => {
    const { status, headers } = await post(`${url}/mcp`, { origin });
    expect(status).toBe(401);
    expect(headers['access-control-expose-headers']).toMatch(/www-authenticate.*mcp-session-id/);
    expect(await post(`${url}/mcp`, { origin, ...bearer() })).toMatchObject({
      status: 200,
      headers: { 'access-control-allow-origin': origin },
    });
  });

  test.each(['/mcp', '/token', ...DISCOVERY])('passes the preflight of %s', async (path) => {
    const { statusCode, headers } = await preflight(url + path, origin);
    expect(statusCode).toBe(204);
    expect(headers).toMatchObject({
      'access-control-allow-origin': origin,
      'access-control-allow-headers': ASKED_HEADERS,
    });
    expect(headers).not.toHaveProperty('access-control-allow-credentials');
  });

  test('is not accepted as a Host', async () => {
    const { host } = new URL(origin);
    expect((await post(`${url}/mcp`, { host, ...bearer() })).status).toBe(403);
  });

  test('is refused where there is no token', async () => {
    expect((await post(`${tokenless.url}/mcp`, { origin })).status).toBe(403);
    expect((await preflight(`${tokenless.url}/mcp`, origin)).statusCode).toBe(403);
  });
});

test.each([
  'null',
  'https://other.example',
  'http://claude.ai',
  'https://claude.ai:8443',
  'https://claude.ai.other.example',
  'https://pages.claude.ai',
])('the origin %s is refused', async (origin) => {
  const statuses = [
    (await post(`${url}/mcp`, { origin, ...bearer() })).status,
    (await post(`${url}/register`, { origin })).status,
    (await post(`${url}/token`, { origin })).status,
    (await open(url + DISCOVERY[0], { origin })).statusCode,
    (await open(`${url}/consent`, { origin })).statusCode,
    (await preflight(`${url}/mcp`, origin)).statusCode,
  ];
  expect(new Set(statuses)).toEqual(new Set([403]));
});

test('the consent form works with a null Origin, and still needs the token', async () => {
  const headers = { origin: 'null' };
  const { exchange } = await approve({ headers });
  expect(await statusOf(await exchange())).toBe(200);
  expect((await approve({ headers, fields: { token: 'wrong' } })).status).toBe(401);
  expect((await approve({ headers: { origin: 'https://other.example' } })).status).toBe(403);
  expect((await post(`${tokenless.url}/consent`, headers)).status).toBe(403);
});

test('without a token, no page is allowed to read a reply', async () => {
  const { status, headers } = await post(`${tokenless.url}/mcp`, { origin: 'http://localhost:1' });
  expect([status, headers['access-control-allow-origin']]).toEqual([200, undefined]);
});

test.each([
  ['claude.ai,chatgpt.com', undefined],
  ['claude.ai,mine.example', 'https://mine.example'],
])('ALLOWED_HOSTS=%s does not make an assistant the issuer', async (ALLOWED_HOSTS, publicUrl) => {
  const server = await serveInProcess(['healthdebug'], { AUTH_TOKEN, ALLOWED_HOSTS });
  const { issuer } = await (await fetch(server.url + DISCOVERY[1])).json();
  expect(issuer).toBe(`${publicUrl ?? server.url}/`);
});
