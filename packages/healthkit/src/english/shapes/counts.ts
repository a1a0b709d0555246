// Shapes that count rows.
import { addsUp } from '../../query/measures/measure.ts';
import { isTally } from '../traits.ts';
import {
  type Asked,
  asksHowMany,
  groupingOf,
  hasThreshold,
  isHabit,
  type ShapeRule,
} from './shape.ts';
import { asFrequency, withSpans } from './spans.ts';

function asksNumber(asked: Asked): boolean {
  const { tokens, aggregate, isCompared, hasSeveralMeasures } = asked;
  if (tokens.has('count', 'times', 'grouping', 'rate', 'whether')) return true;
  const setsSideBySide = isCompared || hasSeveralMeasures || asked.comparesTopics;
  return aggregate !== undefined || setsSideBySide || isHabit(asked);
}

/** "How many runs last month". With no word that asks for their number, they are listed. */
export const countOfEvents: ShapeRule = (asked) => {
  const { lead, aggregate } = asked;
  if (!isTally(lead)) return undefined;
  if (!asksNumber(asked)) return { aggregate: 'list', uses: [] };
  const isMean = aggregate === 'mean';
  const figure = withSpans(asked, isMean ? undefined : aggregate);
  return {
    ...(isMean || isHabit(asked) ? asFrequency(figure) : figure),
    uses: ['count', 'times', 'aggregate', 'rate', 'grouping', 'habit'],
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
