// The ways in which a report's text can spell one date.
import { escapeRegExp, uniq } from 'es-toolkit';

const LANGUAGES = 'cs da de el en es fi fr hu id it nb nl pl pt ro ru sv tr uk'.split(' ');
const MONTH_STYLES = ['long', 'short'] as const;

const inEachOrder = (year: string, month: string, day: string, between: string) => [
  [year, month, day].join(between),
  [month, day, year].join(between),
  [day, month, year].join(between),
];

function monthNames(date: Date, language: string): string[] {
  return MONTH_STYLES.flatMap((month) => {
    // With a day, as some languages decline the month's name after one.
    const format = new Intl.DateTimeFormat(language, { day: 'numeric', month, timeZone: 'UTC' });
    const parts = format.formatToParts(date).filter(({ type }) => type === 'month');
    const names = parts.map(({ value }) => value.replace('.', ''));
    return names.filter((name) => /\p{L}/u.test(name));
  });
}

/** Regular expressions for a date that is given as `YYYY-MM-DD`. */
export function dateSpellings(date: string): string[] {
  const [year = '', month = '', day = ''] = date.split('-');
  const anyYear = `(?:${year}|${year.slice(2)})`;
  const anyMonth = `0?${Number(month)}`;
  const anyDay = `0?${Number(day)}`;
  const inMonth = new Date(Date.UTC(Number(year), Number(month) - 1));
  const names = uniq(LANGUAGES.flatMap((language) => monthNames(inMonth, language)));
  const monthName = `(?:${names.map(escapeRegExp).join('|')})(?:\\.? de)?`;
  const ordinalDay = `${anyDay}(?:st|nd|rd|th|er|º|°)?(?: of| de)?`;
  return [
    ...inEachOrder(year, month, day, ''),
    ...inEachOrder(year, anyMonth, anyDay, '[-/., ]{1,2}'),
    ...inEachOrder(anyYear, anyMonth, anyDay, '[-/.]'),
    ...inEachOrder(anyYear, monthName, ordinalDay, '[-/., ]{0,2}'),
    `${year}[年년] ?${anyMonth}[月월] ?${anyDay}[日일]`,
  ];
}
