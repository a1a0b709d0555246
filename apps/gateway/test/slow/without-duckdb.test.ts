// An installation whose DuckDB cannot load, as on a Windows without the Visual C++ runtime.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { element, SOURCES } from '@vitals/demo';
import {
  closedLater,
  exportXml,
  repositoryPath,
  runCommand,
  TEST_CLIENT,
  temporaryFolder,
} from '@vitals/testkit';
import { describe, expect, test } from 'vitest';

const CAUSE = /DuckDB cannot be loaded \(.+\)\. (Reinstall|Install)/;
const WHEN = '2025-03-10 10:00:00 +0000';
const STEPS = { type: 'HKQuantityTypeIdentifierStepCount', unit: 'count', value: 100 };
const exportPath = join(temporaryFolder(), 'export.xml');
const record = element('Record', { ...STEPS, ...SOURCES.watch(), startDate: WHEN, endDate: WHEN });
writeFileSync(exportPath, exportXml(record));

function installWith(bindingFiles) {
  const root = temporaryFolder();
  for (const folder of ['dist', 'configs']) {
    cpSync(repositoryPath(folder), join(root, folder), { recursive: true });
  }
  const bindings = join(root, 'node_modules/@duckdb/node-bindings');
  for (const [name, content] of Object.entries(bindingFiles)) {
    mkdirSync(bindings, { recursive: true });
    writeFileSync(join(bindings, name), content);
  }
  return join(root, 'dist/vitals.js');
}

describe.each([
  ['is not installed', {}],
  [
    'is refused by the system',
    {
      'package.json': '{"main": "duckdb.js"}',
      'duckdb.js': "module.exports = require('./duckdb' + '.node');",
      'duckdb.node': 'no library',
    },
  ],
])('where DuckDB %s', async (_, bindingFiles) => {
  const broken = installWith(bindingFiles);
  // With the real home, `doctor` would start the entries in this computer's Claude config.
  const home = temporaryFolder();
  const env = {
    HOME: home,
    USERPROFILE: home,
    VITALS_HOME: temporaryFolder(),
    VITALS_MODEL_URLS: 'none',
    PORT: '0',
  };
  await runCommand(['import', exportPath], env);

  test('the server lists its tools, and each call names the cause', async () => {
    const client = closedLater(new Client(TEST_CLIENT));
    const args = [broken, 'serve', 'all'];
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }),
    );
    const calls = [
      { name: 'query_data', arguments: { question: 'total steps' } },
      { name: 'query_logs', arguments: { question: 'success rate' } },
      { name: 'import_data', arguments: { path: exportPath } },
      { name: 'describe_data', arguments: {} },
    ];
    for (const call of [...calls, ...calls]) {
      expect((await client.callTool(call)).content[0].text).toMatch(CAUSE);
    }
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain('query_data');
  });

  test('each command names the cause, and the data stays', async () => {
    for (const args of [['import', exportPath], ['export', temporaryFolder()], ['doctor']]) {
      const { code, stdout, stderr } = await runCommand(args, env, broken);
      expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(CAUSE)]);
    }
    const { stdout } = await runCommand(['sql', 'SELECT sum(value) FROM daily'], env);
    expect(stdout).toContain('100');
  });
});
