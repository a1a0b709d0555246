import { StoredJson } from '@vitals/core';
import * as z from 'zod';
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
  of(workout: Workout): boolean | null {
    return this.file.read()?.[workout.id]?.isPrivate || this.confirmed(workout);
  }

  /** Null unless the workout's last save is known to be the one made here. */
  confirmed({ id, updated_at }: Workout): boolean | null {
    const known = this.file.read()?.[id];
    return updated_at !== null && known?.updatedAt === updated_at ? known.isPrivate : null;
  }

  /** Whether the workout was written here, and may have been hidden in the app since. */
  isInDoubt(workout: Workout): boolean {
    return this.file.read()?.[workout.id] !== undefined && this.of(workout) === null;
  }

  /** Without `updatedAt`, it is not known whether another save came after. */
  save(id: string, updatedAt: string | null, isPrivate: boolean): void {
    this.file.write({ ...this.file.read(), [id]: { isPrivate, updatedAt } });
  }
}
