import { FLOW_TYPE } from '../../catalog/cycle.ts';
import { NON_OCCURRENCES } from '../../catalog/types.ts';
import { quoteText } from '../../db/quote.ts';

/** Bleeding, or a second mark, within this many days belongs to the same cycle. */
const SAME_CYCLE_DAYS = 10;
/** One day with nothing logged does not end a period, and two do. */
const SAME_PERIOD_DAYS = 2;
/** One record may span a whole period. A longer one has a wrong end, and counts for its first day. */
const LONGEST_RECORD_DAYS = 60;

/** A record that ends at midnight does not reach into the next day. */
const EXTRA_DAYS = '(end_date - INTERVAL 1 SECOND)::DATE - start_date::DATE';

const BLEEDING_DAYS = `
  SELECT DISTINCT first_day + unnest(generate_series(0,
    if(extra_days BETWEEN 0 AND ${LONGEST_RECORD_DAYS}, extra_days, 0)))::INTEGER AS date
  FROM (SELECT start_date::DATE AS first_day, ${EXTRA_DAYS} AS extra_days FROM health
    WHERE type = '${FLOW_TYPE}' AND value_category NOT IN (${NON_OCCURRENCES.map(quoteText)}))`;

/** The Health app's own mark says which day starts a cycle. Without one, a long pause does. */
export const CYCLE_ROWS = `
WITH bleeding AS (
  SELECT date, date - lag(date) OVER by_date AS since_last, lead(date) OVER by_date - date AS to_next
  FROM (${BLEEDING_DAYS}) WINDOW by_date AS (ORDER BY date)),
marks AS (SELECT date, bool_or(is_start) AS is_start FROM derived.cycle_marks GROUP BY date),
starts AS (
  SELECT date AS start_date FROM bleeding LEFT JOIN marks USING (date)
  WHERE coalesce(is_start, since_last > ${SAME_CYCLE_DAYS}, true)
  QUALIFY coalesce(date - lag(date) OVER (ORDER BY date) > ${SAME_CYCLE_DAYS}, true)),
period_ends AS (SELECT date AS last_day FROM bleeding WHERE coalesce(to_next > ${SAME_PERIOD_DAYS}, true))
SELECT start_date, least(last_day - start_date + 1, cycle_days)::INTEGER AS period_days, cycle_days
FROM (SELECT *, (lead(start_date) OVER (ORDER BY start_date) - start_date)::INTEGER AS cycle_days FROM starts)
ASOF JOIN period_ends ON start_date <= last_day
ORDER BY start_date`;
