import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listenOnLoopback, startHealthDebugStandIn } from '@vitals/demo';
import { closedLater, connectOverStdio, serveHttp, temporaryFolder } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { runInProcess, serveInProcess } from './in-process.ts';
import { AUTH_TOKEN, bearer, LIST, openStream, post, startProxy } from './remote-support.ts';
import { homeForAllServers } from './sample-data.ts';
import { CALLS, connect, expectServes, expectServesAtEveryPath, SDKS } from './sdks.ts';

const sampleEnv = await homeForAllServers({ days: 5, workouts: 150 });
const all = await serveHttp(['all'], {
  ...sampleEnv,
  AUTH_TOKEN,
  HEARTBEAT_INTERVAL: '20',
  PUBLIC_URL: 'https://vitals.example',
});
const MCP = `${all.url}/mcp`;

test('all servers are reached together, and each alone', async () => {
  await expectServesAtEveryPath('current', 'StreamableHTTP', all.url);
});

test('several servers are served as one over HTTP, and the rest are not', async () => {
  const { url } = await serveInProcess(['healthdebug', 'hevy', 'healthdebug'], sampleEnv);
  const client = await connect('poke', 'StreamableHTTP', `${url}/mcp`);
  const names = await expectServes(client, ['hevy', 'healthdebug']);
  expect(names).toEqual([...new Set(names)]);
  await expectServes(await connect('poke', 'SSE', `${url}/hevy/sse`), ['hevy']);
  expect((await post(`${url}/healthkit/mcp`)).status).toBe(404);
});

test('several servers are served as one over stdio, in whatever order they are named', async () => {
  const env = { ...sampleEnv, TRANSPORT: 'stdio' };
  const toolsOf = async (...servers) =>
    expectServes(await connectOverStdio(['serve', ...servers], env), ['hevy', 'healthdebug']);
  const [first, second] = await Promise.all([
    toolsOf('hevy', 'healthdebug'),
    toolsOf('healthdebug', 'hevy', 'hevy'),
  ]);
  expect(second).toEqual(first);
});

test.each([
  [['hevy', 'hevy'], 'hevy', ['hevy']],
  [['hevy', 'all'], 'vitals', Object.keys(CALLS)],
])('serve %j is %s', async (chosen, name, servers) => {
  const { url } = await serveInProcess(chosen, sampleEnv);
  const client = await connect('current', 'StreamableHTTP', `${url}/mcp`);
  expect(client.getServerVersion().name).toBe(name);
  await expectServes(client, servers);
});

test('a mistyped server among several is refused with the valid names', async () => {
  expect(await runInProcess(['serve', 'hevy', 'heavy'], sampleEnv)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/heavy.*healthkit, hevy, healthdebug, all/),
  });
});

describe.each(Object.keys(SDKS))('the %s SDK', (sdk) => {
  test.each(['SSE', 'StreamableHTTP'])('reaches a server over %s', async (transport) => {
    const client = await connect(sdk, transport, `${all.url}/healthdebug/mcp`);
    await expectServes(client, ['healthdebug']);
  });
});

test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25', '2026-07-28'])(
  'revision %s',
  async (revision) => {
    const options =
      revision > '2026'
        ? { versionNegotiation: { mode: { pin: revision } } }
        : { supportedProtocolVersions: [revision] };
    const client = await connect('current', 'StreamableHTTP', `${all.url}/hevy/mcp`, options);
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    await expectServes(client, ['hevy']);
  },
);

test.each(['SSE', 'StreamableHTTP'])(
  "Poke's SDK works over %s behind a proxy with a public host and a prefix",
  async (transport) => {
    const proxy = await startProxy(() => all.url, 'vitals.example', '/some-id');
    await expectServes(
      await connect('poke', transport, `${proxy.url}/some-id/mcp`),
      Object.keys(CALLS),
    );
  },
);

test('a stream has heartbeats, and its posts need the token and the same server', async () => {
  const stream = await openStream(MCP, bearer());
  await expect.poll(stream.received).toMatch(/(: heartbeat\n\n){2}/);
  const statuses = [
    await post(stream.endpoint),
    await post(stream.endpoint.replace('/mcp', '/hevy/mcp'), bearer()),
    await post(stream.endpoint, bearer(), { not: 'rpc' }),
    await post(stream.endpoint, bearer()),
  ].map(({ status }) => status);
  expect(statuses).toEqual([401, 404, 400, 202]);
});

