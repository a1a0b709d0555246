// Days, months and years by name or number.

import type { Period } from '@vitals/core';
import { DAYS_OF_A_WEEK } from '../../query/periods.ts';
import { dayOf, daysUpTo, lasting, monthsOf, oneDay, shift } from '../calendar.ts';
import { Decline } from '../decline.ts';
import { pattern, type Rule } from '../rules.ts';
import { endOf, startOf } from './edges.ts';
import {
  DAY_OF_MONTH,
  LONGEST_MONTH_DAYS,
  MONTH,
  monthNumber,
  OPTIONAL_YEAR,
  WEEKDAY,
  weekdayOf,
  YEAR,
} from './words.ts';
import { type Anchor, inYear } from './years.ts';

/** Up to here, "over 2000" is more likely an amount than a year. */
const LARGEST_AMOUNT_LIKE_A_YEAR = 2010;
const MIDDLE_OF_MONTH = 15;
const THIRD_OF_MONTH = 10;

/** "May 3 to 9" and "between May 3 and 9". Without "between", "May 3 and 9" is two days. */
const DAYS_OF_ONE_MONTH =
  `(?:between (?=.* and )|(?!\\S+ \\S+ and ))${MONTH} ` +
  `${DAY_OF_MONTH}(?: to | and | through |-| - )${DAY_OF_MONTH}`;

const monthOf = (year: number, name: string) => monthsOf(year, monthNumber(name), 1);
const wholeYear = (year: number) => monthsOf(year, 1, 12);

/** "9/25" and "25/9/2024". Countries disagree on which month "3/5" is in, so that is not read. */
export function numericRules(anchor: Anchor): Rule<Period>[] {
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
    pattern('(?:the )?(\\d\\d?)(?:st|nd|rd|th)$', (day) => {
      const { year, month } = Number(day) <= today.day ? today : shift(today, -1, 'month');
      return oneDay(dayOf(year, month, Number(day)));
    }),
  ];
}

/** Days, months and years by name: "March 5", "last June". */
export function dateRules(anchor: Anchor): Rule<Period>[] {
  const { today } = anchor;
  const date = (month: string, day: string, yearText: string) =>
    inYear(anchor, yearText, (year) => oneDay(dayOf(year, monthNumber(month), Number(day))));
  const daysOfMonth = (month: string, first: string, last: string, yearText: string) => {
    const { from } = date(month, first, yearText);
    if (Number(last) <= Number(first)) return undefined;
    return { from, to: dayOf(from.year, from.month, Number(last)) };
  };
  return [
    pattern(`over ${YEAR}$`, (digits) => {
      const year = Number(digits);
      const isYear = year > LARGEST_AMOUNT_LIKE_A_YEAR && year <= today.year;
      return isYear ? wholeYear(year) : undefined;
    }),
    pattern(`first (?:([2-3]) )?weeks? (?:of|in) ${MONTH}${OPTIONAL_YEAR}`, (count, month, year) =>
      lasting(date(month, '1', year).from, Number(count || 1), 'week'),
    ),
    pattern(
      `(?:the )?last (?:([2-3]) )?weeks? (?:of|in) ${MONTH}${OPTIONAL_YEAR}`,
      (count, month, yearText) => {
        const { to } = inYear(anchor, yearText, (year) => monthOf(year, month));
        return daysUpTo(to, Number(count || 1) * DAYS_OF_A_WEEK);
      },
    ),
    pattern(`(first|second) half of ${MONTH}${OPTIONAL_YEAR}`, (half, month, yearText) => {
      const { from, to } = inYear(anchor, yearText, (year) => monthOf(year, month));
      const middle = from.with({ day: MIDDLE_OF_MONTH });
      return half === 'first' ? { from, to: middle } : { from: middle.add({ days: 1 }), to };
    }),
    pattern(`(early|mid|middle of|late) ${MONTH}${OPTIONAL_YEAR}`, (part, month, yearText) => {
      const { from, to } = inYear(anchor, yearText, (year) => monthOf(year, month));
      if (part === 'late') return { from: from.add({ days: 2 * THIRD_OF_MONTH }), to };
      return lasting(
        from.add({ days: part === 'early' ? 0 : THIRD_OF_MONTH }),
        THIRD_OF_MONTH,
        'day',
      );
    }),
    pattern(`(?:start|beginning) of ${MONTH}${OPTIONAL_YEAR}`, (month, yearText) =>
      startOf(
        inYear(anchor, yearText, (year) => monthOf(year, month)),
        anchor.today,
      ),
    ),
    pattern(`end of ${MONTH}${OPTIONAL_YEAR}`, (month, yearText) =>
      endOf(inYear(anchor, yearText, (year) => monthOf(year, month))),
    ),
    pattern(`${WEEKDAY} ${MONTH} ${DAY_OF_MONTH}${OPTIONAL_YEAR}`, (name, month, day, year) => {
      const period = date(month, day, year);
      return period.from.dayOfWeek === weekdayOf(name) ? period : undefined;
    }),
    pattern(`${DAYS_OF_ONE_MONTH}${OPTIONAL_YEAR}`, daysOfMonth),
    pattern(
      `${DAY_OF_MONTH}(?: to |-| - )(?:the )?${DAY_OF_MONTH} (?:of )?${MONTH}${OPTIONAL_YEAR}`,
      (first, last, month, year) => daysOfMonth(month, first, last, year),
    ),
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
