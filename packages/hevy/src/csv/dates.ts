// Reads dates as Hevy writes them in any language, and as spreadsheets save them again.
import { Temporal, VitalsError } from '@vitals/core';
import { memoize } from 'es-toolkit';
import { monthsByName, plainText } from './month-names.ts';

export type DateOrder = 'dmy' | 'mdy';
export type DateReader = (cell: string) => Temporal.PlainDateTime | undefined;

/** 18:30, 18h30, 18:30:00.5 or 6:30 p.m. It captures the hour, the minute, and "a" or "p". */
const TIME = /(?<!\d)(\d\d?)[:h](\d\d)(?::\d\d(?:\.\d+)?)?\s*(?:([ap])\.?\s?m\b\.?)?/;
/** 03/04/2025 or 3-4-25. With dots the day always comes first. */
const AMBIGUOUS_DATE = /^(\d\d?)[/-](\d\d?)[/-]\d{2,4}\b/;
/** A spreadsheet's count of days: 45677.5 is noon on 20 January 2025. */
const SERIAL_DATE = /^\d{5}[.,]\d+$/;
const SERIAL_DAY_ZERO = Temporal.PlainDateTime.from('1899-12-30');
const MINUTES_PER_DAY = 24 * 60;
const LAST_MONTH = 12;
const LAST_DAY_OF_MONTH = 31;
/** A year outside these means that the cell was misread. */
const PLAUSIBLE_YEARS = { first: 1970, last: 2099 };

/** In `03/04/2025` either number can be the day. The file's other dates usually tell. */
function detectOrder(cells: string[]): DateOrder {
  const dates = cells.flatMap((cell) => {
    const match = AMBIGUOUS_DATE.exec(cell);
    return match ? [{ cell, first: Number(match[1]), second: Number(match[2]) }] : [];
  });
  if (dates.some(({ first }) => first > LAST_MONTH)) return 'dmy';
  if (dates.some(({ second }) => second > LAST_MONTH)) return 'mdy';
  const unclear = dates.find(({ first, second }) => first !== second);
  if (!unclear) return 'dmy';
  const message = `The date "${unclear.cell}" could have its day or its month first.`;
  throw new VitalsError('input', message, {
    next: 'Import again with --date-order dmy or mdy (in import_data, date_order).',
  });
}

/** The last month name wins, since a weekday comes first and can look like one: "mar." */
function namedMonth(text: string): number | undefined {
  const words = text.match(/\p{L}+/gu) ?? [];
  return words.map((word) => monthsByName().get(word)).findLast(Boolean);
}

function readDay(text: string, order: DateOrder) {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const month = namedMonth(text);
  if (numbers.length !== (month ? 2 : 3)) return undefined;
  const [first = 0, second = 0, third = 0] = numbers;
  const startsWithYear = first > LAST_DAY_OF_MONTH;
  if (month && startsWithYear) return { year: first, month, day: second };
  if (month) return { year: second, month, day: first };
  if (startsWithYear) return { year: first, month: second, day: third };
  const startsWithMonth = order === 'mdy' && AMBIGUOUS_DATE.test(text);
  if (startsWithMonth) return { year: third, month: first, day: second };
  return { year: third, month: second, day: first };
}

function readTime([, hour, minute, half]: RegExpExecArray) {
  if (!half) return { hour: Number(hour), minute: Number(minute) };
  const afternoonHours = half === 'p' ? 12 : 0;
  return { hour: (Number(hour) % 12) + afternoonHours, minute: Number(minute) };
}

function readSerialDate(cell: string): Temporal.PlainDateTime {
  const days = Number(cell.replace(',', '.'));
  return SERIAL_DAY_ZERO.add({ minutes: Math.round(days * MINUTES_PER_DAY) });
}

function readWrittenDate(cell: string, order: DateOrder): Temporal.PlainDateTime | undefined {
  const text = plainText(cell).trim();
  const time = TIME.exec(text);
  // Hevy writes local times. One in UTC was changed by another program.
  if (!time || text.endsWith('z')) return undefined;
  const day = readDay(text.replace(time[0], ' '), order);
  if (!day?.year) return undefined;
  const year = day.year < 100 ? 2000 + day.year : day.year;
  if (year < PLAUSIBLE_YEARS.first || year > PLAUSIBLE_YEARS.last) return undefined;
  try {
    return Temporal.PlainDateTime.from({ ...day, year, ...readTime(time) }, { overflow: 'reject' });
  } catch {
    return undefined;
  }
}

/** Reads one file's dates, which are local and to the minute. It gives undefined if unsure. */
export function dateReader(cells: string[], order = detectOrder(cells)): DateReader {
  // Every set of a workout repeats the same two dates.
  return memoize((cell: string) =>
    SERIAL_DATE.test(cell) ? readSerialDate(cell) : readWrittenDate(cell, order),
  );
}
