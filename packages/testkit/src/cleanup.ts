// Undoes what a test file set up when the file ends, newest first.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const cleanups: (() => unknown)[] = [];

afterAll(async () => {
  for (const cleanup of cleanups.toReversed()) await cleanup();
  cleanups.length = 0;
});

export function cleanUpLater(cleanup: () => unknown): void {
  cleanups.push(cleanup);
}

/** Closes something when the test file ends. */
export function closedLater<Thing extends { close(): unknown }>(thing: Thing): Thing {
  cleanUpLater(() => thing.close());
  return thing;
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'vitals-test-'));
  cleanUpLater(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
