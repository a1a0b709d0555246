// Reads the menstrual flow in `cycleTracking`.
import * as z from 'zod';
import { CYCLE_START_KEY, FLOW_TYPE } from '../../catalog/cycle.ts';
import { bucketOf } from './buckets.ts';
import { timingInJson } from './points.ts';
import type { Recorder } from './recorder.ts';
import { sourceOf } from './values.ts';

const flowSchema = z.looseObject({
  name: z.literal('Menstrual Flow'),
  // A translated value might mean "none", so it stays unread.
  value: z.enum(['Unspecified', 'Light', 'Medium', 'Heavy', 'None']),
  isCycleStart: z.boolean().nullish(),
});

/** Gives false, and adds nothing, for any other entry. */
export function addFlow(given: unknown, recorder: Recorder): boolean {
  const flow = flowSchema.safeParse(given).data;
  const timing = flow && timingInJson(flow);
  if (!flow || !timing) return false;
  const { value, isCycleStart } = flow;
  const series = {
    type: FLOW_TYPE,
    unit: null,
    category: `VaginalBleeding${value}`,
    source_name: sourceOf(flow.source),
    device: null,
    is_manual: false,
  };
  const isMarked = typeof isCycleStart === 'boolean';
  const metadata = isMarked
    ? JSON.stringify({ [CYCLE_START_KEY]: isCycleStart ? '1' : '0' })
    : null;
  const bucket = bucketOf({ ...timing, value: Number.NaN, given: flow }, 'sample');
  const { start, end } = bucket;
  recorder.addRow({ series, value: Number.NaN, start, end, metadata }, bucket);
  return true;
}
