// The rules that read a period: "last week", "Q2 2024", "from 1 May to 3 June".
import { type Period, periodBefore } from '@vitals/core';
import type { Span } from '../query/periods.ts';
import { calendarPeriod, dayCount, WEEKDAYS } from '../query/periods.ts';
import {
  type Day,
  dayOf,
  daysUpTo,
  isAfter,
  lasting,
  monthsOf,
  oneDay,
  shift,
} from './calendar.ts';
import { Decline } from './decline.ts';
import { longest, pattern, type Rule } from './rules.ts';

const MONTH_PATTERNS = `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july?
  aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?`.split(/\s+/);
/** The first month of each. Seasons are northern and meteorological. */
const SEASONS = new Map(Object.entries({ spring: 3, summer: 6, fall: 9, autumn: 9, winter: 12 }));
const HOLIDAYS: [names: string, month: number, day: number][] = [
  ['(?:christmas|xmas)(?: day)?', 12, 25],
  ['(?:christmas|xmas) eve', 12, 24],
  ['new years?(?: day)?', 1, 1],
  ['new years? eve', 12, 31],
  ['halloween', 10, 31],
  ['valentines? day', 2, 14],
];
const ORDINALS = ['first', 'second', 'third', 'fourth'];
const LONGEST_MONTH_DAYS = 31;
/** What "lately" is taken to mean. */
export const RECENT_DAYS = 30;
const A_FEW = 3;
const MEAN_MONTH_DAYS = 30.4;
/** Up to here, "over 2000" is more likely an amount than a year. */
const LARGEST_AMOUNT_LIKE_A_YEAR = 2010;

/** For correcting spelling. */
export const PERIOD_WORDS = `january february march april june july august september october
  november december jan feb mar apr may jun jul aug sep oct nov dec q ytd this sept today yesterday
  since between until through previous prior past quarter half start beginning near around close
  weekend fortnight ago lately recently onwards couple tonight few recent christmas halloween end ${[...WEEKDAYS, ...SEASONS.keys()].join(' ')}`;

const MONTH = `(${MONTH_PATTERNS.join('|')})`;
const SEASON = `(${[...SEASONS.keys()].join('|')})`;
const WEEKDAY = `(${WEEKDAYS.join('|')})`;
const YEAR = '((?:19|20)\\d\\d)';
const DAY_OF_MONTH = '(\\d\\d?)(?:st|nd|rd|th)?';
const SPAN = '(day|night|week|month|year)';
const QUARTER = '(?:q([1-4])|(first|second|third|fourth|1st|2nd|3rd|4th) quarter)';
const REQUIRED_YEAR = ' (?:of )?(\\d{4}|this year|last year)';
const OPTIONAL_YEAR = '(?: (?:of |in )?((?:19|20)\\d\\d|this year|last year))?';
/** "May 3 to 9" and "between May 3 and 9". Without "between", "May 3 and 9" is two days. */
const DAYS_OF_ONE_MONTH =
  `(?:between (?=.* and )|(?!\\S+ \\S+ and ))${MONTH} ` +
  `${DAY_OF_MONTH}(?: to | and | through |-| - )${DAY_OF_MONTH}`;

/** A period, with what its words say beyond its dates. */
export interface NamedPeriod extends Period {
  /** As "May" is. */
  isYearless?: boolean;
  /** For "Monday" and "the weekend", which in a question about habits mean each of them. */
  weekdays?: number[];
  /** For "the last 12 weeks". */
  length?: { count: number; span: Span };
}

/** The days from which a period's words are counted. */
interface Anchor {
  today: Day;
  /** A period without a year is the latest one that had begun by this day. */
  latest: Day;
}

const monthNumber = (name: string) =>
  MONTH_PATTERNS.findIndex((month) => new RegExp(`^${month}$`).test(name)) + 1;

/** Reads "2", "2nd" and "second". */
const ordinalNumber = (word: string) => Number.parseInt(word, 10) || ORDINALS.indexOf(word) + 1;

const WEEKDAY_NAMES: readonly string[] = WEEKDAYS;

/** Monday is 1. */
export const weekdayOf = (name: string): number => WEEKDAY_NAMES.indexOf(name) + 1;

const spanOf = (word: string): Span =>
  word === 'week' || word === 'month' || word === 'year' ? word : 'day';

const monthOf = (year: number, name: string) => monthsOf(year, monthNumber(name), 1);
const seasonOf = (year: number, name: string) => monthsOf(year, SEASONS.get(name) ?? 1, 3);
const wholeYear = (year: number) => monthsOf(year, 1, 12);

