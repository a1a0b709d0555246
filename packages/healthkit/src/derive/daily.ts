import { DAY } from '../catalog/seconds.ts';
import { NON_OCCURRENCES, SLEEP_TYPE, SOUND_LEVELS } from '../catalog/types.ts';
import { type Connection, insertRows } from '../db/duckdb.ts';
import { quoteText } from '../db/quote.ts';

/** The lowest and highest reading of a day's buckets, which their means do not show. */
export type DailyRange = {
  type: string;
  unit: string | null;
  date: string;
  low: number;
  high: number;
};

export interface DailyInput {
  ranges?: DailyRange[];
  /** Where only some days are derived: SQL for the rows of `daily` with those of the other days. */
  allDays?: string | undefined;
}

/** A day that has a share of a sample that spans many days. */
export type SharedDay = { type: string; date: string };

/** Under this part of the type's median day, such shares alone do not make a day a measured one. */
const SMALLEST_MEASURED_SHARE = 0.1;

const DATE = `DATE '1970-01-01' + floor(local_start_s / ${DAY})::INTEGER`;
const IS_SOUND_LEVEL = `type IN (${SOUND_LEVELS.map(quoteText)})`;
const SECONDS = 'greatest(local_end_s - local_start_s, 1)';

// Readings are first added up by track and day number, which is far quicker than by text and date.
const MEASURED = `
  SELECT DATE '1970-01-01' + day AS date, type,
    fsum(total) / CASE WHEN kind = 'discrete' THEN sum(samples) ELSE 1 END AS value, unit,
    CASE WHEN kind = 'discrete' THEN min(low) END AS min,
    CASE WHEN kind = 'discrete' THEN max(high) END AS max, sum(samples) AS samples
  FROM (
    SELECT track, floor(local_start_s / ${DAY})::INTEGER AS day, fsum(value) AS total,
      min(value) AS low, max(value) AS high, count(*) AS samples
    FROM derived.readings
    WHERE track IN (
      SELECT id FROM derived.tracks WHERE kind NOT IN ('sleep', 'counted') AND NOT ${IS_SOUND_LEVEL})
    GROUP BY ALL)
  JOIN derived.tracks ON id = track
  WHERE in_daily GROUP BY day, type, kind, unit`;

/** The level of a steady sound with the same energy. The bounds keep a damaged value finite. */
const SOUND = `
  SELECT ${DATE} AS date, type,
    round(10 * log10(fsum(${SECONDS} * 10 ^ (greatest(least(value, 1000), -1000) / 10)) / sum(${SECONDS})), 10),
    unit, min(value), max(value), count(*)
  FROM derived.readings JOIN derived.tracks ON id = track
  WHERE ${IS_SOUND_LEVEL} AND in_daily GROUP BY date, type, unit`;

const COUNTED = `
  SELECT ${DATE} AS date, type,
    count(*) FILTER (coalesce(category, '') NOT IN (${NON_OCCURRENCES.map(quoteText)})),
    'count', NULL, NULL, count(*)
  FROM derived.readings JOIN derived.tracks ON id = track
  WHERE kind = 'counted' AND in_daily GROUP BY date, type`;

const SLEEP = `
  SELECT date, '${SLEEP_TYPE}', sum(asleep_min), 'min', NULL, NULL, count(*)
  FROM sleep WHERE asleep_min IS NOT NULL GROUP BY date`;

const WORKOUTS = `
  SELECT date, type, sum(duration_min), 'min', NULL, NULL, count(*) FROM workouts GROUP BY date, type`;

async function widenRanges(connection: Connection, ranges: DailyRange[]): Promise<void> {
  if (ranges.length === 0) return;
  await connection.run(
    'CREATE OR REPLACE TEMP TABLE ranges (type VARCHAR, unit VARCHAR, date DATE, low DOUBLE, high DOUBLE)',
  );
  await insertRows(connection, ['main', 'ranges'], ranges);
  await connection.run(`
    UPDATE daily SET min = least(min, low), max = greatest(max, high) FROM ranges
    WHERE (daily.type, daily.unit, daily.date) = (ranges.type, ranges.unit, ranges.date)
      AND min IS NOT NULL`);
}

/** Gives the number of days that it took out. */
async function dropUnmeasuredDays(connection: Connection, days: SharedDay[], allDays: string) {
  if (days.length === 0) return 0;
  await connection.run('CREATE OR REPLACE TEMP TABLE shares (type VARCHAR, date DATE)');
  await insertRows(connection, ['main', 'shares'], days);
  const deleted = await connection.run(`
    CREATE OR REPLACE TEMP TABLE only_shares AS SELECT type, date, value FROM daily
    JOIN (SELECT type, date, count(*) AS samples FROM shares GROUP BY ALL) USING (type, date, samples);

    DELETE FROM daily WHERE (type, date) IN (
      SELECT type, date FROM only_shares
      JOIN (SELECT type, median(value) AS usual FROM ${allDays} ANTI JOIN only_shares USING (type, date)
        GROUP BY type) USING (type)
      WHERE value < ${SMALLEST_MEASURED_SHARE} * usual)`);
  return deleted.rowsChanged;
}

/** Fills `daily` from the readings, `sleep` and `workouts`. */
export async function fillDaily(
  connection: Connection,
  { ranges = [], allDays = 'daily' }: DailyInput,
  shared: SharedDay[],
) {
  const rows = [MEASURED, SOUND, COUNTED, SLEEP, WORKOUTS].join(' UNION ALL ');
  await connection.run(`INSERT INTO daily FROM (${rows}) ORDER BY type, date`);
  await widenRanges(connection, ranges);
  return { unmeasuredDays: await dropUnmeasuredDays(connection, shared, allDays) };
}
