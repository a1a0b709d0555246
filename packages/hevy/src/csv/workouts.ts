import { type CsvRow, digestOf, numberReader, readCsv, truncate, VitalsError } from '@vitals/core';
import type { TrainingSet, Units, Workout } from '../api/shapes.ts';
import { IMPORTED_PREFIX } from '../history/imported.ts';
import { METRES_PER_MILE, POUNDS_PER_KG } from '../units.ts';
import { type DateOrder, dateReader } from './dates.ts';

export const KEY_COLUMNS = ['start_time', 'exercise_title'];
const OTHER_COLUMNS = ['title', 'end_time', 'set_type', 'reps'];
const NUMBERS = /^(weight_|distance_|duration_|reps$|rpe$)/;
const SET_TYPES = ['normal', 'warmup', 'failure', 'dropset'];

class Unreadable extends Error {}

/** Some exports write a line break as a backslash and an n. */
const textOf = (cell: string | undefined) => cell?.replaceAll('\\n', '\n').trim() || null;

function unitsOf(columns: string[]): Units {
  const hasWeight = columns.includes('weight_kg') || columns.includes('weight_lbs');
  const missing = [
    ...OTHER_COLUMNS.filter((name) => !columns.includes(name)),
    ...(hasWeight ? [] : ['weight_kg or weight_lbs']),
  ];
  if (missing.length > 0) {
    throw new VitalsError('input', `The Hevy file lacks the columns ${missing.join(', ')}.`, {
      next: 'Export it again.',
    });
  }
  return {
    weight_unit: columns.includes('weight_kg') ? 'kg' : 'lbs',
    distance_unit: columns.includes('distance_miles') ? 'miles' : 'kilometers',
  };
}

export function readWorkoutsCsv(bytes: Buffer, zone: string, dateOrder?: DateOrder) {
  const { columns = [], delimiter = ',', rows = [] } = readCsv(bytes, KEY_COLUMNS) ?? {};
  const units = unitsOf(columns);
  const numeric = columns.filter((name) => NUMBERS.test(name));
  const readNumber = numberReader(
    rows.flatMap(({ cells }) => numeric.map((name) => cells[name] ?? '')),
    delimiter,
  );
  const readDate = dateReader(
    rows.flatMap(({ cells }) => [cells.start_time ?? '', cells.end_time ?? '']),
    dateOrder,
  );

  function readRow({ cells, isRagged }: CsvRow) {
    const fault = (column: string) =>
      new Unreadable(`${column} "${truncate(cells[column] ?? '', 40)}" is unreadable`);
    const number = (column: string, scale = 1) => {
      const value = readNumber(cells[column]);
      if (Number.isNaN(value)) throw fault(column);
      return value === null ? null : value * scale;
    };
    if (isRagged) throw new Unreadable('it has another number of cells than the header');
    const [start, end] = [readDate(cells.start_time ?? ''), readDate(cells.end_time ?? '')];
    const type = cells.set_type?.toLowerCase().replace(/\W/g, '') || 'normal';
    const title = textOf(cells.exercise_title);
    if (!start || !end) throw fault(start ? 'end_time' : 'start_time');
    if (!title || !SET_TYPES.includes(type)) throw fault(title ? 'set_type' : 'exercise_title');
    const set: TrainingSet = {
      type,
      weight_kg: number('weight_kg') ?? number('weight_lbs', 1 / POUNDS_PER_KG),
      reps: number('reps'),
      distance_meters: number('distance_km', 1000) ?? number('distance_miles', METRES_PER_MILE),
      duration_seconds: number('duration_seconds') || null,
      custom_metric: null,
      rpe: number('rpe'),
      rep_range: null,
    };
    return {
      start,
      end,
      title,
      set,
      index: number('set_index'),
      superset_id: number('superset_id'),
    };
  }

  const workouts = new Map<string, Workout>();
  const lastIndexes = new Map<Workout, number | null>();
  const skipped: { line: number; reason: string }[] = [];
  for (const row of rows) {
    try {
      const { start, end, title, set, index, superset_id } = readRow(row);
      const name = textOf(row.cells.title) ?? '';
      const id = `${IMPORTED_PREFIX}${start.toString().replace(/\D/g, '').slice(0, 12)}-${digestOf(name).slice(0, 4)}`;
      const workout: Workout = workouts.get(id) ?? {
        id,
        title: name,
        description: textOf(row.cells.description),
        routine_id: null,
        start_time: start.toZonedDateTime(zone).toInstant().toString(),
        end_time: end.toZonedDateTime(zone).toInstant().toString(),
        updated_at: null,
        exercises: [],
      };
      workouts.set(id, workout);
      // An exercise can come twice in a row: its second block starts where the index fails to rise.
      const current = workout.exercises.at(-1);
      const continues =
        current?.title === title && (index === null || index > (lastIndexes.get(workout) ?? -1));
      lastIndexes.set(workout, index);
      if (continues) current.sets.push(set);
      else {
        const exercise_template_id =
          IMPORTED_PREFIX +
          digestOf(title.normalize('NFKC').toLowerCase().replace(/\s/g, '')).slice(0, 8);
        const notes = textOf(row.cells.exercise_notes);
        workout.exercises.push({
          title,
          exercise_template_id,
          notes,
          superset_id,
          rest_seconds: null,
          sets: [set],
        });
      }
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      skipped.push({ line: row.line, reason: error.message });
    }
  }
  return { workouts: [...workouts.values()], units, skipped };
}
