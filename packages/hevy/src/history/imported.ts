// The file that holds every imported CSV, and the workouts that they give together.
import { join } from 'node:path';
import { StoredJson } from '@vitals/core';
import * as z from 'zod';
import { userSchema, type Workout, workoutSchema } from '../api/shapes.ts';

/** Starts the ids that Vitals makes up for a CSV's workouts and exercises, which have none. */
export const IMPORTED_PREFIX = 'csv-';
/** The source that stands for all imports which are no longer kept apart. */
export const BASE_ID = 'hevy-earlier';

export function isImportedId(id: string): boolean {
  return id.startsWith(IMPORTED_PREFIX);
}

const readingSchema = z.object({
  units: userSchema.pick({ weight_unit: true, distance_unit: true }),
  /** The CSV names no zone. This is the one that it was read in. */
  zone: z.string().optional(),
});

const positionsSchema = z.array(z.number().int().nonnegative());

const sourceSchema = readingSchema.extend({
  id: z.string(),
  /** Null for the base. */
  importedMs: z.number().nullable(),
  /** Set while its removal can still be undone. */
  removedMs: z.number().nullable(),
  hasUnreadableRows: z.boolean(),
  positions: positionsSchema,
});

const version2Schema = z
  .object({
    /** Each distinct workout once, since every export repeats the whole history. */
    pool: z.array(workoutSchema),
    /** Oldest first. */
    sources: z.array(sourceSchema),
    /** What the standing sources give, applied in order. */
    served: positionsSchema,
    changedMs: z.number(),
  })
  .refine(({ pool, sources, served }) => {
    const used = [...served, ...sources.flatMap(({ positions }) => positions)];
    return used.every((position) => position < pool.length);
  }, 'a workout is missing');
export type Imported = z.output<typeof version2Schema>;

/** Version 1 kept only the result of all imports, which becomes the base. */
const version1Schema = readingSchema
  .extend({ workouts: z.array(workoutSchema) })
  .transform(({ workouts, ...reading }): Imported => {
    const positions = [...workouts.keys()];
    const base = { id: BASE_ID, importedMs: null, removedMs: null, hasUnreadableRows: false };
    const sources = [{ ...base, ...reading, positions }];
    return { pool: workouts, sources, served: positions, changedMs: 0 };
  });

export function importedFile(home: string) {
  const schema = z.union([version2Schema, version1Schema]);
  return new StoredJson(join(home, 'hevy', 'imported.json'), schema, { version: 2 });
}
export type ImportedFile = ReturnType<typeof importedFile>;

export function isStanding({ removedMs }: { removedMs: number | null }): boolean {
  return removedMs === null;
}

export function workoutsAt(pool: Workout[], positions: number[]): Workout[] {
  return positions.flatMap((position) => pool[position] ?? []);
}

/** The workouts to serve, with the newest import's units and zone. Undefined if none stands. */
export function readServed(file: ImportedFile) {
  const stored = file.read();
  const newest = stored?.sources.findLast(isStanding);
  if (!stored || !newest) return undefined;
  const workouts = workoutsAt(stored.pool, stored.served);
  return { workouts, units: newest.units, zone: newest.zone };
}
