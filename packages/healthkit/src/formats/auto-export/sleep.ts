import * as z from 'zod';
import { MINUTE } from '../../catalog/seconds.ts';
import { sleepCategory } from '../../catalog/sleep-stages.ts';
import { SLEEP_TYPE } from '../../catalog/types.ts';
import { convert } from '../../catalog/units.ts';
import type { SleepSummary } from '../delivery.ts';
import type { GivenMetric } from './points.ts';
import type { Recorder } from './recorder.ts';
import { dateOf, instantOf, leadingDate, type Stamp } from './stamps.ts';
import { spelledFor } from './units.ts';
import { figure, sourceOf, stamp } from './values.ts';

const UNREADABLE = 'Sleep: its dates, hours or stage are unreadable';

/** A figure that is there and unreadable would make the night look short, so it fails the entry. */
const hours = z.union([z.null(), z.undefined(), figure.pipe(z.number().nonnegative())]).optional();

/** An interval has the first three fields, and a summary some of the others. */
const entrySchema = z.object({
  startDate: stamp,
  endDate: stamp,
  value: z.string().trim().optional().catch(undefined),
  totalSleep: hours,
  asleep: hours,
  inBed: hours,
  core: hours,
  deep: hours,
  rem: hours,
  awake: hours,
  sleepStart: stamp,
  sleepEnd: stamp,
  inBedStart: stamp,
  inBedEnd: stamp,
  date: z.unknown().optional(),
  source: z.unknown().optional(),
  sleepSource: z.unknown().optional(),
  inBedSource: z.unknown().optional(),
});
type Entry = z.output<typeof entrySchema>;

/** False if the entry is no readable interval. */
function addInterval({ startDate, endDate, value, source }: Entry, recorder: Recorder): boolean {
  if (!startDate || !endDate || !value) return false;
  const start = instantOf(startDate);
  const end = instantOf(endDate);
  if (end < start) return false;
  const series = {
    type: SLEEP_TYPE,
    unit: null,
    // An unknown stage keeps its text, so that its night is not taken for a short one.
    category: sleepCategory(value) ?? value,
    source_name: sourceOf(source),
    device: null,
    is_manual: false,
  };
  recorder.addRow(
    { series, value: Number.NaN, start, end, metadata: null },
    { date: dateOf(startDate), grain: 'sample', isLocal: false },
  );
  return true;
}

function spanOf(from: Stamp | undefined, to: Stamp | undefined) {
  if (!from || !to) return undefined;
  const start = instantOf(from);
  const end = instantOf(to);
  return end > start ? { start, end } : undefined;
}

/** Times that make no span are dropped, as the figures and the date still stand. */
function timesOf(entry: Entry, hasSleep: boolean) {
  const asleep = spanOf(entry.sleepStart, entry.sleepEnd);
  const inBed = spanOf(entry.inBedStart, entry.inBedEnd);
  const span = hasSleep ? (asleep ?? inBed) : (inBed ?? asleep);
  if (span) return { start_s: span.start, end_s: span.end };
  const loneEnd = entry.sleepStart ? undefined : (entry.sleepEnd ?? entry.inBedEnd);
  return { start_s: null, end_s: loneEnd ? instantOf(loneEnd) : null };
}

function summaryOf(entry: Entry, minutesInUnit: number): SleepSummary | undefined {
  const end = entry.sleepEnd ?? entry.inBedEnd;
  const date = leadingDate(entry.date) ?? (end && dateOf(end));
  const minutes = (value: number | null | undefined) => (value ?? 0) * minutesInUnit;
  const staged = minutes(entry.core) + minutes(entry.deep) + minutes(entry.rem);
  const asleep = minutes(entry.totalSleep) || Math.max(minutes(entry.asleep), staged);
  const { start_s, end_s } = timesOf(entry, asleep > 0);
  // A phone without a watch gives the times, and 0 for every figure.
  const spanned = start_s === null || asleep > 0 ? 0 : (end_s - start_s) / MINUTE;
  const inBed = minutes(entry.inBed) || spanned;
  if (!date || asleep + inBed === 0) return undefined;

  const stage = (value: number | null | undefined) => (staged > 0 ? minutes(value) : null);
  return {
    date,
    start_s,
    end_s,
    asleep_min: asleep || null,
    in_bed_min: inBed || null,
    core_min: stage(entry.core),
    deep_min: stage(entry.deep),
    rem_min: stage(entry.rem),
    awake_min: stage(entry.awake),
    source_name: sourceOf(entry.source || entry.sleepSource || entry.inBedSource),
  };
}

/** Intervals become rows. A summary has no times for its stages, so it is kept as it is. */
export function addSleep({ unit, data }: GivenMetric, recorder: Recorder): void {
  const minutesInUnit = convert(1, spelledFor(unit || 'hr', 'min'), 'min');
  for (const given of data) {
    const entry = entrySchema.safeParse(given).data;
    if (entry && addInterval(entry, recorder)) continue;
    const summary = entry && minutesInUnit ? summaryOf(entry, minutesInUnit) : undefined;
    if (summary) recorder.delivery.summaries.push(summary);
    else recorder.addUnread(UNREADABLE, SLEEP_TYPE, given);
  }
}
