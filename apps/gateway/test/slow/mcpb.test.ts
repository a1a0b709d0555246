import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { getMcpConfigForManifest } from '@anthropic-ai/mcpb';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { saveVariables, Temporal } from '@vitals/core';
import {
  addTraining,
  everyOtherDay,
  startHealthDebugStandIn,
  startHevyStandIn,
} from '@vitals/demo';
import { closedLater, repositoryPath, TEST_CLIENT, temporaryFolder } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { AS_ELECTRON } from '../as-electron.ts';
import { writeFile } from '../claude-home.ts';

const node = (...args) =>
  execFileSync(process.execPath, args, { cwd: repositoryPath(''), encoding: 'utf8' });
const MCPB = fileURLToPath(
  new URL('../../node_modules/@anthropic-ai/mcpb/dist/cli/cli.js', import.meta.url),
);

const packed = temporaryFolder();
node('--import', 'tsx', 'apps/gateway/bundle/mcpb.ts', packed);

function unpack(name) {
  const folder = join(temporaryFolder(), 'Claude Extensions', name);
  node(MCPB, 'unpack', join(packed, `vitals-${name}.mcpb`), folder);
  return { folder, manifest: JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')) };
}
const bundles = { hevy: unpack('hevy'), healthdebug: unpack('healthdebug') };

const hevy = closedLater(await startHevyStandIn());
addTraining(hevy.account, everyOtherDay(Temporal.PlainDate.from('2025-03-10'), 'UTC', 12));
const backend = closedLater(await startHealthDebugStandIn());
const { HEVY_API_KEY } = hevy.env;

/** Claude Desktop imports the entry file into a process of its own, with its own command line. */
function hostOf(entry) {
  const code = `await import(${JSON.stringify(pathToFileURL(entry))});`;
  return [writeFile(join(temporaryFolder(), 'host.mjs'), code), '--type=utility'];
}

/** Starts a bundle with the command that the official library works out from its settings. */
async function start(name, userConfig, { inElectron = true } = {}) {
  const { folder, manifest } = bundles[name];
  const { command, args, env } = await getMcpConfigForManifest({
    manifest,
    extensionPath: folder,
    systemDirs: {},
    userConfig,
    pathSeparator: '/',
  });
  expect(command).toBe('node');
  const home = temporaryFolder();
  const system = { HOME: home, USERPROFILE: home, LOCALAPPDATA: home, HEVY_API_BASE_URL: hevy.url };
  const cwd = temporaryFolder();
  const client = closedLater(new Client(TEST_CLIENT));
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: inElectron ? hostOf(args[0]) : args,
      env: { ...system, ...(inElectron && AS_ELECTRON), ...env },
      cwd,
      stderr: 'ignore',
    }),
  );
  const call = (tool, given = {}) => client.callTool({ name: tool, arguments: given });
  return { client, call, env, cwd };
}

describe.each([
  ['hevy', 'HEVY_API_KEY', { HEVY_API_KEY }],
  ['healthdebug', 'HEALTHDEBUG_TOKEN', backend.env],
])('the %s bundle', (name, key, userConfig) => {
  const { folder, manifest } = bundles[name];

  test('is valid, holds no native module, and marks its key as sensitive', () => {
    expect(node(MCPB, 'validate', join(folder, 'manifest.json'))).toContain('validation passes');
    const files = readdirSync(folder, { recursive: true });
    expect(files.filter((file) => /\.node$|node_modules/.test(file))).toEqual([]);
    expect(manifest.user_config[key].sensitive).toBe(true);
  });

  test('serves what its manifest declares under a plain Node too', async () => {
    const { client } = await start(name, userConfig, { inElectron: false });
    const names = (list) => list.map((item) => item.name);
    expect(names((await client.listTools()).tools)).toEqual(names(manifest.tools));
    expect(names((await client.listPrompts()).prompts)).toEqual(names(manifest.prompts));
  });
});

test('Hevy reads, writes and offers its chart', async () => {
  const { client, call, cwd, env } = await start('hevy', { HEVY_API_KEY });
  const progress = await call('get-exercise-progress', { exercise: 'squat' });
  expect(progress.structuredContent.chart.x.length).toBeGreaterThan(1);
  const { contents } = await client.readResource({ uri: 'ui://vitals/chart' });
  expect(contents[0].text).toContain('<canvas');
  await call('create-routine-folder', { title: 'From a bundle' });
  expect(hevy.account.folders.map(({ title }) => title)).toContain('From a bundle');
  // The unfilled data folder must not become a folder of that name.
  expect([env.VITALS_HOME, readdirSync(cwd)]).toEqual([expect.stringContaining('user_config'), []]);
});

test('Health Debug logs an entry once', async () => {
  const { call } = await start('healthdebug', backend.env);
  expect((await call('log_meal', { name: 'lentils' })).isError).toBe(false);
  await call('log_meal', { name: 'lentils' });
  expect(backend.entries).toHaveLength(1);
});

describe.each([
  ['left as a placeholder', {}],
  ['empty', { HEVY_API_KEY: '' }],
])("where Hevy's key is %s", (_case, userConfig) => {
  test('a call says what to set, and nothing is sent', async () => {
    const { call } = await start('hevy', userConfig);
    const sent = hevy.requests.length;
    expect((await call('get-user-info')).content[0].text).toContain('needs a Hevy API key');
    expect(hevy.requests).toHaveLength(sent);
  });

  test('the saved key is used, and a saved transport is not', async () => {
    const VITALS_HOME = temporaryFolder();
    saveVariables(VITALS_HOME, { HEVY_API_KEY, TRANSPORT: 'http', PORT: '0' });
    const { call } = await start('hevy', { ...userConfig, VITALS_HOME });
    expect((await call('get-user-info')).isError).toBe(false);
  });
});
