// Lays the additions over the export (attached as `base`), so that no period counts twice.

import { NON_OCCURRENCES, SLEEP_TYPE } from '../../catalog/types.ts';
import { quoteText } from '../../db/quote.ts';
import { healthRows, sampleRows } from '../../derive/schema.ts';
import { localSql } from './zone-sql.ts';

const DAY = 'floor(local_start_s / 86400)::INTEGER';
const readings = (database: string) => `(
  SELECT r.rowid AS row, type, kind, ${DAY} AS day, local_start_s, local_end_s,
    CASE WHEN NOT isnan(value) THEN value WHEN category IN (${NON_OCCURRENCES.map(quoteText)}) THEN 0 ELSE 1 END AS amount
  FROM ${database}derived.readings r JOIN ${database}derived.tracks t ON t.id = r.track)`;

/** Summaries of one date are resends of one night, and the longest is the whole of it. */
export function summarisedNightsSql(zone: string): string {
  const local = (seconds: string) => localSql(seconds, zone);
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
    SELECT type, ${localSql('start_s', zone)}::DATE AS date, min(low) AS low, max(high) AS high
    FROM stored.records r JOIN stored.series s ON s.id = r.series
    JOIN (SELECT id, TRY_CAST(entries->>'min' AS DOUBLE) AS low, TRY_CAST(entries->>'max' AS DOUBLE) AS high FROM stored.metadata) m
      ON m.id = r.metadata
    WHERE low IS NOT NULL AND s.unit <> '%' GROUP BY ALL) ranges
  WHERE daily.type = ranges.type AND daily.date = ranges.date AND min IS NOT NULL`;

const isSameWorkout = (a: string, b: string) => `(${a}.start_date = ${b}.start_date
  OR epoch(least(${a}.end_date, ${b}.end_date) - greatest(${a}.start_date, ${b}.start_date))
    > 0.8 * least(epoch(${a}.end_date - ${a}.start_date), epoch(${b}.end_date - ${b}.start_date)))`;

/** An app may name an activity in another language. */
export const DROP_UNNAMED_TWINS = `
  DELETE FROM workouts o WHERE type = 'WorkoutOther' AND EXISTS (FROM workouts w
    WHERE w.source_name <> o.source_name AND w.type <> o.type AND ${isSameWorkout('w', 'o')})`;

/**
 * For a day and type that both have: the export, and then whatever was added after its last sample.
 * The additions count instead where they alone come to more, or sum up the export's unfinished day.
 */
const settleReadings = (lastDate: string) => `
  CREATE TEMP TABLE shared AS FROM ${readings('base.')} SEMI JOIN ${readings('')} USING (type, day)
  WHERE kind <> 'sleep' AND local_start_s >= (SELECT min(local_start_s) - 86400 FROM derived.readings);
  CREATE TEMP TABLE shared_days AS
  SELECT type, day, sum(amount) AS total, max(greatest(local_end_s, local_start_s + 1)) AS reach
  FROM shared GROUP BY ALL;
  CREATE TABLE derived.hidden AS SELECT type, day FROM ${readings('')} JOIN shared_days USING (type, day)
  WHERE local_start_s < reach GROUP BY type, kind, day, total
  HAVING CASE WHEN kind <> 'discrete' THEN sum(amount) > total + 1e-6
    ELSE max(local_end_s - local_start_s) >= 82800 AND DATE '1970-01-01' + day >= DATE '${lastDate}' END;

  -- The bucket in which the export ends keeps what it has beyond the export.
  UPDATE derived.readings SET value = rest, local_start_s = reach FROM (
    SELECT o.row, reach, o.amount - sum(b.amount) AS rest
    FROM ${readings('')} o JOIN shared_days USING (type, day) ANTI JOIN derived.hidden USING (type, day)
    JOIN shared b USING (type, day)
    WHERE o.kind IN ('cumulative', 'dietary') AND o.local_start_s < reach AND reach < o.local_end_s
      AND greatest(b.local_end_s, b.local_start_s + 1) > o.local_start_s
    GROUP BY o.row, reach, o.amount) WHERE readings.rowid = row AND rest > 1e-6;

  DELETE FROM derived.readings WHERE rowid IN (
    SELECT row FROM ${readings('')} JOIN shared_days USING (type, day) ANTI JOIN derived.hidden USING (type, day)
    WHERE local_start_s < reach
    UNION ALL SELECT row FROM ${readings('')} SEMI JOIN base.sleep b ON b.asleep_min IS NOT NULL
      AND local_start_s < epoch(b.end_date) AND local_end_s > epoch(b.start_date)
    WHERE kind = 'sleep')`;

/** The export's sleep wins, unless it is a fragment of a night: a "nap", or cut off by the export. */
const SETTLE_SLEEP = `
  CREATE TEMP TABLE exported_sleep AS FROM base.sleep b WHERE NOT EXISTS (FROM sleep o
    WHERE NOT o.is_nap AND o.asleep_min > b.asleep_min AND b.start_date < o.end_date AND o.start_date < b.end_date
      AND (b.is_nap OR o.end_date > (SELECT max(end_date) FROM base.sleep) + INTERVAL 30 MINUTE));
  DELETE FROM sleep o WHERE EXISTS (FROM exported_sleep b WHERE (b.asleep_min IS NOT NULL OR o.asleep_min IS NULL)
    AND ((b.date = o.date AND NOT b.is_nap AND NOT o.is_nap) OR (b.start_date < o.end_date AND o.start_date < b.end_date)));
  INSERT INTO sleep FROM exported_sleep WHERE is_nap OR date NOT IN (SELECT date FROM sleep WHERE NOT is_nap)`;

export const settleClashesSql = (lastDate: string): string => `
  ${settleReadings(lastDate)};
  ${SETTLE_SLEEP};
  DELETE FROM workouts o WHERE EXISTS (FROM base.workouts b WHERE ${isSameWorkout('b', 'o')});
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
