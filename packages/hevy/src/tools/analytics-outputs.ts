import { chartSchema } from '@vitals/core';
import { z } from 'zod';
import { INTERVALS } from '../analytics/progress.ts';
import {
  computedNumber,
  optionalNumber,
  optionalText,
  setOutput,
  weightUnitOutput,
} from './outputs.ts';
import { pagingOutput } from './paging.ts';

const heading = {
  exercise: z.looseObject({ id: z.string(), title: z.string(), type: z.string().nullable() }),
  weight_unit: weightUnitOutput,
  formula: optionalText,
};

const totals = {
  sessions: z.number(),
  sets: z.number(),
  reps: computedNumber.optional(),
  volume: computedNumber.optional(),
  duration_seconds: computedNumber.optional(),
  distance_meters: computedNumber.optional(),
};

const personalRecord = z.looseObject({
  value: computedNumber,
  unit: z.string(),
  date: z.string(),
  weight: computedNumber.optional(),
  reps: optionalNumber,
  workout_id: optionalText,
});

export const statsOutput = {
  ...heading,
  ...totals,
  first_date: optionalText,
  last_date: optionalText,
  records: z.record(z.string(), personalRecord.optional()).describe('By measure'),
  reps_at_weight: z.array(
    z.looseObject({ weight: computedNumber, reps: z.number(), date: z.string() }),
  ),
};

const trend = z.looseObject({
  first: computedNumber,
  last: computedNumber,
  change: computedNumber,
  change_low: computedNumber.optional(),
  change_high: computedNumber.optional(),
  change_percent: computedNumber.optional(),
  direction: z.string(),
  least_squares_per_week: computedNumber,
  lower_is_better: z.boolean(),
});

export const progressOutput = {
  ...heading,
  measure: optionalText,
  unit: optionalText,
  other_measures: z.array(z.string()),
  interval: z.enum(INTERVALS),
  trend: trend.optional(),
  points: z.array(z.looseObject({ period: z.string(), value: z.number().nullable(), ...totals })),
  chart: z.optional(chartSchema),
};

export const historyOutput = {
  exercise: z.looseObject({ id: z.string(), title: z.string() }),
  exercise_history: z.array(
    z.looseObject({
      workout_id: z.string(),
      start_time: z.string(),
      notes: optionalText,
      sets: z.array(setOutput),
    }),
  ),
  ...pagingOutput,
};

const periodSummary = z.looseObject({
  start_date: z.string(),
  end_date: z.string(),
  sessions: z.number(),
  duration_min: z.number(),
  sets: z.number(),
  volume: computedNumber,
  muscle_groups: z.array(
    z.looseObject({ muscle_group: z.string(), sets: z.number(), volume: computedNumber }),
  ),
});

export const summaryOutput = {
  weight_unit: weightUnitOutput,
  current: periodSummary,
  previous: periodSummary,
  change: z.looseObject({ sessions: z.number(), sets: z.number(), volume: computedNumber }),
};
