import { deburr, once, range } from 'es-toolkit';

/** The languages of Hevy's app that write months as words. */
const LOCALES = 'en en-GB es fr de de-AT pt it nl tr ru uk pl sv da nb ca ro cs hu id'.split(' ');

/** Spellings that some versions of the platform's tables lack. */
const OTHER_SPELLINGS = { sep: 9, set: 9, mrz: 3, mei: 5 };

/** Some languages decline a month that follows a day: "май" alone, but "5 мая". */
const STYLES: Intl.DateTimeFormatOptions[] = [
  { month: 'short' },
  { month: 'short', day: 'numeric' },
  { month: 'long' },
  { month: 'long', day: 'numeric' },
];

/** In lower case and without accents. */
export function plainText(text: string): string {
  return deburr(text.normalize('NFKD')).toLowerCase();
}

function nameOfMonth(format: Intl.DateTimeFormat, month: number): string | undefined {
  const parts = format.formatToParts(Date.UTC(2024, month - 1, 15));
  const written = parts.find(({ type }) => type === 'month')?.value ?? '';
  return plainText(written).match(/\p{L}{3,}/u)?.[0];
}

/** The month, from 1 to 12, of each name in plain text. Of two meanings, the first is kept. */
export const monthsByName = once((): ReadonlyMap<string, number> => {
  const months = new Map(Object.entries(OTHER_SPELLINGS));
  const formats = LOCALES.flatMap((locale) =>
    STYLES.map((style) => new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' })),
  );
  for (const format of formats) {
    for (const month of range(1, 13)) {
      const name = nameOfMonth(format, month);
      if (name && !months.has(name)) months.set(name, month);
    }
  }
  return months;
});
