// Cuts the delivered days into periods, each with a part of its own in the cache. A push then
// changes only the small part of the days that it touches, however many came before it.
import { maxBy, range, sumBy } from 'es-toolkit';
import { DAY } from '../../catalog/seconds.ts';
import { boundsOf, clipped, joined, type Run, widened } from '../../derive/day-runs.ts';
import type { DeliveredSource } from '../deliveries/deliveries.ts';
import type { Chunk } from '../deliveries/file.ts';

/** A day's tables depend on the days beside it: a night crosses midnight, and zones differ. */
export const MARGIN_DAYS = 1;
/** A year with more rows is cut into months. */
const MOST_ROWS_OF_A_YEAR = 100_000;
/** A push that fills in years is rare, and the next one will be short again. */
const LONGEST_RECENT_DAYS = 31;
const MONTHS = 12;
const DAY_MS = DAY * 1000;

const yearOf = (day: number) => new Date(day * DAY_MS).getUTCFullYear();
const monthsFrom = (year: number, month: number, count: number): Run => [
  Date.UTC(year, month) / DAY_MS,
  Date.UTC(year, month + count) / DAY_MS - 1,
];

const affectedBy = (chunks: Chunk[]): Run[] =>
  joined(chunks.map(({ day, lastDay }) => widened([day, lastDay], MARGIN_DAYS)));

/** The days of the newest push, which the next one is likely to send again. */
function recentDaysOf(sources: DeliveredSource[]): Run | undefined {
  const pushes = sources.filter(({ kind }) => kind === 'push');
  const newest = maxBy(pushes, ({ sequence }) => sequence);
  const chunks = newest?.chunks.filter(({ sequence }) => sequence === newest.sequence) ?? [];
  const days = boundsOf(affectedBy(chunks));
  return days && [Math.max(days[0], days[1] - LONGEST_RECENT_DAYS), days[1]];
}

function calendarPeriodsOf(chunks: Chunk[], [first, last]: Run): Run[] {
  return range(yearOf(first), yearOf(last) + 1).flatMap((year) => {
    const wholeYear = monthsFrom(year, 0, MONTHS);
    const inYear = chunks.filter(({ day }) => wholeYear[0] <= day && day <= wholeYear[1]);
    if (sumBy(inYear, ({ rows }) => rows) <= MOST_ROWS_OF_A_YEAR) return [wholeYear];
    return range(MONTHS).map((month) => monthsFrom(year, month, 1));
  });
}

/** In order, and without those that no delivery affects. */
export function periodsOf(sources: DeliveredSource[]): Run[] {
  const chunks = sources.flatMap((source) => source.chunks);
  const affected = affectedBy(chunks);
  const bounds = boundsOf(affected);
  if (!bounds) return [];
  const calendar = calendarPeriodsOf(chunks, bounds);
  const recent = recentDaysOf(sources);
  const periods = recent
    ? [
        ...clipped(calendar, [-Infinity, recent[0] - 1]),
        recent,
        ...clipped(calendar, [recent[1] + 1, Infinity]),
      ]
    : calendar;
  return periods.filter((period) => clipped(affected, period).length > 0);
}
