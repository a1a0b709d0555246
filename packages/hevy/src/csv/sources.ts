// Reads and changes the list of imported files.
import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { withFileLock } from '@vitals/core';
import type { Workout } from '../api/shapes.ts';
import {
  BASE_ID,
  type Imported,
  importedFile,
  isStanding,
  workoutsAt,
} from '../history/imported.ts';
import { mergeAll } from './merge-import.ts';

export const FORMAT = 'Hevy workouts CSV';
/** Imports older than these are folded into the base, so that the store stays bounded. */
export const MAX_SEPARATE_IMPORTS = 10;

export type Source = Omit<Imported['sources'][number], 'positions'> & { workouts: Workout[] };

function unpack(stored: Imported | undefined): Source[] {
  if (!stored) return [];
  return stored.sources.map(({ positions, ...source }) => ({
    ...source,
    workouts: workoutsAt(stored.pool, positions),
  }));
}

/** The pool is built anew, so a workout that no source has any more is gone from the file. */
function pack(sources: Source[], changedMs: number): Imported {
  const pool: Workout[] = [];
  const positionByText = new Map<string, number>();
  function positionOf(workout: Workout): number {
    const text = JSON.stringify(workout);
    const position = positionByText.get(text) ?? pool.length;
    positionByText.set(text, position);
    pool[position] = workout;
    return position;
  }
  const packed = sources.map(({ workouts, ...source }) => ({
    ...source,
    positions: workouts.map(positionOf),
  }));
  const served = servedBy(sources).map(positionOf);
  return { pool, sources: packed, served, changedMs };
}

/** A write that was killed leaves a copy of the workouts, which must not outlive their erasure. */
function deleteUnfinishedWrites(path: string): void {
  const folder = dirname(path);
  for (const name of readdirSync(folder)) {
    const isUnfinished = name.startsWith(`${basename(path)}.`) && name.endsWith('.tmp');
    if (isUnfinished) rmSync(join(folder, name), { force: true });
  }
}

/** Oldest first, with the one whose removal can still be undone. */
export function readSources(home: string): Source[] {
  return unpack(importedFile(home).read());
}

export function servedBy(sources: Source[]): Workout[] {
  return mergeAll(sources.filter(isStanding));
}

export function foldOldest(standing: Source[]): Source[] {
  const oldest = standing.slice(0, -MAX_SEPARATE_IMPORTS);
  const newestFolded = oldest.at(-1);
  if (!newestFolded) return standing;
  const base = {
    ...newestFolded,
    id: BASE_ID,
    importedMs: null,
    hasUnreadableRows: false,
    workouts: mergeAll(oldest),
  };
  return [base, ...standing.slice(-MAX_SEPARATE_IMPORTS)];
}

/** Stores the sources that `change` returns, under the lock. If it throws, nothing changes. */
export function changeSources<Result>(
  home: string,
  signal: AbortSignal,
  change: (sources: Source[], nowMs: number) => { sources: Source[]; result: Result },
): Promise<Result> {
  const file = importedFile(home);
  return withFileLock(file.path, signal, async () => {
    const stored = file.read();
    // Changes keep their order even if the clock is set back.
    const nowMs = Math.max(Date.now(), (stored?.changedMs ?? 0) + 1);
    const { sources, result } = change(unpack(stored), nowMs);
    deleteUnfinishedWrites(file.path);
    file.write(pack(sources, nowMs));
    return result;
  });
}
