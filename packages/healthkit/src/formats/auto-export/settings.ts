// What a push's headers say about the settings in the app.
import { lettersOf } from '../../catalog/letters.ts';
import type { Grain, Range } from '../delivery.ts';

/** `unstated` is a header such as `Default`. A file has no header at all. */
export type Aggregation = Grain | 'longer' | 'unstated' | 'no-header';

const AGGREGATIONS: [RegExp, Aggregation][] = [
  [/^seconds?$/, 'sample'],
  [/^minutes?$/, 'minute'],
  [/^hour(s|ly)?$/, 'hour'],
  [/^(days?|daily)$/, 'day'],
  [/^(week|month|quarter|year)(s|ly)?$/, 'longer'],
];

export function aggregationOf(header = ''): Aggregation {
  const letters = lettersOf(header);
  if (letters === '') return 'no-header';
  return AGGREGATIONS.find(([pattern]) => pattern.test(letters))?.[1] ?? 'unstated';
}

const WHOLE_DAYS = /^(default|today|yesterday|(previous|last)\d*(days?|weeks?|months?))$/;

export function rangeOf(header = ''): Range {
  const letters = lettersOf(header);
  if (letters === 'sincelastsync') return 'since-last-sync';
  return WHOLE_DAYS.test(letters) ? 'whole-days' : 'unknown';
}
