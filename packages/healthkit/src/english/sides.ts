// Reads when a question is about, and what it compares.
import { type Period, periodBefore, type Temporal } from '@vitals/core';
import { uniq } from 'es-toolkit';
import { calendarPeriod, SPANS, WEEKDAYS } from '../query/periods.ts';
import type { Condition, Query, QuerySide } from '../query/query.ts';
import { isAfter, shift } from './calendar.ts';
import { Decline } from './decline.ts';
import { inSameYear, RECENT_DAYS } from './periods.ts';
import type { Token } from './token.ts';
import type { Tokens } from './tokens.ts';

export type When = QuerySide & Pick<Query, 'compare_with'>;

interface Said {
  when: Tokens<Token>;
  periods: Period[];
  /** Those of each clause. */
  conditions: Condition[][];
  today: Temporal.PlainDate;
}

/** Gives the two sides, as far as they differ. */
type ComparisonRule = (said: Said) => [QuerySide, QuerySide] | undefined | false;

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

function timesOf({ start = 0, end, text }: Token & { is: 'hours' }): QuerySide {
  if (start >= 24 || (end ?? 0) > 24) throw new Decline('there is no such time as', text);
  return { start_time: timeText(start), end_time: timeText(end || 24) };
}

function earlierThan(period: Period, { span, text }: Token & { is: 'earlier' }): Period {
  if (!span) return periodBefore(period);
  const to = period.to
    .add({ days: 1 })
    .subtract({ [span]: 1 })
    .subtract({ days: 1 });
  if (!isAfter(period.from, to)) throw new Decline('the periods overlap with', text);
  return { from: period.from.subtract({ [span]: 1 }), to };
}

export function periodsIn(when: Tokens<Token>): Period[] {
  const [first, second, third] = when.all('period');
  const earlier = when.one('earlier');
  if (third) throw new Decline('it compares two periods, and cannot add', third.text);
  if (earlier && (second || !when.hasBefore('period', 'earlier')))
    throw new Decline('it cannot count back with', earlier.text);
  if (!first) return [];
  if (earlier) return [first.period, earlierThan(first.period, earlier)];
  return second ? [inSameYear(first.period, second.period), second.period] : [first.period];
}

const comparesAt = ({ when }: Said) => when.has('comparison', 'comparative');
const recentDays = (today: Temporal.PlainDate): Period => ({
  from: today.subtract({ days: RECENT_DAYS - 1 }),
  to: today,
});

/** Two of one kind are its sides, also without a word of comparison: "in May and June". */
const SIDES_THAT_ARE_SAID: ComparisonRule[] = [
  ({ periods: [first, second] }) => first && second && [datesOf(first), datesOf(second)],
  (said) => {
    const [first, second] = said.when.all('weekdays');
    return first && second && comparesAt(said) && [weekdaysOf(first.days), weekdaysOf(second.days)];
  },
  ({ when }) => {
    const [first, second] = when.all('hours');
    return first && second && [timesOf(first), timesOf(second)];
  },
  (said) => {
    const [first, second, third] = said.conditions;
    return (
      first &&
      second &&
      !third &&
      comparesAt(said) && [{ conditions: first }, { conditions: second }]
    );
  },
];

/** "More than last week" is about this week, and "how does this week compare" about the last. */
function againstNeighbour({ periods: [period], today }: Said): [QuerySide, QuerySide] | undefined {
  if (!period) return undefined;
  const startsSpan = (day: Temporal.PlainDate) =>
    SPANS.filter((span) => calendarPeriod(day, span).from.equals(period.from));
  if (period.to.equals(today)) {
    const [span] = startsSpan(today);
    return [
      datesOf(period),
      datesOf(span ? calendarPeriod(shift(today, -1, span), span) : periodBefore(period)),
    ];
  }
  const span = SPANS.find((one) => {
    const last = calendarPeriod(shift(today, -1, one), one);
    return last.from.equals(period.from) && last.to.equals(period.to);
  });
  return span && [datesOf({ from: calendarPeriod(today, span).from, to: today }), datesOf(period)];
}

/** A comparison that leaves its other side unsaid. */
const SIDES_THAT_ARE_MEANT: ComparisonRule[] = [
  ({ conditions: [clause, other] }) => {
    const [only, second] = clause ?? [];
    return (
      only &&
      !second &&
      !other && [{ conditions: [only] }, { conditions: [{ ...only, negate: !only.negate }] }]
    );
  },
  ({ when }) => {
    const days = when.one('weekdays')?.days;
    return (
      days && [
        weekdaysOf(days),
        weekdaysOf([1, 2, 3, 4, 5, 6, 7].filter((day) => !days.includes(day))),
      ]
    );
  },
  ({ when, periods: [period] }) =>
    period &&
    when.has('usual') && [datesOf(period), datesOf(recentDays(period.from.subtract({ days: 1 })))],
  (said) =>
    (said.when.hasBefore('comparison', 'period') || said.periods[0]?.to.equals(said.today)) &&
    againstNeighbour(said),
  ({ when, periods, today }) =>
    periods.length === 0 &&
    when.has('comparative') && [
      datesOf(recentDays(today)),
      datesOf(periodBefore(recentDays(today))),
    ],
];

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

/** `comparesSubjects` says that the question's measures or activities are what it compares. */
export function whenOf(said: Said, comparesSubjects: boolean): When {
  const [stated, another] = SIDES_THAT_ARE_SAID.flatMap((rule) => {
    const sides = rule(said);
    return sides ? [sides] : [];
  });
  if (another || said.when.all('hours').length > 2)
    throw new Decline('it can compare in only one way');
  const isUnsaid = !stated && comparesAt(said) && !comparesSubjects;
  const sides =
    stated ?? (isUnsaid ? SIDES_THAT_ARE_MEANT.map((rule) => rule(said)).find(Boolean) : undefined);
  if (isUnsaid && !sides) throw new Decline('it cannot tell what to compare');
  if (!isUnsaid)
    said.when.assertOnly('period', 'earlier', 'weekdays', 'hours', 'comparison', 'comparative');
  return sides ? { ...sharedSide(said), ...sides[0], compare_with: sides[1] } : sharedSide(said);
}
