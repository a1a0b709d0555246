// Which days count towards a figure.
import type { Aggregate } from '../question.ts';
import type { Measure } from './measures.ts';
import { today } from './periods.ts';

/** Half a day's steps would lower these. They still belong in a total, and may be a record high. */
const NEED_WHOLE_DAYS: Aggregate[] = [
  'mean',
  'median',
  'stddev',
  'min',
  'share',
  'trend',
  'change',
];

/** A question about the unfinished day alone is still answered from it. */
export function countedFor<Item>(aggregate: Aggregate, { kind }: Measure<Item>, items: Item[]) {
  const needsWholeDays = kind === 'amount' && NEED_WHOLE_DAYS.includes(aggregate);
  if (!needsWholeDays || items.length === 1) return items;
  return items.filter((item) => item !== today[0]);
}
