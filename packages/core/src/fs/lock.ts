import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../errors.ts';
import { ensurePrivateFolder } from './files.ts';

/** A holder renews its lock every second, so one this old belongs to a killed process. */
const STALE_MS = 10_000;

/** Runs `work` while no other call or process holds the lock named by `path`. */
export async function withFileLock<Result>(
  path: string,
  signal: AbortSignal,
  work: () => Promise<Result>,
): Promise<Result> {
  const { lock } = (await import('proper-lockfile')).default;
  ensurePrivateFolder(dirname(path));
  // A lock is also "compromised" when the computer sleeps, which must not crash the server.
  const options = { realpath: false, stale: STALE_MS, update: 1000, onCompromised() {} };
  for (;;) {
    signal.throwIfAborted();
    const release = await lock(path, options).catch((error: unknown) => {
      if (codeOf(error) !== 'ELOCKED') throw error;
    });
    if (release) return work().finally(() => release().catch(() => {}));
    await sleep(5 + Math.random() * 30);
  }
}
