// Hevy's workouts and sets as two tables beside the health tables.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, ensurePrivateFolder, writePrivateFile } from '@vitals/core';
import { quoteText } from '../db/quote.ts';

type Row = Record<string, string | number | null>;

export interface StrengthRows {
  workouts: Row[];
  sets: Row[];
  /** What a reader of the rows should know, such as that they come from an older copy. */
  notes: string[];
}

/** A training log from elsewhere. */
export interface StrengthSource {
  /** Makes no request. */
  isSetUp(): Promise<boolean>;
  /** Times are local to `zone`. Undefined where there is no log; throws where it cannot be read. */
  rows(request: { zone: string; signal: AbortSignal }): Promise<StrengthRows | undefined>;
}

const WORKOUT_COLUMNS = `workout_id VARCHAR, date DATE, title VARCHAR, start_date TIMESTAMP,
  end_date TIMESTAMP, duration_min DOUBLE, sets INTEGER, volume_kg DOUBLE`;
const SET_COLUMNS = `workout_id VARCHAR, date DATE, exercise VARCHAR, muscle_group VARCHAR,
  set_type VARCHAR, weight_kg DOUBLE, reps INTEGER, estimated_1rm_kg DOUBLE, volume_kg DOUBLE`;

export const STRENGTH_HINTS = [
  'strength_workouts and strength_sets are the Hevy log. ' +
    "Join them to sleep or daily on date. Leave out set_type = 'warmup'.",
  'A row of strength_workouts with in_apple_health is also in workouts: count it once.',
];

/** An earlier file is kept for an hour, since another server may still be querying it. */
const KEPT_MS = 3_600_000;
/** Two workouts are the same one if they overlap for this share of their time. */
const SAME_WORKOUT_OVERLAP = 0.5;

function removeOldFiles(folder: string): void {
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    const file = statSync(path, { throwIfNoEntry: false });
    if (file && Date.now() - file.mtimeMs > KEPT_MS) rmSync(path, { force: true });
  }
}

/** Writes the rows for the SQL runner to load, under a name that changes with their content. */
export function saveStrength(folder: string, { workouts, sets }: StrengthRows): string {
  const tables = { workouts, sets };
  const path = join(folder, `${digestOf(tables).slice(0, 16)}.json`);
  if (existsSync(path)) return path;
  removeOldFiles(ensurePrivateFolder(folder));
  writePrivateFile(path, JSON.stringify(tables), { fsync: false });
  return path;
}

function rowsFromFile(path: string, key: string, columns: string): string {
  // The whole file is one object, so DuckDB's limit on an object has to be well above its size.
  const objectLimit = 2 * statSync(path).size + 1000;
  return `SELECT unnest(${key}, recursive := true) FROM read_json(${quoteText(path)},
    columns := {${key}: 'STRUCT(${columns})[]'}, maximum_object_size := ${objectLimit})`;
}

/**
 * Whether Apple Health has the Hevy workout `s` too. Hevy's timer is often left running after the
 * watch has stopped, so against a strength workout the shorter of the two counts.
 */
const IN_APPLE_HEALTH = `EXISTS (FROM workouts w
  WHERE epoch(least(w.end_date, s.end_date) - greatest(w.start_date, s.start_date))
    >= ${SAME_WORKOUT_OVERLAP} * least(
      epoch(s.end_date - s.start_date),
      CASE WHEN w.type LIKE '%StrengthTraining' THEN epoch(w.end_date - w.start_date) END))`;

export function strengthTablesSql(path: string): string {
  return `
    CREATE TEMP TABLE strength_sets AS ${rowsFromFile(path, 'sets', SET_COLUMNS)};
    CREATE TEMP TABLE strength_workouts AS SELECT *, ${IN_APPLE_HEALTH} AS in_apple_health
    FROM (${rowsFromFile(path, 'workouts', WORKOUT_COLUMNS)}) s;`;
}
