import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import {
  ageOf,
  type CallContext,
  type Clock,
  StoredJson,
  untilAborted,
  VitalsError,
  waitAtMost,
} from '@vitals/core';
import { attempt, noop } from 'es-toolkit';
import * as z from 'zod';
import { type HevyClient, isOutage } from '../api/client.ts';
import type { Noted } from '../api/noted.ts';
import type { User } from '../api/shapes.ts';
import { HOUR_MS } from '../api/units.ts';
import { CACHE_FILE_OPTIONS, type Cache, staleNote } from './cache.ts';
import { backfillStep, catchUp, emptyCopy, type LocalCopy, localCopySchema } from './feed.ts';

/** The part of a tool call's context that a sync needs. */
export type SyncContext = Pick<CallContext, 'signal' | 'progress'>;

/** How long a call waits for a sync before it replies without it. The sync carries on. */
export interface SyncTimeouts {
  firstSyncMs: number;
  refreshMs: number;
}

/** Both leave time for the rest of a call, which must end within 50 seconds. */
const DEFAULT_TIMEOUTS: SyncTimeouts = { firstSyncMs: 35_000, refreshMs: 15_000 };
/** A change of units in the app shows after this long. */
const USER_MAX_AGE_MS = HOUR_MS;
/** A first sync saves this often, so that a killed process loses little. */
const CHECKPOINT_MS = 3000;
const PROGRESS_INTERVAL_MS = 100;

/** For this long after a sync, the copy passes for current. */
const CURRENT_FOR_MS = 60_000;

/** `lastWrite` is the mark that the last write had left when the sync began. */
const lastSyncSchema = z.object({ at: z.number(), lastWrite: z.string().optional() });

export function gapNotes({ workouts, knownGap }: LocalCopy): string[] {
  if (knownGap === 0) return [];
  const { length } = workouts;
  return [`Hevy counts ${length + knownGap} workouts, but its feed gave ${length}.`];
}

/** Keeps the local copy of an account's workouts up to date. */
export class WorkoutSync {
  private readonly copyFile;
  private readonly lastSyncFile;
  private readonly lastWriteFile;
  private readonly closing = new AbortController();
  private running: Promise<LocalCopy> | undefined;
  private queued: Promise<LocalCopy> | undefined;
  private backfillProgress: LocalCopy['backfill'] = null;

  constructor(
    private readonly client: HevyClient,
    private readonly user: Cache<User>,
    folder: string,
    private readonly now: Clock,
    private readonly timeouts = DEFAULT_TIMEOUTS,
  ) {
    const options = CACHE_FILE_OPTIONS;
    this.copyFile = new StoredJson(join(folder, 'workouts.json'), localCopySchema, options);
    this.lastSyncFile = new StoredJson(join(folder, 'checked.json'), lastSyncSchema, options);
    this.lastWriteFile = new StoredJson(join(folder, 'written.json'), z.string(), options);
  }

  /** The last whole copy, without asking Hevy. */
  get cached(): LocalCopy | undefined {
    const copy = this.copyFile.read();
    return copy?.backfill ? undefined : copy;
  }

  get syncedAt(): number | undefined {
    return this.lastSyncFile.read()?.at;
  }

  /** Whether a process has synced just now, and no process has written a workout since. */
  get isCurrent(): boolean {
    const last = this.lastSyncFile.read();
    if (!last || !this.cached || last.lastWrite !== this.lastWriteFile.read()) return false;
    return ageOf(last.at, this.now()) < CURRENT_FOR_MS;
  }

  /** How far the first sync has come. */
  get percentCopied(): number {
    const state = this.backfillProgress;
    return state?.pageCount ? Math.floor((100 * state.pagesRead) / state.pageCount) : 0;
  }

  /** Writes a workout. Whatever the outcome, the copy no longer passes for current. */
  async write(method: 'POST' | 'PUT', path: string, body: unknown, signal: AbortSignal) {
    try {
      return await this.client.write(method, path, body, signal);
    } finally {
      // A full disk must not make a write that Hevy has saved look like a failure.
      attempt(() => this.lastWriteFile.write(randomUUID()));
    }
  }

  /** The whole history: current, or with a note on its age. Never a part of it. */
  async get(context: SyncContext): Promise<Noted<LocalCopy>> {
    const { cached } = this;
    const timeoutMs = cached ? this.timeouts.refreshMs : this.timeouts.firstSyncMs;
    let synced: LocalCopy | undefined;
    try {
      synced = await this.waitForSync(context, timeoutMs);
    } catch (error) {
      if (!cached || !isOutage(error)) throw error;
      return this.stale(cached, error.message);
    }
    if (synced) return { value: synced, notes: gapNotes(synced) };
    if (cached) return this.stale(cached, 'Hevy is slow to answer.');
    throw this.stillSyncing();
  }

