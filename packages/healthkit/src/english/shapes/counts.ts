// Shapes that count rows.

import { addsUp } from '../../query/measures/measure.ts';
import { Decline } from '../decline.ts';
import { isTally } from '../traits.ts';
import {
  type Asked,
  asksHowMany,
  grainsOf,
  groupingOf,
  hasThreshold,
  isHabit,
  type ShapeRule,
  usedIf,
} from './shape.ts';
import { asFrequency, withSpans } from './spans.ts';

function asksNumber(asked: Asked): boolean {
  const { tokens, aggregate, isCompared, hasSeveralMeasures } = asked;
  if (tokens.has('count', 'times', 'grouping', 'rate', 'whether')) return true;
  const setsSideBySide = isCompared || hasSeveralMeasures || asked.comparesTopics;
  return aggregate !== undefined || setsSideBySide || isHabit(asked);
}

/** "How often do I run, and how far" asks for the size of one run, and not of a week's. */
export const frequencyAndSize: ShapeRule = (asked) => {
  const { tokens, lead, hasSeveralMeasures } = asked;
  const [joint] = tokens.all('conjunction');
  if (!isTally(lead) || !hasSeveralMeasures || !joint) return undefined;
  const size = tokens.after(joint);
  const asksRate = isHabit(asked) || tokens.before(joint).has('rate');
  const asksSum = size.has('rate', 'count', 'amount') || asked.aggregate === 'total';
  if (!asksRate || asksSum || !size.has('quantity') || tokens.has('grouping')) return undefined;
  const isWeekly = grainsOf(asked, 'rate').every((grain) => grain === 'week');
  if (!isWeekly || (asked.aggregate ?? 'mean') !== 'mean')
    throw new Decline('it cannot give such a rate beside the size of one workout');
  // The mean of a tally is its number in a week.
  return { aggregate: 'mean', uses: ['count', 'times', 'aggregate', 'rate', 'habit'] };
};

/** "How many runs last month". With no word that asks for their number, they are listed. */
export const countOfEvents: ShapeRule = (asked) => {
  const { tokens, lead, aggregate } = asked;
  if (!isTally(lead)) return undefined;
  if (!asksNumber(asked)) return { aggregate: 'list', uses: [] };
  // "How consistent are my workouts" is seen in each week's number.
  if (aggregate === 'stddev')
    return { group_by: groupingOf(asked) ?? 'week', uses: ['aggregate', 'grouping'] };
  const isMean = aggregate === 'mean';
  const figure = withSpans(asked, isMean ? undefined : aggregate);
  const asksIfEnough = usedIf(tokens.has('present'), 'enough');
  return {
    ...(isMean || isHabit(asked) ? asFrequency(figure) : figure),
    uses: ['count', 'times', 'aggregate', 'rate', 'grouping', 'habit', ...asksIfEnough],
  };
};

/** "How many times did I weigh myself", "how many readings were above 140". */
export const countOfReadings: ShapeRule = (asked) => {
  const { tokens, lead } = asked;
  if (addsUp(lead) || !lead.samples) return undefined;
  const namesReadings = hasThreshold(asked) || tokens.has('readings');
  const counts = tokens.has('times') || (asksHowMany(asked) && namesReadings);
  if (!counts) return undefined;
  return { aggregate: 'count', group_by: groupingOf(asked), uses: ['count', 'times', 'grouping'] };
};
