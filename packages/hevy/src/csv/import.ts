import { open, readFile, stat } from 'node:fs/promises';
import { decodeText, findCsvHeader, VitalsError, withFileLock } from '@vitals/core';
import { groupBy, sumBy } from 'es-toolkit';
import type { Workout } from '../api/shapes.ts';
import { localDay } from '../dates.ts';
import { importedFile } from '../history/imported.ts';
import type { DateOrder } from './dates.ts';
import { KEY_COLUMNS, readWorkoutsCsv } from './workouts.ts';

/** Ten years of daily training is about 15 MB. */
const MAX_BYTES = 100 * 1024 * 1024;
/** What deleting a workout or two in the app can explain. */
const TRUSTED_LOSS = { share: 0.1, sets: 30 };
const MOST_NAMED_ROWS = 20;

export async function isHevyCsv(path: string): Promise<boolean> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  const file = await open(path);
  const { buffer, bytesRead } = await file
    .read({ buffer: Buffer.alloc(16_384) })
    .finally(() => file.close());
  const head = decodeText(buffer.subarray(0, bytesRead));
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
  replace?: boolean | undefined;
  signal: AbortSignal;
}

/** An id starts with the local start time, so ids sort by time in whatever zone they were read. */
const timeOf = ({ id }: Workout) => id.slice(0, id.lastIndexOf('-'));

const setsIn = (workouts: Workout[]) =>
  sumBy(workouts, ({ exercises }) => sumBy(exercises, ({ sets }) => sets.length));

export async function importHevyCsv(
  path: string,
  { home, zone, dateOrder, replace, signal }: Options,
) {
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
    const [oldByTime, newByTime] = [groupBy(old, timeOf), groupBy(workouts, timeOf)];
    // A file that was read whole is the truth for its own dates. A damaged one can only add.
    const isReplaced = (time: string) =>
      skipped.length === 0
        ? time >= timeOf(first) && time <= timeOf(last)
        : setsIn(newByTime[time] ?? []) >= setsIn(oldByTime[time] ?? []);
    const replaced = old.filter((workout) => isReplaced(timeOf(workout)));
    const kept = old.filter((workout) => !isReplaced(timeOf(workout)));
    const merged = [...kept, ...workouts.filter((workout) => isReplaced(timeOf(workout)))];
    const lost = setsIn(old) - setsIn(merged);
    if (!replace && lost > Math.max(setsIn(replaced) * TRUSTED_LOSS.share, TRUSTED_LOSS.sets)) {
      throw new VitalsError(
        'input',
        `The file has ${lost} fewer sets than were imported for its dates, so it may be filtered.`,
        {
          next: 'Nothing changed. If that is right, import again with --replace.',
        },
      );
    }
    file.write({ zone, workouts: merged.sort((a, b) => a.id.localeCompare(b.id)), units });
    return {
      added: workouts.filter((workout) => !oldByTime[timeOf(workout)]).length,
      removed: replaced.filter((workout) => !newByTime[timeOf(workout)]).length,
    };
  });

  return {
    format: 'Hevy workouts CSV',
    workouts: workouts.length,
    sets: setsIn(workouts),
    ...counts,
    first_date: localDay(first.start_time, zone).toString(),
    last_date: localDay(last.start_time, zone).toString(),
    timezone: zone,
    weight_unit: units.weight_unit,
    skipped_rows: skipped.length,
    skipped: skipped.slice(0, MOST_NAMED_ROWS),
  };
}
