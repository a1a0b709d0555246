// All that is known of one workout, in metric units, as the tables have it.
import * as z from 'zod';
import type { HeartRate, TrackPoint } from './series.ts';

const figure = z.number().nullable();

export const totalsSchema = z.object({
  duration_min: z.number(),
  distance_km: figure,
  avg_heart_rate: figure,
});
export type Totals = z.output<typeof totalsSchema>;

export const workoutSchema = totalsSchema.extend({
  id: z.string(),
  date: z.string(),
  type: z.string(),
  start_date: z.string(),
  end_date: z.string(),
  elapsed_s: z.number(),
  energy_kcal: figure,
  max_heart_rate: figure,
  elevation_m: figure,
  is_indoor: z.boolean().nullable(),
  source_name: z.string(),
});
export type Workout = z.output<typeof workoutSchema>;

const figuresSchema = z.object({
  cadence_per_min: figure,
  power_w: figure,
  stride_m: figure,
  ground_contact_ms: figure,
  vertical_oscillation_cm: figure,
  temperature_c: figure,
  humidity_pct: figure,
  mets: figure,
});

export const detailsSchema = figuresSchema.extend({
  route: z.string().nullable(),
  route_climb_m: figure,
});

/** The first has no `low`, and the last no `high`. A recorded zone has no `resting` and `maximum`. */
export const zoneSchema = z.object({
  zone: z.number(),
  low: figure,
  high: figure,
  seconds: z.number(),
  resting: figure,
  maximum: figure,
});

export const lapSchema = z.object({
  start: z.number(),
  end: z.number(),
  km: figure,
  bpm: figure,
  power_w: figure,
  stroke: z.string().nullable(),
  swolf: figure,
});
export type Lap = z.output<typeof lapSchema>;

export const effortSchema = z.object({
  distance_km: z.number(),
  seconds: z.number(),
  basis: z.string(),
  /** Among the person's workouts of this activity, from the fastest. */
  rank: z.number(),
  out_of: z.number(),
  fastest_seconds: z.number(),
});

/** From 1 to 10. */
export const ratingSchema = z.object({ score: z.number(), rated_by: z.enum(['person', 'Apple']) });

export interface WorkoutFacts {
  workout: Workout;
  details: z.output<typeof detailsSchema>;
  laps: Record<'splits' | 'laps' | 'intervals' | 'pauses', Lap[]>;
  track: TrackPoint[];
  places: { lat: number; lon: number }[];
  heartRates: HeartRate[];
  efforts: z.output<typeof effortSchema>[];
  rating: z.output<typeof ratingSchema> | undefined;
  /** Earlier workouts of the same activity and about the same length. */
  similar: Totals[];
  zones: z.output<typeof zoneSchema>[];
  isMaximumConfigured: boolean;
}
