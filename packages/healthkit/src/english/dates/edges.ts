// "The start of the year", "the end of June".
import type { Period } from '@vitals/core';
import { dayCount } from '../../query/periods.ts';
import { type Day, daysUpTo, isAfter, lasting, oneDay } from '../calendar.ts';
import { LONGEST_MONTH_DAYS } from './words.ts';
import type { NamedPeriod } from './years.ts';

const DAYS_OF_EDGE = { year: 31, month: 7, week: 1 };

function edgeDays(whole: Period): number {
  const days = dayCount(whole);
  if (days > LONGEST_MONTH_DAYS) return DAYS_OF_EDGE.year;
  return days > DAYS_OF_EDGE.month ? DAYS_OF_EDGE.month : DAYS_OF_EDGE.week;
}

export function startOf(whole: Period, today: Day): NamedPeriod {
  const stretch = lasting(whole.from, edgeDays(whole), 'day');
  return isAfter(stretch.to, today) ? oneDay(whole.from) : { ...oneDay(whole.from), stretch };
}

export const endOf = (whole: Period): NamedPeriod => ({
  ...oneDay(whole.to),
  stretch: daysUpTo(whole.to, edgeDays(whole)),
});
