import { existsSync, mkdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { listenOnLoopback, send, startHevyStandIn } from '@vitals/demo';
import { closedLater } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { classicConfigPath, claudeConfigPath } from '../src/setup/claude-config.ts';
import { claudeHome, msixConfigIn, pretendWindows, writeFile } from './claude-home.ts';
import { runInProcess } from './in-process.ts';

const hevy = closedLater(await startHevyStandIn());
const KEY = hevy.env.HEVY_API_KEY;

function withConfig(text) {
  const claude = claudeHome(text);
  const env = { ...claude.env, ...hevy.env };
  const setup = (...flags) => runInProcess(['setup', 'claude-desktop', '--json', ...flags], env);
  return { ...claude, setup };
}

test('setup keeps all else, backs up, uses absolute paths, and keeps the key out of the config', async () => {
  const old = '{"theme": "dark", "mcpServers": {"other": {"command": "x"}}}';
  const { env, read, setup } = withConfig(old);
  await setup('--dry-run');
  expect(read()).toBe(old);
  const { backup } = JSON.parse((await setup('--servers', 'hevy')).stdout);
  const config = JSON.parse(read());
  expect([read(backup), config.theme, Object.keys(config.mcpServers)]).toEqual([
    old,
    'dark',
    ['other', 'hevy'],
  ]);
  expect([config.mcpServers.hevy.command, config.mcpServers.hevy.args[0]].every(isAbsolute)).toBe(
    true,
  );
  expect([read().includes(KEY), read(join(env.VITALS_HOME, '.env'))]).toEqual([
    false,
    `HEVY_API_KEY='${KEY}'\n`,
  ]);
});

test("setup keeps an entry's own variables, and prints none of them", async () => {
  const { read, setup } = withConfig('{"mcpServers": {"hevy": {"env": {"HEVY_API_KEY": "mine"}}}}');
  expect((await setup()).stdout).not.toContain('mine');
  expect(JSON.parse(read()).mcpServers.hevy.env.HEVY_API_KEY).toBe('mine');
});

test('setup refuses a file that it cannot parse', async () => {
  const { read, setup } = withConfig('{"a": 1,}');
  expect([(await setup()).code, read()]).toEqual([1, '{"a": 1,}']);
});

test.each([
  ['darwin', join('home', 'Library', 'Application Support')],
  ['win32', 'roaming'],
  ['linux', join('home', '.config')],
])("Claude's config on %s", (platform, folder) => {
  expect(claudeConfigPath(platform, { APPDATA: 'roaming' }, 'home')).toBe(
    join(folder, 'Claude', 'claude_desktop_config.json'),
  );
});

test.each([
  ['both files', ['Claude_a'], ['Claude_a', 'classic'], 'Claude_a'],
  ["one of two packages' files", ['Claude_a', 'Claude_b'], ['Claude_b'], 'Claude_b'],
  ['the classic file and a package', ['Claude_a'], ['classic'], 'classic'],
  ['a package and no file', ['Claude_a', 'Other_a'], [], 'Claude_a'],
  ['two packages and no file', ['Claude_a', 'Claude_b'], [], 'classic'],
  ['nothing', [], [], 'classic'],
])('on Windows with %s, setup writes the right file', async (_case, packages, files, expected) => {
  const { home, read, setup } = withConfig();
  const pathOf = (name) =>
    name === 'classic' ? classicConfigPath('win32', {}, home) : msixConfigIn(home, name);
  for (const name of packages) {
    mkdirSync(join(home, 'AppData/Local/Packages', name), { recursive: true });
  }
  for (const name of files) writeFile(pathOf(name), '{}');
  pretendWindows();

  await setup('--servers', 'healthkit');
  const written = [...packages, 'classic'].filter(
    (name) => existsSync(pathOf(name)) && read(pathOf(name)).includes('healthkit'),
  );
  expect(written).toEqual([expected]);
});

test('doctor names the fix for each fault, and prints the config for a runtime that it finds', async () => {
  const ollama = closedLater(
    await listenOnLoopback((_request, response) =>
      send(response, 200, { version: '1', data: [{ id: 'coder:7b' }] }),
    ),
  );
  const env = {
    ...hevy.env,
    HEVY_API_KEY: 'wrong',
    ...claudeHome().env,
    VITALS_MODEL_URLS: ollama.url,
    PORT: new URL(hevy.url).port,
  };
  expect(await runInProcess(['doctor'], env)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /ok {4}Health data.*vitals import.*"ollama\/coder:7b".*FAIL {2}Hevy.*HEVY_API_KEY.*FAIL {2}Port.*set PORT/s,
    ),
  });
});

test('doctor goes on past a section of the config that it cannot read', async () => {
  const env = { ...claudeHome().env, PORT: '0', VITALS_MODEL_URLS: hevy.url };
  writeFile(
    join(env.VITALS_HOME, 'config.json'),
    '{"timzone": "UTC", "data_query": {"planner": 7}}',
  );
  const { stdout } = await runInProcess(['doctor'], env);
  expect(stdout).toMatch(/FAIL {2}Config.*timzone.*FAIL {2}Health data.*planner.*Port/s);
});
