// Shapes that count the days which pass a test.
import { isCounted } from '../../query/aggregates.ts';
import { addsUp, isOfEvents, isOfNights, isOfSets } from '../../query/measures/measure.ts';
import { Decline } from '../decline.ts';
import type { Kind } from '../token.ts';
import { canHappen, isFrequent } from '../traits.ts';
import {
  type Asked,
  asksHowMany,
  cannotApply,
  dayNoun,
  type Figure,
  groupingOf,
  hasDayNoun,
  hasTest,
  hasThreshold,
  isHabit,
  type ShapeRule,
} from './shape.ts';
import { asFrequency, withSpans } from './spans.ts';

/** "My longest streak of 10,000 steps". With no word for it and no period, it is the current one. */
export const streak: ShapeRule = (asked) => {
  const { tokens, lead, aggregate, days } = asked;
  if (aggregate !== 'streak') return undefined;
  const asksShortest = tokens.one('extreme')?.end === 'min';
  const asksFirst = tokens.one('order')?.end === 'oldest';
  const countsDays = hasTest(asked) && !isFrequent(lead);
  if (asksShortest || asksFirst || !countsDays) {
    throw new Decline('it knows only the longest and the current streak of days that pass a test');
  }
  const asksLongest = tokens.has('extreme') || days !== undefined;
  const isCurrent = tokens.has('order') || !asksLongest;
  return {
    aggregate,
    order: isCurrent ? 'newest' : undefined,
    uses: ['aggregate', 'extreme', 'order', 'count', 'when', ...dayNoun(asked)],
  };
};

/** "What percent of days do I close my rings". */
export const share: ShapeRule = (asked) => {
  const isOfDays = hasDayNoun(asked) || !isOfEvents(asked.lead);
  if (!asked.tokens.has('percent') || !isOfDays || !hasTest(asked)) return undefined;
  return {
    aggregate: 'share',
    group_by: groupingOf(asked),
    uses: ['percent', 'grouping', 'times', ...dayNoun(asked)],
  };
};

/** "How many times did I sleep under 6 hours" counts days, since it happens once a day at most. */
function happensByDay(asked: Asked): boolean {
  const { tokens, lead } = asked;
  if (isOfSets(lead))
    return tokens.has('times') || (tokens.hasForm('plural', 'workout') && !tokens.has('measure'));
  if (isOfEvents(lead)) return false;
  if (hasThreshold(asked)) return addsUp(lead) || isOfNights(lead) || isFrequent(lead);
  return tokens.has('times') && canHappen(lead) && !isCounted(lead);
}

/** "Did I close my rings this week", but not "which days did I close them". */
function countsClosings({ tokens, days, hasSeveralMeasures }: Asked): boolean {
  const asksWhich = tokens.has('order', 'when', 'what', 'listing');
  return days !== 1 && !hasSeveralMeasures && !asksWhich;
}

function countsDays(asked: Asked): boolean {
  if (asked.lead.isFlag) return countsClosings(asked);
  const counts = asked.tokens.has('times') || asksHowMany(asked);
  if (!hasDayNoun(asked)) return counts && happensByDay(asked);
  const totalsDays = asked.aggregate === 'total' && hasThreshold(asked);
  return counts || totalsDays;
}

/** "How many days was my average heart rate above 80". */
function daysByTheirMean(asked: Asked): Figure {
  const { lead, filters, aggregate } = asked;
  const testsMean = aggregate === 'mean' && hasThreshold(asked) && !addsUp(lead);
  if (!testsMean) throw cannotApply(asked, 'aggregate');
  const ofMeans = filters.map((filter) => ({ ...filter, of_mean: true }));
  return { ...withSpans(asked, 'days'), filters: ofMeans };
}

/** "How many days did I get over 10,000 steps". */
export const countOfDays: ShapeRule = (asked) => {
  if (!countsDays(asked)) return undefined;
  const { tokens, aggregate } = asked;
  const uses: Kind[] = [
    'count',
    'times',
    'aggregate',
    'rate',
    'grouping',
    'habit',
    ...dayNoun(asked),
  ];
  const isMeanRate = aggregate === 'mean' && tokens.has('rate');
  if (aggregate && aggregate !== 'total' && !isMeanRate) return { ...daysByTheirMean(asked), uses };
  const figure = withSpans(asked, 'days');
  const asksHowOften = tokens.has('times') && isHabit(asked);
  return { ...(asksHowOften ? asFrequency(figure) : figure), uses };
};
