import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { Temporal } from '@vitals/core';
import { Random, simulateLife, writeExportZip } from '@vitals/demo';
import {
  closedLater,
  connectOverStdio,
  repositoryPath,
  runCommand,
  startCommand,
  TEST_CLIENT,
  temporaryFolder,
  VITALS,
} from '@vitals/testkit';
import { expect, test } from 'vitest';

const SERVE = ['serve', 'healthkit'];
const freshEnv = () => ({ VITALS_HOME: temporaryFolder(), VITALS_TIMEZONE: 'UTC' });

async function sampleExport(days) {
  const life = simulateLife({ lastDay: Temporal.PlainDate.from('2025-03-12'), zone: 'UTC', days });
  const path = join(temporaryFolder(), 'export.zip');
  await writeExportZip(path, life, 'UTC');
  return {
    path,
    steps: life.flatMap((day) => day.walks).reduce((sum, walk) => sum + walk.steps, 0),
  };
}
const [small, large] = [await sampleExport(5), await sampleExport(700)];

async function imported() {
  const env = freshEnv();
  expect((await runCommand(['import', small.path], env)).code).toBe(0);
  return env;
}
const totalSteps = async (client) =>
  (await client.call('query_data', { question: 'total steps' })).data.rows[0][0];
const env = await imported();

test.each([
  ['2024-11-05', { supportedProtocolVersions: ['2024-11-05'] }],
  ['2025-11-25', {}],
  ['2026-07-28', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
])('serves revision %s, and knows its client', async (revision, options) => {
  const client = await connectOverStdio(SERVE, env, options);
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  expect(await totalSteps(client)).toBe(small.steps);
  const { data } = await client.call('run_sql', {
    sql: 'SELECT DISTINCT client FROM query_log',
    database: 'logs',
  });
  expect(data.rows).toEqual([[TEST_CLIENT.name]]);
});

test("serves the SDK's previous line, failures included", async () => {
  const client = closedLater(new Client(TEST_CLIENT));
  const args = [repositoryPath('dist/healthkit-mcp.js')];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }),
  );
  await client.listTools();
  const ask = (question) => client.callTool({ name: 'query_data', arguments: { question } });
  expect((await ask('total steps')).structuredContent.rows).toEqual([[small.steps]]);
  expect(await ask('gibberish')).toMatchObject({
    isError: true,
    structuredContent: { success: false },
  });
});

test('exits when stdin closes, even during a runaway query', async () => {
  const server = startCommand(SERVE, env);
  const send = (id, method, params) =>
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
  send(1, 'initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: TEST_CLIENT,
  });
  send(2, 'tools/call', {
    name: 'run_sql',
    arguments: { sql: 'SELECT max(hash(range)) FROM range(1000000000000)' },
  });
  await once(server.stdout, 'data');
  server.stdin.end();
  expect(await once(server, 'exit')).toEqual([0, null]);
});

test('without data, a call says what to do', async () => {
  const client = await connectOverStdio(SERVE, freshEnv());
  expect(await client.call('query_data', { question: 'steps' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('vitals import'),
  });
});

test('four copies run beside an import, with no lock error and no lost log row', async () => {
  const shared = await imported();
  const copies = await Promise.all([1, 2, 3, 4].map(() => connectOverStdio(SERVE, shared)));
  let [asked, isImporting] = [0, true];
  const importing = runCommand(['import', large.path], shared).finally(() => {
    isImporting = false;
  });
  const loggedCount = async (client) => {
    const { text, data } = await client.call('query_logs', { question: 'how many questions' });
    expect(data?.success, text).toBe(true);
    asked++;
    return data.rows[0][0];
  };
  await Promise.all(
    copies.map(async (client) => {
      for (let round = 0; round < 5 || isImporting; round++) {
        expect([small.steps, large.steps]).toContain(await totalSteps(client));
        const before = ++asked;
        expect(await loggedCount(client)).toBeGreaterThanOrEqual(before);
      }
    }),
  );
  expect((await importing).code).toBe(0);
  expect(await totalSteps(copies[0])).toBe(large.steps);
  process.kill(copies[0].pid, 'SIGKILL');
  const expected = asked + 1;
  expect(await loggedCount(copies[1])).toBe(expected);
});

test('a killed import leaves the old data, and the next import clears its debris', async () => {
  const own = await imported();
  const folders = () => readdirSync(join(own.VITALS_HOME, 'health'));
  const doomed = startCommand(['import', large.path], own);
  await expect.poll(() => folders().length, { interval: 5, timeout: 30_000 }).toBe(2);
  doomed.kill('SIGKILL');
  await once(doomed, 'exit');
  expect(await totalSteps(await connectOverStdio(SERVE, own))).toBe(small.steps);
  await runCommand(['import', small.path], own);
  expect(folders()).toEqual(['2']);
});

test('an import killed at 50 random moments leaves the old or the new data, whole', async () => {
  const [own, medium, random] = [await imported(), await sampleExport(100), new Random(5)];
  const client = await connectOverStdio(SERVE, own);
  const started = performance.now();
  await runCommand(['import', medium.path], own);
  const wholeMs = performance.now() - started;
  for (let round = 0; round < 50; round++) {
    const doomed = startCommand(['import', (round % 2 ? medium : small).path], own);
    setTimeout(() => doomed.kill('SIGKILL'), wholeMs * (0.2 + 0.8 * random.next()));
    await once(doomed, 'exit');
    expect([small.steps, medium.steps]).toContain(await totalSteps(client));
  }
  await runCommand(['import', small.path], own);
  expect(readdirSync(join(own.VITALS_HOME, 'health'))).toHaveLength(1);
}, 300_000);

test.skipIf(process.platform === 'win32')(
  'an import that cannot write leaves the old data',
  async () => {
    const own = await imported();
    // A limit on file size makes writes fail midway, as a full disk does.
    const script = join(temporaryFolder(), 'limited.mjs');
    writeFileSync(
      script,
      `import { spawnSync } from 'node:child_process';
    const shell = ['-c', 'ulimit -f 1000; exec "$@"', 'sh', process.execPath, ...process.argv.slice(2)];
    process.exit(spawnSync('/bin/sh', shell, { stdio: 'inherit' }).status);`,
    );
    const { code, stderr } = await runCommand([VITALS, 'import', large.path], own, script);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/too large/i)]);
    expect(readdirSync(join(own.VITALS_HOME, 'health'))).toEqual(['1']);
    expect(await totalSteps(await connectOverStdio(SERVE, own))).toBe(small.steps);
  },
);