/** Places a period in the year that the question gives: "2024", "last year", or none. */
function inYear(
  { today, latest }: Anchor,
  yearText: string,
  periodIn: (year: number) => Period,
): NamedPeriod {
  if (yearText === 'last year') return periodIn(today.year - 1);
  if (yearText) return periodIn(Number(yearText) || today.year);
  const inLatestYear = periodIn(latest.year);
  const hasBegun = !isAfter(inLatestYear.from, latest);
  const { from, to } = hasBegun ? inLatestYear : periodIn(latest.year - 1);
  return { from, to, isYearless: true };
}

/** In "May and June 2024" both are in 2024, while "June against June 2024" are a year apart. */
export function inSameYear(first: NamedPeriod, second: NamedPeriod): Period {
  const onlySecondHasYear = first.isYearless && !second.isYearless;
  const isLaterInYear =
    dayCount(second) <= LONGEST_MONTH_DAYS && second.from.month > first.from.month;
  if (!onlySecondHasYear || !isLaterInYear) return first;
  const from = first.from.with({ year: second.from.year });
  if (dayCount(first) === 1) return oneDay(from);
  return lasting(from, Math.round(dayCount(first) / MEAN_MONTH_DAYS), 'month');
}

/** Seasons, quarters and halves. */
function partOfYearRules(anchor: Anchor): Rule<Period>[] {
  const { today } = anchor;
  const quarterStart = today.month - ((today.month - 1) % 3);
  const thisQuarter = monthsOf(today.year, quarterStart, 3);
  return [
    pattern(`(?:this )?${SEASON}`, (name) => inYear(anchor, '', (year) => seasonOf(year, name))),
    pattern(`${SEASON}${REQUIRED_YEAR}`, (name, yearText) => {
      if (name === 'winter') throw new Decline('a year has two winters');
      return inYear(anchor, yearText, (year) => seasonOf(year, name));
    }),
    pattern(`(?:last|this past|past) ${SEASON}`, (name) => {
      const newestFirst = [0, 1, 2].map((yearsAgo) => seasonOf(today.year - yearsAgo, name));
      return newestFirst.find(({ to }) => isAfter(today, to));
    }),
    pattern(`${QUARTER}${OPTIONAL_YEAR}`, (digit, word, yearText) => {
      const firstMonth = 3 * (ordinalNumber(digit || word) - 1) + 1;
      return inYear(anchor, yearText, (year) => monthsOf(year, firstMonth, 3));
    }),
    pattern(`(first|second|1st|2nd) half${REQUIRED_YEAR}`, (word, yearText) => {
      const firstMonth = 6 * (ordinalNumber(word) - 1) + 1;
      return inYear(anchor, yearText, (year) => monthsOf(year, firstMonth, 6));
    }),
    pattern('this quarter', () => ({ from: thisQuarter.from, to: today })),
    pattern('(?:last|previous) quarter', () => periodBefore(thisQuarter)),
  ];
}

/** Periods that are counted from today: "yesterday", "this month", "last 30 days". */
function relativeRules({ today }: Anchor): Rule<NamedPeriod>[] {
  const daysAgo = (days: number) => today.subtract({ days });
  const soFar = (span: string) => ({ from: calendarPeriod(today, spanOf(span)).from, to: today });
  const endingToday = (count: number, word: string): NamedPeriod | undefined => {
    if (count === 0) return undefined;
    const span = spanOf(word);
    const from = shift(today, -count, span).add({ days: 1 });
    return { from, to: today, length: { count, span } };
  };
  return [
    pattern('(?:last|past) fortnight', () => endingToday(2, 'week')),
    pattern('(?:start|beginning) of (?:the|this) (week|month|year)', (span) =>
      oneDay(soFar(span).from),
    ),
    pattern('lately|recently|recent|these days|nowadays|of late', () =>
      endingToday(RECENT_DAYS, 'day'),
    ),
    pattern('(?:earlier )?(?:today|todays)', () => oneDay(today)),
    pattern('yesterday|yesterdays', () => oneDay(daysAgo(1))),
    pattern('day before yesterday', () => oneDay(daysAgo(2))),
    pattern('(?:(?:earlier )?this|current) (?:calendar )?(week|month|year)s?', soFar),
    pattern('(week|month|year) to date', soFar),
    pattern('ytd', () => soFar('year')),
    pattern('mtd', () => soFar('month')),
    pattern('(?:all|for the) (week|month|year)(?! of| before| ending| starting)', soFar),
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
      (count, span) => endingToday(Number(count), span),
    ),
    pattern(
      `(\\d{1,4}) (day|week|month)(?= (?:rolling |moving )?(?:average|avg|mean|trend|total))`,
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
    pattern('(week|month|year) before last', (word) =>
      calendarPeriod(shift(today, -2, spanOf(word)), spanOf(word)),
    ),
    pattern('(?:this|the) (?:same )?(week|month) last year', (word) =>
      calendarPeriod(shift(today, -1, 'year'), spanOf(word)),
    ),
  ];
}

