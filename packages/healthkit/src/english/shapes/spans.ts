// Applies a question's "by month", "per week" and "daily" to its aggregate.
import { addsUp, isOfEvents, isOfNights } from '../../query/measures/measure.ts';
import { isSpan } from '../../query/plan.ts';
import type { Aggregate, Grouping } from '../../query/query.ts';
import { Decline } from '../decline.ts';
import { type Asked, type Figure, grainsOf, groupingOf, isHabit, isStatistic } from './shape.ts';

interface Spans {
  rate: Grouping | undefined;
  grouping: Grouping | undefined;
  /** "Daily" beside another span is about the rows, and groups nothing: "daily steps by month". */
  isDaily: boolean;
}

const cannotAddRate = ({ tokens }: Asked) =>
  new Decline('it cannot also apply', tokens.all('rate').at(-1)?.text);

export function spansOf(asked: Asked): Spans {
  const grouping = groupingOf(asked);
  const rates = grainsOf(asked, 'rate').filter((grain) => grain !== grouping);
  const hasAnotherSpan = rates.length > 1 || grouping !== undefined;
  const isDaily = rates.includes('day') && hasAnotherSpan;
  const [rate, extra] = isDaily ? rates.filter((grain) => grain !== 'day') : rates;
  if (extra) throw cannotAddRate(asked);
  return { rate, grouping, isDaily };
}

/** Whether the figure has one value a day, as steps have and workouts have not. */
const isOfDays = ({ lead }: Asked, aggregate: Aggregate | undefined) =>
  !isOfEvents(lead) && aggregate !== 'days';

/** "Average steps a day" is one figure, and "steps per day last week" a series. */
function perDay(asked: Asked, aggregate: Aggregate | undefined): Figure {
  const isOfAnyDay = !asked.days && !asked.tokens.has('listing');
  const asksUsual = isOfAnyDay || isHabit(asked) || asked.isCompared;
  if (isStatistic(aggregate) || asksUsual) return { aggregate: aggregate ?? 'mean' };
  return { aggregate, group_by: 'day' };
}

/** "Monthly average steps" is each month's mean. */
const isMeanOfEach = ({ tokens, lead }: Asked) =>
  tokens.hasForm('adjective', 'rate') && tokens.hasBefore('rate', 'aggregate') && !isOfEvents(lead);

/** "Steps per week" is a series, and "average steps per week" is one figure. */
function isRate(asked: Asked, aggregate: Aggregate | undefined): boolean {
  const { tokens, lead, isCompared } = asked;
  const hasSum = aggregate === 'days' || (addsUp(lead) && !isOfNights(lead));
  if (!hasSum || isMeanOfEach(asked)) return false;
  const asksUsual = asked.aggregate === 'mean' || isHabit(asked);
  return asksUsual || isCompared || tokens.has('grouping');
}

/** A day has one total, so "the median of each night" is one figure. */
function grouped(
  asked: Asked,
  aggregate: Aggregate | undefined,
  grouping: Grouping | undefined,
): Figure {
  const hasDailyTotals = isOfDays(asked, aggregate) && addsUp(asked.lead);
  const isAcrossDays = grouping === 'day' && hasDailyTotals && isStatistic(aggregate);
  return isAcrossDays ? { aggregate } : { aggregate, group_by: grouping };
}

/** "Daily steps by month" and "workouts a day by month". */
function dailyFigure(
  asked: Asked,
  aggregate: Aggregate | undefined,
  group_by: Grouping | undefined,
): Figure {
  if (isOfDays(asked, aggregate)) return { aggregate: aggregate ?? 'mean', group_by };
  return { aggregate, group_by, per: 'day' };
}

/** A median has no rate, and one day's rate per week would be seven times what happened. */
function assertHasRate(asked: Asked, aggregate: Aggregate = 'total'): void {
  const isOfSums = aggregate === 'total' || aggregate === 'mean' || aggregate === 'days';
  if (asked.days === 1 || !isOfSums) throw cannotAddRate(asked);
}

export function withSpans(asked: Asked, aggregate: Aggregate | undefined): Figure {
  const { rate, grouping, isDaily } = spansOf(asked);
  if (isDaily) return dailyFigure(asked, aggregate, grouping ?? rate);
  if (!rate) return grouped(asked, aggregate, grouping);
  if (rate === 'day' && isOfDays(asked, aggregate)) return perDay(asked, aggregate);
  if (isSpan(rate) && isRate(asked, aggregate)) {
    assertHasRate(asked, aggregate);
    return { aggregate: aggregate === 'days' ? 'days' : 'total', per: rate, group_by: grouping };
  }
  if (grouping) throw cannotAddRate(asked);
  return { aggregate, group_by: rate };
}

/** "How often do I run" is a rate per week, unless it names a span of its own. */
export const asFrequency = (figure: Figure): Figure =>
  figure.per || figure.group_by ? figure : { ...figure, per: 'week' };
