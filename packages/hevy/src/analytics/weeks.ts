// Training by calendar week.
import { type Period, Temporal } from '@vitals/core';
import { countBy, identity, uniq } from 'es-toolkit';
import { DAY_MS } from '../api/units.ts';
import { datesOf, localDay, startOfPeriod, workoutsWithin } from '../history/dates.ts';
import type { Training } from '../history/training-log.ts';
import { countedSets } from './counted-sets.ts';

/** Keeps the reply short, and holds any calendar year. */
const MAX_LISTED_WEEKS = 54;
const WEEK_MS = 7 * DAY_MS;

const isBefore = (a: Temporal.PlainDate, b: Temporal.PlainDate) =>
  Temporal.PlainDate.compare(a, b) < 0;

/** The last weeks of a period, oldest first, and cut to its dates. */
function lastWeeksOf(period: Period): Period[] {
  const weeks: Period[] = [];
  let to = period.to;
  while (!isBefore(to, period.from) && weeks.length < MAX_LISTED_WEEKS) {
    const monday = Temporal.PlainDate.from(startOfPeriod(to.toString(), 'week'));
    weeks.unshift({ from: isBefore(monday, period.from) ? period.from : monday, to });
    to = monday.subtract({ days: 1 });
  }
  return weeks;
}

export function weekByWeek({ workouts, catalog }: Training, period: Period, zone: string) {
  const ofPeriod = workoutsWithin(workouts, datesOf(period), zone);
  const weeks = lastWeeksOf(period).map((week) => {
    const dates = datesOf(week);
    const own = workoutsWithin(ofPeriod, dates, zone);
    const sets = countedSets(own, catalog);
    const secondary = sets.flatMap((set) => set.secondary);
    return {
      start_date: dates.startDate,
      end_date: dates.endDate,
      sessions: own.length,
      sets: countBy(sets, ({ muscleGroup }) => muscleGroup),
      secondary_sets: countBy(secondary, identity),
    };
  });
  const isComplete = weeks[0]?.start_date === period.from.toString();
  const limitNote = `Only the last ${MAX_LISTED_WEEKS} weeks are listed; the totals cover all.`;
  return { value: weeks, notes: isComplete ? [] : [limitNote] };
}

/** Weeks in a row with a workout, in all history up to a day. */
export function streaksUpTo({ workouts }: Training, day: Temporal.PlainDate, zone: string) {
  const mondayMs = (date: string) => Date.parse(startOfPeriod(date, 'week'));
  const past = workoutsWithin(workouts, { endDate: day.toString() }, zone);
  const mondays = uniq(past.map(({ start_time }) => mondayMs(localDay(start_time, zone))));
  let run = 0;
  let longest = 0;
  let previous = -Infinity;
  for (const monday of mondays.toReversed()) {
    run = monday - previous === WEEK_MS ? run + 1 : 1;
    longest = Math.max(longest, run);
    previous = monday;
  }
  // The day's own week is not over, so it cannot have broken a streak yet.
  const isUnbroken = mondayMs(day.toString()) - previous <= WEEK_MS;
  return { current_weeks: isUnbroken ? run : 0, longest_weeks: longest };
}
