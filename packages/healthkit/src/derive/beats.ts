// RMSSD, from the Watch's lists of heartbeats.
import * as z from 'zod';
import { HOUR, MINUTE } from '../catalog/seconds.ts';
import { type Connection, hasTable, insertRows, select } from '../db/duckdb.ts';
import { type LocalTime, timestampText } from './local-time.ts';

const MINUTE_MS = MINUTE * 1000;
const HOUR_MS = HOUR * 1000;
/** Rates are whole numbers, so an interval and the clock differ by a few milliseconds. */
const CLOCK_TOLERANCE_MS = 50;
/** With fewer, one odd beat decides the figure. */
const FEWEST_PAIRS = 5;
/** Rounding makes the figure the same in whatever order DuckDB adds it up. */
const DIGITS = 3;

/** The interval that ends at a beat, from its rate. */
export const intervalMs = (bpm: string): string => `(${MINUTE_MS} / ${bpm})`;

/** Each beat beside the one that is listed before it. */
const pairsSql = (recorded: string) => `
  SELECT rowid AS list, start_s, end_s, source_name,
    ${intervalMs('unnest(bpm[:-2])')} AS earlier_ms, ${intervalMs('unnest(bpm[2:])')} AS later_ms,
    (unnest(clock_ms[2:]) - unnest(clock_ms[:-2]) + ${HOUR_MS}) % ${HOUR_MS} AS step_ms
  FROM ${recorded}.stored.beat_lists`;

/**
 * Most lists lack some beats. Two intervals are neighbours only if the clock moved on by the later
 * one: a difference across a hole is no beat-to-beat change.
 */
const rmssdSql = (recorded: string) => `
  SELECT DISTINCT start_s, end_s, source_name,
    round(sqrt(avg((later_ms - earlier_ms) ** 2)), ${DIGITS}) AS rmssd_ms
  FROM (${pairsSql(recorded)}) WHERE abs(step_ms - later_ms) <= ${CLOCK_TOLERANCE_MS}
  GROUP BY list, start_s, end_s, source_name HAVING count(*) >= ${FEWEST_PAIRS}`;

const rmssdSchema = z.object({
  start_s: z.number(),
  end_s: z.number(),
  source_name: z.string(),
  rmssd_ms: z.number(),
});

/** Fills `derived.beat_rmssd`. */
export async function deriveRmssd(connection: Connection, recorded: string, time: LocalTime) {
  // An export that an earlier release stored lacks it.
  if (!(await hasTable(connection, `${recorded}.stored.beat_lists`))) return;
  const lists = await select(connection, rmssdSql(recorded), rmssdSchema);
  const rows = lists.map((list) => ({
    ...list,
    start_date: timestampText(time.at(list.start_s)),
    end_date: timestampText(time.atInZoneOf(list.start_s, list.end_s)),
  }));
  await insertRows(connection, ['derived', 'beat_rmssd'], rows);
}
