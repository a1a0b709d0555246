import { join } from 'node:path';
import { type Clock, withFileLock } from '@vitals/core';
import type * as z from 'zod';
import type { HevyClient, ListPath } from '../api/client.ts';
import {
  folderSchema,
  measurementSchema,
  routineSchema,
  templateSchema,
  userSchema,
} from '../api/shapes.ts';
import { Cache } from './cache.ts';
import { openJournal } from './journal.ts';
import { ListCache } from './list-cache.ts';
import { RoutineNotes } from './routine-notes.ts';
import { WorkoutPrivacy } from './workout-privacy.ts';
import { type SyncTimeouts, WorkoutSync } from './workout-sync.ts';

/** One Hevy account: its API, and the local copy of what it holds. */
export class Account {
  readonly user;
  readonly templates;
  readonly routines;
  readonly folders;
  readonly measurements;
  readonly routineNotes;
  readonly privacy;
  readonly journal;
  readonly workouts;

  constructor(
    readonly client: HevyClient,
    private readonly folder: string,
    readonly now: Clock,
    timeouts?: SyncTimeouts,
  ) {
    this.user = new Cache(join(folder, 'user.json'), userSchema, this.fetchUser, now);
    this.templates = this.listCache('/exercise_templates', templateSchema);
    this.routines = this.listCache('/routines', routineSchema);
    this.folders = this.listCache('/routine_folders', folderSchema);
    this.measurements = this.listCache('/body_measurements', measurementSchema);
    this.routineNotes = new RoutineNotes(join(folder, 'routine-notes.json'));
    this.privacy = new WorkoutPrivacy(join(folder, 'workout-privacy.json'));
    this.journal = openJournal(folder, now);
    this.workouts = new WorkoutSync(client, this.user, folder, now, timeouts);
  }

  /** Each write reads first, so two at once would lose an edit or make a twin. */
  withEditLock<Result>(signal: AbortSignal, edit: () => Promise<Result>): Promise<Result> {
    return withFileLock(join(this.folder, 'edit'), signal, edit);
  }

  /** Where Hevy has no profile, the units are metric. */
  private readonly fetchUser = async (signal: AbortSignal) => {
    const user = await this.client.find('/user/info', userSchema, signal);
    return user ?? userSchema.parse({});
  };

  private listCache<Item>(path: ListPath, schema: z.ZodType<Item>) {
    return new ListCache(this.client, path, schema, this.folder, this.now);
  }
}
