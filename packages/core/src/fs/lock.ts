import { statSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import pRetry from 'p-retry';
import { codeOf } from '../errors.ts';
import { ensurePrivateFolder } from './files.ts';

const LOCK_OPTIONS = {
  // The path only names the lock, so no file has to exist there.
  realpath: false,
  // A holder renews its lock every second, so one ten seconds old belongs to a killed process.
  update: 1000,
  stale: 10_000,
  // A lock is also "compromised" when the computer sleeps, which must not crash the server.
  onCompromised() {},
};

/** The shortest pause between tries. Each is up to twice as long, so that waiters spread out. */
const POLL_MS = 12;

/** A lock from before the clock was set back would look fresh until the clock catches up. */
function ageIfInFuture(lockPath: string): void {
  const renewedAt = statSync(lockPath, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (renewedAt - Date.now() < LOCK_OPTIONS.stale) return;
  try {
    utimesSync(lockPath, 0, 0);
  } catch (error) {
    // Another waiter was quicker.
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}

/** Waits for the lock, and gives the function that releases it. */
async function acquire(path: string, signal: AbortSignal): Promise<() => Promise<void>> {
  const { lock } = (await import('proper-lockfile')).default;
  // p-retry is not given the signal: it would throw away a lock that was won during the abort.
  const release = await pRetry(() => (signal.aborted ? undefined : lock(path, LOCK_OPTIONS)), {
    retries: Number.POSITIVE_INFINITY,
    minTimeout: POLL_MS,
    factor: 1,
    randomize: true,
    onFailedAttempt: () => ageIfInFuture(`${path}.lock`),
    shouldRetry: ({ error }) => codeOf(error) === 'ELOCKED',
  });
  if (!release) throw signal.reason;
  return release;
}

/** Runs `work` while no other call or process holds the lock named by `path`. */
export async function withFileLock<Result>(
  path: string,
  signal: AbortSignal,
  work: () => Promise<Result>,
): Promise<Result> {
  ensurePrivateFolder(dirname(path));
  const release = await acquire(path, signal);
  try {
    return await work();
  } finally {
    // Releasing a compromised lock fails, and that must not hide the result of the work.
    await release().catch(() => {});
  }
}
