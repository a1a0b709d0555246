import { Temporal, VitalsError, zonedTime } from '@vitals/core';
import type { Workout } from './api/shapes.ts';

export interface DateRange {
  startDate?: string | undefined;
  endDate?: string | undefined;
}

const startOf = (day: Temporal.PlainDate, zone: string) =>
  day.toZonedDateTime(zone).epochMilliseconds;

/** The workouts that began on these local days, both included. */
export function within(
  workouts: Workout[],
  { startDate, endDate }: DateRange,
  zone: string,
): Workout[] {
  if (startDate && endDate && startDate > endDate) {
    throw new VitalsError('input', `startDate ${startDate} is after endDate ${endDate}.`);
  }
  const from = startDate ? startOf(Temporal.PlainDate.from(startDate), zone) : -Infinity;
  const until = endDate
    ? startOf(Temporal.PlainDate.from(endDate).add({ days: 1 }), zone)
    : Infinity;
  return workouts.filter(({ start_time }) => {
    const start = Date.parse(start_time);
    return start >= from && start < until;
  });
}

export const localTime = (instant: string, zone: string): string =>
  zonedTime(Date.parse(instant), zone).toString({ timeZoneName: 'never', smallestUnit: 'second' });

export const localDay = (instant: string, zone: string): Temporal.PlainDate =>
  zonedTime(Date.parse(instant), zone).toPlainDate();

/** Hevy is known to take only UTC. A time without an offset is local. */
export function toUtc(text: string, zone: string): string {
  try {
    const hasOffset = /[T ].*(Z|[+-]\d\d(:?\d\d)?)$/i.test(text);
    const instant = hasOffset
      ? Temporal.Instant.from(text)
      : Temporal.PlainDateTime.from(text).toZonedDateTime(zone).toInstant();
    return instant.toString({ smallestUnit: 'second' });
  } catch {
    throw new VitalsError('input', `"${text}" is not a time.`, {
      next: 'Write it as 2025-03-10T18:30.',
    });
  }
}
