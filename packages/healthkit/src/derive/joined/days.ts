import { quoteText } from '../../db/quote.ts';
import type { Run } from '../day-runs.ts';
import type { Trip } from '../travel.ts';

/** In days since 1970. */
export interface DayFacts {
  all: Run;
  home: string;
  trips: Trip[];
  complete: Run[];
  /** On these, the export would show any wear. On others, heart rates may just not have been sent. */
  ofExport: Run;
}

const isIn = ([first, last]: Run) => `day BETWEEN ${first} AND ${last}`;

/** A day with two zones takes the later one away from home. */
export function dayRows({ all, home, trips, complete, ofExport }: DayFacts): string {
  const [first, last] = all;
  const zones = trips.map(({ zone, days }) => `WHEN ${isIn(days)} THEN ${quoteText(zone)}`);
  const completeRuns = complete.map((run) => `WHEN ${isIn(run)} THEN true`);
  return `
    SELECT calendar.date, CASE ${zones.reverse().join(' ')} WHEN true THEN ${quoteText(home)} END AS timezone,
      CASE ${completeRuns.join(' ')} ELSE false END AS is_complete,
      CASE WHEN wear.date IS NULL AND ${isIn(ofExport)} THEN 0 ELSE hours END AS watch_hours
    FROM (SELECT day, DATE '1970-01-01' + day::INTEGER AS date
      FROM generate_series(${first}, ${last}) numbers(day)) calendar
    LEFT JOIN derived.wear wear ON wear.date = calendar.date
    ORDER BY calendar.date`;
}
