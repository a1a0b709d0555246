import { join } from 'node:path';
import {
  type Clock,
  StoredJson,
  untilAborted,
  VitalsError,
  waitAtMost,
  withFileLock,
} from '@vitals/core';
import { z } from 'zod';
import type { HevyClient } from '../api/client.ts';
import {
  folderSchema,
  measurementSchema,
  routineSchema,
  templateSchema,
  userSchema,
} from '../api/shapes.ts';
import { RoutineNotes } from './routine-notes.ts';
import { isOutage, type Reading, Shelf, staleNote } from './shelf.ts';
import { backfillStep, type Copy, catchUp, copySchema, emptyCopy } from './sync.ts';

export interface Patience {
  /** How long a call waits for a first sync, and for a later one, before it replies without. */
  firstSyncMs: number;
  refreshMs: number;
}

const USER_MAX_AGE_MS = 3_600_000;
const CHECKPOINT_MS = 3000;

/** One Hevy account: its API, and the local copy of what it holds. */
export class Account {
  readonly user;
  readonly templates;
  readonly routines;
  readonly folders;
  readonly measurements;
  readonly routineNotes;

  private readonly file;
  private readonly checked;
  private readonly closing = new AbortController();
  private syncing: Promise<Copy> | undefined;
  private queued: Promise<Copy> | undefined;
  private backfill: Copy['backfill'] = null;

  constructor(
    readonly client: HevyClient,
    private readonly folder: string,
    private readonly now: Clock,
    private readonly patience: Patience = { firstSyncMs: 35_000, refreshMs: 15_000 },
  ) {
    const list = <Schema extends z.ZodType>(
      path: Parameters<HevyClient['all']>[0],
      schema: Schema,
    ) =>
      new Shelf(
        join(folder, `${path}.json`),
        z.array(schema),
        (signal) => client.all(path, schema, signal),
        now,
      );
    this.templates = list('/exercise_templates', templateSchema);
    this.routines = list('/routines', routineSchema);
    this.folders = list('/routine_folders', folderSchema);
    this.measurements = list('/body_measurements', measurementSchema);
    const fetchUser = async (signal: AbortSignal) =>
      (await client.find('/user/info', userSchema, signal)) ?? userSchema.parse({});
    this.user = new Shelf(join(folder, 'user.json'), userSchema, fetchUser, now);

    this.routineNotes = new RoutineNotes(join(folder, 'routine-notes.json'));
    const options = { version: 1, isCopy: true };
    this.file = new StoredJson(join(folder, 'workouts.json'), copySchema, options);
    const checkedSchema = z.object({ at: z.number() });
    this.checked = new StoredJson(join(folder, 'checked.json'), checkedSchema, options);
  }

  /** The last whole copy, without asking Hevy. */
  get kept(): Copy | undefined {
    const copy = this.file.read();
    return copy?.backfill ? undefined : copy;
  }

  /** The whole history: current, or with a note on its age. Never a part of it. */
  async history({ signal, notes, progress }: Reading): Promise<Copy> {
    const { kept } = this;
    let reported = 0;
    const ticker = setInterval(() => {
      const { pagesRead = 0, pageCount } = this.backfill ?? {};
      if (pagesRead > reported) progress(pagesRead, pageCount, 'Copying the Hevy history');
      reported = Math.max(reported, pagesRead);
    }, 100);
    let cause = 'Hevy is slow to answer.';
    try {
      const wait = kept ? this.patience.refreshMs : this.patience.firstSyncMs;
      const copy = await waitAtMost(untilAborted(this.sync(), signal), wait);
      if (copy?.knownGap) {
        const { length } = copy.workouts;
        notes.push(`Hevy counts ${length + copy.knownGap} workouts, but its feed gave ${length}.`);
      }
      if (copy) return copy;
    } catch (error) {
      if (!kept || !isOutage(error)) throw error;
      cause = error.message;
    } finally {
      clearInterval(ticker);
    }
    if (!kept) throw this.stillSyncing();
    notes.push(staleNote(cause, this.checked.read()?.at ?? 0, this.now()));
    return kept;
  }

  /** A sync that starts after this call, so that it sees every write made before. */
  sync(): Promise<Copy> {
    if (!this.syncing) {
      this.syncing = this.syncOnce(this.closing.signal).finally(() => {
        this.syncing = undefined;
      });
      return this.syncing;
    }
    const again = () => {
      this.queued = undefined;
      return this.sync();
    };
    this.queued ??= this.syncing.then(again, (error: unknown) => {
      this.queued = undefined;
      throw error;
    });
    return this.queued;
  }

  /** An edit reads, merges and writes, so two at once would lose one of them. */
  editing<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    return withFileLock(join(this.folder, 'edit'), signal, work);
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.syncing?.catch(() => {});
  }

  private stillSyncing(): VitalsError {
    const { pagesRead, pageCount } = this.backfill ?? { pagesRead: 0, pageCount: 1 };
    const message =
      `The first sync of the Hevy history is ${Math.floor((100 * pagesRead) / pageCount)}% done, ` +
      'and an answer from a part of it could be wrong.';
    return new VitalsError('timeout', message, {
      next: 'It goes on from here: ask again shortly.',
    });
  }

  private async syncOnce(signal: AbortSignal): Promise<Copy> {
    const stored = this.file.read();
    const caughtUp = await this.completed(stored ?? emptyCopy(), signal, true);
    if (caughtUp !== stored) this.file.write(caughtUp);

    // A refresh has two requests. While nothing has changed, the second can go to the units.
    const second =
      caughtUp === stored && this.user.ageMs > USER_MAX_AGE_MS
        ? this.user.refresh(signal).then(() => caughtUp)
        : this.verified(caughtUp, signal);
    const copy = await second.catch((error: unknown) => {
      // The feed was read to its end, and the next refresh checks again.
      if (isOutage(error)) return caughtUp;
      throw error;
    });
    if (copy !== caughtUp) this.file.write(copy);
    this.checked.write({ at: this.now() });
    return copy;
  }

  private async completed(start: Copy, signal: AbortSignal, keepsProgress: boolean): Promise<Copy> {
    let copy = start;
    let savedAt = performance.now();
    const save = () => {
      // Another process may have finished meanwhile.
      if (keepsProgress && copy !== start && !this.kept) this.file.write(copy);
      savedAt = performance.now();
    };
    try {
      while (copy.backfill) {
        this.backfill = copy.backfill;
        copy = await backfillStep(this.client, copy, signal);
        if (copy.backfill && performance.now() - savedAt > CHECKPOINT_MS) save();
      }
    } catch (error) {
      save();
      throw error;
    } finally {
      this.backfill = null;
    }
    return catchUp(this.client, copy, signal);
  }

  /** Checks the copy against Hevy's count. If they differ: catch up, then start over, then accept. */
  private async verified(start: Copy, signal: AbortSignal): Promise<Copy> {
    const gapOf = async (copy: Copy) =>
      (await this.client.workoutCount(signal)) - copy.workouts.length;
    if ((await gapOf(start)) === start.knownGap) return start;
    const caughtUp = await catchUp(this.client, start, signal);
    if ((await gapOf(caughtUp)) === 0) return { ...caughtUp, knownGap: 0 };
    const again = await this.completed(emptyCopy(start.vacated), signal, false);
    return { ...again, knownGap: await gapOf(again) };
  }
}
