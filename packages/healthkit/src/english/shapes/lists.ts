// Shapes that ask which or when, and are answered by several rows.
import { addsUp, isOfEvents } from '../../query/measures/measure.ts';
import { isSpan } from '../../query/plan.ts';
import type { Kind } from '../token.ts';
import { canHappen, isClock, isFrequent, isTally } from '../traits.ts';
import {
  type Asked,
  cannotApply,
  dayNoun,
  grainsOf,
  hasDayNoun,
  hasTest,
  hasThreshold,
  isHabit,
  type Shape,
  type ShapeRule,
  usedIf,
} from './shape.ts';
import { withSpans } from './spans.ts';

/** "When was my heart rate over 180" gets a row for each day, and not for each reading. */
function listOfMatches(asked: Asked): Shape {
  const { lead, filters } = asked;
  const uses: Kind[] = ['when', ...dayNoun(asked)];
  if (!isFrequent(lead)) return { aggregate: 'list', uses };
  if (!lead.high) return { aggregate: 'mean', group_by: 'day', uses };
  const asksLows = filters.every(({ op }) => op === '<' || op === '<=');
  return { aggregate: asksLows ? 'min' : 'max', group_by: 'day', uses };
}

/** "The pace of each run". Its "average heart rate" is a figure of each run too. */
export const eachEvent: ShapeRule = (asked) => {
  const { tokens, lead, aggregate } = asked;
  if (!tokens.has('each') || !isOfEvents(lead)) return undefined;
  if (aggregate && aggregate !== 'mean') return undefined;
  const namesOwnColumns = grainsOf(asked, 'noun').every(
    (grain) => grain === 'day' || grain === 'activity',
  );
  return {
    aggregate: 'list',
    uses: ['each', 'count', 'aggregate', ...usedIf(namesOwnColumns, 'noun')],
  };
};

/** "Which days of the week do I train", "what exercises did I do". */
export const byKind: ShapeRule = (asked) => {
  const { tokens, aggregate } = asked;
  const namesKind = grainsOf(asked, 'noun').some((grain) => !isSpan(grain));
  const countsKinds = grainsOf(asked, 'noun').includes('exercise');
  if (!namesKind || (tokens.has('count') && !countsKinds)) return undefined;
  return {
    aggregate,
    group_by: tokens.one('noun')?.grain,
    uses: ['noun', 'habit', 'when', 'aggregate', 'count'],
  };
};

/** "When do I usually run" asks for hours, and "when did I run" for dates. */
export const timing: ShapeRule = (asked) => {
  const { tokens, lead } = asked;
  if (!tokens.has('when') || isClock(lead)) return undefined;
  const asksHours = isHabit(asked) && addsUp(lead) && !hasThreshold(asked);
  if (asksHours) return { group_by: 'hour', uses: ['when', 'habit'] };
  const isOfFewReadings =
    asked.days === 1 && lead.samples !== undefined && !addsUp(lead) && !isFrequent(lead);
  return hasTest(asked) || isOfFewReadings ? listOfMatches(asked) : undefined;
};

function picksDays(asked: Asked): boolean {
  const { lead } = asked;
  if (isOfEvents(lead)) return isTally(lead) && hasDayNoun(asked);
  return hasThreshold(asked) || (hasDayNoun(asked) && canHappen(lead));
}

/** "Days over 10,000 steps" are listed. "Rest days" are counted, unless it asks which. */
export const matches: ShapeRule = (asked) => {
  const { tokens, aggregate } = asked;
  if (!picksDays(asked) || tokens.has('count', 'times')) return undefined;
  if (aggregate) throw cannotApply(asked, 'aggregate');
  if (hasThreshold(asked) || tokens.has('what', 'listing')) return listOfMatches(asked);
  return { ...withSpans(asked, 'days'), uses: ['noun', 'rate', 'grouping'] };
};
