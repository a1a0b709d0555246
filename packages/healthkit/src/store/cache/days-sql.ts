// The table `days`. It depends on all parts at once, so it is made when they are put together.
import { maxBy } from 'es-toolkit';
import type { PublicTable } from '../../catalog/tables.ts';
import { quoteText } from '../../db/quote.ts';
import { clipped, joined, type Run, runsOf } from '../../derive/day-runs.ts';
import { dayOfDate, type LocalTime } from '../../derive/local-time.ts';
import { type Trip, tripsOf } from '../../derive/travel.ts';
import { SEQUENCE_PER_MS } from '../../formats/sequence.ts';
import type { DeliveredSource } from '../deliveries/deliveries.ts';
import type { ExportPart } from './parts.ts';

/** What each part knows of `days`. It is no public table, but is put together like one. */
export const WEAR: PublicTable = {
  name: 'wear',
  rowPer: 'day on which a Watch was worn',
  origin: 'derived',
  columns: { date: 'DATE', hours: 'INTEGER' },
};

/** In days since 1970. */
export interface DayFacts {
  all: Run;
  home: string;
  trips: Trip[];
  complete: Run[];
  /** On these, the export would show any wear. On others, heart rates may just not have been sent. */
  ofExport: Run;
}

const NO_DAYS: Run = [0, -1];

/** The days that deliveries have added to since the export, and that had ended by the last one. */
function completeByDeliveries(sources: DeliveredSource[], madeAt: number, time: LocalTime): Run[] {
  const secondsOf = ({ sequence }: { sequence: number }) =>
    Math.floor(sequence / SEQUENCE_PER_MS / 1000);
  const chunks = sources.flatMap(({ chunks }) => chunks).filter((one) => secondsOf(one) >= madeAt);
  const newest = maxBy(chunks, secondsOf);
  if (!newest) return [];
  return clipped(runsOf(chunks.map(({ day }) => day)), [
    -Infinity,
    time.dayOf(secondsOf(newest)) - 1,
  ]);
}

export function dayFactsOf(
  { first_date, last_date }: { first_date: string | null; last_date: string | null },
  exported: ExportPart | undefined,
  delivered: DeliveredSource[],
  time: LocalTime,
): DayFacts {
  const firstOfExport = exported?.summary.first_date;
  const ofExport: Run = firstOfExport
    ? [dayOfDate(firstOfExport), exported.unfinishedFrom - 1]
    : NO_DAYS;
  const byDeliveries = completeByDeliveries(delivered, exported?.madeAt ?? 0, time);
  return {
    all: first_date && last_date ? [dayOfDate(first_date), dayOfDate(last_date)] : NO_DAYS,
    home: time.home,
    trips: tripsOf(time),
    complete: joined([ofExport, ...byDeliveries]),
    ofExport,
  };
}

const isIn = ([first, last]: Run) => `day BETWEEN ${first} AND ${last}`;

/** `wear` is SQL for the rows of `WEAR`. A day with two zones takes the later one away from home. */
export function daysSql({ all, home, trips, complete, ofExport }: DayFacts, wear: string): string {
  const [first, last] = all;
  const zones = trips.map(({ zone, days }) => `WHEN ${isIn(days)} THEN ${quoteText(zone)}`);
  const completeRuns = complete.map((run) => `WHEN ${isIn(run)} THEN true`);
  return `CREATE VIEW days AS
    SELECT calendar.date, CASE ${zones.reverse().join(' ')} WHEN true THEN ${quoteText(home)} END AS timezone,
      CASE ${completeRuns.join(' ')} ELSE false END AS is_complete,
      CASE WHEN wear.date IS NULL AND ${isIn(ofExport)} THEN 0 ELSE hours END AS watch_hours
    FROM (SELECT day, DATE '1970-01-01' + day::INTEGER AS date
      FROM generate_series(${first}, ${last}) numbers(day)) calendar
    LEFT JOIN (${wear}) wear ON wear.date = calendar.date
    ORDER BY calendar.date;`;
}
