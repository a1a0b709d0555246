import { NON_OCCURRENCES, SLEEP_TYPE } from '../catalog/types.ts';
import { quoteText } from '../db/quote.ts';

export const FILL_DAILY = `
INSERT INTO daily
WITH by_track AS (
  SELECT track, floor(local_start_s / 86400)::INTEGER AS day, fsum(value) AS total,
    min(value) AS low, max(value) AS high, count(*) AS samples
  FROM derived.readings
  WHERE track IN (SELECT id FROM derived.tracks WHERE kind NOT IN ('sleep', 'counted'))
  GROUP BY ALL
), measured AS (
  SELECT DATE '1970-01-01' + day AS date, type,
    fsum(total) / CASE WHEN kind = 'discrete' THEN sum(samples) ELSE 1 END AS value, unit,
    CASE WHEN kind = 'discrete' THEN min(low) END, CASE WHEN kind = 'discrete' THEN max(high) END,
    sum(samples)
  FROM by_track JOIN derived.tracks ON id = track
  WHERE in_daily GROUP BY day, type, kind, unit
), counted AS (
  SELECT make_timestamp(local_start_s * 1000000)::DATE AS date, type,
    count(*)
      FILTER (coalesce(category, '') NOT IN (${NON_OCCURRENCES.map(quoteText)})),
    'count', NULL, NULL, count(*)
  FROM derived.readings JOIN derived.tracks ON id = track
  WHERE kind = 'counted' AND in_daily GROUP BY date, type
)
FROM (
  FROM measured
  UNION ALL FROM counted
  UNION ALL SELECT date, '${SLEEP_TYPE}', sum(asleep_min), 'min', NULL, NULL, count(*)
    FROM sleep WHERE asleep_min IS NOT NULL GROUP BY date
  UNION ALL SELECT date, type, sum(duration_min), 'min', NULL, NULL, count(*)
    FROM workouts GROUP BY date, type
) ORDER BY type, date`;
