import { z } from 'zod';
import type { HevyClient } from '../api/client.ts';
import { eventSchema, type Workout, type WorkoutEvent, workoutSchema } from '../api/shapes.ts';

const slotSchema = workoutSchema.pick({ title: true, start_time: true, end_time: true });
export type Slot = z.output<typeof slotSchema>;

/** Any one copy is consistent with its own cursor, so processes may overwrite each other's freely. */
export const copySchema = z.object({
  workouts: z.array(workoutSchema),
  /** The time of the newest event that was seen, by Hevy's clock. */
  cursor: z.string().nullable(),
  /** Set while the first read of the feed is unfinished. */
  backfill: z.object({ pagesRead: z.number(), pageCount: z.number() }).nullable(),
  /** Hevy's count minus ours, where reading everything twice did not close the gap. */
  knownGap: z.number(),
  /** Where deleted and moved workouts were, so that an older CSV does not bring them back. */
  vacated: z.array(slotSchema),
});
export type Copy = z.output<typeof copySchema>;

export const emptyCopy = (vacated: Slot[] = []): Copy => ({
  workouts: [],
  cursor: null,
  backfill: { pagesRead: 0, pageCount: 1 },
  knownGap: 0,
  vacated,
});

const EPOCH = '1970-01-01T00:00:00Z';
const PAGES_AT_ONCE = 4;

const timeOf = (event: WorkoutEvent) =>
  Date.parse((event.type === 'deleted' ? event.deleted_at : event.workout.updated_at) ?? '');

function newest(cursor: string | null, events: WorkoutEvent[]): string | null {
  const times = [Date.parse(cursor ?? ''), ...events.map(timeOf)].filter(
    (time) => !Number.isNaN(time),
  );
  return times.length > 0 ? new Date(Math.max(...times)).toISOString() : null;
}

/** Gives the same object where the events change nothing. */
function applied(copy: Copy, events: WorkoutEvent[]): Copy {
  const byId = new Map<string, Workout>(copy.workouts.map((workout) => [workout.id, workout]));
  const vacated = [...copy.vacated];
  let hasChanged = false;
  for (const event of events) {
    const next = event.type === 'deleted' ? undefined : event.workout;
    const id = event.type === 'deleted' ? event.id : event.workout.id;
    const known = byId.get(id);
    if (JSON.stringify(known) === JSON.stringify(next)) continue;
    hasChanged = true;
    if (known && known.start_time !== next?.start_time) vacated.push(slotSchema.parse(known));
    if (next) byId.set(id, next);
    else byId.delete(id);
  }
  return hasChanged ? { ...copy, workouts: [...byId.values()], vacated } : copy;
}

/**
 * Reads the next few pages of the whole feed. It runs newest first, so a change meanwhile pushes
 * rows to later pages: some are read twice, and the change itself is newer than the cursor.
 */
export async function backfillStep(
  client: HevyClient,
  copy: Copy,
  signal: AbortSignal,
): Promise<Copy> {
  if (!copy.backfill) return copy;
  const { pagesRead, pageCount } = copy.backfill;
  const count = Math.min(PAGES_AT_ONCE, pageCount - pagesRead);
  const pages = await Promise.all(
    Array.from({ length: count }, (_, index) =>
      client.page(
        '/workouts/events',
        eventSchema,
        { page: pagesRead + index + 1, since: EPOCH },
        signal,
      ),
    ),
  );
  const events = pages.flatMap(({ items }) => items);
  const progress = {
    pagesRead: pagesRead + count,
    pageCount: Math.max(...pages.map((page) => page.pageCount)),
  };
  return {
    ...applied(copy, events),
    cursor: pagesRead === 0 ? newest(null, events) : copy.cursor,
    backfill: progress.pagesRead < progress.pageCount ? progress : null,
  };
}

/** Applies what happened since the cursor. Gives the same object where nothing did. */
export async function catchUp(client: HevyClient, start: Copy, signal: AbortSignal): Promise<Copy> {
  const since = start.cursor ?? EPOCH;
  let [copy, cursor] = [start, start.cursor];
  for (let page = 1; ; page++) {
    const { items, pageCount } = await client.page(
      '/workouts/events',
      eventSchema,
      { page, since },
      signal,
    );
    if (page === 1) cursor = newest(cursor, items);
    const before = copy;
    copy = applied(copy, items);
    // `since` is inclusive, and a bulk import can leave many pages of rows at the cursor's own time.
    const isOldNews = copy === before && items.every((event) => timeOf(event) <= Date.parse(since));
    if (page >= pageCount || isOldNews) return cursor === start.cursor ? copy : { ...copy, cursor };
  }
}
