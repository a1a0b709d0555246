// Reads dates as seconds since 1970, or NaN. An export has millions, so the usual form is read
// straight from its bytes, with integer arithmetic.
import { DAY, HOUR, MINUTE } from '../catalog/seconds.ts';

/** Years outside these come from another calendar or a broken clock. */
export const FIRST_YEAR = 1900;
export const LAST_YEAR = 2099;

/** The length of the usual form, `2025-03-10 10:00:00 +0100`. */
export const INSTANT_LENGTH = 25;

const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
const LEAP_YEARS_FROM_1901_TO_1970 = 17;

const SPACE = 0x20;
const PLUS = 0x2b;
const MINUS = 0x2d;
const DIGIT_ZERO = 0x30;

/** The start of a day in UTC. From 1901 to 2099, every fourth year is a leap year. */
function startOfDay(year: number, month: number, day: number): number {
  if (year < FIRST_YEAR || year > LAST_YEAR) return Number.NaN;
  const leapDay = year % 4 === 0 && year !== 1900 ? 1 : 0;
  const monthLength = (DAYS_IN_MONTH[month - 1] ?? 0) + (month === 2 ? leapDay : 0);
  if (day < 1 || day > monthLength) return Number.NaN;

  const leapYearsSince1901 = Math.floor(Math.max(year - 1901, 0) / 4);
  const daysBeforeYear = (year - 1970) * 365 + leapYearsSince1901 - LEAP_YEARS_FROM_1901_TO_1970;
  const daysBeforeMonth = (DAYS_BEFORE_MONTH[month - 1] ?? 0) + (month > 2 ? leapDay : 0);
  return (daysBeforeYear + daysBeforeMonth + day - 1) * DAY;
}

function startOfMinute(hour: number, minute: number): number {
  return hour < 24 && minute < 60 ? hour * HOUR + minute * MINUTE : Number.NaN;
}

/** Second 60 is a leap second. */
const checkedSecond = (second: number) => (second <= 60 ? second : Number.NaN);

/** Too large for any field. NaN would turn the arithmetic into floats, and double its time. */
const NOT_DIGITS = 9999;

function twoDigits(bytes: Uint8Array, at: number): number {
  const tens = (bytes[at] ?? 0) - DIGIT_ZERO;
  const ones = (bytes[at + 1] ?? 0) - DIGIT_ZERO;
  const areDigits = tens >= 0 && tens <= 9 && ones >= 0 && ones <= 9;
  return areDigits ? tens * 10 + ones : NOT_DIGITS;
}

/** Reads `2025-03-10 10:00` as a time in UTC, whatever lies between its numbers. */
export function parseMinuteAt(bytes: Uint8Array, at: number): number {
  const year = twoDigits(bytes, at) * 100 + twoDigits(bytes, at + 2);
  const month = twoDigits(bytes, at + 5);
  const day = twoDigits(bytes, at + 8);
  const hour = twoDigits(bytes, at + 11);
  const minute = twoDigits(bytes, at + 14);
  return startOfDay(year, month, day) + startOfMinute(hour, minute);
}

/** Reads the usual form where it starts at `at`. */
export function parseInstantAt(bytes: Uint8Array, at: number): number {
  // 2025-03-10 10:00:00 +0100
  // 0    5  8  11 14 17 20 23
  const sign = bytes[at + 20];
  if (bytes[at + 19] !== SPACE || (sign !== PLUS && sign !== MINUS)) return Number.NaN;
  const offsetHours = twoDigits(bytes, at + 21);
  const offsetMinutes = twoDigits(bytes, at + 23);
  if (offsetHours === NOT_DIGITS || offsetMinutes === NOT_DIGITS) return Number.NaN;

  const wallClock = parseMinuteAt(bytes, at) + checkedSecond(twoDigits(bytes, at + 17));
  const offset = offsetHours * HOUR + offsetMinutes * MINUTE;
  return sign === PLUS ? wallClock - offset : wallClock + offset;
}

const DATE = /(?<year>\d{4})-?(?<month>\d\d)-?(?<day>\d\d)/.source;
const TIME = /(?<hour>\d\d?)[:.]?(?<minute>\d\d)[:.]?(?<second>\d\d)(?:\.\d+)?/.source;
const AM_OR_PM = /(?<half>[ap])\.?\s?m\.?/.source;
const OFFSET = /Z|(?<sign>[+-])(?<offsetHours>\d\d):?(?<offsetMinutes>\d\d)/.source;
const ANY_FORM = new RegExp(`^${DATE}[ T]?${TIME}\\s*(?:${AM_OR_PM})?\\s*(?:${OFFSET})$`, 'i');

function to24Hours(hour: number, half: string | undefined): number {
  if (!half) return hour;
  return (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
}

/** The iOS 8 form (`20140104084300-0800`), ISO 8601 and 12-hour clocks. */
function parseRareForm(text: string): number {
  const parts = ANY_FORM.exec(text.trim())?.groups;
  if (!parts) return Number.NaN;
  const field = (name: string) => Number(parts[name] ?? 0);
  const date = startOfDay(field('year'), field('month'), field('day'));
  const hour = to24Hours(field('hour'), parts.half);
  const wallClock = date + startOfMinute(hour, field('minute')) + checkedSecond(field('second'));
  const offset = field('offsetHours') * HOUR + field('offsetMinutes') * MINUTE;
  return parts.sign === '-' ? wallClock + offset : wallClock - offset;
}

/** Shared between calls, to spare an allocation for each date. */
const scratch = Buffer.alloc(INSTANT_LENGTH);

function parseUsualForm(text: string): number {
  if (text.length !== INSTANT_LENGTH) return Number.NaN;
  const bytesWritten = scratch.write(text);
  return bytesWritten === INSTANT_LENGTH ? parseInstantAt(scratch, 0) : Number.NaN;
}

export function parseInstant(text = ''): number {
  const instant = parseUsualForm(text);
  return Number.isNaN(instant) ? parseRareForm(text) : instant;
}

/** Why a span cannot be used, or undefined where it can. */
export function spanFault(start: number, end: number): string | undefined {
  if (end >= start) return undefined;
  if (end < start) return 'it ends before it starts';
  return `a date is missing, unreadable or outside ${FIRST_YEAR} to ${LAST_YEAR}`;
}

/** The offset from UTC at the end of a time, in seconds. */
export function offsetOf(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)\s*$/.exec(text) ?? [];
  const seconds = Number(hours) * HOUR + Number(minutes) * MINUTE;
  return sign === '-' ? 0 - seconds : seconds;
}
