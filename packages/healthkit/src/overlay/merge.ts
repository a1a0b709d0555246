// Lays the additions over the export (attached as `base`), so that no period counts twice.
import { SLEEP_TYPE } from '../catalog/types.ts';
import { quoteText } from '../sql/quote.ts';
import { healthRows, sampleRows } from '../store/schema.ts';

const DAY = 'floor(local_start_s / 86400)::INTEGER';
const readings = (database: string) => `(
  SELECT r.rowid AS row, type, kind, ${DAY} AS day, local_start_s, local_end_s,
    CASE WHEN isnan(value) THEN 1 ELSE value END AS amount
  FROM ${database}derived.readings r JOIN ${database}derived.tracks t ON t.id = r.track)`;

/** Summaries of one date are resends of one night, and the longest is the whole of it. */
export function summarisedNightsSql(zone: string): string {
  const local = (seconds: string) => `timezone(${quoteText(zone)}, to_timestamp(${seconds}))`;
  return `
    INSERT INTO sleep
    SELECT ${local('dated_s')}::DATE AS night, false, ${local('start_s')}, ${local('end_s')},
      asleep_min, in_bed_min, core_min, deep_min, rem_min, awake_min, source_name
    FROM stored.nights WHERE ${local('dated_s')}::DATE NOT IN (SELECT date FROM sleep WHERE NOT is_nap)
    QUALIFY row_number() OVER (PARTITION BY night ORDER BY asleep_min DESC NULLS LAST, in_bed_min DESC, rem_min) = 1`;
}

/** A bucket of heart rate has its own lowest and highest reading. */
export const bucketRangesSql = (zone: string): string => `
  UPDATE daily SET min = least(min, low), max = greatest(max, high) FROM (
    SELECT type, timezone(${quoteText(zone)}, to_timestamp(start_s))::DATE AS date, min(low) AS low, max(high) AS high
    FROM stored.records r JOIN stored.series s ON s.id = r.series
    JOIN (SELECT id, TRY_CAST(entries->>'min' AS DOUBLE) AS low, TRY_CAST(entries->>'max' AS DOUBLE) AS high FROM stored.metadata) m
      ON m.id = r.metadata
    WHERE low IS NOT NULL AND s.unit <> '%' GROUP BY ALL) ranges
  WHERE daily.type = ranges.type AND daily.date = ranges.date AND min IS NOT NULL`;

/**
 * For a day and type that both have: the export, and then whatever was added after its last sample.
 * Where the additions alone come to more, as a whole day's bucket can, they count instead.
 */
export const SETTLE_CLASHES = `
  CREATE TEMP TABLE shared_days AS
  SELECT type, day, sum(amount) AS total, max(greatest(local_end_s, local_start_s + 1)) AS reach
  FROM ${readings('base.')} SEMI JOIN ${readings('')} USING (type, day)
  WHERE kind <> 'sleep' AND local_start_s >= (SELECT min(local_start_s) - 86400 FROM derived.readings)
  GROUP BY ALL;
  CREATE TABLE derived.hidden AS SELECT type, day FROM ${readings('')} JOIN shared_days USING (type, day)
  WHERE kind <> 'discrete' AND local_start_s < reach GROUP BY type, day, total HAVING sum(amount) > total + 1e-6;
  DELETE FROM derived.readings WHERE rowid IN (
    SELECT row FROM ${readings('')} JOIN shared_days USING (type, day) ANTI JOIN derived.hidden USING (type, day)
    WHERE local_start_s < reach
    UNION ALL SELECT row FROM ${readings('')} SEMI JOIN base.sleep b ON b.asleep_min IS NOT NULL
      AND local_start_s < epoch(b.end_date) AND local_end_s > epoch(b.start_date)
    WHERE kind = 'sleep');

  DELETE FROM sleep o WHERE EXISTS (FROM base.sleep b WHERE (b.asleep_min IS NOT NULL OR o.asleep_min IS NULL)
    AND ((b.date = o.date AND NOT b.is_nap AND NOT o.is_nap) OR (b.start_date < o.end_date AND o.start_date < b.end_date)));
  INSERT INTO sleep FROM base.sleep WHERE is_nap OR date NOT IN (SELECT date FROM sleep WHERE NOT is_nap);

  -- Whatever its activity, since an app may give that in another language.
  DELETE FROM workouts o WHERE EXISTS (FROM base.workouts b WHERE b.start_date = o.start_date
    OR epoch(least(b.end_date, o.end_date) - greatest(b.start_date, o.start_date))
      > 0.8 * least(epoch(b.end_date - b.start_date), epoch(o.end_date - o.start_date)));
  INSERT INTO workouts FROM base.workouts;
  INSERT INTO activity_rings FROM base.activity_rings`;

/** Runs once `daily` has the remaining additions, and all sleep and workouts. */
export const JOIN_TABLES = `
  CREATE OR REPLACE TABLE daily AS
  SELECT date, type, CASE WHEN count(*) = 1 OR min(min) IS NULL THEN sum(value) ELSE sum(value * samples) / sum(samples) END AS value,
    unit, min(min) AS min, max(max) AS max, sum(samples)::INTEGER AS samples
  FROM (FROM daily UNION ALL FROM base.daily b
    WHERE type <> '${SLEEP_TYPE}' AND type NOT IN (SELECT type FROM workouts)
      AND NOT EXISTS (FROM derived.hidden h WHERE h.type = b.type AND DATE '1970-01-01' + h.day = b.date))
  GROUP BY date, type, unit ORDER BY type, date;
  INSERT INTO derived.tracks SELECT * REPLACE (-1 - id AS id) FROM base.derived.tracks;

  CREATE OR REPLACE VIEW samples AS ${sampleRows('')} UNION ALL ${sampleRows('base.')};
  CREATE OR REPLACE VIEW health AS ${healthRows('', true)}
  UNION ALL ${healthRows('base.', false)} ANTI JOIN derived.hidden h ON h.type = t.type AND h.day = ${DAY}`;
