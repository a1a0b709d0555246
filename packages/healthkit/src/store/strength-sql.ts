// The SQL that loads a file of Hevy's workouts and sets as two tables beside the health tables.
import { statSync } from 'node:fs';
import type { StrengthRows } from '../catalog/strength-rows.ts';
import {
  createTableSql,
  type PublicTable,
  STRENGTH_SETS,
  STRENGTH_WORKOUTS,
} from '../catalog/tables.ts';
import { quoteText } from '../db/quote.ts';

/** Two workouts are the same one if they overlap for this share of their time. */
const SAME_WORKOUT_OVERLAP = 0.5;

/** A column that the file lacks is null. */
function rowsFromFile(path: string, key: keyof StrengthRows, { columns }: PublicTable): string {
  const fields = Object.entries(columns).map(([column, type]) => `${column} ${type}`);
  // The whole file is one object, so DuckDB's limit on an object has to be well above its size.
  const objectLimit = 2 * statSync(path).size + 1000;
  return `SELECT unnest(${key}, recursive := true) FROM read_json(${quoteText(path)},
    columns := {${key}: 'STRUCT(${fields})[]'}, maximum_object_size := ${objectLimit})`;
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

/** Run it after the SQL that makes the health tables. */
export function strengthTablesSql(path: string): string {
  return `
    ${createTableSql(STRENGTH_SETS)}
    INSERT INTO strength_sets ${rowsFromFile(path, 'sets', STRENGTH_SETS)};
    ${createTableSql(STRENGTH_WORKOUTS)}
    INSERT INTO strength_workouts SELECT * REPLACE (${IN_APPLE_HEALTH} AS in_apple_health)
    FROM (${rowsFromFile(path, 'workouts', STRENGTH_WORKOUTS)}) s;`;
}
