import { chartSchema } from '@vitals/core';
import * as z from 'zod';
import { effortSchema, ratingSchema } from './facts.ts';

const figure = z.number().optional();

const partSchema = z.object({
  number: z.number(),
  distance: figure,
  seconds: z.number(),
  pace: figure,
  pace_text: z.string().optional(),
  heart_rate: figure,
  elevation_change: figure,
  power_w: figure,
  stroke: z.string().optional(),
  swolf: figure,
});
export type Part = z.output<typeof partSchema>;

/** What was not recorded is absent. A figure whose name has no unit has the one in `units`. */
export const analysisSchema = z.object({
  workout_id: z.string(),
  type: z.string(),
  start_date: z.string(),
  source_name: z.string(),
  units: z.record(z.string(), z.string()),
  duration_min: figure,
  paused_min: figure,
  distance: figure,
  pace: figure,
  pace_text: z.string().optional(),
  speed: figure,
  energy_kcal: figure,
  avg_heart_rate: figure,
  max_heart_rate: figure,
  elevation: z.object({ gain: figure, lowest: figure, highest: figure }),
  cadence_per_min: figure,
  power_w: figure,
  stride_m: figure,
  ground_contact_ms: figure,
  vertical_oscillation_cm: figure,
  temperature: figure,
  humidity_pct: figure,
  mets: figure,
  effort: ratingSchema.optional(),
  splits: z.array(partSchema),
  intervals: z.array(partSchema),
  laps: z.array(partSchema),
  zones: z.array(z.object({ zone: z.number(), low: figure, high: figure, minutes: figure })),
  zones_source: z.string().optional(),
  best_efforts: z.array(effortSchema),
  similar: z
    .object({
      workouts: z.number(),
      median_duration_min: figure,
      median_distance: figure,
      median_pace: figure,
      median_heart_rate: figure,
      slower_than_this: figure,
    })
    .optional(),
  notes: z.array(z.string()),
  chart: z.optional(chartSchema),
});
export type Analysis = z.output<typeof analysisSchema>;
