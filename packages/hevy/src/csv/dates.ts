import { Temporal, VitalsError } from '@vitals/core';

export type DateOrder = 'dmy' | 'mdy';

const LOCALES = 'en en-GB es fr de de-AT pt it nl tr ru uk pl sv da nb ca ro cs hu id'.split(' ');
const plain = (text: string) =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i');

/** Month names in the app's languages, short and long, from the platform's own tables. */
function monthNames(): Map<string, number> {
  const names = new Map([
    ['sep', 9],
    ['set', 9],
    ['mrz', 3],
    ['mei', 5],
  ]);
  for (const locale of LOCALES) {
    for (const month of ['short', 'long'] as const) {
      for (const day of [undefined, 'numeric'] as const) {
        const format = new Intl.DateTimeFormat(locale, { month, day, timeZone: 'UTC' });
        for (let index = 0; index < 12; index++) {
          const part = format
            .formatToParts(Date.UTC(2024, index, 15))
            .find(({ type }) => type === 'month');
          const name = plain(part?.value ?? '').match(/\p{L}{3,}/u)?.[0];
          if (name && !names.has(name)) names.set(name, index + 1);
        }
      }
    }
  }
  return names;
}

const TIME = /(?<!\d)(\d\d?)[:h](\d\d)(?::\d\d(?:\.\d+)?)?\s*(?:([ap])\.?\s?m\b\.?)?/;
const AMBIGUOUS = /^(\d\d?)[/-](\d\d?)[/-]\d{2,4}\b/;
const SPREADSHEET_DAY_ZERO = Temporal.PlainDateTime.from('1899-12-30');

/** In `03/04/2025` either number can be the day. The file's other dates usually tell. */
function orderOf(cells: string[]): DateOrder {
  const pairs = cells.flatMap((cell) => {
    const [, first, second] = AMBIGUOUS.exec(cell) ?? [];
    return first ? [{ cell, first: Number(first), second: Number(second) }] : [];
  });
  if (pairs.some(({ first }) => first > 12)) return 'dmy';
  if (pairs.some(({ second }) => second > 12)) return 'mdy';
  const unclear = pairs.find(({ first, second }) => first !== second);
  if (!unclear) return 'dmy';
  throw new VitalsError(
    'input',
    `The date "${unclear.cell}" could have its day or its month first.`,
    {
      next: 'Import again with --date-order dmy or --date-order mdy.',
    },
  );
}

/** A reader for one file's dates, which are local and to the minute. It gives undefined if unsure. */
export function dateReader(
  cells: string[],
  given?: DateOrder,
): (cell: string) => Temporal.PlainDateTime | undefined {
  const months = monthNames();
  const order = given ?? orderOf(cells);

  function dayOf(text: string): (number | undefined)[] {
    const numbers = (text.match(/\d+/g) ?? []).map(Number);
    const named = text
      .match(/\p{L}+/gu)
      ?.map((word) => months.get(word))
      .findLast(Boolean);
    const [a = 0, b = 0, c] = numbers;
    if (numbers.length !== (named ? 2 : 3)) return [];
    if (named) return a > 31 ? [a, named, b] : [b, named, a];
    if (a > 31) return [a, b, c];
    return order === 'mdy' && AMBIGUOUS.test(text) ? [c, a, b] : [c, b, a];
  }

  const known = new Map<string, Temporal.PlainDateTime | undefined>();
  function read(cell: string): Temporal.PlainDateTime | undefined {
    if (/^\d{5}[.,]\d+$/.test(cell)) {
      return SPREADSHEET_DAY_ZERO.add({
        minutes: Math.round(Number(cell.replace(',', '.')) * 1440),
      });
    }
    const text = plain(cell).trim();
    const [clock, hours, minute, half] = TIME.exec(text) ?? [];
    const [year, month, day] = dayOf(text.replace(clock ?? '', ' '));
    if (!clock || !year || !month || !day || text.endsWith('z')) return undefined;
    const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
    const fields = {
      year: year < 100 ? 2000 + year : year,
      month,
      day,
      hour,
      minute: Number(minute),
    };
    try {
      return fields.year > 1969 && fields.year < 2100
        ? Temporal.PlainDateTime.from(fields, { overflow: 'reject' })
        : undefined;
    } catch {
      return undefined;
    }
  }
  return (cell) => (known.has(cell) ? known : known.set(cell, read(cell))).get(cell);
}
