// A delivery is one push, or one file of an exporting app, as it was recorded. It knows no time
// zone and no rule, so that a change of either reaches what was delivered long ago.
import * as z from 'zod';
import { DAY } from '../catalog/seconds.ts';
import { readSentEcg } from './auto-export/ecg.ts';
import { recordedWorkoutSchema, type Series, seriesSchema } from './recorded.ts';
import { Tally } from './tally.ts';

/** Where two of them saw the same thing, the earlier in this list is preferred. */
export const APPS = ['Simple Health Export', 'Health Auto Export'] as const;
export type App = (typeof APPS)[number];

/** A `sample` is as it was measured. The others are buckets that the app has added up, finest first. */
export const GRAINS = ['sample', 'minute', 'hour', 'day'] as const;
export type Grain = (typeof GRAINS)[number];

/** What the sender says that it holds: all of each day in it, or only what was new. */
export const rangeSchema = z.enum(['whole-days', 'since-last-sync', 'unknown']);
export type Range = z.output<typeof rangeSchema>;

export interface Row {
  series: Series;
  /** NaN for a category. */
  value: number;
  /** Seconds since 1970. A minute's bucket ends where it starts. */
  start: number;
  end: number;
  /** A JSON object. `min` and `max` in it are a bucket's lowest and highest reading. */
  metadata: string | null;
}

export const placementSchema = z.object({
  /** The date as the sender wrote it. */
  date: z.string(),
  grain: z.enum(GRAINS),
  /** The times are a wall clock's, read as if in UTC. A day's bucket so keeps its date in any zone. */
  isLocal: z.boolean(),
});
export type Placement = z.output<typeof placementSchema>;

/** The rows of one type, date and grain. */
export interface Slice extends Placement {
  type: string;
  rows: Row[];
}

export const deliveredWorkoutSchema = recordedWorkoutSchema.extend({
  /** The sender's own, where it has one. */
  id: z.string().nullable(),
  /** The phone's offset from UTC at its start, in seconds. */
  offset: z.number().optional(),
  /** The JSON as it came, with its route and whatever else has no column. */
  given: z.string().nullable(),
});
export type DeliveredWorkout = z.output<typeof deliveredWorkoutSchema>;

const figure = z.number().nullable();

/** A night or nap that came as totals, with no times for its stages. */
export const sleepSummarySchema = z.object({
  /** The date that the sender gave it. It counts only where there are no times. */
  date: z.string(),
  start_s: figure,
  end_s: figure,
  asleep_min: figure,
  in_bed_min: figure,
  core_min: figure,
  deep_min: figure,
  rem_min: figure,
  awake_min: figure,
  source_name: z.string(),
});
export type SleepSummary = z.output<typeof sleepSummarySchema>;

/** Something that could not be read, or has no table. A later release may make sense of it. */
export const unreadSchema = z.object({
  reason: z.string(),
  /** Null where it belongs to no type. `Workout` stands for any workout. */
  type: z.string().nullable(),
  date: z.string().nullable(),
  /** The JSON as it came. */
  given: z.string(),
});
export type Unread = z.output<typeof unreadSchema>;

export interface Delivery {
  app: App;
  /** For people: "Health Auto Export CSV". */
  format: string;
  range: Range;
  /** The phone's offset from UTC at an instant, in seconds, which shows a zone that is set wrongly. */
  phoneClock: { instant: number; offset: number } | null;
  slices: Slice[];
  workouts: DeliveredWorkout[];
  summaries: SleepSummary[];
  unread: Unread[];
}

/** No measurement is larger, and sums of larger ones can overflow. */
const LARGEST_VALUE = 1e15;
const LONGEST_SAMPLE_DAYS = 366;

function faultOf({ value, start, end }: Row): string | undefined {
  if (Math.abs(value) > LARGEST_VALUE) return 'a value is impossibly large';
  if (end - start > LONGEST_SAMPLE_DAYS * DAY)
    return `a sample spans over ${LONGEST_SAMPLE_DAYS} days`;
  return undefined;
}

const SERIES_FIELDS = seriesSchema.keyof().options;
const isSameSeries = (a: Series, b: Series) =>
  SERIES_FIELDS.every((field) => a[field] === b[field]);

export class DeliveryBuilder {
  readonly delivery: Delivery;
  private readonly slices = new Map<string, Slice>();
  private readonly series = new Map<string, Series>();
  private lastSeries: Series | undefined;

  constructor(app: App, format: string, range: Range = 'unknown') {
    const contents = { slices: [], workouts: [], summaries: [], unread: [] };
    this.delivery = { app, format, range, phoneClock: null, ...contents };
  }

  addRow({ series, value, start, end, metadata }: Row, placement: Placement): void {
    const row = { series: this.shared(series), value, start, end, metadata };
    const { type } = series;
    const fault = faultOf(row);
    if (fault) {
      const given = JSON.stringify(row);
      this.delivery.unread.push({ reason: `${type}: ${fault}`, type, date: placement.date, given });
    } else {
      this.sliceFor(type, placement).rows.push(row);
    }
  }

  /** Rows of one series share one object, which saves memory and lets others compare by identity. */
  private shared(series: Series): Series {
    // Rows come in runs of one series, so most need no look-up.
    if (this.lastSeries && isSameSeries(this.lastSeries, series)) return this.lastSeries;
    const key = JSON.stringify(series);
    this.lastSeries = this.series.get(key) ?? series;
    this.series.set(key, this.lastSeries);
    return this.lastSeries;
  }

  private sliceFor(type: string, { date, grain, isLocal }: Placement): Slice {
    const key = `${date} ${grain} ${isLocal} ${type}`;
    let slice = this.slices.get(key);
    if (!slice) {
      slice = { type, date, grain, isLocal, rows: [] };
      this.slices.set(key, slice);
      this.delivery.slices.push(slice);
    }
    return slice;
  }
}

/** How many things were not read, for each reason. */
export function skippedIn(deliveries: Delivery[]): { reason: string; count: number }[] {
  const skipped = new Tally();
  for (const { unread } of deliveries) {
    for (const one of unread) {
      if (!readSentEcg(one)) skipped.add(one.reason);
    }
  }
  return skipped.reasons();
}

/** A delivery that is stored, or the part of it that belongs to one date. */
export interface Received extends Delivery {
  /** It puts deliveries in order, and tells them apart. */
  sequence: number;
  /** For a later part of a batch of pushes: the sequence of the first. */
  partOf?: number | undefined;
}
