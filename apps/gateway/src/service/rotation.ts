// launchd and Task Scheduler put no limit on a log, so the server keeps its own small.
import { copyFileSync, statSync, truncateSync } from 'node:fs';
import { explain } from '@vitals/core';
import { printAside } from '../terminal/output.ts';

/** About a week of a call a minute. */
const MAX_LOG_BYTES = 1_000_000;
const CHECK_EVERY_MS = 60_000;

/** The system holds the file open and appends to it, so it is copied and emptied, never renamed. */
function rotateIfLarge(path: string): void {
  try {
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size <= MAX_LOG_BYTES) return;
    copyFileSync(path, `${path}.1`);
    truncateSync(path);
  } catch (error) {
    printAside(`${path} cannot be rotated. ${explain(error)}`);
  }
}

/** It checks at once too, since a server that fails at each start never lives for a minute. */
export function keepLogSmall(path: string): void {
  rotateIfLarge(path);
  setInterval(() => rotateIfLarge(path), CHECK_EVERY_MS).unref();
}
