// Reads the CSV's dates, which have no offset, as the app wrote them or a spreadsheet rewrote them.
import { VitalsError } from '@vitals/core';
import { parseInstant } from '../../values.ts';

const DATE = /(?<first>\d{1,4})(?<mark>[-/.])(?<second>\d\d?)[-/.](?<third>\d{1,4})/.source;
const CLOCK = /(?<hour>\d\d?):(?<minute>\d\d)(?::(?<seconds>\d\d)(?:\.\d+)?)?/.source;
const AFTER_CLOCK = /\s*(?<half>[ap]\.?\s?m\.?)?\s*(?:Z|[+-]\d\d:?\d\d)?/.source;
const DATE_AND_TIME = new RegExp(`^${DATE}(?:(?:T|,?\\s+)${CLOCK}${AFTER_CLOCK})?$`, 'i');

type Order = 'day-first' | 'month-first';

/** The wall clock's time in seconds, or NaN. `order` counts only where the cell leaves it open. */
function wallOf(cell: string, order: Order): number {
  const parts = DATE_AND_TIME.exec(cell)?.groups;
  if (!parts) return Number.NaN;
  const { first = '', second = '', third = '', mark } = parts;
  const { hour = '0', minute = '00', seconds = '00', half = '' } = parts;
  const isDayFirst = mark === '.' || order === 'day-first';
  const yearLast = isDayFirst ? [third, second, first] : [third, first, second];
  const [year = '', month = '', day = ''] = first.length === 4 ? [first, second, third] : yearLast;
  const fullYear = year.length === 2 ? `20${year}` : year;
  const date = `${fullYear}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return parseInstant(`${date} ${hour.padStart(2, '0')}:${minute}:${seconds}${half} +0000`);
}

const REMEDY = 'Import the file as the app wrote it, or save its dates as YYYY-MM-DD.';

/** The time of each cell, or NaN. The whole column shows whether `6/1/25` is in June or January. */
export function readDates(cells: string[]): number[] {
  const dayFirst = cells.map((cell) => wallOf(cell, 'day-first'));
  const monthFirst = cells.map((cell) => wallOf(cell, 'month-first'));
  const readsMore = (one: number[], other: number[]) =>
    one.some((wall, at) => !Number.isNaN(wall) && Number.isNaN(other[at]));
  const needsDayFirst = readsMore(dayFirst, monthFirst);
  const needsMonthFirst = readsMore(monthFirst, dayFirst);
  if (needsDayFirst !== needsMonthFirst) return needsDayFirst ? dayFirst : monthFirst;

  const doubtful = cells.find((_, at) => !Object.is(dayFirst[at], monthFirst[at]));
  if (doubtful !== undefined) {
    throw new VitalsError('input', `Day and month cannot be told apart in ${doubtful}.`, {
      next: REMEDY,
    });
  }
  if (cells.length > 0 && dayFirst.every(Number.isNaN)) {
    throw new VitalsError('input', 'None of its dates can be read.', { next: REMEDY });
  }
  return dayFirst;
}
