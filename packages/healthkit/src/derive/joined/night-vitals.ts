import { SLEEP_TYPE } from '../../catalog/types.ts';
import { IS_WHOLE_DAY, readingsOf } from './readings.ts';

/** For a row of `sleep`: time asleep, of the time in bed or else of that from falling asleep to waking. */
export const SLEEP_EFFICIENCY = `100 * asleep_min
  / nullif(greatest(in_bed_min, date_diff('second', start_date, end_date) / 60), 0)`;

/** The Watch's shortest stage. Some apps leave a second between one stage and the next. */
const SHORTEST_AWAKENING_SECONDS = 30;

/** Each night, once for each date that it touches: a join on time alone would be far slower. */
const NIGHT_DAYS = `
  SELECT date, start_date AS fell_asleep, end_date AS woke,
    unnest(generate_series(start_date::DATE, end_date::DATE, INTERVAL 1 DAY))::DATE AS day
  FROM sleep WHERE NOT is_nap`;

/** A row belongs to the night in which its middle lies. A whole day's mean says nothing of a night. */
const duringNights = (rows: string) => `(
  SELECT *, make_timestamp((epoch_us(start_date) + epoch_us(end_date)) // 2) AS middle
  FROM (${rows}) WHERE NOT ${IS_WHOLE_DAY})
  JOIN (${NIGHT_DAYS}) ON day = middle::DATE AND middle BETWEEN fell_asleep AND woke`;

const figuresOf = (rows: string) => `(
  SELECT date, avg(value) AS mean, min(value) AS low, max(value) AS high
  FROM ${duringNights(rows)} GROUP BY date)`;

/**
 * Apps measure variability each in its own way, and some write RMSSD as SDNN, so a night takes one
 * source: the one that keeps beat lists, which is the Watch, else the one with the most readings.
 */
const variabilityOf = (rows: string) => `(
  SELECT date, first(mean ORDER BY has_beats DESC, readings DESC, source_name) AS mean
  FROM (SELECT date, source_name, avg(value) AS mean, count(*) AS readings,
      source_name IN (SELECT source_name FROM derived.beat_rmssd) AS has_beats
    FROM ${duringNights(rows)} GROUP BY date, source_name)
  GROUP BY date)`;

const BEAT_RMSSD =
  'SELECT start_date, end_date, source_name, rmssd_ms AS value FROM derived.beat_rmssd';
const TIMES_ASLEEP = `SELECT start_date, end_date FROM health
  WHERE type = '${SLEEP_TYPE}' AND value_category LIKE 'Asleep%'`;

const BREAKS = `(
  SELECT date, count(*) FILTER (pause >= ${SHORTEST_AWAKENING_SECONDS}) AS count, sum(seconds) / 60 AS minutes
  FROM (SELECT date, date_diff('second', start_date, end_date) AS seconds,
      date_diff('second', lag(end_date) OVER (PARTITION BY date ORDER BY start_date), start_date) AS pause
    FROM ${duringNights(TIMES_ASLEEP)})
  GROUP BY date)`;

/** Unknown where the source does not record waking, or the night is known only as an app's totals. */
const AWAKENINGS = `CASE WHEN awake_min IS NOT NULL AND breaks.minutes > asleep_min - 1
  THEN breaks.count::INTEGER END`;

export const NIGHT_VITALS_ROWS = `
SELECT date, heart.mean AS heart_rate, sdnn.mean AS hrv_sdnn_ms,
  coalesce(recorded_rmssd.mean, beat_rmssd.mean) AS hrv_rmssd_ms,
  breathing.mean AS respiratory_rate, oxygen.mean AS oxygen_pct, wrist.mean AS wrist_temperature_c,
  ${AWAKENINGS} AS awakenings, ${SLEEP_EFFICIENCY} AS efficiency_pct,
  heart.low AS min_heart_rate, heart.high AS max_heart_rate, oxygen.low AS min_oxygen_pct
FROM (FROM sleep WHERE NOT is_nap)
LEFT JOIN ${figuresOf(readingsOf('HeartRate'))} heart USING (date)
LEFT JOIN ${variabilityOf(readingsOf('HeartRateVariabilitySDNN'))} sdnn USING (date)
LEFT JOIN ${variabilityOf(readingsOf('HeartRateVariabilityRMSSD'))} recorded_rmssd USING (date)
LEFT JOIN ${variabilityOf(BEAT_RMSSD)} beat_rmssd USING (date)
LEFT JOIN ${figuresOf(readingsOf('RespiratoryRate'))} breathing USING (date)
LEFT JOIN ${figuresOf(readingsOf('OxygenSaturation'))} oxygen USING (date)
LEFT JOIN ${figuresOf(readingsOf('AppleSleepingWristTemperature'))} wrist USING (date)
LEFT JOIN ${BREAKS} breaks USING (date)
ORDER BY date`;
