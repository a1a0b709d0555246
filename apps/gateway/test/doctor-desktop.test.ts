import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isProcessAlive, loadSettings } from '@vitals/core';
import { listenOnLoopback, send } from '@vitals/demo';
import { closedLater, repositoryPath, temporaryFolder, VITALS } from '@vitals/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { App } from '../src/app.ts';
import { installationIn } from '../src/installation.ts';
import { checkClaudeDesktop } from '../src/setup/check-claude-desktop.ts';
import { classicConfigPath } from '../src/setup/claude-config.ts';
import { claudeHome, msixConfigIn, pretendWindows, writeFile } from './claude-home.ts';
import { runInProcess } from './in-process.ts';

const NODE = process.execPath;
const SECRET = 'a-secret-in-the-entry';
const listener = closedLater(await listenOnLoopback((_, response) => send(response, 404, '')));
const doctorEnv = (env) => ({ ...env, PORT: '0', VITALS_MODEL_URLS: listener.url });

async function doctorLines(env) {
  const { stdout } = await runInProcess(['doctor'], doctorEnv(env));
  return stdout.split('\n').filter((line) => line.includes('Claude Desktop'));
}

function doctorOn(entry) {
  const { env, path } = claudeHome();
  const hevy = { command: NODE, args: [VITALS, 'serve', 'hevy'], ...entry };
  hevy.env = { VITALS_HOME: env.VITALS_HOME, ...entry.env };
  writeFile(path, JSON.stringify({ mcpServers: { hevy } }));
  return doctorLines(env);
}

/** A package whose `dist/vitals.js` holds `code`. Gives that file. */
function installed(code, manifest = readFileSync(repositoryPath('package.json'))) {
  const folder = temporaryFolder();
  writeFile(join(folder, 'package.json'), manifest);
  return writeFile(join(folder, 'dist/vitals.js'), code);
}

const recordPidIn = (file) =>
  `import('node:fs').then((fs) => fs.writeFileSync(${JSON.stringify(file)}, String(process.pid)));`;

test('a config.json that does not exist is not passed off as read', async () => {
  const { stdout } = await runInProcess(['doctor'], doctorEnv(claudeHome().env));
  expect(stdout).toMatch(/Config: There is no .*config\.json, so the defaults apply/);
});

test('an entry that setup wrote starts and lists its tools', async () => {
  const { env, path } = claudeHome();
  await runInProcess(['setup', 'claude-desktop', '--servers', 'healthdebug'], env);
  expect(await doctorLines(env)).toEqual([
    `ok    Claude Desktop: ${path}`,
    'ok    Claude Desktop healthdebug: It starts and lists 8 tools.',
  ]);
});

const gone = join(temporaryFolder(), 'gone');
test.each([
  ['Node was upgraded', { command: join(gone, 'node') }, /node no longer exists.*vitals setup/],
  ['Vitals moved', { args: [join(gone, 'vitals.js'), 'serve', 'hevy'] }, /js no longer exists/],
  ['a path is relative', { args: ['dist/vitals.js', 'serve', 'hevy'] }, /not a full path/],
  ['it relies on the PATH', { command: 'vitals', args: ['serve', 'hevy'] }, /not a full path/],
  ['the data moved', { env: { VITALS_HOME: gone } }, /folder .*gone does not exist/],
  ['config.json moved', { env: { VITALS_CONFIG: gone } }, /VITALS_CONFIG names/],
  ['it serves HTTP', { env: { TRANSPORT: 'http', PORT: 0 } }, /needs stdio/],
  ['the server is misspelt', { args: [VITALS, 'serve', 'heavy'] }, /did not list.*heavy/],
])('an entry fails where %s', async (_case, entry, cause) => {
  const [, line] = await doctorOn(entry);
  expect(line).toMatch(/^FAIL {2}Claude Desktop hevy/);
  expect(line).toMatch(cause);
});

test("a crash is reported with its cause, and without the entry's key", async () => {
  const script = installed("throw new Error('Broke on ' + process.env.HEVY_API_KEY);");
  const [, line] = await doctorOn({ args: [script, 'serve'], env: { HEVY_API_KEY: SECRET } });
  expect(line).toMatch(/^FAIL.*Error: Broke on \[redacted\]$/);
});

test('an entry is tried on stdio alone, whatever else it asks for', async () => {
  const script = installed("console.error('Error: ' + process.argv.slice(2).join(' '));");
  const env = { TRANSPORT: 'both', AUTH_TOKEN: SECRET, NGROK_AUTH_TOKEN: SECRET };
  const [, line] = await doctorOn({ args: [script, 'serve', 'hevy', '--tunnel'], env });
  expect(line).toMatch(/Error: serve hevy --transport stdio$/);
});

test('a server that never answers is given up on, and ended', async () => {
  const pidFile = join(temporaryFolder(), 'pid');
  const script = installed(`${recordPidIn(pidFile)} process.stdin.resume();`);
  const { env, path } = claudeHome();
  const hevy = { command: NODE, args: [script, 'serve', 'hevy'], env };
  writeFile(path, JSON.stringify({ mcpServers: { hevy } }));
  const app = new App(loadSettings(env), installationIn(''), new AbortController().signal);

  // The time runs out only once the server has started, however slow the computer is.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const checking = checkClaudeDesktop(app, { timeLimitMs: 50_000 });
  await vi.waitUntil(() => existsSync(pidFile), { timeout: 40_000 });
  vi.advanceTimersByTime(50_000);

  const [, check] = await checking;
  expect(check).toMatchObject({ ok: false, detail: expect.stringContaining('No answer came') });
  expect(isProcessAlive(Number(readFileSync(pidFile, 'utf8')))).toBe(false);
});

test("other projects' entries are never started, whatever they are called", async () => {
  const pidFile = join(temporaryFolder(), 'pid');
  const code = recordPidIn(pidFile);
  const lookalike = installed(code, '{"name": "vitals"}');
  const other = writeFile(join(temporaryFolder(), 'other.js'), code);
  const mcpServers = {
    hevy: { command: NODE, args: [other], env: { HEVY_API_KEY: SECRET } },
    vitals: { command: NODE, args: [lookalike, 'serve', 'all'] },
    wrapper: { command: NODE, args: [other, VITALS, 'serve', 'hevy'] },
    notAServer: { command: NODE, args: [installed(code), 'imports', 'undo'] },
    remote: { url: listener.url },
    broken: null,
  };
  const { env } = claudeHome(JSON.stringify({ mcpServers }));
  expect(await doctorLines(env)).toEqual([expect.stringMatching(/^ok.*No entry for Vitals/)]);
  expect(existsSync(pidFile)).toBe(false);
});

test('a config that is not JSON fails, and none of it is quoted', async () => {
  const { env } = claudeHome(`{"env": {"KEY": ${SECRET}}}`);
  const [line] = await doctorLines(env);
  expect(line).toMatch(/^FAIL.*not JSON/);
  expect(line).not.toContain('secret');
});

test('on Windows, entries in the file that the MSIX build does not read are a fault', async () => {
  const { env, home } = claudeHome();
  const hevy = { command: NODE, args: [VITALS, 'serve', 'hevy'] };
  writeFile(classicConfigPath('win32', {}, home), JSON.stringify({ mcpServers: { hevy } }));
  const msix = writeFile(msixConfigIn(home), '{}');
  const app = new App(loadSettings(env), installationIn(''), new AbortController().signal);
  pretendWindows();
  expect(await checkClaudeDesktop(app)).toMatchObject([
    { ok: false, detail: expect.stringContaining(`this build of Claude reads ${msix}`) },
  ]);
});
