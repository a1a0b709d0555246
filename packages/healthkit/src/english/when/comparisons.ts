// Reads what a question compares.
import { periodBefore } from '@vitals/core';
import { compact } from 'es-toolkit';
import { calendarPeriod, dayCount, isOneDay, periodText, SPANS } from '../../query/periods.ts';
import type { QuerySide } from '../../query/query.ts';
import { type Day, daysUpTo, isAfter, otherWeekdays, shift } from '../calendar.ts';
import { RECENT_DAYS } from '../dates/relative.ts';
import { Decline } from '../decline.ts';
import { datesOf, type Said, sharedSide, timesOf, type When, weekdaysOf } from './side.ts';

/** The two sides, as far as they differ. */
type Sides = [QuerySide, QuerySide];
type ComparisonRule = (said: Said) => Sides | undefined;

const DAYS_OF_NOW = 14;

const compares = ({ when }: Said) => when.has('comparison', 'comparative');

/** "In May and June", also without a word of comparison. */
const twoPeriods: ComparisonRule = ({ periods: [first, second] }) =>
  first && second && [datesOf(first), datesOf(second)];

/** "Weekdays vs weekends". */
const twoKindsOfDay: ComparisonRule = (said) => {
  const [first, second] = said.when.all('weekdays');
  if (!first || !second || !compares(said)) return undefined;
  return [weekdaysOf(first.days), weekdaysOf(second.days)];
};

/** "Mornings and evenings". */
const twoTimesOfDay: ComparisonRule = ({ when }) => {
  const [first, second] = when.all('hours');
  return first && second && [timesOf(first), timesOf(second)];
};

/** "On workout days vs rest days". */
const twoConditions: ComparisonRule = (said) => {
  const [first, second, third] = said.conditions;
  if (!first || !second || third || !compares(said)) return undefined;
  return [{ conditions: first }, { conditions: second }];
};

/** "Do I sleep more after a run" is against the other nights. */
const againstOtherDays: ComparisonRule = ({ conditions }) => {
  const [only, second] = conditions.flat();
  if (!only || second) return undefined;
  return [{ conditions: [only] }, { conditions: [{ ...only, negate: !only.negate }] }];
};

/** "Do I walk more on Sundays" is against the rest of the week. */
const againstOtherWeekdays: ComparisonRule = ({ when }) => {
  const days = when.one('weekdays')?.days;
  return days && [weekdaysOf(days), weekdaysOf(otherWeekdays(days))];
};

/** "Is my blood pressure higher in the morning" is against the rest of the day. */
const againstOtherHours: ComparisonRule = ({ when, periods }) => {
  const hours = when.one('hours');
  if (!hours || periods.some(isOneDay) || when.has('comparison')) return undefined;
  const rest = { ...hours, start: hours.end ?? 0, end: hours.start ?? 0 };
  return [timesOf(hours), timesOf(rest)];
};

/** "Yesterday vs my average" is against the days before it. */
const againstUsual: ComparisonRule = ({ when, periods: [period] }) => {
  if (!period || !when.has('usual')) return undefined;
  return [datesOf(period), datesOf(daysUpTo(period.from.subtract({ days: 1 }), RECENT_DAYS))];
};

const spanBefore = (today: Day, span: (typeof SPANS)[number]) =>
  calendarPeriod(shift(today, -1, span), span);

/** "How does this week compare" is against the last. */
const againstPrevious: ComparisonRule = ({ when, periods: [period], today }) => {
  if (!period?.to.equals(today)) return undefined;
  // In "compared to earlier this year", the period is the other side.
  if (when.hasBefore('comparison', 'period') && dayCount(period) > 2 * RECENT_DAYS) {
    const recent = daysUpTo(today, RECENT_DAYS);
    return [datesOf(recent), datesOf({ from: period.from, to: recent.from.subtract({ days: 1 }) })];
  }
  const span = SPANS.find((one) => calendarPeriod(today, one).from.equals(period.from));
  return [datesOf(period), datesOf(span ? spanBefore(today, span) : periodBefore(period))];
};

/** "More than last week" is about this week, and "lower than in March" about the last 30 days. */
const againstNow: ComparisonRule = ({ when, periods: [period], today }) => {
  if (!period || !when.hasBefore('comparison', 'period')) return undefined;
  const span = SPANS.find((one) => periodText(spanBefore(today, one)) === periodText(period));
  // Against a day long ago, today alone would say little, and may have no reading.
  const isLongAgo = period.to.until(today).days > RECENT_DAYS;
  const days = isLongAgo && isOneDay(period) ? DAYS_OF_NOW : dayCount(period);
  const recent = daysUpTo(today, Math.min(days, RECENT_DAYS));
  const now = span ? { from: calendarPeriod(today, span).from, to: today } : recent;
  return isAfter(now.from, period.to) ? [datesOf(now), datesOf(period)] : undefined;
};

/** "Am I sleeping less" sets the last 30 days against the 30 before. */
const recentChange: ComparisonRule = ({ when, periods, today, isOngoing, isOfOneTime }) => {
  if (periods.length > 0 || !when.has('comparative')) return undefined;
  // "Did I sleep more" and "is my HRV lower than usual" are about a day that they do not name.
  if (!isOngoing && (isOfOneTime || when.has('usual'))) return undefined;
  const recent = daysUpTo(today, RECENT_DAYS);
  return [datesOf(recent), datesOf(periodBefore(recent))];
};

/** "Did I walk more in May" is against the period before it. */
const againstPeriodBefore: ComparisonRule = ({ when, periods: [period] }) => {
  if (!period || when.has('comparison')) return undefined;
  return [datesOf(period), datesOf(periodBefore(period))];
};

const SIDES_THAT_ARE_SAID = [twoPeriods, twoKindsOfDay, twoTimesOfDay, twoConditions];
const SIDES_THAT_ARE_MEANT = [
  againstOtherDays,
  againstOtherWeekdays,
  againstOtherHours,
  againstUsual,
  againstPrevious,
  againstNow,
  againstPeriodBefore,
  recentChange,
];

function sidesOf(said: Said): Sides | undefined {
  const [stated, another] = compact(SIDES_THAT_ARE_SAID.map((rule) => rule(said)));
  if (another || said.when.all('hours').length > 2)
    throw new Decline('it can compare in only one way');
  if (stated || !compares(said) || said.comparesTopics) {
    // "My usual" would be a further side.
    said.when.only('usual').assertOnly();
    return stated;
  }
  // Alone, "or" needs both of its sides to be said.
  if (said.when.only('comparison', 'comparative').list.every(({ form }) => form === 'or'))
    throw new Decline('it cannot tell what to compare');
  const [meant] = compact(SIDES_THAT_ARE_MEANT.map((rule) => rule(said)));
  if (!meant) throw new Decline('it cannot tell what to compare');
  return meant;
}

export function whenOf(said: Said): When {
  const sides = sidesOf(said);
  const shared = sharedSide(said);
  return sides ? { ...shared, ...sides[0], compare_with: sides[1] } : shared;
}
