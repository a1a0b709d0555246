import { DAY } from '../../catalog/seconds.ts';
import { SLEEP_TYPE } from '../../catalog/types.ts';
import { IS_WHOLE_DAY, MICROSECONDS, readingsOf } from './readings.ts';

const POSSIBLE_MIN =
  "nullif(greatest(in_bed_min, date_diff('second', start_date, end_date) / 60), 0)";

/**
 * For a row of `sleep`: time asleep, of the time in bed or else of that from falling asleep to
 * waking. When the clocks go back, the sleep can be longer than its local times show.
 */
export const SLEEP_EFFICIENCY = `if(asleep_min > ${POSSIBLE_MIN}, 100, 100 * asleep_min / ${POSSIBLE_MIN})`;

/** The Watch's shortest stage. Some apps leave a second between one stage and the next. */
const SHORTEST_AWAKENING_SECONDS = 30;

const SDNN = 'HeartRateVariabilitySDNN';
const RMSSD = 'HeartRateVariabilityRMSSD';
const BREATHING = 'RespiratoryRate';
const OXYGEN = 'OxygenSaturation';
const WRIST = 'AppleSleepingWristTemperature';
/** Stands for a type in the rows that come from beat lists. */
const BEATS = 'beats';

/** Millions of heart rates pass through here, and whole numbers are quicker than dates. */
const dayOf = (microseconds: string) => `${microseconds} // ${DAY * MICROSECONDS}`;

/** Each night, once for each day that it touches: a join on time alone would be far slower. */
const NIGHT_DAYS = `
  SELECT date, epoch_us(start_date) AS fell_asleep, epoch_us(end_date) AS woke,
    unnest(generate_series(${dayOf('fell_asleep')}, ${dayOf('woke')})) AS day
  FROM sleep WHERE NOT is_nap`;

/** A row belongs to the night in which its middle lies. A whole day's mean says nothing of a night. */
const duringNights = (rows: string) => `(
  SELECT *, (epoch_us(start_date) + epoch_us(end_date)) // 2 AS middle FROM (${rows}))
  JOIN night_days ON day = ${dayOf('middle')}
  WHERE middle BETWEEN fell_asleep AND woke AND NOT ${IS_WHOLE_DAY}`;

const HEART = `
  SELECT date, avg(value) AS heart_rate, min(value) AS min_heart_rate, max(value) AS max_heart_rate
  FROM ${duringNights(readingsOf('HeartRate'))} GROUP BY date`;

const OTHER_READINGS = `${readingsOf(SDNN, RMSSD, BREATHING, OXYGEN, WRIST)}
  UNION ALL SELECT '${BEATS}', start_date, end_date, source_name, rmssd_ms FROM derived.beat_rmssd`;

const meanOf = (type: string) => `weighted_avg(if(type = '${type}', mean, NULL), readings)`;

/**
 * Apps measure variability each in its own way, and some write RMSSD as SDNN, so a night takes one
 * source: one that keeps beat lists, as the Watch does, else the one with the most readings.
 */
const meanOfOneSource = (type: string) =>
  `arg_max(mean, (has_beats, readings, source_name)) FILTER (type = '${type}')`;

const OTHERS = `
  SELECT date, ${meanOfOneSource(SDNN)} AS hrv_sdnn_ms,
    coalesce(${meanOfOneSource(RMSSD)}, ${meanOfOneSource(BEATS)}) AS hrv_rmssd_ms,
    ${meanOf(BREATHING)} AS respiratory_rate, ${meanOf(WRIST)} AS wrist_temperature_c,
    ${meanOf(OXYGEN)} AS oxygen_pct, min(low) FILTER (type = '${OXYGEN}') AS min_oxygen_pct,
    max(high) FILTER (type = '${OXYGEN}') AS max_oxygen_pct
  FROM (SELECT date, type, source_name, avg(value) AS mean, min(value) AS low, max(value) AS high,
      count(*) AS readings, source_name IN (SELECT source_name FROM derived.beat_rmssd) AS has_beats
    FROM ${duringNights(OTHER_READINGS)} GROUP BY date, type, source_name)
  GROUP BY date`;

const TIMES_ASLEEP = `SELECT start_date, end_date FROM health
  WHERE type = '${SLEEP_TYPE}' AND value_category LIKE 'Asleep%'`;

const BREAKS = `
  SELECT date, count(*) FILTER (pause >= ${SHORTEST_AWAKENING_SECONDS}) AS breaks,
    sum(seconds) / 60 AS timed_min
  FROM (SELECT date, date_diff('second', start_date, end_date) AS seconds,
      date_diff('second', lag(end_date) OVER (PARTITION BY date ORDER BY start_date), start_date) AS pause
    FROM ${duringNights(TIMES_ASLEEP)})
  GROUP BY date`;

/** Unknown where the source does not record waking, or the night is known only as an app's totals. */
const AWAKENINGS =
  'if(awake_min IS NOT NULL AND timed_min > asleep_min - 1, breaks::INTEGER, NULL)';

/** DuckDB skips the heart rates for a query of other columns, if their join is last and unsorted. */
export const NIGHT_VITALS_ROWS = `
WITH night_days AS NOT MATERIALIZED (${NIGHT_DAYS})
SELECT night.date, heart_rate, hrv_sdnn_ms, hrv_rmssd_ms, respiratory_rate, oxygen_pct,
  wrist_temperature_c, ${AWAKENINGS} AS awakenings, ${SLEEP_EFFICIENCY} AS efficiency_pct,
  min_heart_rate, max_heart_rate, min_oxygen_pct, max_oxygen_pct
FROM (FROM sleep WHERE NOT is_nap) night
LEFT JOIN (${OTHERS}) other ON other.date = night.date
LEFT JOIN (${BREAKS}) waking ON waking.date = night.date
LEFT JOIN (${HEART}) heart ON heart.date = night.date`;
