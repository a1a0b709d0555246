import { join } from 'node:path';
import { escape as escapeXml } from 'es-toolkit';
import {
  type Computer,
  type Launch,
  RESTART_SECONDS,
  type ServiceManager,
  STOP_SECONDS,
} from './manager.ts';

const LABEL = 'local.vitals.serve';

// launchctl's exit codes.
const NO_SUCH_PROCESS = 3;
const IO_ERROR = 5;
const IN_PROGRESS = 36;
const ALREADY_IN_PROGRESS = 37;
const NOT_FOUND = 113;

const string = (text: string) => `<string>${escapeXml(text)}</string>`;

function plistFor({ node, script, args, env }: Launch, logPath: string): string {
  const words = [node, script, ...args].map(string);
  const variables = Object.entries(env).map(
    ([name, value]) => `<key>${name}</key>${string(value)}`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${string(LABEL)}
  <key>ProgramArguments</key>
  <array>
    ${words.join('\n    ')}
  </array>
  <key>EnvironmentVariables</key>
  <dict>
    ${variables.join('\n    ')}
  </dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><true/>
  <key>ProcessType</key><string>Interactive</string>
  <key>ThrottleInterval</key><integer>${RESTART_SECONDS}</integer>
  <key>ExitTimeOut</key><integer>${STOP_SECONDS}</integer>
  <key>StandardOutPath</key>${string(logPath)}
  <key>StandardErrorPath</key>${string(logPath)}
</dict>
</plist>
`;
}

export function launchd({ user }: Computer): ServiceManager {
  const path = join(user.home, 'Library', 'LaunchAgents', `${LABEL}.plist`);
  const logPath = join(user.home, 'Library', 'Logs', 'vitals', 'service.log');
  const domain = `gui/${user.id}`;
  const target = `${domain}/${LABEL}`;
  return {
    name: 'launchd',
    paths: [path],
    log: { path: logPath },
    notes: ['It runs while you are logged in and the Mac is awake.'],
    filesFor: (launch) => [{ path, text: plistFor(launch, logPath) }],
    query: { command: ['launchctl', 'print', target], accepted: [NOT_FOUND] },
    stateFrom({ code, stdout }) {
      if (code === NOT_FOUND) return 'not installed';
      // Lines that are indented further describe the job's parts.
      return /^\tstate = running$/m.test(stdout) ? 'running' : 'not running';
    },
    stop: () => [
      { command: ['launchctl', 'bootout', target], accepted: [NO_SUCH_PROCESS, IN_PROGRESS] },
    ],
    start: (previous) => [
      { command: ['launchctl', 'enable', target] },
      {
        command: ['launchctl', 'bootstrap', domain, path],
        // `bootout` returns before the old job has gone, and until then its label is taken.
        retried: previous === 'not installed' ? [] : [IO_ERROR, ALREADY_IN_PROGRESS],
      },
    ],
    forget: [],
  };
}
