// Date arithmetic for the periods that a question names.
import { type Period, Temporal } from '@vitals/core';
import type { Span } from '../query/periods.ts';
import { Decline } from './decline.ts';

export type Day = Temporal.PlainDate;

export const isAfter = (a: Day, b: Day): boolean => Temporal.PlainDate.compare(a, b) > 0;

export const oneDay = (day: Day): Period => ({ from: day, to: day });

export const shift = (day: Day, count: number, span: Span): Day => day.add({ [`${span}s`]: count });

export function dayOf(year: number, month: number, day: number): Day {
  try {
    return Temporal.PlainDate.from({ year, month, day }, { overflow: 'reject' });
  } catch {
    throw new Decline('the question has a date that does not exist');
  }
}

export const lasting = (from: Day, count: number, span: Span): Period => ({
  from,
  to: shift(from, count, span).subtract({ days: 1 }),
});

/** A run of whole months, such as 3 from April of 2024. */
export const monthsOf = (year: number, firstMonth: number, count: number): Period =>
  lasting(dayOf(year, firstMonth, 1), count, 'month');

export const daysUpTo = (to: Day, count: number): Period => ({
  from: to.subtract({ days: count - 1 }),
  to,
});

/** Monday is 1. */
export const dayAfter = (weekday: number): number => (weekday % 7) + 1;

export const otherWeekdays = (days: number[]): number[] =>
  [1, 2, 3, 4, 5, 6, 7].filter((day) => !days.includes(day));
