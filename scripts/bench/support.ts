import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median as exactMedian, round } from 'es-toolkit';

/** A folder that is removed when the script ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'vitals-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Milliseconds, to one decimal. */
export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return round(performance.now() - started, 1);
}

/** The value that `share` of the others lie below: 0.99 gives the 99th percentile. */
export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.floor(share * (sorted.length - 1))] ?? Number.NaN;
}

/** Milliseconds, to one decimal. */
export const median = (times: number[]): number => round(exactMedian(times), 1);