  /**
   * A sync that starts after this call, so that it sees every write made before. Calls that
   * arrive while one is running share the next.
   */
  sync(): Promise<LocalCopy> {
    if (this.running) {
      this.queued ??= this.syncAfter(this.running);
      return this.queued;
    }
    this.running = this.syncOnce(this.closing.signal).finally(() => {
      this.running = undefined;
    });
    return this.running;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.running?.catch(noop);
  }

  private async syncAfter(running: Promise<LocalCopy>): Promise<LocalCopy> {
    try {
      await running;
    } finally {
      this.queued = undefined;
    }
    return this.sync();
  }

  /** Reports progress while it waits. Undefined if the sync is still running at the timeout. */
  private async waitForSync({ signal, progress }: SyncContext, timeoutMs: number) {
    let pagesReported = 0;
    const timer = setInterval(() => {
      const state = this.backfillProgress;
      if (!state || state.pagesRead <= pagesReported) return;
      progress(state.pagesRead, state.pageCount, 'Copying the Hevy history');
      pagesReported = state.pagesRead;
    }, PROGRESS_INTERVAL_MS);
    try {
      return await waitAtMost(untilAborted(this.sync(), signal), timeoutMs);
    } finally {
      clearInterval(timer);
    }
  }

  private stale(cached: LocalCopy, cause: string): Noted<LocalCopy> {
    return { value: cached, notes: [staleNote(cause, this.syncedAt ?? 0, this.now())] };
  }

  private stillSyncing(): VitalsError {
    const message =
      `The first sync of the Hevy history is ${this.percentCopied}% done, ` +
      'and an answer from a part of it could be wrong.';
    return new VitalsError('timeout', message, {
      next: 'It goes on from here: ask again shortly.',
    });
  }

  private async syncOnce(signal: AbortSignal): Promise<LocalCopy> {
    const lastWrite = this.lastWriteFile.read();
    const stored = this.copyFile.read();
    const caughtUp = await this.readFeed(stored ?? emptyCopy(), signal, { saveCheckpoints: true });
    const hasChanged = caughtUp !== stored;
    if (hasChanged) this.copyFile.write(caughtUp);

    let copy = caughtUp;
    try {
      // A refresh has two requests. While nothing has changed, the second can go to the units.
      if (!hasChanged && this.user.ageMs > USER_MAX_AGE_MS) {
        await this.user.refresh(signal);
      } else {
        copy = await this.checkAgainstCount(caughtUp, signal);
      }
    } catch (error) {
      // The feed was read to its end, so the copy is usable. The next refresh checks again.
      if (!isOutage(error)) throw error;
    }
    if (copy !== caughtUp) this.copyFile.write(copy);
    this.lastSyncFile.write({ at: this.now(), lastWrite });
    return copy;
  }

  /** Finishes the first read of the feed, if it is unfinished, and then applies newer events. */
  private async readFeed(
    start: LocalCopy,
    signal: AbortSignal,
    { saveCheckpoints }: { saveCheckpoints: boolean },
  ): Promise<LocalCopy> {
    let copy = start;
    let savedAt = performance.now();
    const checkpoint = () => {
      // A whole copy on disk means that another process has finished meanwhile.
      if (saveCheckpoints && copy !== start && !this.cached) this.copyFile.write(copy);
      savedAt = performance.now();
    };
    try {
      while (copy.backfill) {
        this.backfillProgress = copy.backfill;
        copy = await backfillStep(this.client, copy, signal);
        if (copy.backfill && performance.now() - savedAt > CHECKPOINT_MS) checkpoint();
      }
    } catch (error) {
      checkpoint();
      throw error;
    } finally {
      this.backfillProgress = null;
    }
    return catchUp(this.client, copy, signal);
  }

  /**
   * If the copy differs from Hevy's count, it catches up. If it still differs, the whole feed is
   * read again. A gap that is left after that is recorded, so that it is not chased on each call.
   */
  private async checkAgainstCount(start: LocalCopy, signal: AbortSignal): Promise<LocalCopy> {
    const gapOf = async (copy: LocalCopy) => {
      const count = await this.client.workoutCount(signal);
      return count - copy.workouts.length;
    };
    if ((await gapOf(start)) === start.knownGap) return start;
    const caughtUp = await catchUp(this.client, start, signal);
    if ((await gapOf(caughtUp)) === 0) return { ...caughtUp, knownGap: 0 };
    const reread = await this.readFeed(emptyCopy(start.vacated), signal, {
      saveCheckpoints: false,
    });
    return { ...reread, knownGap: await gapOf(reread) };
  }
}
