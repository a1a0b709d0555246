import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, VITALS } from '@vitals/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepLogSmall } from '../src/service/rotation.ts';
import { outputOf } from './in-process.ts';

const MINUTE_MS = 60_000;
const overAMegabyteOf = (word) => `${word}\n`.repeat(300_000);
const read = (path) => readFileSync(path, 'utf8');

/** A log that is held open for appending, as launchd and the Windows launcher hold it. */
function openLog(text) {
  const path = join(temporaryFolder(), 'service.log');
  const descriptor = openSync(path, 'a');
  onTestFinished(() => closeSync(descriptor));
  writeSync(descriptor, text);
  return { path, descriptor };
}

function useFakeInterval() {
  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => vi.useRealTimers());
}

test('a server that fails at its start still rotates the log, and logs the cause', () => {
  const { path, descriptor } = openLog(overAMegabyteOf('old'));
  const VITALS_HOME = temporaryFolder();
  writeFileSync(join(VITALS_HOME, 'config.json'), '{');
  spawnSync(process.execPath, [VITALS, 'serve', 'hevy'], {
    env: { VITALS_HOME, VITALS_SERVICE_LOG: path },
    stdio: ['ignore', descriptor, descriptor],
  });
  expect(read(path).slice(0, 1000)).toMatch(/^Error: .*config\.json is not valid/);
  expect(read(`${path}.1`) === overAMegabyteOf('old')).toBe(true);
});

test('a running server leaves a small log alone, and keeps one older file', () => {
  useFakeInterval();
  const { path, descriptor } = openLog('small\n');
  keepLogSmall(path);
  vi.advanceTimersByTime(MINUTE_MS);
  expect(read(path)).toBe('small\n');

  for (const word of ['first', 'second']) {
    writeSync(descriptor, overAMegabyteOf(word));
    vi.advanceTimersByTime(MINUTE_MS);
  }
  writeSync(descriptor, 'latest\n');
  expect(read(path).slice(0, 1000)).toBe('latest\n');
  expect(read(`${path}.1`) === overAMegabyteOf('second')).toBe(true);
});

test('a log that cannot be rotated is kept, and the server goes on', async () => {
  useFakeInterval();
  const { path } = openLog(overAMegabyteOf('old'));
  mkdirSync(`${path}.1`);
  const { stderr } = await outputOf(() => keepLogSmall(path));
  expect(stderr).toContain('service.log cannot be rotated');
  expect(read(path) === overAMegabyteOf('old')).toBe(true);
});
