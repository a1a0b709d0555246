import { type Period, Temporal, VitalsError, zonedTime } from '@vitals/core';
import { memoize } from 'es-toolkit';
import type { Workout } from '../api/shapes.ts';
import { DAY_MS } from '../api/units.ts';

export interface DateRange {
  startDate?: string | undefined;
  endDate?: string | undefined;
}

const DATE_LENGTH = 'YYYY-MM-DD'.length;
const ENDS_WITH_OFFSET = /[T ].*(Z|[+-]\d\d(:?\d\d)?)$/i;
export const TIME_ADVICE = 'Write it as 2025-03-10T18:30.';

function startOfDayMs(day: Temporal.PlainDate, zone: string): number {
  return day.toZonedDateTime(zone).epochMilliseconds;
}

export function datesOf({ from, to }: Period) {
  return { startDate: from.toString(), endDate: to.toString() };
}

export function checkOrder({ startDate, endDate }: DateRange): void {
  if (startDate && endDate && startDate > endDate) {
    throw new VitalsError('input', `startDate ${startDate} is after endDate ${endDate}.`);
  }
}

/** A week starts on Monday. Days are YYYY-MM-DD. */
export function startOfPeriod(day: string, interval: 'week' | 'month'): string {
  const date = new Date(day);
  const daysSinceMonday = (date.getUTCDay() + 6) % 7;
  const daysIn = interval === 'week' ? daysSinceMonday : date.getUTCDate() - 1;
  return new Date(date.getTime() - daysIn * DAY_MS).toISOString().slice(0, DATE_LENGTH);
}

/** The workouts that began on these local days, both included. */
export function workoutsWithin(
  workouts: Workout[],
  { startDate, endDate }: DateRange,
  zone: string,
): Workout[] {
  checkOrder({ startDate, endDate });
  const from = startDate ? startOfDayMs(Temporal.PlainDate.from(startDate), zone) : -Infinity;
  const until = endDate
    ? startOfDayMs(Temporal.PlainDate.from(endDate).add({ days: 1 }), zone)
    : Infinity;
  return workouts.filter(({ start_time }) => {
    const start = Date.parse(start_time);
    return start >= from && start < until;
  });
}

export function durationMs({ start_time, end_time }: Workout): number {
  return Date.parse(end_time) - Date.parse(start_time);
}

export type Times = Pick<Workout, 'start_time' | 'end_time'>;

export function overlaps(a: Times, b: Times): boolean {
  const startsBeforeEnd = (one: Times, other: Times) =>
    Date.parse(one.start_time) < Date.parse(other.end_time);
  return startsBeforeEnd(a, b) && startsBeforeEnd(b, a);
}

/** For example, 2025-03-10T18:30:00-05:00. */
export function localTime(instant: string, zone: string): string {
  const time = zonedTime(Date.parse(instant), zone);
  return time.toString({ timeZoneName: 'never', smallestUnit: 'second' });
}

/** Swedish writes dates as ISO 8601 does. */
const dayFormatIn = memoize((timeZone: string) => new Intl.DateTimeFormat('sv-SE', { timeZone }));

/** As YYYY-MM-DD. It is asked of every workout, and Temporal takes many times as long. */
export function localDay(instant: string, zone: string): string {
  return dayFormatIn(zone).format(Date.parse(instant)).padStart(DATE_LENGTH, '0');
}

/** Hevy is known to take only UTC. A time without an offset is local. */
export function toUtc(text: string, zone: string): string {
  try {
    const instant = ENDS_WITH_OFFSET.test(text)
      ? Temporal.Instant.from(text)
      : Temporal.PlainDateTime.from(text).toZonedDateTime(zone).toInstant();
    return instant.toString({ smallestUnit: 'second' });
  } catch {
    throw new VitalsError('input', `"${text}" is not a time.`, { next: TIME_ADVICE });
  }
}
