import { addsUp, isOfEvents } from '../../query/measures/measure.ts';
import { isSpan } from '../../query/plan.ts';
import { Decline } from '../decline.ts';
import type { Kind } from '../token.ts';
import { type ShapeRule, usedIf } from './shape.ts';
import { spansOf } from './spans.ts';

/** "Is my weight going down". */
export const trend: ShapeRule = (asked) => {
  const { tokens, lead, aggregate, days } = asked;
  if (aggregate !== 'trend') return undefined;
  if (days === 1) throw new Decline('one day has no trend');
  // Weight can be lost, but "sleep that I lost" is no trend.
  const uses: Kind[] = [
    'aggregate',
    'rate',
    'grouping',
    'habit',
    ...usedIf(!addsUp(lead), 'loss', 'count'),
  ];
  const { rate, grouping } = spansOf(asked);

  // "Is my mileage going up" is about the weeks' sums, and not about single runs.
  const isOfSums = isOfEvents(lead) && addsUp(lead) && !tokens.has('habit');
  if (isOfSums && !grouping) return { aggregate, per: isSpan(rate) ? rate : 'week', uses };

  // "How much am I losing a week" is the trend's slope, but "the monthly trend" is a series.
  if (rate && !grouping && tokens.has('loss')) return { aggregate, uses };
  const span = grouping ?? (rate === 'day' ? undefined : rate);
  return isSpan(span) ? { group_by: span, uses } : { aggregate, group_by: span, uses };
};
