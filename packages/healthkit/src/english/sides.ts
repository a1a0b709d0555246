// Reads when a question is about, and what it compares.
import { type Period, periodBefore } from '@vitals/core';
import { compact, uniq, uniqBy } from 'es-toolkit';
import {
  calendarPeriod,
  dayCount,
  isOneDay,
  periodText,
  SPANS,
  WEEKDAYS,
} from '../query/periods.ts';
import type { Condition, Query, QuerySide } from '../query/query.ts';
import { type Day, daysUpTo, isAfter, otherWeekdays, shift } from './calendar.ts';
import type { Sentence } from './clauses.ts';
import { RECENT_DAYS } from './dates/relative.ts';
import { inSameYear } from './dates/years.ts';
import { Decline } from './decline.ts';
import type { Token, TokenOf } from './token.ts';
import type { Tokens } from './tokens.ts';

export type When = QuerySide & Pick<Query, 'compare_with'>;

interface Said {
  when: Tokens<Token>;
  periods: Period[];
  /** Those of each clause. */
  conditions: Condition[][];
  today: Day;
  /** Whether its measures or activities are what it compares: "running vs cycling". */
  comparesTopics: boolean;
  /** "Am I" and "have I". */
  isOngoing: boolean;
  /** "Did I". */
  isOfOneTime: boolean;
}

/** The two sides, as far as they differ. */
type Sides = [QuerySide, QuerySide];
type ComparisonRule = (said: Said) => Sides | undefined;

export const datesOf = ({ from, to }: Period) => ({
  start_date: from.toString(),
  end_date: to.toString(),
});

const weekdaysOf = (days: number[]): QuerySide => ({
  weekdays: WEEKDAYS.filter((_, at) => days.includes(at + 1)),
});

function timeText(hour: number): string {
  const minutes = Math.round(hour * 60);
  return [Math.floor(minutes / 60), minutes % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

function timesOf({ start = 0, end, text }: TokenOf<'hours'>): QuerySide {
  if (start >= 24 || (end ?? 0) > 24) throw new Decline('there is no such time as', text);
  return { start_time: timeText(start), end_time: timeText(end || 24) };
}

/** "February vs the year before". */
function earlierThan(period: Period, { span, text }: TokenOf<'earlier'>): Period {
  if (!span) return periodBefore(period);
  const dayAfter = period.to.add({ days: 1 });
  const to = dayAfter.subtract({ [span]: 1 }).subtract({ days: 1 });
  if (!isAfter(period.from, to)) throw new Decline('the periods overlap with', text);
  return { from: period.from.subtract({ [span]: 1 }), to };
}

const isWithinADay = (a: Day, b: Day) => Math.abs(a.until(b).days) <= 1;

/** "The last 7 days (October 7 to 14)" is one period, and its dates count. "Last night" stays. */
function restated(first: Period, second: TokenOf<'period'>): Period {
  const { from, to } = second.period;
  const overlaps = !isAfter(from, first.to) && !isAfter(first.from, to);
  const isNearlySame = isWithinADay(first.from, from) && isWithinADay(first.to, to);
  if (!overlaps || !isNearlySame) throw new Decline('it cannot also apply', second.text);
  return isOneDay(first) ? first : second.period;
}

export function periodsIn({ main, when }: Sentence): Period[] {
  const [first, second, third] = uniqBy(when.all('period'), ({ period }) => periodText(period));
  const earlier = when.one('earlier');
  if (third) throw new Decline('it compares two periods, and cannot add', third.text);
  const hasOneToCountFrom = !second && when.hasBefore('period', 'earlier');
  if (earlier && !hasOneToCountFrom) throw new Decline('it cannot count back with', earlier.text);
  if (!first) return [];
  if (earlier) return [first.period, earlierThan(first.period, earlier)];
  if (!second) return [first.period];
  const areTwo = main.has('conjunction') || when.has('comparison', 'comparative');
  return areTwo
    ? [inSameYear(first.period, second.period), second.period]
    : [restated(first.period, second)];
}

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
const againstPrevious: ComparisonRule = ({ periods: [period], today }) => {
  if (!period?.to.equals(today)) return undefined;
  const span = SPANS.find((one) => calendarPeriod(today, one).from.equals(period.from));
  return [datesOf(period), datesOf(span ? spanBefore(today, span) : periodBefore(period))];
};

/** "More than last week" is about this week, and "lower than in March" about the last 30 days. */
const againstNow: ComparisonRule = ({ when, periods: [period], today }) => {
  if (!period || !when.hasBefore('comparison', 'period')) return undefined;
  const span = SPANS.find((one) => periodText(spanBefore(today, one)) === periodText(period));
  const recent = daysUpTo(today, Math.min(dayCount(period), RECENT_DAYS));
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

const SIDES_THAT_ARE_SAID = [twoPeriods, twoKindsOfDay, twoTimesOfDay, twoConditions];
const SIDES_THAT_ARE_MEANT = [
  againstOtherDays,
  againstOtherWeekdays,
  againstOtherHours,
  againstUsual,
  againstPrevious,
  againstNow,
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
  const [meant] = compact(SIDES_THAT_ARE_MEANT.map((rule) => rule(said)));
  if (!meant) throw new Decline('it cannot tell what to compare');
  return meant;
}

function sharedSide({ when, periods: [period], conditions }: Said): QuerySide {
  const days = uniq(when.all('weekdays').flatMap((token) => token.days));
  const [hours] = when.all('hours');
  return {
    ...(period && datesOf(period)),
    ...(days.length > 0 && weekdaysOf(days)),
    ...(hours && timesOf(hours)),
    ...(conditions.length > 0 && { conditions: conditions.flat() }),
  };
}

export function whenOf(said: Said): When {
  const sides = sidesOf(said);
  const shared = sharedSide(said);
  return sides ? { ...shared, ...sides[0], compare_with: sides[1] } : shared;
}
