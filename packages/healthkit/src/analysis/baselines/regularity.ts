// The Sleep Regularity Index (Phillips and others, 2017): 200 times the share of moments in which the
// person is asleep or awake just as 24 hours before, less 100.
import { sumBy, uniq } from 'es-toolkit';
import { DAY } from '../../catalog/seconds.ts';
import type { Span } from '../../derive/span.ts';
import type { DayValue } from '../../query/series.ts';

/** From falling asleep to waking, in seconds of the local clock. */
export interface SleepSession extends Span {
  day: number;
  isNap: boolean;
}

export const FEWEST_PAIRS = 5;

const overlap = (a: Span, b: Span) =>
  Math.max(Math.min(a.end, b.end) - Math.max(a.start, b.start), 0);

/** The sleep from the noon before a date to its noon, in seconds since the first. */
function sleepAround(sessions: SleepSession[], day: number): Span[] {
  const from = (day - 0.5) * DAY;
  return sessions
    .map(({ start, end }) => ({ start: Math.max(start - from, 0), end: Math.min(end - from, DAY) }))
    .filter(({ start, end }) => end > start);
}

/** The index of each date against the one before. A night without the Watch is unknown, not awake. */
export function regularityByDay(sessions: SleepSession[]): DayValue[] {
  const nights = uniq(sessions.filter(({ isNap }) => !isNap).map(({ day }) => day));
  const paired = nights.filter((day) => nights.includes(day - 1)).sort((a, b) => a - b);
  return paired.map((day) => {
    const earlier = sleepAround(sessions, day - 1);
    const later = sleepAround(sessions, day);
    const asleep = sumBy([...earlier, ...later], ({ start, end }) => end - start);
    const shared = sumBy(earlier, (one) => sumBy(later, (other) => overlap(one, other)));
    const differing = asleep - 2 * shared;
    return { day, value: 100 - (200 * differing) / DAY };
  });
}
