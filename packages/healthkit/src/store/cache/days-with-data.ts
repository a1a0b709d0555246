import * as z from 'zod';
import { SLEEP_TYPE } from '../../catalog/types.ts';
import { type Connection, select } from '../../db/duckdb.ts';
import { type Run, runSchema } from '../../derive/day-runs.ts';
import { type TypeDays, typeDaysSchema } from './parts.ts';

/** Days that follow one another have the same difference between their number and their rank. */
const runsSql = (typesAndDates: string) => `
  SELECT type, any_value(unit) AS unit, list([first, last] ORDER BY first) AS days FROM (
    SELECT type, any_value(unit) AS unit, min(day) AS first, max(day) AS last FROM (
      SELECT *, day - dense_rank() OVER (PARTITION BY type ORDER BY day) AS run
      FROM (SELECT type, unit, date - DATE '1970-01-01' AS day FROM (${typesAndDates})))
    GROUP BY type, run)
  GROUP BY type`;

/** The days on which each type has a row of `daily`, or for sleep of `sleep`. */
export function daysOfTypes(connection: Connection): Promise<TypeDays[]> {
  const dates = `SELECT type, unit, date FROM daily UNION ALL SELECT '${SLEEP_TYPE}', 'min', date FROM sleep`;
  const sql = `
    SELECT type, coalesce(unit, '') AS unit, days,
      coalesce(kind, CASE type WHEN '${SLEEP_TYPE}' THEN 'sleep' ELSE 'workout' END) AS kind
    FROM (${runsSql(dates)})
    LEFT JOIN (SELECT type, min(kind) AS kind FROM derived.tracks WHERE in_daily GROUP BY type) USING (type)
    ORDER BY type`;
  return select(connection, sql, typeDaysSchema);
}

export async function daysOfRings(connection: Connection): Promise<Run[]> {
  const sql = runsSql("SELECT 'rings' AS type, '' AS unit, date FROM activity_rings");
  const [rings] = await select(connection, sql, z.object({ days: z.array(runSchema) }));
  return rings?.days ?? [];
}
