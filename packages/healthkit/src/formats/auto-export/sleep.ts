import { z } from 'zod';
import { SLEEP_TYPE } from '../../catalog/types.ts';
import { convert } from '../../catalog/units.ts';
import { sleepCategory } from '../samples.ts';
import type { MetricContext } from './metrics.ts';
import { figure, instant, sourceName } from './values.ts';

const intervalSchema = z.object({
  startDate: instant,
  endDate: instant,
  value: z.string(),
  source: sourceName,
});

const time = instant.optional().catch(undefined);
const summarySchema = z.object({
  totalSleep: figure,
  asleep: figure,
  inBed: figure,
  core: figure,
  deep: figure,
  rem: figure,
  awake: figure,
  sleepStart: time,
  sleepEnd: time,
  inBedStart: time,
  inBedEnd: time,
  date: z.string().optional(),
  source: z.string().nullish(),
  sleepSource: z.string().nullish(),
});

/** A summary has no times for its stages, so it becomes a row of `sleep` and nothing in `health`. */
function nightOf(given: unknown, unit: string, { time: local }: MetricContext) {
  const night = summarySchema.safeParse(given).data;
  if (!night) return undefined;
  const minutes = (value: number | undefined) => convert(value ?? 0, unit, 'min') ?? 0;
  const staged = minutes(night.core) + minutes(night.deep) + minutes(night.rem);
  const asleep = minutes(night.totalSleep) || Math.max(minutes(night.asleep), staged);
  const end = night.sleepEnd ?? night.inBedEnd;
  const noon = /^(19|20)\d\d-\d\d-\d\d/.test(night.date ?? '')
    ? local.startOf(night.date?.slice(0, 10) ?? '') + 43_200
    : Number.NaN;
  if (Number.isNaN(end ?? noon) || asleep + minutes(night.inBed) === 0) return undefined;
  const stage = (value: number | undefined) => (staged > 0 ? minutes(value) : null);
  return {
    dated_s: end ?? noon,
    start_s: night.sleepStart ?? night.inBedStart ?? null,
    end_s: end ?? null,
    asleep_min: asleep || null,
    in_bed_min: minutes(night.inBed) || null,
    core_min: stage(night.core),
    deep_min: stage(night.deep),
    rem_min: stage(night.rem),
    awake_min: stage(night.awake),
    source_name: sourceName.parse(night.source ?? night.sleepSource),
  };
}

/** Adds intervals as samples, and gives the summarised nights. */
export function readSleep(unit: string, data: unknown[], context: MetricContext) {
  return data.flatMap((given) => {
    const interval = intervalSchema.safeParse(given).data;
    const category = interval && sleepCategory(interval.value);
    if (interval && category && interval.endDate >= interval.startDate) {
      context.samples.add(
        { type: SLEEP_TYPE, unit: null, category, source_name: interval.source },
        Number.NaN,
        interval.startDate,
        interval.endDate,
      );
      return [];
    }
    const night = interval ? undefined : nightOf(given, unit || 'hr', context);
    if (!night) context.skipped.add('Sleep: its dates, hours or stage are unreadable');
    return night ?? [];
  });
}
