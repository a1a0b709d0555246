import { once } from 'node:events';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import {
  closedLater,
  connectOverStdio,
  repositoryPath,
  startCommand,
  TEST_CLIENT,
  temporaryFolder,
} from '@vitals/testkit';
import { expect, test } from 'vitest';
import { connectInProcess } from './in-process.ts';
import { homeWith, sampleExport, totalSteps } from './sample-data.ts';

const SERVE = ['serve', 'healthkit'];
const sample = await sampleExport(5);
const env = await homeWith(sample);

test.each([
  ['2024-11-05', { supportedProtocolVersions: ['2024-11-05'] }],
  ['2025-11-25', {}],
  ['2026-07-28', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
])('serves revision %s, and knows its client', async (revision, options) => {
  const client = await connectOverStdio(SERVE, env, options);
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  expect(await totalSteps(client)).toBe(sample.steps);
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
  expect((await ask('total steps')).structuredContent.rows).toEqual([[sample.steps]]);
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
  const client = await connectInProcess('healthkit', { VITALS_HOME: temporaryFolder() });
  expect(await client.call('query_data', { question: 'steps' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('vitals import'),
  });
});
