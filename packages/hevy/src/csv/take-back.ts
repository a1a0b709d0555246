// Lists the imported files, and undoes or removes them.
import { plural, VitalsError } from '@vitals/core';
import type { Workout } from '../api/shapes.ts';
import { isStanding } from '../history/imported.ts';
import { countSets } from './merge-import.ts';
import { changeSources, FORMAT, readSources, type Source, servedBy } from './sources.ts';
import { datesOf } from './workouts.ts';

export interface HevyImport {
  id: string;
  kind: 'hevy-csv';
  format: string;
  /** Null for the entry that stands for all earlier imports. */
  imported_at: string | null;
  first_date: string | null;
  last_date: string | null;
  sources: { name: string; records: number }[];
  /** Sets. */
  records: number;
  workouts: number;
  nights: 0;
}

function entryOf({ id, importedMs, workouts }: Source): HevyImport {
  const records = countSets(workouts);
  return {
    id,
    kind: 'hevy-csv',
    format: importedMs === null ? `${FORMAT}, earlier imports` : FORMAT,
    imported_at: importedMs === null ? null : new Date(importedMs).toISOString(),
    ...datesOf(workouts),
    sources: [{ name: 'Hevy', records }],
    records,
    workouts: workouts.length,
    nights: 0,
  };
}

function describeWorkouts(workouts: Workout[]): string {
  const { first_date, last_date } = datesOf(workouts);
  return `${plural(workouts.length, 'workout')}, ${first_date} to ${last_date}`;
}

function describeSource({ id, workouts }: Source): string {
  return `the Hevy import ${id} (${describeWorkouts(workouts)})`;
}

function describeServed(sources: Source[]): string {
  const workouts = servedBy(sources);
  if (workouts.length === 0) return 'No imported Hevy workouts are left.';
  return `Hevy's imports now give ${describeWorkouts(workouts)}.`;
}

/** A removal is always the latest change, since the next one deletes it for good. */
function lastChanged(sources: Source[]): Source | undefined {
  const removed = sources.find((source) => !isStanding(source));
  return removed ?? sources.findLast(({ importedMs }) => importedMs !== null);
}

/** Oldest first. */
export function listHevyImports(home: string): HevyImport[] {
  return readSources(home).filter(isStanding).map(entryOf);
}

/** When the last import or removal that can still be undone was made, in ms since 1970. */
export function lastHevyChange(home: string): number | undefined {
  const source = lastChanged(readSources(home));
  return source?.removedMs ?? source?.importedMs ?? undefined;
}

export function undoHevyChange(home: string, signal: AbortSignal): Promise<string> {
  return changeSources(home, signal, (before) => {
    const last = lastChanged(before);
    if (!last) {
      throw new VitalsError('not_found', 'No Hevy import or removal can be undone.', {
        next: '`vitals imports` lists what can be removed.',
      });
    }
    if (isStanding(last)) {
      const sources = before.filter((source) => source !== last);
      return { sources, result: `Took back ${describeSource(last)}. ${describeServed(sources)}` };
    }
    const sources = before.map((source) => ({ ...source, removedMs: null }));
    return { sources, result: `Restored ${describeSource(last)}. ${describeServed(sources)}` };
  });
}

/** Exports repeat the whole history, so taking one away often leaves its workouts in another. */
function describeCopies(removed: Source, others: Source[]): string[] {
  const ids = new Set(others.flatMap(({ workouts }) => workouts.map(({ id }) => id)));
  const copies = removed.workouts.filter(({ id }) => ids.has(id)).length;
  if (copies === 0) return [];
  return [`Other imports still hold ${copies.toLocaleString('en-US')} of its workouts.`];
}

export function removeHevyImport(
  home: string,
  id: string,
  { erase }: { erase: boolean },
  signal: AbortSignal,
): Promise<string> {
  return changeSources(home, signal, (before, nowMs) => {
    const target = before.find((source) => source.id === id && (erase || isStanding(source)));
    if (!target) {
      throw new VitalsError('not_found', `There is no import ${id}.`, {
        next: '`vitals imports` lists them.',
      });
    }
    const standing = before.filter(isStanding);
    const others = standing.filter((source) => source !== target);
    const marked = standing.map((source) =>
      source === target ? { ...source, removedMs: nowMs } : source,
    );
    const sentences = [
      `${erase ? 'Erased' : 'Removed'} ${describeSource(target)}.`,
      ...describeCopies(target, others),
      describeServed(others),
      erase ? 'This cannot be undone.' : '`vitals imports undo` takes this back.',
    ];
    return { sources: erase ? others : marked, result: sentences.join(' ') };
  });
}

/** Deletes for good the import whose removal could still be undone. False if there is none. */
export async function eraseHevyRemovals(home: string, signal: AbortSignal): Promise<boolean> {
  if (readSources(home).every(isStanding)) return false;
  return changeSources(home, signal, (sources) => ({
    sources: sources.filter(isStanding),
    result: true,
  }));
}
