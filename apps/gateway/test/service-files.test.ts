// Each generated file is read back by a real parser. A test is skipped where its parser is missing.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isProcessAlive } from '@vitals/core';
import { closedLater, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { serviceOn } from './service-stand-ins.ts';

const ARGS = ['serve', 'hevy', '--transport', 'http', '--tunnel'];
const isWindows = process.platform === 'win32';

const has = (program) => !isWindows && spawnSync(program, ['--version']).status === 0;

function outputFrom(program, args, env = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  expect(status, stderr).toBe(0);
  return { stdout, stderr };
}

/** A link to this Node in a folder of that name. */
function nodeIn(name) {
  const PATH = join(temporaryFolder(), name);
  const node = join(PATH, basename(process.execPath));
  mkdirSync(PATH);
  symlinkSync(process.execPath, node);
  return { PATH, node };
}

async function installed(platform, shell = {}) {
  const service = serviceOn(platform, { shell });
  const { files, log } = JSON.parse((await service.install({ json: true }, ['hevy'])).stdout);
  return { ...service, log, paths: files.map(({ path }) => path) };
}

const ODD_NODE_FOLDER = 'nöde & 50%h $HOME';

test.runIf(has('python3'))('plistlib reads every path in the plist as it was given', async () => {
  const { PATH, node } = nodeIn(ODD_NODE_FOLDER);
  const VITALS_CONFIG = join(PATH, 'config.json');
  writeFileSync(VITALS_CONFIG, '{}');
  const { paths, script, vitalsHome, log } = await installed('darwin', { PATH, VITALS_CONFIG });
  const toJson =
    'import json,plistlib,sys; print(json.dumps(plistlib.load(open(sys.argv[1],"rb"))))';
  const plist = JSON.parse(outputFrom('python3', ['-c', toJson, paths[0]]).stdout);
  expect(plist).toMatchObject({
    Label: basename(paths[0], '.plist'),
    ProgramArguments: [node, script, ...ARGS],
    RunAtLoad: true,
    KeepAlive: true,
    StandardErrorPath: log,
  });
  expect(plist.EnvironmentVariables).toEqual({
    VITALS_HOME: vitalsHome,
    VITALS_CONFIG,
    VITALS_SERVICE_LOG: log,
  });
});

test.runIf(has('systemd-analyze'))(
  'systemd-analyze accepts the unit, and reads its paths',
  async () => {
    const { PATH, node } = nodeIn(ODD_NODE_FOLDER);
    const { paths, script, vitalsHome } = await installed('linux', { PATH });
    const verify = ['--user', 'verify', '--man=no', paths[0]];
    const env = { HOME: temporaryFolder(), XDG_RUNTIME_DIR: temporaryFolder() };
    expect(outputFrom('systemd-analyze', verify, env).stderr).not.toContain('vitals.service');

    const dump = outputFrom('systemd-analyze', verify, {
      ...env,
      SYSTEMD_LOG_LEVEL: 'debug',
    }).stdout;
    expect(dump).toContain(`Environment: VITALS_HOME=${vitalsHome}\n`);
    expect(dump).toContain('Restart: always');
    // The dump quotes as a shell does.
    const commandLine = /Command Line: (.*)/.exec(dump)[1];
    const words = outputFrom('sh', ['-c', `printf '%s\\n' ${commandLine}`]).stdout;
    expect(words.trimEnd().split('\n')).toEqual([node, script, ...ARGS]);
  },
);

test.runIf(has('xmllint'))('xmllint reads the task, in UTF-16', async () => {
  const { PATH, node } = nodeIn(ODD_NODE_FOLDER);
  const { paths, home } = await installed('win32', { PATH, USERDOMAIN: 'PC' });
  function textOf(name) {
    const xpath = `string(//*[local-name()="${name}"])`;
    return outputFrom('xmllint', ['--nonet', '--xpath', xpath, paths[0]]).stdout.trimEnd();
  }
  const launcher = '%LOCALAPPDATA%\\vitals\\Service\\launcher.mjs';
  expect(textOf('Arguments')).toBe(`--headless "${node}" "${launcher}"`);
  expect(paths[1]).toBe(join(home, 'AppData', 'Local', 'vitals', 'Service', 'launcher.mjs'));
  expect(textOf('UserId')).toBe(`PC\\${basename(home)}`);
  expect(textOf('ExecutionTimeLimit')).toBe('PT0S');
});

test.skipIf(isWindows).each([
  ['linux', "it's", /systemd cannot start/],
  ['win32', 'a %path% b', /would replace the %PATH%/],
])('on %s, a Node in the folder "%s" is refused', async (platform, name, message) => {
  await expect(installed(platform, { PATH: nodeIn(name).PATH })).rejects.toThrow(message);
});

/** Runs the launcher under a parent, as conhost does, with `code` in the place of the server. */
async function launchWith(code) {
  const { paths, script, log, vitalsHome } = await installed('win32');
  writeFileSync(script, code);
  // Node cannot load a module from a path with a backslash, which Windows has only between folders.
  const launcher = join(temporaryFolder(), 'launcher.mjs');
  writeFileSync(launcher, readFileSync(paths[1]));
  const host = 'process.exit(child_process.spawnSync(process.execPath, [process.argv[1]]).status)';
  const parent = spawn(process.execPath, ['-e', host, launcher]);
  closedLater({ close: () => parent.kill() });
  return {
    parent,
    vitalsHome,
    log,
    readLog: () => (existsSync(log) ? readFileSync(log, 'utf8') : ''),
  };
}

test("the task's launcher passes on the arguments and the paths, and logs a crash", async () => {
  const { parent, vitalsHome, log, readLog } = await launchWith(`
    const { VITALS_HOME, VITALS_SERVICE_LOG } = process.env;
    console.log(JSON.stringify([VITALS_HOME, VITALS_SERVICE_LOG, ...process.argv.slice(2)]));
    throw new Error('a crash');`);
  expect(await once(parent, 'exit')).toEqual([1, null]);
  expect(readLog()).toContain(JSON.stringify([vitalsHome, log, ...ARGS]));
  expect(readLog()).toContain('Error: a crash');
});

test('ending the task ends the server', async () => {
  const { parent, readLog } = await launchWith(
    'console.log(String(process.pid)); setTimeout(() => {}, 60_000);',
  );
  await expect.poll(readLog, { timeout: 30_000 }).toMatch(/^\d+\n/);
  const pid = Number(readLog());
  expect(isProcessAlive(pid)).toBe(true);
  parent.kill('SIGKILL');
  await expect.poll(() => isProcessAlive(pid), { timeout: 30_000 }).toBe(false);
});
