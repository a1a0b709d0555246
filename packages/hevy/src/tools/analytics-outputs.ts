import { chartSchema } from '@vitals/core';
import * as z from 'zod';
import { STATUSES } from '../analytics/direction.ts';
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

const recordsByMeasure = z.record(z.string(), personalRecord.optional()).describe('By measure');
const namedExercise = z.looseObject({ id: z.string(), title: z.string() });
const counts = z.record(z.string(), z.number());
const dates = { start_date: z.string(), end_date: z.string() };

export const statsOutput = {
  ...heading,
  ...totals,
  first_date: optionalText,
  last_date: optionalText,
  records: recordsByMeasure,
  related: z.array(
    z.looseObject({
      exercise: namedExercise,
      sessions: z.number(),
      last_date: optionalText,
      records: recordsByMeasure,
    }),
  ),
  reps_at_weight: z.array(
    z.looseObject({ weight: computedNumber, reps: z.number(), date: z.string() }),
  ),
};

const liftTrend = z.looseObject({
  exercise: z.string(),
  status: z.enum(STATUSES),
  basis: optionalText,
  measure: z.string(),
  unit: z.string(),
  lower_is_better: z.boolean().optional(),
  sessions: z.number(),
  first: computedNumber,
  last: computedNumber,
  change: computedNumber.describe('Along the fitted line'),
  best_date: optionalText.describe('Within the window'),
  last_date: optionalText,
});

export const recordsOutput = {
  ...dates,
  weight_unit: weightUnitOutput,
  formula: z.string(),
  trend_window: z.looseObject(dates),
  trend_rule: z.string(),
  records: z.array(
    personalRecord.extend({
      exercise: z.string(),
      measure: z.string(),
      previous: computedNumber,
      previous_date: z.string(),
    }),
  ),
  trends: z.array(liftTrend),
  trend_counts: counts.describe('By status, over all pages'),
  too_few_sessions: z.array(z.looseObject({ exercise: z.string(), sessions: z.number() })),
  maxes: z.array(
    z.looseObject({ exercise: z.string(), last_date: optionalText, best: recordsByMeasure }),
  ),
  totals: counts.describe('The rows of each list, over all pages'),
  page: z.number(),
  has_more: z.boolean(),
};

const when = { date: z.string(), days_ago: z.number() };

export const lastTrainedOutput = z.array(z.looseObject({ muscle_group: z.string(), ...when }));

export const lastPerformancesOutput = z.array(
  z.looseObject({
    index: z.number(),
    title: z.string(),
    last: z
      .looseObject({
        workout_id: z.string(),
        ...when,
        notes: optionalText,
        sets: z.array(setOutput),
      })
      .optional()
      .describe('Missing if it was never trained'),
  }),
);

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
  exercise: namedExercise,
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
  ...dates,
  sessions: z.number(),
  duration_min: z.number(),
  sets: z.number(),
  volume: computedNumber,
  muscle_groups: z.array(
    z.looseObject({ muscle_group: z.string(), sets: z.number(), volume: computedNumber }),
  ),
  secondary_muscle_groups: z.array(z.looseObject({ muscle_group: z.string(), sets: z.number() })),
  sets_by_movement: counts,
  rpe: z.looseObject({ rated_sets: z.number(), average: computedNumber.optional() }),
  top_exercises: z.array(
    z.looseObject({ exercise: z.string(), sessions: z.number(), sets: z.number() }),
  ),
});

export const summaryOutput = {
  weight_unit: weightUnitOutput,
  current: periodSummary,
  previous: periodSummary,
  change: z.looseObject({ sessions: z.number(), sets: z.number(), volume: computedNumber }),
  weeks: z.array(
    z.looseObject({ ...dates, sessions: z.number(), sets: counts, secondary_sets: counts }),
  ),
  streaks: z.looseObject({ current_weeks: z.number(), longest_weeks: z.number() }),
  last_trained: lastTrainedOutput,
  unknown_exercises: z.array(z.string()).describe('Of both periods, the most trained first'),
};
