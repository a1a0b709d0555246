import { Temporal } from 'temporal-polyfill';
import * as z from 'zod';

export { Temporal };

/** Milliseconds since 1970. Handed in so that tests control it. */
export type Clock = () => number;

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export const timeZoneSchema = z
  .string()
  .refine(isTimeZone, 'expected an IANA time zone, such as Europe/Paris');

export const dateSchema = z.iso.date('expected a date as YYYY-MM-DD');

export function systemTimeZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && isTimeZone(timeZone) ? timeZone : 'UTC';
}

export function zonedTime(epochMs: number, zone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(Math.round(epochMs)).toZonedDateTimeISO(zone);
}

/** Clocks are set back by this much in the ordinary course of things. */
const CLOCK_DRIFT_MS = 60_000;

/** How long ago a stored time was. One in the future came from a wrong clock, and counts as long ago. */
export function ageOf(time: number, now: number): number {
  return time - now > CLOCK_DRIFT_MS ? Infinity : Math.max(now - time, 0);
}

/** The current time and date where the person lives. */
export interface Calendar {
  now: Clock;
  /** A function, because an import can change the zone. */
  zone(): string;
  today(): Temporal.PlainDate;
}

/** `today` pins the date, as VITALS_TODAY does. */
export function createCalendar(
  zone: () => string,
  { now = Date.now, today }: { now?: Clock; today?: string | undefined } = {},
): Calendar {
  return {
    now,
    zone,
    today: () => (today ? Temporal.PlainDate.from(today) : zonedTime(now(), zone()).toPlainDate()),
  };
}

/** Both ends are included. */
export interface Period {
  from: Temporal.PlainDate;
  to: Temporal.PlainDate;
}

/** The period of the same length just before this one. For all of March, it is all of February. */
export function periodBefore({ from, to }: Period): Period {
  const isWholeMonths = from.day === 1 && to.day === to.daysInMonth;
  const length = from.until(to.add({ days: 1 }), {
    largestUnit: isWholeMonths ? 'months' : 'days',
  });
  return { from: from.subtract(length), to: from.subtract({ days: 1 }) };
}
