// Shapes that pick rows by their time.
import { addsUp, isOfEvents } from '../../query/measures/measure.ts';
import { Decline } from '../decline.ts';
import type { Kind } from '../token.ts';
import { isOfWorkouts, isTally } from '../traits.ts';
import { type Asked, cannotApply, dayNoun, hasThreshold, type ShapeRule, usedIf } from './shape.ts';

/** With no period, "did I work out" and "did I close my rings" are about the last time. */
export const latestOccasion: ShapeRule = (asked) => {
  const { tokens, lead, days, isNarrowed, isCompared } = asked;
  const isOfAnyTime = tokens.has(
    'ever',
    'perfect',
    'present',
    'order',
    'aggregate',
    'noun',
    'rate',
    'grouping',
  );
  const saysWhen = days !== undefined || isNarrowed || isCompared || isOfAnyTime;
  const isOfSeveral = tokens.all('activity').length > 1;
  if (!tokens.has('whether') || saysWhen || isOfSeveral || hasThreshold(asked)) return undefined;
  if (lead.isFlag) return { aggregate: 'latest', uses: [] };
  return isOfWorkouts(lead) ? { order: 'newest', limit: 1, uses: [] } : undefined;
};

/** "My average pace now" is not that of the last run, and one weighing has no average. */
function assertAggregateFits(asked: Asked, limit: number): void {
  const { tokens, lead, aggregate } = asked;
  if (!aggregate) return;
  const isOfOneEvent = isOfEvents(lead) && !tokens.hasForm('now', 'order');
  if (limit === 1 && !isOfOneEvent) throw cannotApply(asked, 'aggregate');
}

/** "Was my last run faster" compares runs and not periods, and "in May and now" names two times. */
function assertHasOneTime(asked: Asked): void {
  const { tokens, lead, days = 1, isCompared } = asked;
  const asksFirst = tokens.one('order')?.end === 'oldest';
  const isUnclear = isCompared
    ? isOfEvents(lead) || asksFirst
    : days > 1 && tokens.hasForm('now', 'order');
  if (isUnclear) throw cannotApply(asked, 'order');
}

/** An amount has a row for each day, which does not tell when in the day the last of it came. */
function assertHasTimeOfDay({ tokens, lead, days }: Asked): void {
  const asksTime = tokens.hasForm('clock', 'when') || (tokens.has('when') && days === 1);
  if (asksTime && addsUp(lead) && !isOfEvents(lead)) {
    throw new Decline('it has the total of each day or hour, and not the time of one entry');
  }
}

/** "My latest weight and body fat" may be from different days. */
function isLatestOfEach(asked: Asked): boolean {
  const hasOwnRows = asked.hasSeveralMeasures && !isOfEvents(asked.lead);
  return hasOwnRows && !hasThreshold(asked);
}

/** How many "my latest runs" are. */
export const SEVERAL = 5;

function limitOf({ tokens }: Asked): number {
  const [word] = tokens.all('order');
  const isPlural = word !== undefined && tokens.next(word)?.form === 'plural';
  return tokens.one('number')?.value ?? (isPlural ? SEVERAL : 1);
}

/** "My last 5 runs", "when did I last swim", "my current weight". */
export const newestOrOldest: ShapeRule = (asked) => {
  const { tokens, lead, aggregate, isNarrowed } = asked;
  const order = tokens.one('order')?.end;
  if (!order) return undefined;
  const limit = limitOf(asked);
  const countsBackDays = limit > 1 && !isOfEvents(lead);
  if (countsBackDays && isNarrowed) throw new Decline('it cannot count back in such days');
  assertAggregateFits(asked, limit);
  assertHasOneTime(asked);
  assertHasTimeOfDay(asked);

  const uses: Kind[] = [
    'order',
    'number',
    'when',
    'aggregate',
    ...dayNoun(asked),
    ...usedIf(!isTally(lead), 'count'),
    ...usedIf(!aggregate, 'each'),
  ];
  // "Did it go up last time" needs the time before too.
  if (aggregate === 'trend' && limit === 1) {
    if (!tokens.has('whether')) throw cannotApply(asked, 'aggregate');
    return { order, limit: 2, uses };
  }
  const asksLatest = order === 'newest' && limit === 1;
  if (asksLatest && isLatestOfEach(asked)) return { aggregate: 'latest', uses };
  return { aggregate, order, limit, uses };
};
