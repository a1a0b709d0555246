// Turns Hevy's CSV, which has one row for each set, into workouts.
import { type CsvRow, digestOf, numberReader, readCsv, VitalsError } from '@vitals/core';
import { difference, groupBy } from 'es-toolkit';
import type { Exercise, Units, Workout } from '../api/shapes.ts';
import { IMPORTED_PREFIX } from '../history/imported.ts';
import { type DateOrder, dateReader } from './dates.ts';
import { type CellReaders, readRow, type SetRow, UnreadableRow } from './rows.ts';

/** A header with these columns marks a file as Hevy's. */
export const KEY_COLUMNS = ['start_time', 'exercise_title'];
const REQUIRED_COLUMNS = ['title', 'end_time', 'set_type', 'reps'];
const NUMERIC_COLUMN = /^(weight_|distance_|duration_|reps$|rpe$)/;

function checkColumns(columns: string[]): void {
  const missing = difference(REQUIRED_COLUMNS, columns);
  if (!columns.includes('weight_kg') && !columns.includes('weight_lbs')) {
    missing.push('weight_kg or weight_lbs');
  }
  if (missing.length === 0) return;
  throw new VitalsError('input', `The Hevy file lacks the columns ${missing.join(', ')}.`, {
    next: 'Export it again.',
  });
}

function unitsOf(columns: string[]): Units {
  return {
    weight_unit: columns.includes('weight_kg') ? 'kg' : 'lbs',
    distance_unit: columns.includes('distance_miles') ? 'miles' : 'kilometers',
  };
}

function cellsIn(rows: CsvRow[], columns: string[]): string[] {
  return rows.flatMap(({ cells }) => columns.map((name) => cells[name] ?? ''));
}

function readRows(rows: CsvRow[], readers: CellReaders) {
  const setRows: SetRow[] = [];
  const skipped: { line: number; reason: string }[] = [];
  for (const row of rows) {
    try {
      setRows.push(readRow(row, readers));
    } catch (error) {
      if (!(error instanceof UnreadableRow)) throw error;
      skipped.push({ line: row.line, reason: error.message });
    }
  }
  return { setRows, skipped };
}

/** For example csv-202503201300-9f2c: the local start time, and a digest of the title. */
function workoutId({ start, workoutTitle }: SetRow): string {
  const minute = start.toString().replace(/\D/g, '').slice(0, 'YYYYMMDDhhmm'.length);
  return `${IMPORTED_PREFIX}${minute}-${digestOf(workoutTitle).slice(0, 4)}`;
}

/** The part of an id before the digest. It sorts by time, in whatever zone the file was read. */
export function startKey({ id }: Workout): string {
  return id.slice(0, id.lastIndexOf('-'));
}

/** The day that the file gives for the workout's start, such as 2025-03-20. */
export function startDate({ id }: Workout): string {
  return id.slice(IMPORTED_PREFIX.length).replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3');
}

export function datesOf(workouts: Workout[]) {
  const dates = workouts.map(startDate).sort();
  return { first_date: dates[0] ?? null, last_date: dates.at(-1) ?? null };
}

/** The same for titles that differ only in case, spaces or the form of their letters. */
const titleKey = (title: string) => title.normalize('NFKC').toLowerCase().replace(/\s/g, '');

function templateId(title: string): string {
  return `${IMPORTED_PREFIX}${digestOf(titleKey(title)).slice(0, 8)}`;
}

/** A title that was retyped on one row must not split its workout in two. */
function workoutKey({ start, workoutTitle }: SetRow): string {
  return `${start} ${titleKey(workoutTitle).replace(/\.$/, '')}`;
}

/** An exercise can come twice in a row. The second time starts where the index fails to rise. */
function continuesExercise(row: SetRow, previous: SetRow | undefined): boolean {
  if (!previous || titleKey(row.exerciseTitle) !== titleKey(previous.exerciseTitle)) return false;
  return row.setIndex === null || row.setIndex > (previous.setIndex ?? -1);
}

function exercisesOf(rows: SetRow[]): Exercise[] {
  const exercises: Exercise[] = [];
  for (const [position, row] of rows.entries()) {
    const current = exercises.at(-1);
    if (current && continuesExercise(row, rows[position - 1])) {
      current.sets.push(row.set);
      continue;
    }
    exercises.push({
      title: row.exerciseTitle,
      exercise_template_id: templateId(row.exerciseTitle),
      notes: row.exerciseNotes,
      superset_id: row.supersetId,
      rest_seconds: null,
      sets: [row.set],
    });
  }
  return exercises;
}

function workoutsOf(setRows: SetRow[], zone: string): Workout[] {
  return Object.values(groupBy(setRows, workoutKey)).flatMap((rows) => {
    const [first] = rows;
    if (!first) return [];
    return {
      id: workoutId(first),
      title: first.workoutTitle,
      description: first.description,
      routine_id: null,
      start_time: first.start.toZonedDateTime(zone).toInstant().toString(),
      end_time: first.end.toZonedDateTime(zone).toInstant().toString(),
      updated_at: null,
      exercises: exercisesOf(rows),
    };
  });
}

/** Cells such as "n/a", which have text and yet are read as empty. */
function placeholdersIn(rows: CsvRow[], columns: string[], readNumber: CellReaders['number']) {
  return rows.flatMap(({ cells, line }) =>
    columns.flatMap((column) => {
      const text = cells[column]?.trim();
      return text && readNumber(text) === null ? { line, column, text } : [];
    }),
  );
}

export function readWorkoutsCsv(bytes: Buffer, zone: string, dateOrder?: DateOrder) {
  const { columns = [], delimiter = ',', rows = [] } = readCsv(bytes, KEY_COLUMNS) ?? {};
  checkColumns(columns);
  const numericColumns = columns.filter((name) => NUMERIC_COLUMN.test(name));
  const number = numberReader(cellsIn(rows, numericColumns), delimiter);
  const { setRows, skipped } = readRows(rows, {
    number,
    date: dateReader(cellsIn(rows, ['start_time', 'end_time']), dateOrder),
  });
  const skippedLines = new Set(skipped.map(({ line }) => line));
  const imported = rows.filter(({ line }) => !skippedLines.has(line));
  const placeholders = placeholdersIn(imported, numericColumns, number);
  return { workouts: workoutsOf(setRows, zone), units: unitsOf(columns), skipped, placeholders };
}
