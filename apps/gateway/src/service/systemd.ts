import { join } from 'node:path';
import { type Variables, VitalsError } from '@vitals/core';
import {
  type Computer,
  type Launch,
  LOG_LINES,
  RESTART_SECONDS,
  type ServiceManager,
  STOP_SECONDS,
  type Step,
} from './manager.ts';

const UNIT = 'vitals.service';

const systemctl = (...args: string[]): Step => ({ command: ['systemctl', '--user', ...args] });

/** One word of a unit file, in which `%` starts a specifier. */
function quote(text: string): string {
  const escaped = text.replace(/["\\]/g, '\\$&').replaceAll('%', '%%');
  return `"${escaped}"`;
}

function unitFor({ node, script, args, env }: Launch): string {
  if (/["'\\]/.test(node)) {
    throw new VitalsError('config', `systemd cannot start ${node}.`, {
      next: 'Use a Node whose path has no quote or backslash.',
    });
  }
  // The colon keeps systemd from reading `$` as the start of a variable.
  const words = [`:${node}`, script, ...args].map(quote);
  const variables = Object.entries(env).map(([name, value]) => quote(`${name}=${value}`));
  return `[Unit]
Description=Vitals, served through a tunnel
# Keep trying, however long the network is away.
StartLimitIntervalSec=0

[Service]
ExecStart=${words.join(' ')}
Environment=${variables.join(' ')}
Restart=always
RestartSec=${RESTART_SECONDS}
# Only the server is asked to stop, so that its running queries can finish.
KillMode=mixed
TimeoutStopSec=${STOP_SECONDS}
SyslogIdentifier=vitals

[Install]
WantedBy=default.target
`;
}

export function systemd({ user }: Computer, { XDG_CONFIG_HOME }: Variables): ServiceManager {
  const path = join(XDG_CONFIG_HOME ?? join(user.home, '.config'), 'systemd', 'user', UNIT);
  return {
    name: 'systemd',
    paths: [path],
    log: { command: ['journalctl', `--user-unit=${UNIT}`, `--lines=${LOG_LINES}`, '--no-pager'] },
    notes: ['It stops when you log out. To keep it running, run `loginctl enable-linger`.'],
    filesFor: (launch) => [{ path, text: unitFor(launch) }],
    query: systemctl('show', UNIT, '--property=LoadState,SubState'),
    stateFrom({ stdout }) {
      if (/^SubState=running$/m.test(stdout)) return 'running';
      return /^LoadState=not-found$/m.test(stdout) ? 'not installed' : 'not running';
    },
    // `disable` fails where the file was deleted by hand, and the server must stop all the same.
    stop: () => [systemctl('stop', UNIT), { ...systemctl('disable', UNIT), accepted: [1] }],
    // By its path, since systemd may not share this shell's XDG_CONFIG_HOME.
    start: () => [systemctl('daemon-reload'), systemctl('enable', path), systemctl('start', UNIT)],
    forget: [systemctl('daemon-reload')],
  };
}
