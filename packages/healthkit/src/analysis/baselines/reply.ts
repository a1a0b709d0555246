import { chartSchema } from '@vitals/core';
import * as z from 'zod';

const STATUSES = ['low', 'usual', 'high', 'unknown'] as const;
export type Status = (typeof STATUSES)[number];

const figure = z.number().nullable();

const baselineSchema = z.object({
  measure: z.string(),
  /** Of the value. */
  date: z.string(),
  value: figure,
  low: figure,
  high: figure,
  unit: z.string(),
  status: z.enum(STATUSES),
  /** The earlier days that the range rests on. */
  days: z.int(),
  text: z.string(),
});
export type Baseline = z.output<typeof baselineSchema>;

/** Each is a daily mean of minutes times effort. */
const loadSchema = z.object({
  last_7_days: z.number(),
  last_28_days: figure,
  change_percent: figure,
  cardio_7_days: z.number(),
  lifting_7_days: z.number(),
});
export type Load = z.output<typeof loadSchema>;

export const baselinesSchema = z.object({
  date: z.string(),
  baselines: z.array(baselineSchema),
  /** Measures that are outside their range on one date, and not related by definition. */
  unusual_together: z.array(z.string()),
  training_load: loadSchema.optional(),
  chart: z.optional(chartSchema),
  notes: z.array(z.string()),
});
export type Baselines = z.output<typeof baselinesSchema>;
