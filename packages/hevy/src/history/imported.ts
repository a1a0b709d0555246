import { join } from 'node:path';
import { StoredJson } from '@vitals/core';
import { z } from 'zod';
import { userSchema, workoutSchema } from '../api/shapes.ts';

/** Starts the ids that Vitals makes up for a CSV's workouts and exercises, which have none. */
export const IMPORTED_PREFIX = 'csv-';

export function isImportedId(id: string): boolean {
  return id.startsWith(IMPORTED_PREFIX);
}

const importedSchema = z.object({
  workouts: z.array(workoutSchema),
  units: userSchema.pick({ weight_unit: true, distance_unit: true }),
  /** The CSV names no zone. This is the one that it was last read in. */
  zone: z.string().optional(),
});

/** Where the workouts of all imported CSV files are kept. */
export function importedFile(home: string) {
  return new StoredJson(join(home, 'hevy', 'imported.json'), importedSchema, { version: 1 });
}
export type ImportedFile = ReturnType<typeof importedFile>;
