// The shape of any other question: a figure, or a series of them.

import { isCounted } from '../../query/aggregates.ts';
import { addsUp, isOfEvents, isOfNights, isOfSets } from '../../query/measures/measure.ts';
import type { Aggregate } from '../../query/query.ts';
import { growsAllDay } from '../../query/rules/unfinished.ts';
import { Decline } from '../decline.ts';
import type { Kind } from '../token.ts';
import { canHappen, hasLength, isClock, isFrequent, isOfWorkouts } from '../traits.ts';
import {
  type Asked,
  cannotApply,
  type Figure,
  hasThreshold,
  isHabit,
  type Shape,
  usedIf,
} from './shape.ts';
import { asFrequency, withSpans } from './spans.ts';

/** A longer period is shown by month. */
const MOST_DAYS_SHOWN = 120;

/** "Average steps on Monday" may mean Mondays. */
function assertHasMean({ tokens, lead, aggregate, days, isCompared }: Asked): void {
  if (days !== 1 || isCompared) return;
  const hasOneTotal = addsUp(lead) && !isOfEvents(lead);
  const asksMean = tokens.has('habit') || (aggregate === 'mean' && hasOneTotal);
  if (asksMean) throw new Decline('one day has no mean');
}

/** "How many pounds" is an amount, but "how many weights" is nothing. */
function assertCanCount({ tokens, lead, aggregate }: Asked): void {
  const hasAmount = addsUp(lead) || isOfSets(lead) || aggregate !== undefined || tokens.has('unit');
  if (tokens.has('count') && !hasAmount)
    throw new Decline('it cannot count', tokens.textOf('count'));
}

/** "How long have I been lifting" may ask since when. */
function assertAsksSum({ tokens, lead, days }: Asked): void {
  const isOngoing =
    tokens.hasForm('ongoing', 'perfect') && !tokens.has('amount', 'count', 'aggregate');
  if (isOngoing && days === undefined && lead.name === 'workout_duration')
    throw new Decline('it cannot tell whether a total or a first date is meant');
}

function asksSeries({ tokens, aggregate, isCompared, days }: Asked): boolean {
  const asksFigure = tokens.has('rate', 'grouping', 'count', 'amount', 'habit');
  if (aggregate || isCompared || asksFigure) return false;
  return tokens.has('listing') || (tokens.has('readings') && days !== undefined);
}

/** "Show my steps" is a row a day, and "show my weight" a row for each weighing. */
function series({ lead, days = Infinity, hasSeveralMeasures }: Asked): Figure | undefined {
  if (isOfEvents(lead)) {
    const asksOneSum = addsUp(lead) && !isOfSets(lead) && !hasSeveralMeasures;
    return asksOneSum ? undefined : { aggregate: 'list' };
  }
  if (days > MOST_DAYS_SHOWN) return { group_by: 'month' };
  const hasFewReadings = lead.samples !== undefined && !addsUp(lead) && !isFrequent(lead);
  if (hasFewReadings) return { aggregate: 'list' };
  return days === 1 ? undefined : { group_by: 'day' };
}

/** "How many steps did I take on weekends in May" is their sum. */
function asksSumOfSomeDays({ tokens, lead, days, isNarrowed, isCompared }: Asked): boolean {
  const isOfSomeDays = days !== undefined && isNarrowed && !isCompared;
  return isOfSomeDays && tokens.has('count') && addsUp(lead) && !isOfNights(lead);
}

/** "Sleep?" is last night, and "how many steps have I taken" today. "Ever" makes it all of them. */
function asksLatest({ tokens, lead, days, isNarrowed, isCompared }: Asked): boolean {
  const saysWhen = days !== undefined || isNarrowed || isCompared || tokens.has('grouping', 'ever');
  if (saysWhen || lead.table.coverage) return false;
  if (!tokens.has('perfect')) return true;
  return growsAllDay(lead) && !tokens.hasForm('ongoing', 'perfect');
}

/** "What percent of my sleep is REM" is about the nights in general. */
const isOfAllDays = ({ lead, days }: Asked) =>
  days === undefined && /_(?:sleep_percent|calorie_share)$/.test(lead.name);

