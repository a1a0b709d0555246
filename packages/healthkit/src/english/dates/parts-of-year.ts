// Seasons, quarters, halves and holidays.
import { type Period, periodBefore } from '@vitals/core';
import { dayOf, isAfter, monthsOf, oneDay } from '../calendar.ts';
import { Decline } from '../decline.ts';
import { pattern, type Rule } from '../rules.ts';
import { OPTIONAL_YEAR, REQUIRED_YEAR, SEASONS } from './words.ts';
import { type Anchor, inYear } from './years.ts';

/** One with a weekday is on the first such day from its date on. Those are the United States'. */
const HOLIDAYS: [names: string, month: number, day: number, weekday?: number][] = [
  ['memorial day', 5, 25, 1],
  ['labor day', 9, 1, 1],
  ['thanksgiving(?: day)?', 11, 22, 4],
  ['(?:christmas|xmas)(?: day)?', 12, 25],
  ['(?:christmas|xmas) eve', 12, 24],
  ['new years?(?: day)?', 1, 1],
  ['new years? eve', 12, 31],
  ['halloween', 10, 31],
  ['valentines? day', 2, 14],
];
const ORDINALS = ['first', 'second', 'third', 'fourth'];
const SEASON = `(${[...SEASONS.keys()].join('|')})`;
const QUARTER = '(?:q([1-4])|(first|second|third|fourth|1st|2nd|3rd|4th) quarter)';
/** Reads "2", "2nd" and "second". */
const ordinalNumber = (word: string) => Number.parseInt(word, 10) || ORDINALS.indexOf(word) + 1;

const seasonOf = (year: number, name: string) => monthsOf(year, SEASONS.get(name) ?? 1, 3);
/** Seasons, quarters and halves. */
export function partOfYearRules(anchor: Anchor): Rule<Period>[] {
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
    pattern('the holidays', () =>
      inYear(anchor, '', (year) => ({ from: dayOf(year, 12, 20), to: dayOf(year + 1, 1, 1) })),
    ),
    pattern('this quarter', () => ({ from: thisQuarter.from, to: today })),
    pattern('(?:last|previous) quarter', () => periodBefore(thisQuarter)),
  ];
}

/** "Halloween", "last Christmas". */
export function holidayRules(anchor: Anchor): Rule<Period>[] {
  const { today } = anchor;
  return HOLIDAYS.flatMap(([names, month, day, weekday]) => {
    const inThatYear = (year: number) => {
      const first = dayOf(year, month, day);
      return oneDay(first.add({ days: weekday ? (weekday - first.dayOfWeek + 7) % 7 : 0 }));
    };
    const hasPassed = isAfter(today, inThatYear(today.year).from);
    return [
      pattern(`(?:${names})${OPTIONAL_YEAR}`, (year) => inYear(anchor, year, inThatYear)),
      pattern(`last (?:${names})`, () => inThatYear(hasPassed ? today.year : today.year - 1)),
    ];
  });
}
