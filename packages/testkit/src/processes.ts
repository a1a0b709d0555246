// The built command as a child process. Each is ended when the test file ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { cleanUpLater, closedLater, temporaryFolder } from './cleanup.ts';
import { startHttpCommand, VITALS } from './command.ts';

/** Starts a built command with no environment but `env`. */
export function startCommand(args: string[], env: Record<string, string>, script = VITALS) {
  const child = spawn(process.execPath, [script, ...args], { env });
  cleanUpLater(() => child.kill('SIGKILL'));
  return child;
}

/** Runs a built command to its end, with nothing on stdin. */
export async function runCommand(args: string[], env: Record<string, string>, script = VITALS) {
  const child = startCommand(args, env, script);
  child.stdin.end();
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { code: child.exitCode, stdout, stderr };
}

export async function serveHttp(args: string[], env: Record<string, string> = {}) {
  const server = await startHttpCommand(args, { VITALS_HOME: temporaryFolder(), ...env });
  return closedLater(server);
}
