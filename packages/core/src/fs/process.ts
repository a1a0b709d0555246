import { codeOf } from '../errors.ts';

/** Tells a folder that another process is still building from one that a killed process left. */
export function isProcessAlive(pid: number): boolean {
  try {
    // Signal 0 sends nothing, and only checks that the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    // It exists, but belongs to another user.
    return codeOf(error) === 'EPERM';
  }
}
