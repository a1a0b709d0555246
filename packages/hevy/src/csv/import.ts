import { open, readFile, stat } from 'node:fs/promises';
import { decodeText, findCsvHeader, sumOf, VitalsError, withFileLock } from '@vitals/core';
import type { Workout } from '../api/shapes.ts';
import { localDay } from '../dates.ts';
import { importedFile } from '../history/imported.ts';
import type { DateOrder } from './dates.ts';
import { KEY_COLUMNS, readWorkoutsCsv } from './workouts.ts';

/** Ten years of daily training is about 15 MB. */
const MAX_BYTES = 100 * 1024 * 1024;
const MOST_NAMED_ROWS = 20;

export async function isHevyCsv(path: string): Promise<boolean> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  const file = await open(path);
  const { buffer, bytesRead } = await file
    .read({ buffer: Buffer.alloc(16_384) })
    .finally(() => file.close());
  const head = decodeText(buffer.subarray(0, bytesRead)).replace(/^ï»¿/, '');
  if (findCsvHeader(head, ['date', 'fat_percent'])) {
    throw new VitalsError(
      'input',
      "This is Hevy's measurements file, which Vitals does not import.",
      {
        next: 'Import workout_data.csv.',
      },
    );
  }
  return findCsvHeader(head, KEY_COLUMNS) !== undefined;
}

interface Options {
  home: string;
  zone: string;
  dateOrder?: DateOrder | undefined;
  signal: AbortSignal;
}

/** An id starts with the local start time, so ids sort by time in whatever zone they were read. */
const timeOf = ({ id }: Workout) => id.slice(0, id.lastIndexOf('-'));

export async function importHevyCsv(path: string, { home, zone, dateOrder, signal }: Options) {
  if ((await stat(path)).size > MAX_BYTES)
    throw new VitalsError('input', `The file is over ${MAX_BYTES >> 20} MB.`);
  const { workouts, units, skipped } = readWorkoutsCsv(await readFile(path), zone, dateOrder);
  const inOrder = workouts.toSorted((a, b) => a.id.localeCompare(b.id));
  const [first, last] = [inOrder[0], inOrder.at(-1)];
  if (!first || !last) {
    const fault = skipped[0] ? ` Line ${skipped[0].line}: ${skipped[0].reason}.` : '';
    throw new VitalsError('input', `The file has no readable workout.${fault}`, {
      next: 'Export it again.',
    });
  }

  const file = importedFile(home);
  const counts = await withFileLock(file.path, signal, async () => {
    const old = file.read()?.workouts ?? [];
    const [oldTimes, newTimes] = [new Set(old.map(timeOf)), new Set(workouts.map(timeOf))];
    // A file that was read whole is the truth for its own dates: what it lacks there was deleted.
    const isCovered = (time: string) =>
      skipped.length === 0 && time >= timeOf(first) && time <= timeOf(last);
    const others = old.filter((workout) => !newTimes.has(timeOf(workout)));
    const kept = others.filter((workout) => !isCovered(timeOf(workout)));
    file.write({
      workouts: [...kept, ...workouts].sort((a, b) => a.id.localeCompare(b.id)),
      units,
    });
    const added = workouts.filter((workout) => !oldTimes.has(timeOf(workout))).length;
    return { added, removed: others.length - kept.length };
  });

  return {
    format: 'Hevy workouts CSV',
    workouts: workouts.length,
    sets: sumOf(workouts, ({ exercises }) => sumOf(exercises, ({ sets }) => sets.length)),
    ...counts,
    first_date: localDay(first.start_time, zone).toString(),
    last_date: localDay(last.start_time, zone).toString(),
    timezone: zone,
    weight_unit: units.weight_unit,
    skipped_rows: skipped.length,
    skipped: skipped.slice(0, MOST_NAMED_ROWS),
  };
}