/** "Monday", "last weekend", "Tuesday last week". */
function weekdayRules({ today }: Anchor): Rule<NamedPeriod>[] {
  const daysSince = (name: string) => (today.dayOfWeek - weekdayOf(name) + 7) % 7;
  const latest = (name: string) => today.subtract({ days: daysSince(name) });
  const latestWeekend = () =>
    lasting(latest('saturday'), daysSince('saturday') === 0 ? 1 : 2, 'day');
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
    pattern('(?:over|on|at|for|during) the weekend', () => ({
      ...latestWeekend(),
      weekdays: [6, 7],
    })),
    pattern('(?:last|this past|past) weekend', () =>
      daysUpTo(today.subtract({ days: today.dayOfWeek }), 2),
    ),
  ];
}

/** "9/25" and "25/9/2024". Countries disagree on which month "3/5" is in, so that is not read. */
function numericRules(anchor: Anchor): Rule<Period>[] {
  const { today } = anchor;
  const slashed = (first: string, second: string, yearText: string) => {
    const month = Math.min(Number(first), Number(second));
    const day = Math.max(Number(first), Number(second));
    if (month > 12 || day > LONGEST_MONTH_DAYS) return undefined;
    if (day <= 12 && day !== month) {
      throw new Decline('it cannot tell the month from the day in', `${first}/${second}`);
    }
    const fullYear = yearText.length === 2 ? `20${yearText}` : yearText;
    return inYear(anchor, fullYear, (year) => oneDay(dayOf(year, month, day)));
  };
  return [
    pattern('(\\d\\d?)/(\\d\\d?)(?:/(\\d{4}|\\d\\d))?', slashed),
    pattern(`${YEAR}[-/](\\d\\d?)[-/](\\d\\d?)`, (year, month, day) =>
      oneDay(dayOf(Number(year), Number(month), Number(day))),
    ),
    pattern(`${YEAR}-(\\d\\d)`, (year, month) => monthsOf(Number(year), Number(month), 1)),
    // Anywhere but at the end, "the 3rd" may be the third of anything.
    pattern('the (\\d\\d?)(?:st|nd|rd|th)$', (day) => {
      const { year, month } = Number(day) <= today.day ? today : shift(today, -1, 'month');
      return oneDay(dayOf(year, month, Number(day)));
    }),
  ];
}

/** "Halloween", "last Christmas". */
function holidayRules(anchor: Anchor): Rule<Period>[] {
  const { today } = anchor;
  return HOLIDAYS.flatMap(([names, month, day]) => {
    const inThatYear = (year: number) => oneDay(dayOf(year, month, day));
    const hasPassed = isAfter(today, dayOf(today.year, month, day));
    return [
      pattern(`(?:${names})${OPTIONAL_YEAR}`, (year) => inYear(anchor, year, inThatYear)),
      pattern(`last (?:${names})`, () => inThatYear(hasPassed ? today.year : today.year - 1)),
    ];
  });
}

