// Whether a day of menstrual flow starts a cycle is in its metadata, which `health` does not have.
import * as z from 'zod';
import { CYCLE_START_KEY, FLOW_TYPE } from '../catalog/cycle.ts';
import { type Connection, insertRows, select } from '../db/duckdb.ts';
import { isYes } from '../formats/apple/fields.ts';
import { dateText, type LocalTime } from './local-time.ts';
import type { Track } from './tracks.ts';

const markSchema = z.object({ start_s: z.number(), mark: z.string().nullable() });

/** Fills `derived.cycle_marks`. */
export async function deriveCycleMarks(
  connection: Connection,
  recorded: string,
  tracks: Track[],
  time: LocalTime,
): Promise<void> {
  if (!tracks.some(({ type }) => type === FLOW_TYPE)) return;
  // A CSV's keys are in lower case.
  const sql = `SELECT start_s, lower(m.entries) ->> '${CYCLE_START_KEY.toLowerCase()}' AS mark
    FROM ${recorded}.stored.records r
    JOIN ${recorded}.stored.series s ON s.id = r.series
    JOIN ${recorded}.stored.metadata m ON m.id = r.metadata
    WHERE s.type = '${FLOW_TYPE}'`;
  const records = await select(connection, sql, markSchema);
  const rows = records.flatMap(({ start_s, mark }) =>
    mark === null ? [] : { date: dateText(time.at(start_s)), is_start: isYes(mark) },
  );
  await insertRows(connection, ['derived', 'cycle_marks'], rows);
}
