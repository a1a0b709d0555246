// launchctl, systemctl and schtasks as state machines. A command that they do not know fails.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { loadSettings, saveVariables } from '@vitals/core';
import { temporaryFolder } from '@vitals/testkit';
import { App } from '../src/app.ts';
import { ServiceCommands } from '../src/commands/service.ts';
import { installationIn } from '../src/installation.ts';
import { outputOf } from './in-process.ts';
import { AUTH_TOKEN } from './remote-support.ts';

export const KEYS = { AUTH_TOKEN, NGROK_AUTH_TOKEN: 'the-ngrok-key', HEVY_API_KEY: 'the-hevy-key' };
/** Windows allows fewer characters in a name. */
const ODD_NAME = `Zoë's 健康 & 100%h %OS% $HOME \${x}${process.platform === 'win32' ? '' : ' "<a>" \\n'}`;

const ok = (stdout = '') => ({ code: 0, stdout, stderr: '' });
const failed = (code, stderr) => ({ code, stdout: '', stderr });

function launchctl(job, line, [, , , path]) {
  const target = 'gui/501/local.vitals.serve';
  if (line === `launchctl print ${target}`) {
    if (!job.definition) return failed(113, 'Could not find service');
    const state = job.isRunning ? 'running' : 'spawn scheduled';
    return ok(`${target} = {\n\tstate = ${state}\n\tparts = {\n\t\tstate = running\n\t}\n}\n`);
  }
  if (line === `launchctl enable ${target}`) return job.set({ startsAtLogin: true });
  if (line === `launchctl bootout ${target}`) {
    if (!job.definition) return failed(3, 'Boot-out failed: 3: No such process');
    return job.set({ definition: undefined, isRunning: false, isLeaving: true });
  }
  if (line !== `launchctl bootstrap gui/501 ${path}`) return undefined;
  if (job.definition || job.isLeaving || !job.startsAtLogin) {
    job.isLeaving = false;
    return failed(5, 'Bootstrap failed: 5: Input/output error');
  }
  return job.set({ definition: readFileSync(path, 'utf8'), isRunning: true });
}

function systemctl(job, line, _command, home) {
  const path = join(home, '.config', 'systemd', 'user', 'vitals.service');
  const ifLoaded = (change) => (job.definition ? job.set(change) : failed(5, 'Unit not loaded.'));
  const ifOnDisk = (change) => (existsSync(path) ? job.set(change) : failed(1, 'No unit file.'));
  switch (line.replace('systemctl --user ', '')) {
    case 'show vitals.service --property=LoadState,SubState': {
      const subState = job.isRunning ? 'running' : 'auto-restart';
      if (!job.definition) return ok('LoadState=not-found\nSubState=dead\n');
      return ok(`LoadState=loaded\nSubState=${subState}\n`);
    }
    case 'daemon-reload':
      return job.set({ definition: existsSync(path) ? readFileSync(path, 'utf8') : undefined });
    case `enable ${path}`:
      return ifOnDisk({ startsAtLogin: true });
    case 'disable vitals.service':
      return ifOnDisk({ startsAtLogin: false });
    case 'start vitals.service':
      return ifLoaded({ isRunning: true });
    case 'stop vitals.service':
      return ifLoaded({ isRunning: false });
    case 'journalctl --user-unit=vitals.service --lines=15 --no-pager':
      return ok(job.journal);
  }
}

function powershell(job, line) {
  if (!job.definition || !line.includes(`TaskName -eq ${job.name} `)) return ok();
  return ok(job.isRunning ? 'Running\r\n' : 'Ready\r\n');
}

function schtasks(job, line, [program, verb, flag, name, ...rest]) {
  if (program === 'powershell') return powershell(job, line);
  if (program !== 'schtasks' || flag !== '/TN') return undefined;
  if (verb === '/Create' && rest[0] === '/XML' && rest[2] === '/F') {
    const text = readFileSync(rest[1], 'utf16le');
    if (!text.startsWith('\ufeff<?xml')) return failed(1, 'ERROR: The task XML is malformed.');
    return job.set({ name, definition: text, startsAtLogin: true });
  }
  if (!job.definition || name !== job.name) return failed(1, 'ERROR: No such task.');
  switch ([verb, ...rest].join(' ')) {
    case '/Run':
      return job.startsAtLogin ? job.set({ isRunning: true }) : failed(1, 'ERROR: Disabled.');
    case '/End':
      return job.isRunning ? job.set({ isRunning: false }) : failed(1, 'ERROR: Not running.');
    case '/Change /DISABLE':
      return job.set({ startsAtLogin: false });
    case '/Delete /F':
      return job.set({ definition: undefined });
  }
}

const STAND_INS = { darwin: launchctl, linux: systemctl, win32: schtasks };

/** `vitals service` on a made-up computer, on which every path is an awkward one. */
export function serviceOn(platform, { saved = KEYS, shell = {} } = {}) {
  const home = join(temporaryFolder(), ODD_NAME);
  const vitalsHome = join(home, 'data');
  mkdirSync(join(home, 'dist'), { recursive: true });
  saveVariables(vitalsHome, saved);

  const job = {
    starts: 0,
    journal: '',
    set(change) {
      if (change.isRunning && !job.isRunning) job.starts++;
      Object.assign(job, change);
      return ok();
    },
  };
  const ran = [];
  const computer = {
    platform,
    user: { name: basename(home), id: 501, home },
    async run(command) {
      const line = command.join(' ');
      ran.push(line);
      if (job.refuses?.test(line)) return failed(1, 'Access is denied.');
      return STAND_INS[platform](job, line, command, home) ?? failed(64, `Unknown: ${line}`);
    },
  };
  const installation = installationIn(join(home, 'dist'));
  const settings = loadSettings({ VITALS_HOME: vitalsHome, ...shell });
  const app = new App(settings, installation, new AbortController().signal);
  const commands = new ServiceCommands(app, computer);
  return {
    home,
    vitalsHome,
    script: installation.command,
    job,
    ran,
    install: (options = {}, servers = ['all']) =>
      outputOf(() => commands.install(servers, options)),
    status: (options = {}) => outputOf(() => commands.status(options)),
    uninstall: (options = {}) => outputOf(() => commands.uninstall(options)),
  };
}
