import { type Period, periodBefore, Temporal } from '@vitals/core';
import { Decline } from '../query/decline.ts';
import { dayCount, WEEKDAYS } from '../query/periods.ts';
import { longest, pattern, type Rule } from './lexer.ts';

type Day = Temporal.PlainDate;
type Span = 'day' | 'week' | 'month' | 'year';

const MONTHS = `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)?
  sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?`.split(/\s+/);

const SEASONS = new Map(Object.entries({ spring: 3, summer: 6, fall: 9, autumn: 9, winter: 12 }));

/** For correcting spelling. */
export const PERIOD_WORDS = `january february march april june july august september october november december
  jan feb mar apr may jun jul aug sep oct nov dec q ytd this sept today yesterday since between until through previous prior past quarter half start beginning near around
  close weekend fortnight ${[...WEEKDAYS, ...SEASONS.keys()].join(' ')}`;

const MONTH = `(${MONTHS.join('|')})`;
const YEAR = '((?:19|20)\\d\\d)';
const DAY_OF_MONTH = '(\\d\\d?)(?:st|nd|rd|th)?';
const SPAN = '(day|night|week|month|year)';
/** The year of a date: written, relative, or left out. */
const WHICH_YEAR = '(?: (?:of |in )?((?:19|20)\\d\\d|this year|last year))?';

const monthNumber = (name: string) =>
  MONTHS.findIndex((month) => new RegExp(`^${month}$`).test(name)) + 1;
const spanOf = (word: string): Span =>
  word === 'week' || word === 'month' || word === 'year' ? word : 'day';
const isAfter = (a: Day, b: Day) => Temporal.PlainDate.compare(a, b) > 0;
const oneDay = (day: Day): Period => ({ from: day, to: day });
const shift = (day: Day, count: number, span: Span) => day.add({ [`${span}s`]: count });

function dayOf(year: number, month: number, day: number): Day {
  try {
    return Temporal.PlainDate.from({ year, month, day }, { overflow: 'reject' });
  } catch {
    throw new Decline('the question has a date that does not exist');
  }
}

const lasting = (from: Day, count: number, span: Span): Period => ({
  from,
  to: shift(from, count, span).subtract({ days: 1 }),
});

/** The calendar day, week, month or year that holds a day. Weeks start on Monday. */
function around(day: Day, span: Span): Period {
  const daysIn = { day: 1, week: day.dayOfWeek, month: day.day, year: day.dayOfYear }[span];
  return lasting(day.subtract({ days: daysIn - 1 }), 1, span);
}

/** Periods whose year was assumed. */
const yearless = new WeakSet<Period>();

/** In "May and June 2024" both are in 2024, while "June against June 2024" are a year apart. */
export function inSameYear(first: Period, second: Period): Period {
  const isDated =
    !yearless.has(second) && dayCount(second) <= 31 && second.from.month > first.from.month;
  if (!yearless.has(first) || !isDated) return first;
  const from = first.from.with({ year: second.from.year });
  return dayCount(first) > 1
    ? lasting(from, Math.round(dayCount(first) / 30.4), 'month')
    : oneDay(from);
}

