import { open, readFile, stat } from 'node:fs/promises';
import { decodeText, findCsvHeader, VitalsError, withFileLock } from '@vitals/core';
import { localDay } from '../history/dates.ts';
import { importedFile } from '../history/imported.ts';
import type { DateOrder } from './dates.ts';
import { countSets, mergeImport, oldestFirst } from './merge-import.ts';
import { KEY_COLUMNS, readWorkoutsCsv } from './workouts.ts';

/** Ten years of daily training is about 15 MB. */
const MAX_MEGABYTES = 100;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
/** Enough to reach the header, also below title rows that a spreadsheet added. */
const HEAD_BYTES = 16 * 1024;
const MAX_NAMED_ROWS = 20;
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
  /** Accept a file that has far fewer sets than were imported for its dates. */
  replace?: boolean | undefined;
  signal: AbortSignal;
}

export async function importHevyCsv(
  path: string,
  { home, zone, dateOrder, replace = false, signal }: ImportOptions,
) {
  const { size } = await stat(path);
  if (size > MAX_BYTES) throw new VitalsError('input', `The file is over ${MAX_MEGABYTES} MB.`);
  const { workouts, units, skipped } = readWorkoutsCsv(await readFile(path), zone, dateOrder);
  const inOrder = oldestFirst(workouts);
  const first = inOrder[0];
  const last = inOrder.at(-1);
  if (!first || !last) {
    const fault = skipped[0] ? ` Line ${skipped[0].line}: ${skipped[0].reason}.` : '';
    throw new VitalsError('input', `The file has no readable workout.${fault}`, {
      next: 'Export it again.',
    });
  }

  const newFile = { workouts, first, last, hasUnreadableRows: skipped.length > 0 };
  const stored = importedFile(home);
  const { added, removed } = await withFileLock(stored.path, signal, async () => {
    const merged = mergeImport(stored.read()?.workouts ?? [], newFile, { allowLoss: replace });
    stored.write({ zone, workouts: merged.workouts, units });
    return merged;
  });

  return {
    format: 'Hevy workouts CSV',
    workouts: workouts.length,
    sets: countSets(workouts),
    added,
    removed,
    first_date: localDay(first.start_time, zone).toString(),
    last_date: localDay(last.start_time, zone).toString(),
    timezone: zone,
    weight_unit: units.weight_unit,
    skipped_rows: skipped.length,
    skipped: skipped.slice(0, MAX_NAMED_ROWS),
  };
}
