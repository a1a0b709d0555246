// A yes-or-no question about a goal is answered by the figure, which says how near it came.
import { addsUp, isOfEvents } from '../../query/measures/measure.ts';
import { DAYS_OF_A_WEEK } from '../../query/periods.ts';
import { Decline } from '../decline.ts';
import { isClock, isOfWorkouts } from '../traits.ts';
import { type Asked, hasThreshold, isHabit, type Shape, type ShapeRule, usedIf } from './shape.ts';
import { spansOf, withSpans } from './spans.ts';

/** Up to here, a row for each day is a short answer. */
const DAYS_OF_A_MONTH = 31;
const STEPS_OF_MANY_DAYS = 100_000;
const SUMS_OF_WORKOUTS = /^workout(?:s|_distance|_duration|_energy|_elevation)$|^zone_/;

/** "Am I getting 150 minutes a week", "did I hit 10,000 steps every day". */
function goalPerSpan(asked: Asked): Shape | undefined {
  const { rate, grouping } = spansOf(asked);
  if (!rate && !grouping) return undefined;
  const asksUsual = isHabit(asked) || asked.aggregate === 'mean';
  const isMean = rate !== undefined && asksUsual;
  const figure = isMean ? withSpans(asked, 'mean') : { group_by: rate ?? grouping };
  return { ...figure, uses: ['rate', 'grouping', 'habit', ...usedIf(isMean, 'aggregate')] };
}

/** "Do I get 8 hours of sleep", "did I average 10,000 steps last week". */
function goalOfMean(asked: Asked): Shape | undefined {
  const { tokens, aggregate } = asked;
  const asksUsual = aggregate === 'mean' || (isHabit(asked) && !aggregate);
  if (!asksUsual || tokens.has('noun', 'when', 'count', 'amount', 'ever')) return undefined;
  return { aggregate: 'mean', uses: ['aggregate', 'habit'] };
}

/** "Did I hit 20,000 steps last week" may be about one day or the sum, and the days show both. */
function goalOfPeriod({ tokens, lead, days, aggregate, filters }: Asked): Shape | undefined {
  if (!days || !tokens.has('whether') || tokens.has('noun', 'ever')) return undefined;
  const isWeeklyGoal = lead.name === 'AppleExerciseTime' && days <= DAYS_OF_A_WEEK;
  const isBeyondADay =
    lead.name === 'StepCount' && filters.every(({ value }) => value >= STEPS_OF_MANY_DAYS);
  if (isWeeklyGoal || isBeyondADay || aggregate === 'total')
    return { aggregate: 'total', uses: usedIf(aggregate === 'total', 'aggregate') };
  return days <= DAYS_OF_A_MONTH ? { group_by: 'day', uses: [] } : undefined;
}

/** "Did I run over 20 miles last week" may be about one run, or about all of them together. */
function assertIsOfOneWorkout({ tokens, lead, filters }: Asked): void {
  const asksWhether = tokens.has('whether') || tokens.has('rate');
  const picksWorkouts =
    tokens.has('ever', 'count', 'times', 'noun') || tokens.hasForm('plural', 'activity', 'workout');
  const testsSums = filters.some(({ measure = '' }) => SUMS_OF_WORKOUTS.test(measure));
  if (!isOfWorkouts(lead) || !asksWhether || picksWorkouts || !testsSums) return;
  throw new Decline(
    'it cannot tell whether one workout or their sum is meant by',
    tokens.textOf('threshold'),
  );
}

/** "Am I under 80 kg" gets the latest reading, and "did my pulse go over 180" the highest. */
function goalOfReading(asked: Asked): Shape | undefined {
  const { tokens, lead, days, aggregate, isNarrowed, isCompared } = asked;
  const [test, other] = asked.filters;
  if (tokens.has('whether') && aggregate === 'mean' && !tokens.has('noun', 'ever'))
    return { aggregate, filters: [], uses: ['aggregate'] };
  const asksMore = aggregate !== undefined || isCompared || tokens.has('noun', 'negation');
  if (!tokens.has('whether') || asksMore || other || isClock(lead)) return undefined;
  const isOfOtherTimes = days !== undefined || isNarrowed || tokens.has('ever');
  if (tokens.hasForm('now', 'whether') && !isOfOtherTimes)
    return { aggregate: 'latest', filters: [], uses: [] };
  const isUpward = test?.op === '>' || test?.op === '>=';
  return { order: isUpward ? 'highest' : 'lowest', limit: 1, filters: [], uses: [] };
}

/** "Did I hit 10,000 steps yesterday". */
export const goal: ShapeRule = (asked) => {
  const { lead, days } = asked;
  if (!hasThreshold(asked)) return undefined;
  assertIsOfOneWorkout(asked);
  if (isOfEvents(lead)) return undefined;
  if (!addsUp(lead)) return goalOfReading(asked);
  if (days === 1) return { filters: [], uses: [] };
  const shape = goalPerSpan(asked) ?? goalOfMean(asked) ?? goalOfPeriod(asked);
  return shape && { ...shape, filters: [] };
};
