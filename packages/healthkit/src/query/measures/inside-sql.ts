// What is worked out inside workouts, for one of them or for all. `workouts` is SQL for rows of that table.
import { MINUTE } from '../../catalog/seconds.ts';

/** A longer wait for the next reading is time without a heart rate. */
export const LONGEST_READING_SECONDS = MINUTE;
/** Where zones 2 to 5 begin, by heart-rate reserve as on the Watch. Apple's own bounds are unpublished. */
const ZONE_SHARES = [0.6, 0.7, 0.8, 0.9];
const RESTING_DAYS = 30;

export const ELAPSED_SECONDS = 'greatest(epoch(end_date - start_date), duration_min * 60)';

/**
 * Gives `id`, `second` and `bpm`. Of two devices, or of a device and a pushed workout's own list, the
 * one with the most readings counts. An hour's or a day's mean does not.
 */
export const heartRatesSql = (workouts: string): string => `(
  WITH during AS (
    SELECT id, epoch(rate.start_date - began) AS second, value AS bpm, source_name AS origin
    FROM (SELECT id, start_date AS began, end_date AS ended,
        unnest(generate_series(start_date::DATE, end_date::DATE, INTERVAL 1 DAY))::DATE AS day FROM ${workouts})
    JOIN health rate ON rate.start_date::DATE = day AND rate.start_date >= began AND rate.start_date < ended
    WHERE type = 'HeartRate' AND value > 0 AND rate.end_date <= rate.start_date + INTERVAL 5 MINUTE
    UNION ALL
    SELECT id, pair[1], pair[2], NULL FROM (
      SELECT id, unnest(heart_rates::DOUBLE[][]) AS pair FROM ${workouts} JOIN workout_details ON workout_id = id)),
  fullest AS (
    SELECT id, origin FROM during GROUP BY id, origin
    QUALIFY row_number() OVER (PARTITION BY id ORDER BY count(*) DESC, origin NULLS LAST) = 1)
  SELECT during.id, second, avg(bpm) AS bpm FROM during
  JOIN fullest ON during.id = fullest.id AND during.origin IS NOT DISTINCT FROM fullest.origin GROUP BY ALL)`;

/** The time for which each reading stands, without the pauses. */
const readingsSql = (workouts: string) => `(
  SELECT id, bpm, until - second
    - coalesce(sum(greatest(least(end_s, until) - greatest(start_s, second), 0)) FILTER (start_s IS NOT NULL), 0) AS seconds
  FROM (SELECT id, bpm, second, least(second + ${LONGEST_READING_SECONDS},
      lead(second, 1, ${ELAPSED_SECONDS}) OVER (PARTITION BY id ORDER BY second)) AS until
    FROM ${heartRatesSql(workouts)} JOIN ${workouts} USING (id))
  LEFT JOIN (FROM workout_laps WHERE kind = 'pause') ON workout_id = id AND start_s < until AND end_s > second
  GROUP BY id, bpm, second, until)`;

/** Tanaka 2001. */
const MAXIMUM_BY_AGE = 'round(208 - 0.7 * (year(date) - (SELECT max(birth_year) FROM profile)))';

/** Gives `id`, `maximum` and `resting`, which is 0 where it is unknown. */
export const reserveSql = (workouts: string, maxHeartRate: number | undefined): string => `(
  SELECT id, any_value(${maxHeartRate ?? MAXIMUM_BY_AGE}) AS maximum,
    if(round(median(value)) < maximum, round(median(value)), 0) AS resting
  FROM ${workouts} LEFT JOIN (SELECT date AS day, value FROM daily WHERE type = 'RestingHeartRate')
    ON day BETWEEN date - ${RESTING_DAYS} AND date GROUP BY id)`;

/** Without a maximum there are no rows. */
function boundsSql(workouts: string, maxHeartRate: number | undefined): string {
  const bounds = ZONE_SHARES.map((share) => `round(resting + ${share} * (maximum - resting))`);
  return `(SELECT id, resting, maximum, zone, [NULL, ${bounds.join(', ')}][zone] AS low, [${bounds.join(', ')}][zone] AS high
    FROM ${reserveSql(workouts, maxHeartRate)},
      generate_series(1, ${ZONE_SHARES.length + 1}) zones(zone)
    WHERE maximum IS NOT NULL)`;
}

/**
 * Gives `id`, `zone`, `low`, `high` and `seconds`. Zones that were recorded with a workout come first,
 * and have no `resting` and `maximum`. A rate equal to `high` is in the next zone.
 */
export const zonesSql = (workouts: string, maxHeartRate: number | undefined): string => `(
  SELECT id, zone, unnest(part) FROM (
    SELECT id, unnest(parts) AS part, generate_subscripts(parts, 1) AS zone FROM (
      SELECT id, from_json(zones, '[{"low": "DOUBLE", "high": "DOUBLE", "seconds": "DOUBLE"}]') AS parts
      FROM ${workouts} JOIN workout_details ON workout_id = id))
  UNION ALL BY NAME
  SELECT id, zone, low, high, resting, maximum,
    coalesce(sum(seconds) FILTER (bpm >= coalesce(low, 0) AND (high IS NULL OR bpm < high)), 0) AS seconds
  FROM (SELECT id, bpm, sum(seconds) AS seconds FROM ${readingsSql(workouts)} GROUP BY ALL)
  JOIN ${boundsSql(workouts, maxHeartRate)} USING (id)
  WHERE id NOT IN (SELECT workout_id FROM workout_details WHERE zones IS NOT NULL) GROUP BY ALL)`;

/** Gives `id`, `score` and `rated_by`. A score that spans a workout is its own, even where the next follows at once. */
export const ratingsSql = (workouts: string): string => `(
  SELECT id, score, rated_by FROM ${workouts} JOIN (
    SELECT value AS score, if(type = 'WorkoutEffortScore', 'person', 'Apple') AS rated_by,
      start_date AS rated_at, start_date + (end_date - start_date) / 2 AS middle
    FROM health WHERE type IN ('WorkoutEffortScore', 'EstimatedWorkoutEffortScore') AND value IS NOT NULL)
  ON middle BETWEEN start_date - INTERVAL 1 MINUTE AND end_date + INTERVAL 1 MINUTE
  QUALIFY row_number() OVER (PARTITION BY id ORDER BY rated_by = 'person' DESC, rated_at DESC, score) = 1)`;
