// Shapes that ask for a record: the highest, the best, the longest.
import { isOfEvents, isOfNights } from '../../query/measures/measure.ts';
import type { Aggregate } from '../../query/query.ts';
import { Decline } from '../decline.ts';
import { isClock, isLoad, isTally } from '../traits.ts';
import { type End, endOf } from './ends.ts';
import {
  type Asked,
  cannotApply,
  dayNoun,
  groupingOf,
  type Shape,
  type ShapeRule,
} from './shape.ts';
import { topRows, USES } from './top-rows.ts';

const AGGREGATES: Record<End, Aggregate> = { highest: 'max', lowest: 'min' };
/** Over a period, "my latest bedtime" is the most late one. */
export const latestClock: ShapeRule = ({ tokens, lead, days, isNarrowed }) => {
  if (!tokens.hasForm('latest', 'order') || !isClock(lead)) return undefined;
  const isAmongSeveral = days !== undefined || isNarrowed || tokens.has('ever', 'perfect');
  if (!isAmongSeveral) {
    throw new Decline(
      'it cannot tell whether the last or the most late is meant by',
      tokens.textOf('order'),
    );
  }
  return { order: 'highest', limit: 1, uses: ['order', 'when'] };
};

/** "Max heart rate on my last run". */
function withinLatest({ tokens, lead }: Asked, end: End): Shape | undefined {
  const order = tokens.one('order')?.end;
  if (!order || !isOfEvents(lead) || isTally(lead)) return undefined;
  const limit = tokens.one('number')?.value ?? 1;
  return { aggregate: AGGREGATES[end], order, limit, uses: [...USES, 'order', 'number'] };
}

/** "Highest heart rate by month" and "my bench and squat PRs" have a record for each. */
function recordOfEach(asked: Asked, end: End): Shape | undefined {
  const { tokens, lead, isCompared, listsTopics, listsKinds } = asked;
  const isGrouped = tokens.has('grouping') && !isTally(lead);
  const isOfEachLift = tokens.hasForm('plural', 'extreme') && isLoad(lead);
  // "The distance and pace of my longest run" are those of one run.
  const picksOneRow = isOfEvents(lead) && !listsKinds && tokens.one('extreme')?.sense !== undefined;
  const hasSeveral = isOfEachLift || ((listsTopics || asked.comparesTopics) && !picksOneRow);
  const isOfEachTopic = hasSeveral && !tokens.has('noun', 'number');
  if (!isGrouped && !isCompared && !isOfEachTopic) return undefined;
  return {
    aggregate: AGGREGATES[end],
    group_by: groupingOf(asked),
    uses: [...USES, 'grouping', ...dayNoun(asked)],
  };
}

export const ranking: ShapeRule = (asked) => {
  const extreme = asked.tokens.one('extreme');
  if (!extreme) return undefined;
  // In "was September my best month", the period is the one to be ranked among all.
  const isPeak = extreme.form === 'peak';
  if (asked.tokens.has('whether') && asked.days && !asked.isCompared && !isPeak)
    throw cannotApply(asked, 'extreme');
  // "How many runs, and what was the longest" are two questions.
  const before = asked.tokens.before(extreme);
  if (
    before.has('count', 'times', 'amount', 'aggregate') &&
    before.hasBefore('conjunction', 'what')
  )
    throw cannotApply(asked, 'extreme');
  // In "my day with the most steps, and how did I sleep", the row's night would be the one before.
  if (asked.tokens.has('sleep') && asked.tokens.has('noun') && !isOfNights(asked.lead))
    throw cannotApply(asked, 'sleep');
  const end = endOf(extreme, asked.lead);
  return withinLatest(asked, end) ?? recordOfEach(asked, end) ?? topRows(asked, extreme, end);
};
