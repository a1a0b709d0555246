import { type Period, Temporal, VitalsError } from '@vitals/core';
import { sum } from 'es-toolkit';
import { dayOfDate } from '../derive/local-time.ts';
import type { Extent } from './facts.ts';

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;

export const DAYS_OF_A_WEEK = 7;

export const dayCount = ({ from, to }: Period): number => from.until(to).days + 1;

/** How many of a period's days are on one of the weekdays. Monday is 1. */
export function weekdayCount(period: Period, weekdays: number[]): number {
  const counts = weekdays.map((weekday) => {
    const daysUntilFirst = (weekday - period.from.dayOfWeek + DAYS_OF_A_WEEK) % DAYS_OF_A_WEEK;
    return Math.ceil((dayCount(period) - daysUntilFirst) / DAYS_OF_A_WEEK);
  });
  return sum(counts);
}

export const periodText = ({ from, to }: Period): string =>
  from.equals(to) ? `on ${from}` : `from ${from} to ${to}`;

export const periodSql = (column: string, { from, to }: Period): string =>
  from.equals(to)
    ? `${column} = DATE '${from}'`
    : `${column} BETWEEN DATE '${from}' AND DATE '${to}'`;

export const isOneDay = (period: Period | undefined): boolean =>
  period?.from.equals(period.to) ?? false;

export const periodOf = (from: string, to: string): Period => ({
  from: Temporal.PlainDate.from(from),
  to: Temporal.PlainDate.from(to),
});

export const addDays = (date: string, days: number): string =>
  Temporal.PlainDate.from(date).add({ days }).toString();

export interface DateArguments {
  start_date?: string | undefined;
  end_date?: string | undefined;
}

/** It ends today at the latest, since days to come would pass for days without data. */
export function periodUpToToday(given: DateArguments, usualDays: number, today: string): Period {
  const last = given.end_date && given.end_date < today ? given.end_date : today;
  const first = given.start_date ?? addDays(last, 1 - usualDays);
  if (first > last) throw new VitalsError('input', 'start_date is after end_date or today.');
  return periodOf(first, last);
}

/** A subquery with one `date` for each day of an extent. */
export function calendarSql(extent: Extent | undefined): string {
  if (!extent) return '(SELECT NULL::DATE AS date LIMIT 0)';
  const days = dayOfDate(extent.lastDate) - dayOfDate(extent.firstDate) + 1;
  return `(SELECT DATE '${extent.firstDate}' + range::INTEGER AS date FROM range(${days}))`;
}

export const SPANS = ['day', 'week', 'month', 'year'] as const;
export type Span = (typeof SPANS)[number];

/** The calendar day, week, month or year that holds a day. Weeks start on Monday. */
export function calendarPeriod(day: Temporal.PlainDate, span: Span): Period {
  const positions = { day: 1, week: day.dayOfWeek, month: day.day, year: day.dayOfYear };
  const from = day.subtract({ days: positions[span] - 1 });
  return { from, to: from.add({ [`${span}s`]: 1 }).subtract({ days: 1 }) };
}