/** Days, months and years by name: "March 5", "last June". */
function dateRules(anchor: Anchor): Rule<Period>[] {
  const { today } = anchor;
  const date = (month: string, day: string, yearText: string) =>
    inYear(anchor, yearText, (year) => oneDay(dayOf(year, monthNumber(month), Number(day))));
  return [
    pattern(`over ${YEAR}$`, (digits) => {
      const year = Number(digits);
      const isYear = year > LARGEST_AMOUNT_LIKE_A_YEAR && year <= today.year;
      return isYear ? wholeYear(year) : undefined;
    }),
    pattern(`week of ${MONTH} ${DAY_OF_MONTH}${OPTIONAL_YEAR}`, (month, day, year) =>
      calendarPeriod(date(month, day, year).from, 'week'),
    ),
    pattern(`first week (?:of|in) ${MONTH}${OPTIONAL_YEAR}`, (month, year) =>
      lasting(date(month, '1', year).from, 1, 'week'),
    ),
    pattern(`(?:start|beginning) of ${MONTH}${OPTIONAL_YEAR}`, (month, year) =>
      date(month, '1', year),
    ),
    pattern(`end of ${MONTH}${OPTIONAL_YEAR}`, (month, yearText) =>
      oneDay(inYear(anchor, yearText, (year) => monthOf(year, month)).to),
    ),
    pattern(`${WEEKDAY} ${MONTH} ${DAY_OF_MONTH}${OPTIONAL_YEAR}`, (name, month, day, year) => {
      const period = date(month, day, year);
      return period.from.dayOfWeek === weekdayOf(name) ? period : undefined;
    }),
    pattern(`${DAYS_OF_ONE_MONTH}${OPTIONAL_YEAR}`, (month, first, last, year) => {
      const { from } = date(month, first, year);
      if (Number(last) <= Number(first)) return undefined;
      return { from, to: dayOf(from.year, from.month, Number(last)) };
    }),
    pattern(`(?:year )?${YEAR}`, (year) => wholeYear(Number(year))),
    pattern(`${MONTH} ${DAY_OF_MONTH}${OPTIONAL_YEAR}`, date),
    pattern(`${DAY_OF_MONTH} (?:of )?${MONTH}${OPTIONAL_YEAR}`, (day, month, year) =>
      date(month, day, year),
    ),
    pattern(`(?:month of )?${MONTH}${OPTIONAL_YEAR}`, (month, yearText) =>
      inYear(anchor, yearText, (year) => monthOf(year, month)),
    ),
    pattern(`this ${MONTH}`, (month) => monthOf(today.year, month)),
    pattern(`last ${MONTH}`, (month) => {
      const hasEnded = monthNumber(month) < today.month;
      return monthOf(hasEnded ? today.year : today.year - 1, month);
    }),
  ];
}

/** Reads a period that needs no second date. */
const singlePeriodRule = (anchor: Anchor): Rule<NamedPeriod> =>
  longest([
    ...partOfYearRules(anchor),
    ...relativeRules(anchor),
    ...weekdayRules(anchor),
    ...dateRules(anchor),
    ...numericRules(anchor),
    ...holidayRules(anchor),
  ]);

/** The period that starts at an offset of the text, and the offset at which it ends. */
function periodAt(rule: Rule<Period>, text: string, offset: number) {
  const match = rule(text.slice(offset));
  const period = match?.tokens[0];
  return period && { period, end: offset + match.length };
}

const OPENING = /^(since|from|between|starting) (?:the |in |from )?/;
const OPEN_END = /^ (?:onwards?|on|(?:to|until|till|through) (?:now|date|present))(?= |$)/;
/** "This week to last week" are the sides of a comparison. */
const RELATIVE = /^(?:this|last|today|yesterday)/;

/** Reads "since March" and "from March on". */
function openRangeRule(today: Day, single: Rule<Period>): Rule<Period> {
  return (rest) => {
    const [opening = '', keyword] = OPENING.exec(rest) ?? [];
    const first = periodAt(single, rest, opening.length);
    if (!first) return undefined;
    const [openEnd = ''] = OPEN_END.exec(rest.slice(first.end)) ?? [];
    // In "from March on weekends", "on" has another job.
    const isOpen = openEnd === ' on' ? first.end + openEnd.length === rest.length : openEnd !== '';
    if (!isOpen && keyword !== 'since' && keyword !== 'starting') return undefined;
    const length = first.end + (isOpen ? openEnd.length : 0);
    return { length, tokens: [{ from: first.period.from, to: today }] };
  };
}

/** Reads "from 1 May to 3 June 2024" and "between 2023 and 2024". */
function rangeRule(today: Day, single: Rule<Period>): Rule<Period> {
  return (rest) => {
    const [opening = '', keyword] = OPENING.exec(rest) ?? [];
    const first = periodAt(single, rest, opening.length);
    if (!first || (!keyword && RELATIVE.test(rest))) return undefined;
    const linkPattern =
      keyword === 'between' ? /^ and (?:the )?/ : /^ (?:to|through|thru|until|till|-) (?:the )?/;
    const link = linkPattern.exec(rest.slice(first.end))?.[0];
    const second = link && periodAt(single, rest, first.end + link.length);
    if (!second) return undefined;

    // A start without a year takes it from the end, so it is read again with the end known.
    const { to } = second.period;
    const start = periodAt(singlePeriodRule({ today, latest: to }), rest, opening.length) ?? first;
    const { from } = start.period;
    return isAfter(from, to) ? undefined : { length: second.end, tokens: [{ from, to }] };
  };
}

export function periodRule(today: Day): Rule<NamedPeriod> {
  const single = singlePeriodRule({ today, latest: today });
  return longest([single, openRangeRule(today, single), rangeRule(today, single)]);
}