/** Periods that need no second date. One without a year is the latest that began by `latest`. */
function simpleRules(today: Day, latest: Day): Rule<Period> {
  const inYear = (year: string, make: (year: number) => Period): Period => {
    if (year) return make(Number(year) || today.year - (year === 'last year' ? 1 : 0));
    const period = make(latest.year);
    const found = isAfter(period.from, latest) ? make(latest.year - 1) : period;
    yearless.add(found);
    return found;
  };
  const date = (month: string, day: string, year: string) =>
    inYear(year, (number) => oneDay(dayOf(number, monthNumber(month), Number(day))));
  const month = (name: string) => (year: number) =>
    around(dayOf(year, monthNumber(name), 1), 'month');
  const endingToday = (count: number, span: string): Period | undefined =>
    count > 0
      ? { from: shift(today, -count, spanOf(span)).add({ days: 1 }), to: today }
      : undefined;
  const soFar = (span: string) => ({ from: around(today, spanOf(span)).from, to: today });

  const months = (first: number, count: number) => (year: number) =>
    lasting(dayOf(year, first, 1), count, 'month');
  const season = (name: string) => months(SEASONS.get(name) ?? 1, 3);
  const SEASON = `(${[...SEASONS.keys()].join('|')})`;
  const ordinal = (word: string) =>
    Number.parseInt(word, 10) || ['first', 'second', 'third', 'fourth'].indexOf(word) + 1;
  const thisQuarter = months(today.month - ((today.month - 1) % 3), 3)(today.year);
  const sunday = shift(today, -today.dayOfWeek, 'day');

  return longest([
    // Seasons are northern and meteorological. "Winter 2024" could be either of two.
    pattern(`(?:this )?${SEASON}`, (name) => inYear('', season(name))),
    pattern(`${SEASON} (?:of )?(\\d{4}|this year|last year)`, (name, year) => {
      if (name === 'winter') throw new Decline('a year has two winters');
      return inYear(year, season(name));
    }),
    pattern(`(?:last|this past|past) ${SEASON}`, (name) =>
      [0, 1, 2].map((back) => season(name)(today.year - back)).find(({ to }) => isAfter(today, to)),
    ),
    pattern(
      `(?:q([1-4])|(first|second|third|fourth|1st|2nd|3rd|4th) quarter)${WHICH_YEAR}`,
      (digit, word, year) => inYear(year, months(3 * ordinal(digit || word) - 2, 3)),
    ),
    pattern(`(first|second|1st|2nd) half (?:of )?(\\d{4}|this year|last year)`, (word, year) =>
      inYear(year, months(6 * ordinal(word) - 5, 6)),
    ),
    // "Over 2000" is an amount.
    pattern(`over ${YEAR}$`, (year) =>
      Number(year) > 2010 && Number(year) <= today.year
        ? around(dayOf(Number(year), 1, 1), 'year')
        : undefined,
    ),
    pattern(`week of ${MONTH} ${DAY_OF_MONTH}${WHICH_YEAR}`, (name, day, year) =>
      around(date(name, day, year).from, 'week'),
    ),
    pattern(`first week (?:of|in) ${MONTH}${WHICH_YEAR}`, (name, year) =>
      lasting(date(name, '1', year).from, 1, 'week'),
    ),
    pattern(`christmas(?: day)?${WHICH_YEAR}`, (year) => date('dec', '25', year)),
    pattern('last christmas(?: day)?', () =>
      date('dec', '25', String(shift(today, 6, 'day').year - 1)),
    ),
    pattern('this quarter', () => ({ from: thisQuarter.from, to: today })),
    pattern('(?:last|previous) quarter', () => periodBefore(thisQuarter)),
    pattern('(?:last|this past) weekend', () => ({ from: shift(sunday, -1, 'day'), to: sunday })),
    pattern('(?:last|past) fortnight', () => endingToday(2, 'week')),
    pattern('(?:start|beginning) of (?:the|this) (week|month|year)', (span) =>
      oneDay(soFar(span).from),
    ),
    pattern(
      `(?:between (?=.* and )|(?!\\S+ \\S+ and ))${MONTH} ${DAY_OF_MONTH}(?: to | and | through |-| - )${DAY_OF_MONTH}${WHICH_YEAR}`,
      (name, first, last, year) => {
        const { from } = date(name, first, year);
        return Number(last) > Number(first)
          ? { from, to: dayOf(from.year, from.month, Number(last)) }
          : undefined;
      },
    ),
    pattern('today|todays|this morning', () => oneDay(today)),
    pattern('yesterday|yesterdays', () => oneDay(shift(today, -1, 'day'))),
    pattern('day before yesterday', () => oneDay(shift(today, -2, 'day'))),
    pattern('(?:this|current) (week|month|year)', soFar),
    pattern('(week|month|year) to date', soFar),
    pattern('ytd', () => soFar('year')),
    pattern('(?:last|previous|prior) (week|month|year)', (span) =>
      around(shift(today, -1, spanOf(span)), spanOf(span)),
    ),
    pattern('(?:(?:this )?past|the last) (week|month|year)', (span) => endingToday(1, span)),
    pattern(`(?:last|past|previous) (\\d{1,4}) ${SPAN}s?`, (count, span) =>
      endingToday(Number(count), span),
    ),
    pattern('(\\d{1,4}) days? ago', (count) => oneDay(shift(today, -Number(count), 'day'))),
    pattern(`(last )?(${WEEKDAYS.join('|')})`, (last, name) => {
      const back = (today.dayOfWeek - WEEKDAYS.indexOf(name) + 6) % 7;
      return oneDay(shift(today, -(back || (last ? 7 : 0)), 'day'));
    }),
    pattern(`${YEAR}[-/](\\d\\d?)[-/](\\d\\d?)`, (y, m, d) =>
      oneDay(dayOf(Number(y), Number(m), Number(d))),
    ),
    pattern(`${YEAR}-(\\d\\d)`, (y, m) => around(dayOf(Number(y), Number(m), 1), 'month')),
    pattern(`(?:year )?${YEAR}`, (year) => around(dayOf(Number(year), 1, 1), 'year')),
    pattern(`${MONTH} ${DAY_OF_MONTH}${WHICH_YEAR}`, date),
    pattern(`${DAY_OF_MONTH} (?:of )?${MONTH}${WHICH_YEAR}`, (day, name, year) =>
      date(name, day, year),
    ),
    pattern(`(?:month of )?${MONTH}${WHICH_YEAR}`, (name, year) => inYear(year, month(name))),
    pattern(`this ${MONTH}`, (name) => month(name)(today.year)),
    pattern(`last ${MONTH}`, (name) =>
      month(name)(today.year - (monthNumber(name) < today.month ? 0 : 1)),
    ),
  ]);
}

/** "since March", "from 1 May to 3 June 2024", "between 2023 and 2024". */
function rangeRule(today: Day, simple: Rule<Period>): Rule<Period> {
  return (rest) => {
    const [opening = '', keyword] = /^(since|from|between) (?:the )?/.exec(rest) ?? [];
    const first = simple(rest.slice(opening.length));
    const [start] = first?.tokens ?? [];
    if (!first || !start) return undefined;
    const read = opening.length + first.length;
    if (keyword === 'since') return { length: read, tokens: [{ from: start.from, to: today }] };

    const link =
      keyword === 'between' ? /^ and (?:the )?/ : /^ (?:to|through|thru|until|till|-) (?:the )?/;
    const [joint] = link.exec(rest.slice(read)) ?? [];
    const second = joint && simple(rest.slice(read + joint.length));
    const [end] = second ? second.tokens : [];
    if (!joint || !second || !end) return undefined;
    // A start without a year takes it from the end.
    const from =
      simpleRules(today, end.to)(rest.slice(opening.length))?.tokens[0]?.from ?? start.from;
    if (isAfter(from, end.to)) throw new Decline('the period ends before it starts');
    return { length: read + joint.length + second.length, tokens: [{ from, to: end.to }] };
  };
}

let cached: { today: Day; rule: Rule<Period> } | undefined;

export function periodRule(today: Day): Rule<Period> {
  if (!cached?.today.equals(today)) {
    const simple = simpleRules(today, today);
    cached = { today, rule: longest([simple, rangeRule(today, simple)]) };
  }
  return cached.rule;
}
