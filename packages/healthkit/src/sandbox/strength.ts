import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, writePrivateFile } from '@vitals/core';
import { quoteText } from '../db/quote.ts';

type Row = Record<string, string | number | null>;

/** A training log from elsewhere. */
export interface StrengthSource {
  /** Makes no request. */
  isSetUp(): Promise<boolean>;
  /** With times local to `zone`. Undefined where the person has no such log. */
  rows(request: {
    zone: string;
    signal: AbortSignal;
    notes: string[];
  }): Promise<{ workouts: Row[]; sets: Row[] } | undefined>;
}

export const HEVY_LEFT_OUT =
  'Hevy workouts that did not reach Apple Health are left out. get_overview and the table strength_workouts have them.';

const WORKOUT = `workout_id VARCHAR, date DATE, title VARCHAR, start_date TIMESTAMP, end_date TIMESTAMP,
  duration_min DOUBLE, sets INTEGER, volume_kg DOUBLE`;
const SET = `workout_id VARCHAR, date DATE, exercise VARCHAR, muscle_group VARCHAR, set_type VARCHAR,
  weight_kg DOUBLE, reps INTEGER, estimated_1rm_kg DOUBLE, volume_kg DOUBLE`;

export const STRENGTH_HINTS = [
  "strength_workouts and strength_sets are the Hevy log. Join them to sleep or daily on date. Leave out set_type = 'warmup'.",
  'A row of strength_workouts with in_apple_health is also in workouts: count it once.',
];

const KEPT_MS = 3_600_000;

/** Writes the rows where the SQL runner can load them, under a name that changes with their content. */
export function saveStrength(folder: string, tables: object): string {
  const path = join(folder, `${digestOf(tables).slice(0, 16)}.json`);
  if (existsSync(path)) return path;
  writePrivateFile(path, JSON.stringify(tables), { fsync: false });
  for (const old of readdirSync(folder).map((name) => join(folder, name))) {
    if (Date.now() - (statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? 0) > KEPT_MS)
      rmSync(old, { force: true });
  }
  return path;
}

export function strengthTablesSql(path: string): string {
  const rows = (name: string, columns: string) =>
    `SELECT unnest(${name}, recursive := true) FROM read_json(${quoteText(path)},
      columns := {${name}: 'STRUCT(${columns})[]'}, maximum_object_size := ${2 * statSync(path).size + 1000})`;
  return `
    CREATE TEMP TABLE strength_sets AS ${rows('sets', SET)};
    CREATE TEMP TABLE strength_workouts AS SELECT *, EXISTS (FROM workouts w
      WHERE epoch(least(w.end_date, s.end_date) - greatest(w.start_date, s.start_date))
        >= 0.5 * least(epoch(s.end_date - s.start_date),
          -- Hevy's timer is often left running after the watch has stopped.
          CASE WHEN w.type LIKE '%StrengthTraining' THEN epoch(w.end_date - w.start_date) END)) AS in_apple_health
    FROM (${rows('workouts', WORKOUT)}) s;`;
}
