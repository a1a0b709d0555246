// Reads back what an export recorded inside its workouts.
import { digestOf } from '@vitals/core';
import * as z from 'zod';
import { type Connection, hasTable, select } from '../../db/duckdb.ts';
import { type RecordedWorkout, recordedWorkoutSchema } from '../../formats/recorded.ts';

const ID_DIGITS = 11;

/** Each is JSON. A workout that lacks one takes it from its twin, like any figure. */
export interface Inside {
  details?: string | null;
  routes?: string | null;
  /** As Health Auto Export sent it. */
  given?: string | null;
}

/** It is the same in every export and push. The letter keeps a spreadsheet from seeing a number. */
export const workoutId = ({ type, start_s, end_s }: RecordedWorkout): string =>
  `w${digestOf(type, start_s, end_s).slice(0, ID_DIGITS)}`;

const rowSchema = recordedWorkoutSchema.extend({
  details: z.string().nullish(),
  routes: z.string().nullish(),
});

/** An export that an earlier release stored has no details. */
export async function exportedWorkouts(connection: Connection, recorded: string) {
  const details = `${recorded}.stored.workout_details`;
  const hasDetails = await hasTable(connection, details);
  const workouts = `${recorded}.stored.workouts`;
  const withDetails = `SELECT w.*, details, routes FROM ${workouts} w LEFT JOIN (
      SELECT type, start_s, end_s, source_name, max(details) AS details, max(routes) AS routes
      FROM ${details} GROUP BY ALL) USING (type, start_s, end_s, source_name)
    ORDER BY w.rowid`;
  return select(connection, hasDetails ? withDetails : `FROM ${workouts}`, rowSchema);
}
