// A delivery's rows as the rules see them: on a local day, and with the time that they speak for.

import { DAY, HOUR } from '../../catalog/seconds.ts';
import { sleepCategory } from '../../catalog/sleep-stages.ts';
import { type Kind, NON_OCCURRENCES, SLEEP_TYPE, typeInfo } from '../../catalog/types.ts';
import type { Grain, Received, Row, Slice } from '../../formats/delivery.ts';
import type { Series } from '../../formats/recorded.ts';
import type { LocalTime } from '../local-time.ts';
import { isKnownStage } from '../sleep.ts';
import { extentOf, type Span } from '../span.ts';

/** Its span is the row's bucket, or the row's own span. */
export interface Entry extends Span {
  /** Its times are instants, also where the sender gave a wall clock's. */
  row: Row;
  grain: Grain;
  kind: Kind;
  day: number;
  /** The date as the sender wrote it. In another zone, it is not that of `day`. */
  sentDate: string;
  delivery: Received;
}

/** Sleep from 18:00 on belongs to the next day, so that midnight does not part a night. */
export const EVENING_TO_MIDNIGHT = 6 * HOUR;

export const kindOf = ({ type, category }: Series): Kind => typeInfo(type, category === null).kind;

/** What a row adds to its day: its number, its seconds, or one event. */
function amountOf({ series, value, start, end }: Row): number {
  if (series.category === null) return value;
  if (kindOf(series) !== 'counted') return end - start;
  return NON_OCCURRENCES.includes(series.category) ? 0 : 1;
}

function instantOf(wallClock: number, grain: Grain, time: LocalTime): number {
  if (grain === 'sample') return time.instantAt(wallClock);
  // An app cuts all buckets of a file by one clock, so it has the hours that a flight skips.
  if (grain !== 'day') return time.instantAtHome(wallClock);
  const day = Math.floor(wallClock / DAY);
  // Counted from midnight, the made-up times of a day's events stay apart when the clock changes.
  return time.startOf(day) + (wallClock - day * DAY);
}

function withInstants(row: Row, { grain }: Slice, time: LocalTime): Row {
  const start = instantOf(row.start, grain, time);
  const length = row.end - row.start;
  return { ...row, start, end: length === DAY ? time.nextDay(start) : start + length };
}

/** A stage that an earlier release did not understand may be known by now. */
function withKnownStage(row: Row): Row {
  const { type, category } = row.series;
  if (type !== SLEEP_TYPE || isKnownStage(category)) return row;
  const known = sleepCategory(category ?? '');
  return known ? { ...row, series: { ...row.series, category: known } } : row;
}

export function entryOf(given: Row, slice: Slice, delivery: Received, time: LocalTime): Entry {
  const row = withKnownStage(slice.isLocal ? withInstants(given, slice, time) : given);
  const { grain } = slice;
  const kind = kindOf(row.series);
  const { start, end } = extentOf(grain, row.start, row.end, time);
  const day = time.dayOf(kind === 'sleep' ? row.start + EVENING_TO_MIDNIGHT : row.start);
  return { start, end, row, grain, kind, day, sentDate: slice.date, delivery };
}

export function entriesOf(delivery: Received, time: LocalTime): Entry[] {
  return delivery.slices.flatMap((slice) =>
    slice.rows.map((row) => entryOf(row, slice, delivery, time)),
  );
}

export function without(entries: Entry[], gone: Entry[]): Entry[] {
  if (gone.length === 0) return entries;
  const isGone = new Set(gone);
  return entries.filter((entry) => !isGone.has(entry));
}

/** What rows come to, without adding up two devices: they saw the same steps. */
export function totalOf(entries: Pick<Entry, 'row' | 'grain'>[]): number {
  const byBucket = new Map<number, number>();
  const bySource = new Map<string, number>();
  for (const { row, grain } of entries) {
    const source = row.series.source_name;
    const amount = amountOf(row);
    if (grain === 'sample') bySource.set(source, (bySource.get(source) ?? 0) + amount);
    else byBucket.set(row.start, Math.max(byBucket.get(row.start) ?? 0, amount));
  }
  let total = Math.max(0, ...bySource.values());
  for (const amount of byBucket.values()) total += amount;
  return total;
}

/** The same figures, added up in another order, differ by less than this. */
const ROUNDING = 1e-6;

export const isLower = (total: number, than: number): boolean => total < than - ROUNDING;
