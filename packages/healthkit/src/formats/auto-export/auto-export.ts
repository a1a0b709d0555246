import { decodeText, isRecord, parseJsonWith } from '@vitals/core';
import { partition } from 'es-toolkit';
import * as z from 'zod';
import { knownTypeOfMetric, typeOfMetric } from '../../catalog/metric-names.ts';
import { SLEEP_TYPE } from '../../catalog/types.ts';
import type { Delivery } from '../delivery.ts';
import { checkJsonDepth } from '../json-depth.ts';
import { addFlow } from './cycle.ts';
import { ECG_LIST } from './ecg.ts';
import { addMetrics } from './metrics.ts';
import { readMetrics, timingInJson } from './points.ts';
import { Recorder } from './recorder.ts';
import { aggregationOf, rangeOf } from './settings.ts';
import { addSleep } from './sleep.ts';
import { instantOf, parseStamp } from './stamps.ts';
import { APP } from './values.ts';
import { addWorkout } from './workouts.ts';

const list = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const metricSchema = z
  .object({ name: z.string(), units: z.string().catch(''), data: list(z.unknown()) })
  .transform(({ name, units, data }) => ({ type: typeOfMetric(name), unit: units, data }));

const bodySchema = z.object({
  data: z.looseObject({ metrics: list(metricSchema), workouts: list(z.unknown()) }),
});

const DATE_WITH_OFFSET = /"(\d{4}-\d\d-\d\d[ T][^"]{7,16}[+-]\d\d:?\d\d)"/g;

function phoneClockIn(text: string): Delivery['phoneClock'] {
  for (const [, date] of text.matchAll(DATE_WITH_OFFSET)) {
    const stamp = parseStamp(date);
    if (stamp) return { instant: instantOf(stamp), offset: stamp.offset ?? 0 };
  }
  return null;
}

/** A function of its own, so that the text can be freed before the rows are made. */
function parseBody(bytes: Buffer) {
  const text = decodeText(bytes);
  checkJsonDepth(text);
  const { data } = parseJsonWith(bodySchema, text, {
    kind: 'input',
    what: 'This is not Health Auto Export data',
    next: 'Export it again, as JSON.',
  });
  return { data, phoneClock: phoneClockIn(text) };
}

/** The type of a symptom or an alert, such as `Headache` or `High Heart Rate`. */
function typeNamedIn(item: unknown): string | null {
  const name = isRecord(item) ? (item.name ?? item.heartNotification) : undefined;
  if (typeof name !== 'string') return null;
  return knownTypeOfMetric(name) ?? knownTypeOfMetric(`${name} event`) ?? null;
}

function addOthers(others: Record<string, unknown>, recorder: Recorder): void {
  for (const [name, content] of Object.entries(others)) {
    if (typeof content !== 'object' || content === null) continue;
    for (const item of [content].flat()) {
      if (name === 'cycleTracking' && addFlow(item, recorder)) continue;
      // An ECG is kept here in any case, and is reported only if ecg.ts cannot read it.
      const reason = name === ECG_LIST ? 'its start is unreadable' : 'Vitals has no table for it';
      recorder.addUnread(`${name}: ${reason}`, typeNamedIn(item), item);
    }
  }
}

/** The values of a push's `automation-aggregation` and `automation-period`. A file has none. */
export interface PushHeaders {
  aggregation?: string | undefined;
  period?: string | undefined;
}

/** Reads Health Auto Export's JSON, from a file or a push. */
export function readAutoExport(bytes: Buffer, headers: PushHeaders = {}): Delivery {
  const { data, phoneClock } = parseBody(bytes);
  const { metrics, workouts, ...others } = data;
  const recorder = new Recorder(APP, rangeOf(headers.period));
  const [sleep, measured] = partition(metrics, ({ type }) => type === SLEEP_TYPE);
  // The aggregation does not apply to workouts, so it is no reason to refuse a push of them.
  if (metrics.length > 0) {
    const read = readMetrics(measured, timingInJson, recorder);
    addMetrics(read, aggregationOf(headers.aggregation), recorder);
  }
  for (const metric of sleep) addSleep(metric, recorder);
  for (const workout of workouts) addWorkout(workout, recorder);
  addOthers(others, recorder);
  return { ...recorder.delivery, phoneClock };
}
