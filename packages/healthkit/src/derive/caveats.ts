// What was delivered but not understood, as notes for the answers that it affects.
import { truncate } from '@vitals/core';
import * as z from 'zod';
import { activityOf } from '../catalog/activity-names.ts';
import { ANY_WORKOUT, KNOWN_TYPES, SLEEP_TYPE } from '../catalog/types.ts';
import type { Unread } from '../formats/delivery.ts';
import type { Counted } from './choose/choose.ts';
import type { Entry } from './choose/entries.ts';
import { isPartOfBucket, SINCE_LAST_SYNC } from './choose/since-last-sync.ts';
import { unmatchedName } from './choose/workouts.ts';
import { joined, runSchema } from './day-runs.ts';
import { dayOfDate } from './local-time.ts';
import { isKnownStage } from './sleep.ts';
import { measureOf } from './tracks.ts';

export const caveatSchema = z.object({
  /** Null where no answer depends on it. `Workout` stands for any workout. */
  type: z.string().nullable(),
  text: z.string(),
  days: z.array(runSchema),
});
export type Caveat = z.output<typeof caveatSchema>;

const CLIPPED_SLEEP =
  'A sleep summary had more sleep than time between its start and its end. ' +
  'It is cut to that span, and its stages are left out.';

/** More come only from a damaged file. */
const MOST_CAVEATS = 100;
const LONGEST_NAME = 60;
const LONGEST_REASON = 200;

const quoted = (name: string | null) => `"${truncate(name ?? '', LONGEST_NAME)}"`;

const onDay = (day: number, type: string | null, text: string): Caveat => ({
  type,
  text,
  days: [[day, day]],
});

/** Joins those with the same words. */
export function mergeCaveats(caveats: Caveat[]): Caveat[] {
  const merged = new Map<string, Caveat>();
  for (const { type, text, days } of caveats) {
    const key = `${type} ${text}`;
    const known = merged.get(key);
    if (known) known.days.push(...days);
    else if (merged.size < MOST_CAVEATS) merged.set(key, { type, text, days: [...days] });
  }
  return [...merged.values()].map((caveat) => ({ ...caveat, days: joined(caveat.days) }));
}

function faultOf(entry: Entry): string | undefined {
  const { series } = entry.row;
  if (isPartOfBucket(entry)) return SINCE_LAST_SYNC;
  if (entry.kind === 'sleep') {
    if (isKnownStage(series.category)) return undefined;
    return `The sleep stage ${quoted(series.category)} is not understood, so time asleep is unknown.`;
  }
  const usualUnit = KNOWN_TYPES.get(series.type)?.unit;
  if (!usualUnit || measureOf(series).unit === usualUnit) return undefined;
  return `${series.type} came in ${quoted(series.unit)}, which cannot be converted to ${usualUnit}.`;
}

function entryCaveats(entries: Entry[]): Caveat[] {
  const caveats: Caveat[] = [];
  let last: Entry | undefined;
  for (const entry of entries) {
    const isLikeLast =
      entry.row.series === last?.row.series && entry.day === last.day && entry.grain === last.grain;
    last = entry;
    const fault = isLikeLast ? undefined : faultOf(entry);
    if (fault) caveats.push(onDay(entry.day, entry.row.series.type, fault));
  }
  return caveats;
}

export function caveatsOf({ entries, summaries, workouts }: Counted): Caveat[] {
  const clipped = summaries.filter(({ wasClipped }) => wasClipped);
  const unnamed = workouts.flatMap(({ workout, day }) => {
    const name = unmatchedName(workout);
    if (name === undefined || activityOf(name)) return [];
    const text = `The workout name ${quoted(name)} is not understood, so it counts as WorkoutOther.`;
    return onDay(day, ANY_WORKOUT, text);
  });
  return mergeCaveats([
    ...entryCaveats(entries),
    ...clipped.map(({ day }) => onDay(day, SLEEP_TYPE, CLIPPED_SLEEP)),
    ...unnamed,
  ]);
}

export function unreadCaveat({ type, date, reason }: Unread): Caveat {
  const text = `Something that was sent is not counted (${truncate(reason, LONGEST_REASON)}).`;
  return onDay(dayOfDate(date ?? ''), type, text);
}
