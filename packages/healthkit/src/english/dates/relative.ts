// Periods that are counted from today.
import { calendarPeriod } from '../../query/periods.ts';
import { daysUpTo, lasting, oneDay, shift } from '../calendar.ts';
import { pattern, type Rule } from '../rules.ts';
import { endOf, startOf } from './edges.ts';
import { spanOf, WEEKDAY, weekdayOf } from './words.ts';
import type { Anchor, NamedPeriod } from './years.ts';

/** What "lately" is taken to mean. */
export const RECENT_DAYS = 30;
const A_FEW = 3;
const SPAN = '(day|night|week|month|year)';
/** Periods that are counted from today: "yesterday", "this month", "last 30 days". */
export function relativeRules({ today }: Anchor): Rule<NamedPeriod>[] {
  const daysAgo = (days: number) => today.subtract({ days });
  const soFar = (span: string) => ({
    from: calendarPeriod(today, spanOf(span)).from,
    to: today,
    isSoFar: true,
  });
  const endingToday = (count: number, word: string): NamedPeriod | undefined => {
    if (count === 0) return undefined;
    const span = spanOf(word);
    const from = shift(today, -count, span).add({ days: 1 });
    return { from, to: today, length: { count, span } };
  };
  return [
    pattern('(?:last|past) fortnight', () => endingToday(2, 'week')),
    pattern('(?:start|beginning) of (?:the|this) (week|month|year)', (span) =>
      startOf(calendarPeriod(today, spanOf(span)), today),
    ),
    pattern('lately|recently|recent|these days|nowadays|of late', () =>
      endingToday(RECENT_DAYS, 'day'),
    ),
    pattern('(?:earlier )?(?:today|todays)', () => oneDay(today)),
    pattern('yesterday|yesterdays', () => oneDay(daysAgo(1))),
    pattern('(?:(?:earlier )?this|current) (?:calendar )?(week|month|year)s?', soFar),
    pattern('(week|month|year) to date', soFar),
    pattern('(start|beginning|end) of last (week|month|year)', (edge, span) => {
      const whole = calendarPeriod(shift(today, -1, spanOf(span)), spanOf(span));
      return edge === 'end' ? endOf(whole) : startOf(whole, today);
    }),
    pattern('(a|\\d\\d?) (week|month|year)s? ago today', (count, span) =>
      oneDay(shift(today, -(Number(count) || 1), spanOf(span))),
    ),
    pattern('ytd|of the year', () => soFar('year')),
    pattern('over the year', () => endingToday(1, 'year')),
    pattern('mtd', () => soFar('month')),
    pattern('(?:all|for the) (week|month|year)(?! of| before| ending| starting)', soFar),
    pattern(
      `(?:previous|prior|preceding) (?:(\\d{1,4}) )?(day|week|month|year)s?`,
      (digits, word) => {
        const previous = { count: Number(digits || 1), span: spanOf(word) };
        const lastWhole = calendarPeriod(shift(today, -1, previous.span), previous.span);
        const period = digits ? endingToday(previous.count, word) : lastWhole;
        return period && { ...period, previous };
      },
    ),
    pattern('(?:last|previous|prior) (?:full |complete |calendar )?(week|month|year)s?', (word) => {
      const span = spanOf(word);
      return calendarPeriod(shift(today, -1, span), span);
    }),
    pattern('(?:(?:this )?past|the last) (week|month|year)', (span) => endingToday(1, span)),
    pattern(`(?:last|past|previous|most recent) (\\d{1,4}) ${SPAN}s?`, (count, span) =>
      endingToday(Number(count), span),
    ),
    pattern(
      `(?:over|in|for) (?:the )?(\\d{1,4}) ${SPAN}s(?! in a row| straight| ago)`,
      (count, span) => {
        const period = endingToday(Number(count), span);
        return period && { ...period, isOnlyALength: true };
      },
    ),
    pattern(
      `(\\d{1,4}) (day|week|month)(?= (?:\\w+ ){0,2}(?:average|avg|mean|trend|total))`,
      (count, span) => endingToday(Number(count), span),
    ),
    pattern(`(?:last|past) couple (?:of )?${SPAN}s`, (span) => endingToday(2, span)),
    pattern(`(?:last|past) few ${SPAN}s`, (span) => endingToday(A_FEW, span)),
    pattern('(?:last|past) half (?:a )?year', () => endingToday(6, 'month')),
    pattern(`(\\d{1,4}|a) ${SPAN}s? ago`, (count, word) => {
      const span = spanOf(word);
      // "A year ago" is that time of the year, and not all of it.
      const length = count === 'a' && span === 'year' ? 'month' : span;
      return calendarPeriod(shift(today, -(Number(count) || 1), span), length);
    }),
    pattern('(?:the )?(week|month|year) before last', (word) =>
      calendarPeriod(shift(today, -2, spanOf(word)), spanOf(word)),
    ),
    pattern('(?:this|the) (?:same )?(week|month) last year', (word) =>
      calendarPeriod(shift(today, -1, 'year'), spanOf(word)),
    ),
  ];
}

/** "Monday", "last weekend", "Tuesday last week". */
export function weekdayRules({ today }: Anchor): Rule<NamedPeriod>[] {
  const daysSince = (name: string) => (today.dayOfWeek - weekdayOf(name) + 7) % 7;
  const latest = (name: string) => today.subtract({ days: daysSince(name) });
  const latestWeekend = () =>
    lasting(latest('saturday'), daysSince('saturday') === 0 ? 1 : 2, 'day');
  const lastWeekend = () => daysUpTo(today.subtract({ days: today.dayOfWeek }), 2);
  const inWeek = (which: string, name: string) => {
    const { from } = calendarPeriod(shift(today, which === 'last' ? -1 : 0, 'week'), 'week');
    return oneDay(from.add({ days: weekdayOf(name) - 1 }));
  };
  return [
    pattern(WEEKDAY, (name) => ({ ...oneDay(latest(name)), weekdays: [weekdayOf(name)] })),
    pattern(`this (?:past )?${WEEKDAY}`, (name) => oneDay(latest(name))),
    // On a Monday, "Monday" is today and "last Monday" is a week ago.
    pattern(`last ${WEEKDAY}`, (name) => oneDay(today.subtract({ days: daysSince(name) || 7 }))),
    pattern(`${WEEKDAY} (?:of )?(this|last) week`, (name, which) => inWeek(which, name)),
    pattern(`(this|last) week (?:on )?${WEEKDAY}`, inWeek),
    pattern('this weekend', latestWeekend),
    // On a Saturday, the weekend to look back on is the one before.
    pattern('weekend before last|2 weekends ago', () =>
      daysUpTo(shift(lastWeekend().to, -1, 'week'), 2),
    ),
    pattern('(?:over|on|at|for|during) the weekend', () => ({
      ...(daysSince('saturday') === 0 ? lastWeekend() : latestWeekend()),
      weekdays: [6, 7],
    })),
    pattern('(?:last|this past|past) weekend', lastWeekend),
  ];
}
