import { join } from 'node:path';
import { digestOf, type Variables, VitalsError } from '@vitals/core';
import { escape as escapeXml } from 'es-toolkit';
import type { Computer, Launch, ServiceManager, Step } from './manager.ts';

const LAUNCHER = 'launcher.mjs';
/** Task Scheduler expands this itself, so no letter of the user's folder is on a command line. */
const LAUNCHER_IN_TASK = `%LOCALAPPDATA%\\vitals\\Service\\${LAUNCHER}`;

/** A task can set no variable and keep no log, and a batch file would garble `%`, `&` and `é`. */
function launcherFor({ script, args, env }: Launch, logPath: string): string {
  return `// Written by \`vitals service install\`. The scheduled task runs it.
import { spawn } from 'node:child_process';
import { openSync } from 'node:fs';

const log = openSync(${JSON.stringify(logPath)}, 'a');
const server = spawn(process.execPath, ${JSON.stringify([script, ...args])}, {
  env: { ...process.env, ...${JSON.stringify(env)} },
  stdio: ['ignore', log, log],
  windowsHide: true,
});
server.on('exit', (code) => process.exit(code ?? 1));

// Ending the task ends only this script's parent, so the server has to follow it.
const parent = process.ppid;
const watch = setInterval(() => {
  try {
    process.kill(parent, 0);
  } catch (error) {
    if (error.code !== 'ESRCH') return;
    clearInterval(watch);
    server.kill();
  }
}, 250);
`;
}

/** Task Scheduler replaces `%NAME%` and `$(Arg0)` in a command line, and has no escape for them. */
function assertLiteral(node: string, variables: Variables): void {
  const names = Object.keys(variables).map((name) => `%${name}%`);
  const found = [...names, '$(Arg'].find((text) => node.toLowerCase().includes(text.toLowerCase()));
  if (!found) return;
  throw new VitalsError('config', `Task Scheduler would replace the ${found} in ${node}.`, {
    next: 'Use a Node in another folder.',
  });
}

// RestartOnFailure covers only a task that fails to start. So a second trigger fires every minute,
// and is ignored while the server runs. `conhost --headless` keeps a window from opening.
function taskFor(node: string, account: string): string {
  return `<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo>
    <Description>Vitals, served through a tunnel</Description>
  </RegistrationInfo>
  <Triggers>
    <LogonTrigger>
      <UserId>${escapeXml(account)}</UserId>
    </LogonTrigger>
    <TimeTrigger>
      <Repetition>
        <Interval>PT1M</Interval>
      </Repetition>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Owner">
      <UserId>${escapeXml(account)}</UserId>
      <LogonType>InteractiveToken</LogonType>
      <RunLevel>LeastPrivilege</RunLevel>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>5</Priority>
  </Settings>
  <Actions Context="Owner">
    <Exec>
      <Command>%SystemRoot%\\System32\\conhost.exe</Command>
      <Arguments>--headless "${escapeXml(node)}" "${LAUNCHER_IN_TASK}"</Arguments>
    </Exec>
  </Actions>
</Task>
`;
}

export function taskScheduler({ user }: Computer, variables: Variables): ServiceManager {
  const { LOCALAPPDATA = join(user.home, 'AppData', 'Local'), USERDOMAIN } = variables;
  const folder = join(LOCALAPPDATA, 'vitals', 'Service');
  const taskPath = join(folder, 'task.xml');
  const launcherPath = join(folder, LAUNCHER);
  const logPath = join(folder, 'service.log');
  const account = USERDOMAIN ? `${USERDOMAIN}\\${user.name}` : user.name;
  // All users' tasks share one list of names.
  const task = `Vitals-${digestOf(user.name).slice(0, 8)}`;

  function schtasks(verb: string, ...args: string[]): Step {
    return { command: ['schtasks', verb, '/TN', task, ...args] };
  }
  // schtasks translates the state, and PowerShell does not.
  const stateScript = `Get-ScheduledTask | Where-Object TaskName -eq ${task} | ForEach-Object State`;

  return {
    name: 'Task Scheduler',
    paths: [taskPath, launcherPath],
    log: { path: logPath },
    notes: ['It runs while you are signed in and the PC is awake.'],
    filesFor(launch) {
      assertLiteral(launch.node, variables);
      return [
        { path: taskPath, text: taskFor(launch.node, account), encoding: 'utf16le' },
        { path: launcherPath, text: launcherFor(launch, logPath) },
      ];
    },
    query: { command: ['powershell', '-NoProfile', '-NonInteractive', '-Command', stateScript] },
    stateFrom({ stdout }) {
      const state = stdout.trim();
      if (state === '') return 'not installed';
      return state === 'Running' ? 'running' : 'not running';
    },
    // Disabled first, or the next minute's trigger could start it again. There may be nothing to end.
    stop: (state) => [
      schtasks('/Change', '/DISABLE'),
      { ...schtasks('/End'), accepted: state === 'running' ? [] : [1] },
    ],
    start: () => [schtasks('/Create', '/XML', taskPath, '/F'), schtasks('/Run')],
    forget: [schtasks('/Delete', '/F')],
  };
}
