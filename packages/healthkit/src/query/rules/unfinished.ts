// Which days are not over, and which figures and tests have to leave them out.
import type { Facts } from '../facts.ts';
import { addsUp, isOfEvents, isOfNights, isOfSets, type Measure } from '../measures/measure.ts';
import { isOneDay } from '../periods.ts';
import {
  hasAggregate,
  isRanked,
  isSpan,
  isSum,
  type Part,
  type Plan,
  picksRows,
  type Test,
} from '../plan.ts';
import type { Aggregate } from '../query.ts';
import { countsRecords } from './extents.ts';
import { isLowerBound, keepsRows, testsDailySum } from './tests.ts';

const LOWERED_BY_PART_DAY: Aggregate[] = ['mean', 'median', 'min', 'range', 'stddev', 'trend'];

export function unfinishedDaysOf(measure: Measure, facts: Facts): string[] {
  // A night is over when it gets its date, and Hevy's log does not end where an export does.
  if (isOfNights(measure)) return [];
  if (isOfSets(measure)) return [facts.today];
  const own = facts.types.filter(({ type }) => measure.types.includes(type));
  // Where the data goes on after a day, a later push has completed it.
  const isCompleted = (day: string) =>
    own.length > 0 && own.every(({ last_date }) => last_date > day);
  return facts.unfinishedDays.filter((day) => day === facts.today || !isCompleted(day));
}

/** Whether a day's figure grows until the day ends. */
export const growsAllDay = (measure: Measure): boolean =>
  (addsUp(measure) && !isOfNights(measure)) || measure.movesAllDay === true;

/** Whether a day that is not over would distort this aggregate. */
export function needsWholeDays(part: Part, aggregate: Aggregate): boolean {
  const { plan, figure, side } = part;
  const { measure } = figure;
  if (isOfNights(measure) || isOneDay(side.period)) return false;
  if (isRateOrShare(part)) return addsUp(measure) || isOfEvents(measure) || countsRecords(part);
  if (!growsAllDay(measure) || isOfEvents(measure)) return false;

  const ranksDays = picksRows(plan) || plan.groupBy === 'day';
  if (ranksDays && plan.order === 'lowest') return true;
  if (ranksDays && isRanked(plan) && measure.canFall) return true;
  if (plan.groupBy === 'day') return false;
  if (aggregate === 'max') return measure.canFall === true;
  return LOWERED_BY_PART_DAY.includes(aggregate);
}

export const isRateOrShare = ({ figure }: Part): boolean =>
  figure.per !== undefined || hasAggregate(figure, 'share');

/** Whether a day that passes now could fail by its end. */
function canStillFail(test: Test): boolean {
  const { measure, threshold, isNegated } = test;
  const isAboutOneEvent = isOfEvents(measure) && !testsDailySum(test);
  if (!threshold || isAboutOneEvent) return isNegated;
  if (!addsUp(measure)) return false;
  if (threshold.operator === '=' || measure.canFall) return true;
  return isLowerBound(threshold) === isNegated;
}

/** Whether a test gives no verdict on a day that is not over. */
export function testNeedsWholeDays(test: Test, part: Part): boolean {
  const { figure, side } = part;
  if (!side.filters.includes(test)) return canStillFail(test);
  if (keepsRows(test, figure) && isOfEvents(figure.measure)) return false;
  // In a rate or a share, a day that has not passed yet would count as failed.
  const canStillPass = addsUp(test.measure) || isOfEvents(test.measure);
  return canStillFail(test) || (canStillPass && isRateOrShare(part) && !isOneDay(side.period));
}

/** Otherwise the week in which the data begins would always have the lowest total. */
export function ranksWholeGroups({ order, having, groupBy, figures: [lead] }: Plan): boolean {
  const seeksLow = order === 'lowest' || (having !== undefined && !having.op.startsWith('>'));
  return seeksLow && isSum(lead) && isSpan(groupBy);
}
