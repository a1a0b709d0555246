// Reads which figure is asked for, and for each what, where the question ranks nothing.

import { Decline } from '../query/decline.ts';
import type { Aggregate, Grain } from '../query/plan.ts';
import type { Clause } from './clause.ts';

/** A night's sleep and a typical Monday are means; a month's steps and distance are totals. */
export function usualFor(clause: Clause, grain: Grain | undefined): Aggregate {
  const isTypical =
    !clause.isEvents &&
    grain !== undefined &&
    grain !== 'day' &&
    (grain === 'weekday' || clause.plan.subject.of === 'sleep');
  return clause.measure.addsUp && !isTypical ? 'total' : 'mean';
}

export function aggregateFor(
  clause: Clause,
  asked: Aggregate | undefined,
  noun: Grain | undefined,
): Aggregate {
  const { slots, plan, measure, isEvents } = clause;
  const { subject, threshold } = plan;
  const [counts, times] = [slots.take('count'), slots.take('times')];
  if (noun && noun !== 'day') throw new Decline(`it cannot count or list by ${noun} here`);
  const hasTest = Boolean(threshold) || isEvents || subject.of === 'days';
  const countsDays = noun && hasTest && (counts || times || slots.has('percent'));
  if (countsDays && threshold && asked === 'mean' && measure.isReading) threshold.isOfMean = true;
  else if (countsDays && asked && asked !== 'total' && !slots.has('rate'))
    throw new Decline('it cannot place the aggregate');
  if (noun && hasTest && slots.take('percent')) return 'share';
  if (noun && hasTest && (counts || times || asked === 'total')) return 'days';
  if (subject.of === 'days' && (counts || times)) return 'days';
  if (noun && counts && !slots.has('rate')) throw new Decline('it cannot tell which days to count');

  const isUnmeasured =
    subject.of === 'workouts'
      ? !subject.quantity || Boolean(threshold && !clause.countsAmount && (counts || times))
      : isEvents && !plan.unit && Boolean(counts || times);
  if (
    isUnmeasured &&
    (counts ||
      times ||
      asked === 'total' ||
      ((plan.groupBy || slots.has('rate') || plan.scopes.length === 2) && !plan.take))
  ) {
    if (asked && asked !== 'total' && !(asked === 'mean' && slots.has('rate')))
      throw new Decline('it cannot tell what to measure');
    plan.isExplicit = asked === 'mean';
    if (times && clause.isHabit && !plan.groupBy && !slots.has('rate')) plan.per = 'week';
    return 'count';
  }
  if (isUnmeasured && asked) throw new Decline('it cannot tell what to measure of the workouts');
  const { period, weekdays, conditions } = plan.scopes[0];
  if (threshold && !isEvents) {
    // "Did I hit 10,000 steps yesterday" is answered by that day's figure.
    if (measure.addsUp && period?.from.equals(period.to) && !(asked || counts || times)) {
      [plan.threshold, plan.isExplicit] = [undefined, false];
      return 'total';
    }
    if ((times && !measure.isFrequent) || (counts && !asked && subject.of === 'sleep'))
      return 'days';
    if (asked || counts || times || !(noun || plan.take || slots.has('when')))
      throw new Decline('it cannot place the threshold');
  }
  if (times && measure.unit !== 'count') throw new Decline('it does not know how many times');
  if (counts && !measure.addsUp && !plan.unit && !asked)
    throw new Decline('these readings cannot be counted');
  if (clause.isHabit && isEvents && slots.has('when'))
    throw new Decline('it knows no times of day');
  if (asked) return asked;
  if (isUnmeasured || (threshold && !clause.countsAmount) || plan.take || subject.of === 'days')
    return 'list';
  if (slots.has('when') && measure.unit !== 'clock') {
    if (!isEvents) throw new Decline('it cannot tell which time is meant');
    return 'list';
  }
  if (clause.isHabit && !slots.has('rate')) return 'mean';

  const isFiltered = Boolean(weekdays) || conditions.length > 0;
  if (measure.isReading && !period && !isFiltered && !plan.groupBy && !slots.has('rate')) {
    plan.take = { end: 'last', count: 1 };
    return 'list';
  }
  plan.isExplicit = false;
  const wantsTotal = counts && period && subject.of === 'metric' && plan.scopes.length === 1;
  return isFiltered && !isEvents && !wantsTotal ? 'mean' : usualFor(clause, plan.groupBy);
}

/** "Steps per week" is a series, and "average steps per week" is one figure. */
export function readRates(clause: Clause): void {
  const { slots, plan, measure, isEvents } = clause;
  const rates = slots.takeAll('rate').map(({ grain }) => grain);
  const [rate, extra] =
    rates.length > 1 || plan.groupBy ? rates.filter((grain) => grain !== 'day') : rates;
  const isDaily = rates.includes('day') && rate !== 'day';
  if (extra || (rate && plan.groupBy && rate !== plan.groupBy) || (isDaily && isEvents))
    throw new Decline('it cannot group this');
  if (isDaily && !plan.isExplicit) plan.aggregate = 'mean';
  if (!rate || plan.groupBy) return;

  const isCount = plan.aggregate === 'count' || plan.aggregate === 'days';
  const wantsMean =
    (isCount
      ? plan.isExplicit && plan.aggregate === 'count'
      : plan.aggregate === 'mean' && plan.isExplicit) || clause.isHabit;
  const isOneRowADay = rate === 'day' && !isEvents;
  const isOfTotals =
    measure.addsUp &&
    !isDaily &&
    (isEvents || plan.subject.of === 'metric') &&
    ['day', 'week', 'month', 'year'].includes(rate);
  if (isOneRowADay && (wantsMean || ['median', 'spread', 'trend'].includes(plan.aggregate))) {
    if (!plan.isExplicit) plan.aggregate = 'mean';
  } else if (wantsMean && (isOfTotals || isCount)) {
    plan.per = rate;
    if (!isCount) plan.aggregate = 'total';
  } else if (['total', 'mean', 'count', 'days'].includes(plan.aggregate) || !measure.addsUp) {
    plan.groupBy = rate;
    if (!plan.isExplicit && !isCount && !isDaily) plan.aggregate = usualFor(clause, rate);
  } else throw new Decline(`it cannot take this per ${rate}`);
}
