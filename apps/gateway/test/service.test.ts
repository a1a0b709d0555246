import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { saveVariables } from '@vitals/core';
import { runCommand, temporaryFolder } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { AUTH_TOKEN } from './remote-support.ts';
import { KEYS, serviceOn } from './service-stand-ins.ts';

const SECRETS = new RegExp(Object.values(KEYS).join('|'));
const everythingIn = (folder) => readdirSync(folder, { recursive: true }).sort();
const jsonOf = ({ stdout }) => JSON.parse(stdout);

const isWindows = process.platform === 'win32';
/** A systemd unit cannot name a Node whose path has backslashes, as each has on Windows. */
const PLATFORMS = isWindows ? ['darwin', 'win32'] : ['darwin', 'linux', 'win32'];

describe.each(PLATFORMS)('on %s (a stand-in)', (platform) => {
  test('the service is installed, replaced and removed', async () => {
    const { job, install, status, uninstall } = serviceOn(platform);
    expect(await status()).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/not installed/),
    });

    const installed = await install();
    expect(job).toMatchObject({ isRunning: true, startsAtLogin: true });
    const running = await status({ json: true });
    const { state, files, log } = jsonOf(running);
    expect([running.code, state]).toEqual([0, 'running']);
    expect(installed.stdout).toContain(`Log: ${log}`);

    await install({ readOnly: true, port: '3111' }, ['healthdebug', 'hevy']);
    expect(job).toMatchObject({ isRunning: true, startsAtLogin: true, starts: 2 });
    const words = readFileSync(files.at(-1), 'utf8').replace(/<\/?string>|[",]/g, ' ');
    expect(words.replace(/\s+/g, ' ')).toContain(
      'serve hevy healthdebug --transport http --tunnel --port 3111 --read-only',
    );

    expect((await uninstall()).stdout).toContain('Removed');
    expect(job).toMatchObject({ isRunning: false, definition: undefined });
    expect(files.filter(existsSync)).toEqual([]);
    expect(await uninstall()).toMatchObject({ code: 0, stdout: 'The service is not installed.\n' });
  });

  test('a dry run prints the files and commands of the real one, and changes nothing', async () => {
    const { home, ran, install, uninstall } = serviceOn(platform);
    const before = everythingIn(home);
    const { files, commands } = jsonOf(await install({ dryRun: true, json: true }));
    const { stdout, stderr } = await install({ dryRun: true });
    expect([everythingIn(home), ran]).toEqual([before, []]);
    for (const text of [...files.map((file) => file.text), ...commands]) {
      expect(stdout).toContain(text);
    }
    expect(stdout + stderr).not.toMatch(SECRETS);

    expect(jsonOf(await install({ json: true })).commands).toEqual(commands);
    ran.length = 0;
    expect((await uninstall({ dryRun: true })).stdout).toContain(files[0].path);
    expect(ran).toEqual([]);
    for (const { path, text, encoding = 'utf8' } of files) {
      expect(readFileSync(path, encoding).replace('\ufeff', '')).toBe(text);
    }
  });

  test('a crashed service shows the end of its log, and can be removed', async () => {
    const { job, install, status, uninstall } = serviceOn(platform);
    const { log } = jsonOf(await install({ json: true }));
    const text = `${'an old line\n'.repeat(5000)}Error: the port is in use. ${AUTH_TOKEN}\n`;
    job.set({ isRunning: false, journal: text });
    if (platform !== 'linux') writeFileSync(log, text);

    const { code, stdout } = await status();
    expect(code).toBe(1);
    expect(stdout).toMatch(/is not running.*the port is in use/s);
    expect(stdout).not.toMatch(SECRETS);
    expect(stdout.match(/an old line/g)).toHaveLength(14);
    await uninstall();
    expect(job.definition).toBeUndefined();
  });

  test('a service whose files were deleted by hand is still stopped', async () => {
    const { job, install, uninstall } = serviceOn(platform);
    for (const { path } of jsonOf(await install({ json: true })).files) rmSync(path);
    await uninstall();
    expect(job).toMatchObject({ isRunning: false, definition: undefined });
  });

  test("a refused start or stop is told in the system's words, never as a success", async () => {
    const { job, install, status, uninstall } = serviceOn(platform);
    job.refuses = /bootstrap|daemon-reload|\/Create/;
    await expect(install()).rejects.toThrow(/did not start.*Access is denied.*service uninstall/s);
    expect((await status()).stdout).toContain('is not running');

    job.refuses = /bootout|user stop|\/End/;
    const { files } = jsonOf(await install({ json: true }));
    await expect(uninstall()).rejects.toThrow('Access is denied');
    expect(existsSync(files[0].path)).toBe(true);
  });
});

