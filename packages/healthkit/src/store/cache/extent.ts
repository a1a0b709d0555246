// From the days on which each type has data to the dates that people are told.
import { groupBy, sortBy } from 'es-toolkit';
import { boundsOf, clipped, countDays, joined, type Run } from '../../derive/day-runs.ts';
import { dateOfDay } from '../../derive/local-time.ts';
import type { PresentType } from '../summary.ts';
import type { TypeDays } from './parts.ts';

/** Apps sometimes write dates years ahead. Those past `horizon` must not pass for the data's end. */
function datesOf(days: Run[], horizon: number) {
  const all = boundsOf(days);
  if (!all) return undefined;
  const [, last] = boundsOf(clipped(days, [-Infinity, horizon])) ?? all;
  return { first_date: dateOfDay(all[0]), last_date: dateOfDay(last) };
}

/** A type may come several times, once for each part. */
export function extentOfData(types: TypeDays[], ringDays: Run[], horizon: number) {
  const present: PresentType[] = [];
  for (const parts of Object.values(groupBy(types, ({ type }) => `of ${type}`))) {
    const days = joined(parts.flatMap((part) => part.days));
    const dates = datesOf(days, horizon);
    if (parts[0] && dates) present.push({ ...parts[0], days: countDays(days), ...dates });
  }
  const allDays = joined([...types.flatMap(({ days }) => days), ...ringDays]);
  return {
    ...(datesOf(allDays, horizon) ?? { first_date: null, last_date: null }),
    types: sortBy(present, ['type']),
    futureDays: countDays(clipped(allDays, [horizon + 1, Infinity])),
  };
}