/** "How long was my period in April" is about each one, of which a month can have two. */
function listsCycles(asked: Asked): boolean {
  const { tokens, lead, days, isCompared } = asked;
  const isOfSome = days !== undefined && !isCompared && !tokens.has('grouping', 'habit');
  return lead.table.row === 'cycle' && isOfSome;
}

/** "What did I do for legs last week" names the lifts, and "how many sets" counts. */
function asksWhichLifts({ tokens, lead, days, aggregate, isCompared }: Asked): boolean {
  const asksWhat = tokens.has('what') && !tokens.has('measure', 'grouping', 'rate') && !aggregate;
  return lead.name === 'strength_sets' && asksWhat && days !== undefined && !isCompared;
}

function unsaidAggregate(asked: Asked): Aggregate | undefined {
  if (asked.tokens.has('rate')) return undefined;
  if (isOfAllDays(asked)) return 'mean';
  if (listsCycles(asked)) return 'list';
  if (isHabit(asked)) return isCounted(asked.lead) ? undefined : 'mean';
  if (asksSumOfSomeDays(asked)) return 'total';
  return asksLatest(asked) ? 'latest' : undefined;
}

/** "How much do I run" is a rate, while "how far do I run" is about a typical run. */
function asksWeeklyAmount({ tokens, lead, aggregate }: Asked): boolean {
  const saysOfWhat = aggregate !== undefined || tokens.has('habit', 'burning', 'rate', 'grouping');
  if (tokens.has('muscle')) return addsUp(lead) && !saysOfWhat;
  return isOfWorkouts(lead) && addsUp(lead) && tokens.has('amount') && !saysOfWhat;
}

/** "How long do I usually meditate" leaves out the days without. */
function asksLengthOfOne(asked: Asked): boolean {
  const { tokens, lead, aggregate } = asked;
  const asksUsual = aggregate === 'mean' || (isHabit(asked) && !aggregate);
  const isNowAndThen = canHappen(lead) && !isOfEvents(lead) && hasLength(lead);
  return asksUsual && isNowAndThen && tokens.has('quantity') && !tokens.has('rate', 'grouping');
}

/** "How many drinks do I have" is a rate. */
function aggregated(asked: Asked): Figure {
  if (isHabit(asked) && asksWeeklyAmount(asked)) return { aggregate: 'total', per: 'week' };
  if (asksWhichLifts(asked))
    return asked.days === 1 ? { aggregate: 'list' } : { group_by: 'exercise' };
  if (asksLengthOfOne(asked)) return { aggregate: 'mean', filters: [{ op: '>', value: 0 }] };
  const found = withSpans(asked, asked.aggregate ?? unsaidAggregate(asked));
  const asksHowOften = isCounted(asked.lead) && isHabit(asked) && !asked.tokens.has('rate');
  if (!asksHowOften) return found;
  // "How many drinks do I have when I drink" is about one such day.
  return asked.hasCondition
    ? { ...found, aggregate: found.aggregate ?? 'mean' }
    : asFrequency(found);
}

/** "Did I sleep enough" gets the amount, but "how much sleep is enough" asks for advice. */
const asksWhetherEnough = ({ tokens, lead }: Asked) =>
  addsUp(lead) && tokens.has('whether', 'present') && !tokens.has('amount', 'count', 'what');

/** "Average steps last month". */
export function figure(asked: Asked): Shape {
  const { lead, days } = asked;
  assertHasMean(asked);
  assertCanCount(asked);
  assertAsksSum(asked);
  if (hasThreshold(asked) && !isOfEvents(lead)) throw cannotApply(asked, 'threshold');
  const uses: Kind[] = [
    'aggregate',
    'rate',
    'grouping',
    'count',
    'habit',
    ...usedIf(isCounted(lead), 'times'),
    ...usedIf(isClock(lead), 'when'),
    ...usedIf(days === 1, 'reaching'),
    ...usedIf(asksWhetherEnough(asked), 'enough'),
  ];
  const shown = asksSeries(asked) ? series(asked) : undefined;
  return { ...(shown ?? aggregated(asked)), uses };
}
