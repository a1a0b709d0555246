import { readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ensurePrivateFolder, writePrivateFile } from '../src/fs/files.ts';
import { withFileLock } from '../src/fs/lock.ts';
import { temporaryFolder } from './support.ts';

const never = new AbortController().signal;

test.skipIf(process.platform === 'win32')('a file and its new folder are owner-only', () => {
  const folder = join(temporaryFolder(), 'new');
  writePrivateFile(join(folder, 'a'), 'text');
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(statSync(join(folder, 'a')).mode & 0o777).toBe(0o600);
});

test('a write leaves no temporary file, whether it works or fails', () => {
  const folder = temporaryFolder();
  writePrivateFile(join(folder, 'a'), 'old');
  writePrivateFile(join(folder, 'a'), 'new');
  ensurePrivateFolder(join(folder, 'b'));
  expect(() => writePrivateFile(join(folder, 'b'), 'text')).toThrow();
  expect(readFileSync(join(folder, 'a'), 'utf8')).toBe('new');
  expect(readdirSync(folder).sort()).toEqual(['a', 'b']);
});

test('a lock has one holder at a time, and a failure releases it', async () => {
  const path = join(temporaryFolder(), 'lock');
  const events = [];
  async function fail() {
    events.push('start');
    await new Promise(setImmediate);
    events.push('end');
    throw new Error('failed');
  }
  await Promise.allSettled([withFileLock(path, never, fail), withFileLock(path, never, fail)]);
  expect(events).toEqual(['start', 'end', 'start', 'end']);
});

test("waiting for a lock can be cancelled, and gives the signal's reason", async () => {
  const path = join(temporaryFolder(), 'lock');
  await withFileLock(path, never, async () => {
    const waiter = new AbortController();
    const waiting = withFileLock(path, waiter.signal, async () => 'ran');
    setTimeout(() => waiter.abort('changed my mind'), 20);
    await expect(waiting).rejects.toBe('changed my mind');
  });
  expect(await withFileLock(path, never, async () => 'ran')).toBe('ran');
});

test('a leftover lock that is dated an hour ahead is stale', async () => {
  const path = join(temporaryFolder(), 'lock');
  const inAnHour = new Date(Date.now() + 3_600_000);
  utimesSync(ensurePrivateFolder(`${path}.lock`), inAnHour, inAnHour);
  expect(await withFileLock(path, never, async () => 'ran')).toBe('ran');
});
