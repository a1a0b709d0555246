// Days with a total that no person has, such as a typo of 900,000 steps. One would decide a line.
import { z } from 'zod';
import { dateOfDay, dayOfDate } from '../derive/local-time.ts';
import type { RunSql } from '../sandbox/protocol.ts';
import type { Facts } from './facts.ts';
import type { Measure } from './measures/measure.ts';

const rowsSchema = z.array(z.tuple([z.iso.date()]));
const MOST_DATES_NAMED = 3;

/** In days since 1970, in order of time. */
export async function findImpossibleTotals(
  { table, isPossible }: Measure,
  facts: Facts,
  run: RunSql,
): Promise<number[]> {
  if (table.row !== 'day' || !isPossible) return [];
  const sql = `SELECT date FROM ${table.sql(facts)} WHERE NOT (${isPossible}) ORDER BY date`;
  const { rows } = await run(sql, { isWhole: true });
  return rowsSchema.parse(rows).map(([date]) => dayOfDate(date));
}

/** `outcome` says what became of those days. */
export function impossibleNotes(name: string, days: number[], outcome: string): string[] {
  if (days.length === 0) return [];
  const dates = days.slice(0, MOST_DATES_NAMED).map(dateOfDay).join(', ');
  const list = days.length > MOST_DATES_NAMED ? `${dates} and later days` : dates;
  return [`${name} has an impossible total on ${list}, which ${outcome}.`];
}
