import { IS_WHOLE_DAY, readingsOf } from './readings.ts';

const valuesAtEachMoment = (type: string, name: string) => `(
  SELECT start_date, source_name, ${IS_WHOLE_DAY} AS is_whole_day, list_sort(list(value)) AS ${name}
  FROM (${readingsOf(type)}) GROUP BY ALL)`;

/** `health` has identical samples once, so a single value belongs to every reading of its moment. */
const valueAtPlace = (values: string) => `${values}[if(len(${values}) = 1, 1, place)]`;

/**
 * The two halves of a reading have one start and one source. Readings that were typed in for the
 * same minute are paired in order of size. A day's mean from an app has no time.
 */
export const BLOOD_PRESSURE_ROWS = `
SELECT start_date::DATE AS date, if(is_whole_day, NULL, start_date) AS time,
  ${valueAtPlace('uppers')} AS systolic, ${valueAtPlace('lowers')} AS diastolic, source_name
FROM (
  SELECT *, unnest(generate_series(1, greatest(len(uppers), len(lowers)))) AS place
  FROM ${valuesAtEachMoment('BloodPressureSystolic', 'uppers')}
  JOIN ${valuesAtEachMoment('BloodPressureDiastolic', 'lowers')}
    USING (start_date, source_name, is_whole_day))
ORDER BY start_date, source_name, place`;
