import { StoredJson } from '@vitals/core';
import { z } from 'zod';
import type { Workout } from '../api/shapes.ts';

const schema = z.record(
  z.string(),
  z.object({ isPrivate: z.boolean(), updatedAt: z.string().nullable() }),
);

/** Hevy overwrites a workout's privacy on every edit and never returns it, so what was written here is kept. */
export class WorkoutPrivacy {
  private readonly file;

  constructor(path: string) {
    this.file = new StoredJson(path, schema, { version: 1 });
  }

  /** After an edit in the app, only "private" is still trusted: a wrong "visible" would publish it. */
  of({ id, updated_at }: Workout): boolean | null {
    const known = this.file.read()?.[id];
    if (!known) return null;
    const isUnchanged = updated_at !== null && known.updatedAt === updated_at;
    return known.isPrivate || isUnchanged ? known.isPrivate : null;
  }

  /** Whether the workout was written here, and may have been hidden in the app since. */
  isInDoubt(workout: Workout): boolean {
    return this.file.read()?.[workout.id] !== undefined && this.of(workout) === null;
  }

  save(id: string, updatedAt: string | null, isPrivate: boolean): void {
    this.file.write({ ...this.file.read(), [id]: { isPrivate, updatedAt } });
  }
}
