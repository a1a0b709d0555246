import { type Calendar, VitalsError } from '@vitals/core';
import type { Noted } from '../api/noted.ts';
import { HOUR_MS, MINUTE_MS } from '../api/units.ts';
import { TIME_ADVICE, toUtc } from '../history/dates.ts';
import type { Source } from './sources.ts';
import { invalidEdit } from './values.ts';

const HAS_TIME_OF_DAY = /\d[T ]\d/i;
/** A longer workout had its timer left running, so its copy does not last as long. */
const LONGEST_COPIED_MS = 4 * HOUR_MS;

export function readTime(text: string, zone: string): string {
  if (HAS_TIME_OF_DAY.test(text)) return toUtc(text, zone);
  throw new VitalsError('input', `"${text}" has no time of day.`, { next: TIME_ADVICE });
}

interface Times {
  start_time: string;
  end_time: string;
  isUndated: boolean;
}

/** A copy may lack its times: it ends now, and lasts as long as its source or else an hour. */
export function timesOf(
  given: { startTime?: string | undefined; endTime?: string | undefined },
  source: Source,
  calendar: Calendar,
): Noted<Times> {
  const start = given.startTime && readTime(given.startTime, calendar.zone());
  const end = given.endTime && readTime(given.endTime, calendar.zone());
  if (start && end)
    return { value: { start_time: start, end_time: end, isUndated: false }, notes: [] };
  if (source.title === undefined)
    throw invalidEdit('A new workout needs startTime and endTime.', TIME_ADVICE);

  const { durationMs = 0 } = source;
  const lengthMs = durationMs > 0 && durationMs <= LONGEST_COPIED_MS ? durationMs : HOUR_MS;
  const givenEndMs = end ? Date.parse(end) : calendar.now();
  const endMs = start ? Date.parse(start) + lengthMs : givenEndMs;
  const isUndated = !start && !end;
  const value = {
    start_time: new Date(endMs - lengthMs).toISOString(),
    end_time: new Date(endMs).toISOString(),
    isUndated,
  };
  const assumed = `It was assumed to last ${Math.round(lengthMs / MINUTE_MS)} minutes`;
  return { value, notes: [isUndated ? `${assumed}, and to end now.` : `${assumed}.`] };
}
