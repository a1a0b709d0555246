import { open, readFile, stat } from 'node:fs/promises';
import { decodeText, digestOf, findCsvHeader, plural, VitalsError } from '@vitals/core';
import { workoutSchema } from '../api/shapes.ts';
import type { MuscleGroups } from '../config.ts';
import { isStanding } from '../history/imported.ts';
import { type Changes, checkLoss, countChanges } from './changes.ts';
import type { DateOrder } from './dates.ts';
import { countSets, mergeImport, oldestFirst } from './merge-import.ts';
import { changeSources, FORMAT, foldOldest, servedBy } from './sources.ts';
import { unknownMuscles } from './unknown-muscles.ts';
import { KEY_COLUMNS, readWorkoutsCsv, startDate } from './workouts.ts';

/** Ten years of daily training is about 15 MB. */
const MAX_MEGABYTES = 100;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
/** Enough to reach the header, also below title rows that a spreadsheet added. */
const HEAD_BYTES = 16 * 1024;
const MAX_NAMED_ROWS = 20;
const ID_DIGITS = 8;
const MEASUREMENT_COLUMNS = ['date', 'fat_percent'];

async function readHead(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(HEAD_BYTES) });
    return decodeText(buffer.subarray(0, bytesRead));
  } finally {
    await file.close();
  }
}

export async function isHevyCsv(path: string): Promise<boolean> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) return false;
  const head = await readHead(path);
  if (findCsvHeader(head, MEASUREMENT_COLUMNS)) {
    const message = "This is Hevy's measurements file, which Vitals does not import.";
    throw new VitalsError('input', message, { next: 'Import workout_data.csv.' });
  }
  return findCsvHeader(head, KEY_COLUMNS) !== undefined;
}

interface ImportOptions {
  home: string;
  zone: string;
  dateOrder?: DateOrder | undefined;
  /** Accept a file that removes many of the workouts or sets imported for its dates. */
  replace?: boolean | undefined;
  muscleGroups?: MuscleGroups;
  signal: AbortSignal;
}

function lossWarnings({ removed, lostSets }: Changes): string[] {
  const losses = [
    ...(removed > 0 ? [plural(removed, 'workout')] : []),
    ...(lostSets > 0 ? [`${plural(lostSets, 'set')} from workouts that stay`] : []),
  ];
  if (losses.length === 0) return [];
  return [`This import removed ${losses.join(' and ')}. \`vitals imports undo\` takes it back.`];
}

function placeholderWarnings(placeholders: { line: number; column: string; text: string }[]) {
  const [first] = placeholders;
  if (!first) return [];
  const example = `${first.column} "${first.text}" on line ${first.line}`;
  const cells = plural(placeholders.length, 'cell');
  return [`Text in place of a number was read as empty in ${cells}, first ${example}.`];
}

export async function importHevyCsv(
  path: string,
  { home, zone, dateOrder, replace = false, muscleGroups, signal }: ImportOptions,
) {
  const { size } = await stat(path);
  if (size > MAX_BYTES) throw new VitalsError('input', `The file is over ${MAX_MEGABYTES} MB.`);
  const bytes = await readFile(path);
  const { workouts, units, skipped, placeholders } = readWorkoutsCsv(bytes, zone, dateOrder);
  // In the form in which they are read back, so that a workout imported twice is stored once.
  const inOrder = oldestFirst(workoutSchema.array().parse(workouts));
  const first = inOrder[0];
  const last = inOrder.at(-1);
  if (!first || !last) {
    const fault = skipped[0] ? ` Line ${skipped[0].line}: ${skipped[0].reason}.` : '';
    throw new VitalsError('input', `The file has no readable workout.${fault}`, {
      next: 'Export it again.',
    });
  }

  const file = { workouts: inOrder, hasUnreadableRows: skipped.length > 0, units, zone };
  const { id, changes } = await changeSources(home, signal, (before, nowMs) => {
    const { replaced, replacements } = mergeImport(servedBy(before), file);
    const changes = countChanges(replaced, replacements);
    if (!replace) checkLoss(changes, replaced);
    const id = `hevy-${digestOf(String(nowMs)).slice(0, ID_DIGITS)}`;
    const source = { ...file, id, importedMs: nowMs, removedMs: null };
    return { sources: foldOldest([...before.filter(isStanding), source]), result: { id, changes } };
  });

  return {
    id,
    format: FORMAT,
    workouts: workouts.length,
    sets: countSets(workouts),
    added: changes.added,
    changed: changes.changed,
    removed: changes.removed,
    first_date: startDate(first),
    last_date: startDate(last),
    timezone: zone,
    weight_unit: units.weight_unit,
    skipped_rows: skipped.length,
    skipped: skipped.slice(0, MAX_NAMED_ROWS),
    unknown_muscles: unknownMuscles(inOrder, muscleGroups),
    warnings: [...lossWarnings(changes), ...placeholderWarnings(placeholders)],
  };
}