test.each([
  ['no token', {}, LIST, 401],
  ['a wrong token', bearer(`${AUTH_TOKEN}x`), LIST, 401],
  ['a foreign Host', { ...bearer(), host: 'other.example' }, LIST, 403],
  ['a foreign Origin', { ...bearer(), origin: 'https://other.example' }, LIST, 403],
  ['a null Origin', { ...bearer(), origin: 'null' }, LIST, 403],
  ['broken JSON', bearer(), '{', 400],
  ['a form', { ...bearer(), 'content-type': 'text/plain' }, '{}', 415],
  ['a huge body', bearer(), `"${'x'.repeat(5 << 20)}"`, 413],
])('%s is refused in JSON', async (_name, headers, body, status) => {
  const reply = await post(MCP, headers, body);
  expect([reply.status, JSON.parse(reply.text).error.message]).toEqual([
    status,
    expect.any(String),
  ]);
});

test('/health is open and tells nothing, and logs have calls but no data or token', async () => {
  expect(await (await fetch(`${all.url}/health`)).json()).toEqual({
    status: 'healthy',
    timestamp: expect.any(String),
  });
  expect(all.stderr()).toMatch(
    /"client":"test-client","tool":"query_data","outcome":"ok","ms":\d+/,
  );
  expect(all.stderr()).not.toMatch(new RegExp(`steps|${AUTH_TOKEN}`));
});

test('wrong guesses are limited without locking the owner out', async () => {
  const statuses = [];
  for (let guess = 0; guess < 70; guess++)
    statuses.push((await post(MCP, bearer(`guess-${guess}`))).status);
  expect(statuses).toContain(429);
  expect([(await post(MCP, bearer())).status, (await post(MCP)).status]).toEqual([200, 401]);
});

test('streams and requests are limited, on a path of your choice', async () => {
  const { url } = await serveInProcess(['healthdebug'], {
    MAX_STREAMS: '1',
    RATE_LIMIT: '3',
    SSE_PATH: '/mine',
  });
  const replies = [
    await openStream(`${url}/mine`),
    await openStream(`${url}/sse`),
    await post(`${url}/mine`),
    await post(`${url}/mine`),
  ];
  expect(replies.map(({ status }) => status)).toEqual([200, 429, 200, 429]);
});

test('without a token, a tunnel that passes for localhost is still refused', async () => {
  const { url } = await serveInProcess(['healthdebug']);
  const proxy = await startProxy(() => url, 'localhost');
  expect([(await post(`${url}/mcp`)).status, (await post(`${proxy.url}/mcp`)).status]).toEqual([
    200, 403,
  ]);
});

test.each([
  [['--host', '0.0.0.0'], {}],
  [['--tunnel'], {}],
  [[], { ALLOWED_HOSTS: 'vitals.example' }],
  [[], { PUBLIC_URL: 'https://vitals.example', AUTH_TOKEN: 'short' }],
])('%j with %j does not start', async (flags, env) => {
  const result = await runInProcess(['serve', 'hevy', '--transport', 'http', ...flags], {
    ...env,
    PORT: '0',
    VITALS_HOME: temporaryFolder(),
  });
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('vitals token --save') });
});

test('a saved token guards the next start, and other variables stay', async () => {
  const env = { VITALS_HOME: temporaryFolder() };
  await runInProcess(['token', '--save'], env);
  const token = (await runInProcess(['token', '--save'], env)).stdout.trim();
  expect(readFileSync(join(env.VITALS_HOME, '.env'), 'utf8')).toBe(`AUTH_TOKEN='${token}'\n`);
  const { url } = await serveInProcess(['healthdebug'], env);
  expect([
    (await post(`${url}/mcp`)).status,
    (await post(`${url}/mcp`, bearer(token))).status,
  ]).toEqual([401, 200]);
});

test('a busy port does not take stdio down', async () => {
  const busy = closedLater(await listenOnLoopback(() => {}));
  const env = { TRANSPORT: 'both', PORT: new URL(busy.url).port, VITALS_HOME: temporaryFolder() };
  await expectServes(await connectOverStdio(['serve', 'healthdebug', '--demo'], env), [
    'healthdebug',
  ]);
  expect(await runInProcess(['serve', 'hevy', '--transport', 'http'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('in use'),
  });
});

test.skipIf(process.platform === 'win32').each(['SSE', 'StreamableHTTP'])(
  'shutdown lets a call over %s finish',
  async (transport) => {
    const backend = closedLater(await startHealthDebugStandIn());
    const { url, child } = await serveHttp(['healthdebug'], { ...backend.env, AUTH_TOKEN });
    const exited = once(child, 'exit');
    backend.interference = async (_request, proceed) => {
      child.kill('SIGTERM');
      await new Promise((resolve) => setTimeout(resolve, 300));
      return proceed();
    };
    const client = await connect('current', transport, `${url}/mcp`);
    expect((await client.callTool({ name: 'log_water' })).structuredContent.logged).toBe(true);
    expect(await exited).toEqual([0, null]);
  },
);
