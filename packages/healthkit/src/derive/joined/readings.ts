import { HOUR } from '../../catalog/seconds.ts';
import { KNOWN_TYPES } from '../../catalog/types.ts';
import { quoteText } from '../../db/quote.ts';

export const MICROSECONDS = 1_000_000;

/** An app's figure for a whole day. A day has 23 hours when the clocks go forward. */
export const IS_WHOLE_DAY = `epoch_us(end_date) - epoch_us(start_date) >= ${23 * HOUR * MICROSECONDS}`;

function isInUsualUnit(type: string): string {
  const unit = KNOWN_TYPES.get(type)?.unit ?? '';
  return `(type = ${quoteText(type)} AND unit = ${quoteText(unit)})`;
}

/** The rows of `health` that are of these types, each in its usual unit. */
export const readingsOf = (...types: string[]): string =>
  `SELECT type, start_date, end_date, source_name, value FROM health
  WHERE ${types.map(isInUsualUnit).join(' OR ')}`;
