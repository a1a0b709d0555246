// RMSSD, from the Watch's lists of heartbeats.
import { z } from 'zod';
import { HOUR, MINUTE } from '../catalog/seconds.ts';
import { type Connection, insertRows, select } from '../db/duckdb.ts';
import { type LocalTime, timestampText } from './local-time.ts';

const MINUTE_MS = MINUTE * 1000;
const HOUR_MS = HOUR * 1000;
/** Rates are whole numbers, so an interval and the clock differ by a few milliseconds. */
const CLOCK_TOLERANCE_MS = 50;
/** With fewer, one odd beat decides the figure. */
const FEWEST_PAIRS = 5;

/** A beat's rate describes the interval that ends at it. */
export const INTERVALS_MS = `list_transform(bpm, lambda rate: ${MINUTE_MS} / rate)`;

/**
 * Most lists lack some beats. Two intervals are neighbours only if the clock moved on by the later
 * one: a difference across a hole is no beat-to-beat change.
 */
const rmssdSql = (recorded: string) => `
  SELECT DISTINCT start_s, end_s, source_name, sqrt(list_avg(squares)) AS rmssd_ms FROM (
    SELECT *, [
      (intervals[beat] - intervals[beat - 1]) ** 2 FOR beat IN range(2, len(intervals) + 1)
      IF abs((clock_ms[beat] - clock_ms[beat - 1] + ${HOUR_MS}) % ${HOUR_MS} - intervals[beat])
        <= ${CLOCK_TOLERANCE_MS}] AS squares
    FROM (SELECT *, ${INTERVALS_MS} AS intervals FROM ${recorded}.stored.beat_lists))
  WHERE len(squares) >= ${FEWEST_PAIRS}`;

const rmssdSchema = z.object({
  start_s: z.number(),
  end_s: z.number(),
  source_name: z.string(),
  rmssd_ms: z.number(),
});

/** An export that an earlier release stored has no table of them. */
function hasBeatLists(connection: Connection, recorded: string): Promise<boolean> {
  return connection.runAndReadAll(`SELECT 1 FROM ${recorded}.stored.beat_lists LIMIT 1`).then(
    ({ currentRowCount }) => currentRowCount > 0,
    () => false,
  );
}

/** Fills `derived.beat_rmssd`. */
export async function deriveRmssd(connection: Connection, recorded: string, time: LocalTime) {
  if (!(await hasBeatLists(connection, recorded))) return;
  const lists = await select(connection, rmssdSql(recorded), rmssdSchema);
  const rows = lists.map((list) => ({
    ...list,
    start_date: timestampText(time.at(list.start_s)),
    end_date: timestampText(time.at(list.end_s)),
  }));
  await insertRows(connection, ['derived', 'beat_rmssd'], rows);
}
