import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { listenOnLoopback, send, startHevyStandIn } from '@vitals/demo';
import { closedLater, temporaryFolder } from '@vitals/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { claudeConfigPath } from '../src/setup/claude-desktop.ts';
import { runInProcess } from './in-process.ts';

function withConfig(text) {
  const home = temporaryFolder();
  // The system's home folder comes from the process's own variables.
  vi.stubEnv('HOME', home);
  vi.stubEnv('USERPROFILE', home);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(homedir()).toBe(home);

  const env = {
    VITALS_HOME: join(home, 'vitals'),
    HEVY_API_KEY: 'a-secret-key',
  };
  const path = claudeConfigPath(process.platform, {}, home);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return {
    env,
    read: (file = path) => readFileSync(file, 'utf8'),
    setup: (...flags) => runInProcess(['setup', 'claude-desktop', '--json', ...flags], env),
  };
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
  expect([read().includes('secret'), read(join(env.VITALS_HOME, '.env'))]).toEqual([
    false,
    "HEVY_API_KEY='a-secret-key'\n",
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

test('doctor names the fix for each fault, and prints the config for a runtime that it finds', async () => {
  const hevy = closedLater(await startHevyStandIn());
  const ollama = closedLater(
    await listenOnLoopback((_request, response) =>
      send(response, 200, { version: '1', data: [{ id: 'coder:7b' }] }),
    ),
  );
  const env = {
    ...hevy.env,
    HEVY_API_KEY: 'wrong',
    VITALS_HOME: temporaryFolder(),
    VITALS_MODEL_URLS: ollama.url,
    PORT: new URL(hevy.url).port,
  };
  expect(await runInProcess(['doctor'], env)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /FAIL {2}Health data.*vitals import.*"ollama\/coder:7b".*FAIL {2}Hevy.*HEVY_API_KEY.*FAIL {2}Port.*set PORT/s,
    ),
  });
});

test('doctor goes on past a section of the config that it cannot read', async () => {
  const home = temporaryFolder();
  writeFileSync(join(home, 'config.json'), '{"timzone": "UTC", "data_query": {"planner": 7}}');
  const { stdout } = await runInProcess(['doctor'], { VITALS_HOME: home, PORT: '0' });
  expect(stdout).toMatch(/FAIL {2}Config.*timzone.*FAIL {2}Health data.*planner.*Port/s);
});
