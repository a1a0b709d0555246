import { execFile } from 'node:child_process';
import { homedir, userInfo } from 'node:os';
import { messageOf, type Variables, VitalsError } from '@vitals/core';
import { launchd } from './launchd.ts';
import type { Computer, Outcome, ServiceManager, Step } from './manager.ts';
import { systemd } from './systemd.ts';
import { taskScheduler } from './task-scheduler.ts';

const BY_HAND = 'Have your own service manager run `vitals serve all --tunnel`.';

function run([program, ...args]: Step['command'], signal: AbortSignal): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { signal, windowsHide: true }, (error, stdout, stderr) => {
      const code = error ? error.code : 0;
      if (typeof code === 'number') return resolve({ code, stdout, stderr });
      const cause = code === 'ENOENT' ? 'it is not on the PATH' : messageOf(error);
      reject(new VitalsError('config', `Cannot run ${program}: ${cause}.`, { next: BY_HAND }));
    });
  });
}

export function thisComputer(signal: AbortSignal): Computer {
  const { username, uid } = userInfo();
  return {
    platform: process.platform,
    user: { name: username, id: uid, home: homedir() },
    run: (command) => run(command, signal),
  };
}

export function serviceManagerOf(computer: Computer, variables: Variables): ServiceManager {
  switch (computer.platform) {
    case 'darwin':
      return launchd(computer);
    case 'linux':
      return systemd(computer, variables);
    case 'win32':
      return taskScheduler(computer, variables);
    default:
      throw new VitalsError('config', `Vitals cannot install a service on ${computer.platform}.`, {
        next: BY_HAND,
      });
  }
}
