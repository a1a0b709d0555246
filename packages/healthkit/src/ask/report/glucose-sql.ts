// Tells a sensor's glucose readings from single ones, and gives each the time that it stands for.
import type { Period } from '@vitals/core';
import { readingsOf } from '../../derive/joined/readings.ts';
import { periodSql } from '../../query/periods.ts';

/** Sensors store a reading every 1, 5 or 15 minutes. */
export const LONGEST_STEP_MIN = 20;
/** Nobody pricks a finger this often in a row. */
export const SHORTEST_RUN = 12;

/** In whole mg/dL, as in the international consensus (Battelino 2019). */
export const RANGES = [
  { name: 'Under 54 mg/dL (3.0 mmol/L)', test: 'whole < 54' },
  { name: '54 to 69 mg/dL (3.0 to 3.8 mmol/L)', test: 'whole BETWEEN 54 AND 69' },
  { name: '70 to 180 mg/dL (3.9 to 10.0 mmol/L)', test: 'whole BETWEEN 70 AND 180' },
  { name: '181 to 250 mg/dL (10.1 to 13.9 mmol/L)', test: 'whole BETWEEN 181 AND 250' },
  { name: 'Over 250 mg/dL (13.9 mmol/L)', test: 'whole > 250' },
];

const minutesSql = (from: string, to: string) => `(epoch(${to}) - epoch(${from})) / 60`;

/**
 * A row for each kind of value: `sensor`, `single`, and `mean` for an app's figure of an hour or a
 * day. A sensor's reading lasts until the next of any sensor, so a copy in a second app adds no
 * time. Before a gap, it lasts one step of its run.
 */
export function glucoseSql(period: Period): string {
  const inRanges = RANGES.map(({ test }) => `coalesce(sum(weight) FILTER (${test}), 0)`);
  return `WITH stepped AS (
    SELECT *, ${minutesSql('lag(start_date) OVER own', 'start_date')} AS step
    FROM (SELECT *, ${minutesSql('start_date', 'end_date')} > ${LONGEST_STEP_MIN} AS is_mean
      FROM (${readingsOf('BloodGlucose')}) WHERE ${periodSql('start_date::DATE', period)})
    WINDOW own AS (PARTITION BY source_name, is_mean ORDER BY start_date)
  ), numbered AS (
    SELECT *, count(*) FILTER (step > ${LONGEST_STEP_MIN})
      OVER (PARTITION BY source_name, is_mean ORDER BY start_date) AS run
    FROM stepped
  ), sorted AS (
    SELECT *, median(step) FILTER (step > 0 AND step <= ${LONGEST_STEP_MIN}) OVER own AS usual_step,
      CASE WHEN is_mean THEN 'mean'
        WHEN count(DISTINCT start_date) OVER own >= ${SHORTEST_RUN} THEN 'sensor'
        ELSE 'single' END AS kind
    FROM numbered WINDOW own AS (PARTITION BY source_name, is_mean, run)
  ), timed AS (
    SELECT *, ${minutesSql('start_date', 'lead(start_date) OVER own')} AS until_next
    FROM sorted WINDOW own AS (PARTITION BY kind ORDER BY start_date, source_name, value)
  ), weighted AS (
    SELECT *, round(value) AS whole, CASE WHEN kind <> 'sensor' THEN 1
      WHEN until_next <= ${LONGEST_STEP_MIN} THEN until_next ELSE usual_step END AS weight
    FROM timed
  )
  SELECT kind, count(*) AS readings, count(DISTINCT start_date::DATE) AS days,
    sum(weight)::DOUBLE AS weight, sum(value * weight) / sum(weight) AS mean,
    min(value) AS lowest, max(value) AS highest, [${inRanges.join(', ')}]::DOUBLE[] AS in_ranges
  FROM weighted GROUP BY kind ORDER BY kind = 'sensor' DESC, kind DESC`;
}
