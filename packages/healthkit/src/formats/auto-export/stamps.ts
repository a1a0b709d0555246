import { DAY, HOUR } from '../../catalog/seconds.ts';
import { offsetOf, parseInstant } from '../values.ts';

/** No zone is further from UTC. */
const LARGEST_OFFSET = 14 * HOUR;

/** A time as the sender wrote it. */
export interface Stamp {
  /** The wall clock's time, as seconds since 1970 in UTC. */
  wall: number;
  /** Seconds ahead of UTC. Null in the CSV, which has no offsets. */
  offset: number | null;
}

export const instantOf = ({ wall, offset }: Stamp): number => wall - (offset ?? 0);

export const midnightOf = (wall: number): number => Math.floor(wall / DAY) * DAY;

/** Points come in order, so most share their date with the one before. */
let latest = { midnight: Number.NaN, date: '' };

export function dateOf({ wall }: Stamp): string {
  const midnight = midnightOf(wall);
  if (midnight !== latest.midnight) {
    latest = { midnight, date: new Date(midnight * 1000).toISOString().slice(0, 10) };
  }
  return latest.date;
}

/** Japanese and Chinese 12-hour clocks put the half of the day first: `午後3:04:05`. */
function withTrailingHalf(text: string): string {
  return text
    .replace(/(?:午前|上午)\s?([\d:]+)/, '$1 AM')
    .replace(/(?:午後|下午)\s?([\d:]+)/, '$1 PM');
}

/** Reads a time with an offset, such as `2025-03-10 10:00:00 +0100`. */
export function parseStamp(given: unknown): Stamp | undefined {
  if (typeof given !== 'string') return undefined;
  const instant = parseInstant(given.includes('午') ? withTrailingHalf(given) : given);
  if (Number.isNaN(instant)) return undefined;
  const offset = offsetOf(given);
  return Math.abs(offset) > LARGEST_OFFSET ? undefined : { wall: instant + offset, offset };
}

/** The date that a text starts with, even if the rest of it is missing or unreadable. */
export function leadingDate(given: unknown): string | undefined {
  if (typeof given !== 'string') return undefined;
  const midnight = parseStamp(`${given.slice(0, 10)} 00:00:00 +0000`);
  return midnight && dateOf(midnight);
}