test.each([
  [{}, KEYS, /AUTH_TOKEN is set only in this shell.*NGROK_AUTH_TOKEN is set only in this shell/],
  [{ AUTH_TOKEN }, {}, /NGROK_AUTH_TOKEN is not set.*dashboard/],
  [{ NGROK_AUTH_TOKEN: 'a-key' }, {}, /^AUTH_TOKEN is not set.*token --save/],
  [{ ...KEYS, AUTH_TOKEN: 'short' }, KEYS, /token --save/],
])('with %j saved and %j in the shell, nothing is installed', async (saved, shell, next) => {
  const { home, ran, install } = serviceOn('linux', { saved, shell });
  const before = everythingIn(home);
  await expect(install()).rejects.toMatchObject({ next: expect.stringMatching(next) });
  expect([everythingIn(home), ran]).toEqual([before, []]);
});

test('what only the shell has is named but not shown, and a saved domain gives the URL', async () => {
  const saved = { ...KEYS, NGROK_DOMAIN: 'https://mine.example/' };
  const shell = { AUTH_TOKEN: 'hidden-1', HEALTHDEBUG_TOKEN: 'hidden-2', EDITOR: 'vi' };
  const { stdout, stderr } = await serviceOn('darwin', { saved, shell }).install();
  expect(stderr).toContain("does not get this shell's AUTH_TOKEN, HEALTHDEBUG_TOKEN. ");
  expect(stdout).toContain('paste https://mine.example/mcp');
  expect(stdout + stderr).not.toContain('hidden');
});

test.skipIf(isWindows)('a path with a line break is refused', async () => {
  const VITALS_HOME = join(temporaryFolder(), 'two\nlines');
  saveVariables(VITALS_HOME, KEYS);
  const { install } = serviceOn('linux', { shell: { VITALS_HOME } });
  await expect(install()).rejects.toThrow('control character');
});

describe.runIf(process.platform === 'linux')(
  'the built command, with only stand-ins on its PATH',
  () => {
    function shellWith(systemctl?: string) {
      const env = { HOME: temporaryFolder(), PATH: temporaryFolder() };
      saveVariables(join(env.HOME, '.local/share/vitals'), KEYS);
      if (systemctl) {
        writeFileSync(join(env.PATH, 'systemctl'), `#!/bin/sh\n${systemctl}\n`, { mode: 0o700 });
      }
      return { env, unit: join(env.HOME, '.config/systemd/user/vitals.service') };
    }

    test('installs all servers by default', async () => {
      const { env, unit } = shellWith('echo "$*" >> "$HOME/calls"; echo LoadState=not-found');
      expect((await runCommand(['service', 'install'], env)).code).toBe(0);
      expect(readFileSync(unit, 'utf8')).toContain('"serve" "healthkit" "hevy" "healthdebug"');
      expect(readFileSync(join(env.HOME, 'calls'), 'utf8')).toContain(`--user enable ${unit}\n`);
    });

    test.each([
      [undefined, /Cannot run systemctl: it is not on the PATH/],
      ['echo Failed to connect to bus >&2; exit 1', /failed with code 1: Failed to connect to bus/],
    ])('writes nothing where systemctl is %s', async (script, message) => {
      const { env, unit } = shellWith(script);
      const { code, stderr } = await runCommand(['service', 'install', 'hevy'], env);
      expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
      expect(existsSync(dirname(unit))).toBe(false);
    });
  },
);
