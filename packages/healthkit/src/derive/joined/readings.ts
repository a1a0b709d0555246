import { KNOWN_TYPES } from '../../catalog/types.ts';
import { quoteText } from '../../db/quote.ts';

/** An app's figure for a whole day. A day has 23 hours when the clocks go forward. */
export const IS_WHOLE_DAY = 'end_date >= start_date + INTERVAL 23 HOUR';

/** The rows of `health` that are of a type and in its usual unit. */
export function readingsOf(type: string): string {
  const unit = KNOWN_TYPES.get(type)?.unit ?? '';
  return `SELECT start_date, end_date, source_name, value FROM health
    WHERE type = ${quoteText(type)} AND unit = ${quoteText(unit)}`;
}
