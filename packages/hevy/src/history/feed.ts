// Builds a local copy of the workouts from Hevy's feed of events.
import { isEqual, range } from 'es-toolkit';
import * as z from 'zod';
import { type HevyClient, PAGES_AT_ONCE } from '../api/client.ts';
import { eventSchema, type WorkoutEvent, workoutSchema } from '../api/shapes.ts';

const timeSlotSchema = workoutSchema.pick({ title: true, start_time: true, end_time: true });
/** Enough of a workout to recognise it in a CSV export, which has no ids. */
export type TimeSlot = z.output<typeof timeSlotSchema>;

/** A copy holds its own cursor, so one process can safely overwrite the copy of another. */
export const localCopySchema = z.object({
  workouts: z.array(workoutSchema),
  /** The time of the newest event that was seen, by Hevy's clock. */
  cursor: z.string().nullable(),
  /** Set while the first read of the feed is unfinished. */
  backfill: z.object({ pagesRead: z.number(), pageCount: z.number() }).nullable(),
  /** Hevy's count minus ours, where reading everything twice did not close the gap. */
  knownGap: z.number(),
  /** Where deleted and moved workouts were, so that an older CSV does not bring them back. */
  vacated: z.array(timeSlotSchema),
});
export type LocalCopy = z.output<typeof localCopySchema>;

export function emptyCopy(vacated: TimeSlot[] = []): LocalCopy {
  return {
    workouts: [],
    cursor: null,
    backfill: { pagesRead: 0, pageCount: 1 },
    knownGap: 0,
    vacated,
  };
}

/** Asking for events since this time gives the whole history. */
export const EPOCH = '1970-01-01T00:00:00Z';

export function readEvents(client: HevyClient, page: number, since: string, signal: AbortSignal) {
  return client.page('/workouts/events', eventSchema, { page, since }, signal);
}

/** NaN where Hevy gave no time. */
function timeOf(event: WorkoutEvent): number {
  const time = event.type === 'deleted' ? event.deleted_at : event.workout.updated_at;
  return Date.parse(time ?? '');
}

function advanceCursor(cursor: string | null, events: WorkoutEvent[]): string | null {
  const times = [Date.parse(cursor ?? ''), ...events.map(timeOf)].filter(Number.isFinite);
  return times.length > 0 ? new Date(Math.max(...times)).toISOString() : null;
}

/** Which workout an event is about, and its new state: undefined if it was deleted. */
function changeOf(event: WorkoutEvent) {
  if (event.type === 'deleted') return { id: event.id, after: undefined };
  return { id: event.workout.id, after: event.workout };
}

/** Returns the same object where the events change nothing. */
function applyEvents(copy: LocalCopy, events: WorkoutEvent[]): LocalCopy {
  const byId = new Map(copy.workouts.map((workout) => [workout.id, workout]));
  const vacated = [...copy.vacated];
  let hasChanged = false;
  for (const { id, after } of events.map(changeOf)) {
    const before = byId.get(id);
    if (isEqual(before, after)) continue;
    hasChanged = true;
    if (before && before.start_time !== after?.start_time) {
      vacated.push(timeSlotSchema.parse(before));
    }
    if (after) {
      byId.set(id, after);
    } else {
      byId.delete(id);
    }
  }
  return hasChanged ? { ...copy, workouts: [...byId.values()], vacated } : copy;
}

/**
 * Reads the next few pages of the whole feed. The feed runs newest first, so a change made
 * meanwhile pushes rows to later pages. Some are then read twice, which is harmless, and the
 * change itself is newer than the cursor, so `catchUp` finds it.
 */
export async function backfillStep(
  client: HevyClient,
  copy: LocalCopy,
  signal: AbortSignal,
): Promise<LocalCopy> {
  if (!copy.backfill) return copy;
  const firstPage = copy.backfill.pagesRead + 1;
  const lastPage = Math.min(copy.backfill.pagesRead + PAGES_AT_ONCE, copy.backfill.pageCount);
  const pages = await Promise.all(
    range(firstPage, lastPage + 1).map((page) => readEvents(client, page, EPOCH, signal)),
  );
  const events = pages.flatMap(({ items }) => items);
  const pageCount = Math.max(...pages.map((page) => page.pageCount));
  return {
    ...applyEvents(copy, events),
    cursor: firstPage === 1 ? advanceCursor(null, events) : copy.cursor,
    backfill: lastPage < pageCount ? { pagesRead: lastPage, pageCount } : null,
  };
}

/** Applies what happened since the cursor. Returns the same object where nothing did. */
export async function catchUp(
  client: HevyClient,
  start: LocalCopy,
  signal: AbortSignal,
): Promise<LocalCopy> {
  const since = start.cursor ?? EPOCH;
  let copy = start;
  let cursor = start.cursor;
  for (let page = 1; ; page++) {
    const { items, pageCount } = await readEvents(client, page, since, signal);
    if (page === 1) cursor = advanceCursor(cursor, items);
    const before = copy;
    copy = applyEvents(copy, items);
    // `since` is inclusive, and a bulk import can leave many pages of rows at the cursor's time.
    const hasNothingNew =
      copy === before && items.every((event) => timeOf(event) <= Date.parse(since));
    if (page >= pageCount || hasNothingNew) break;
  }
  return cursor === start.cursor ? copy : { ...copy, cursor };
}
