import * as z from 'zod';

const origin = {
  source_name: z.string(),
  device: z.string().nullable(),
  is_manual: z.boolean(),
};
export type Origin = z.output<z.ZodObject<typeof origin>>;

/** All the text that a run of records shares. */
export const seriesSchema = z.object({
  type: z.string(),
  unit: z.string().nullable(),
  category: z.string().nullable(),
  ...origin,
});
export type Series = z.output<typeof seriesSchema>;

const figure = z.number().nullable();
export const recordedWorkoutSchema = z.object({
  type: z.string(),
  start_s: z.number(),
  end_s: z.number(),
  duration_min: z.number(),
  distance_km: figure,
  energy_kcal: figure,
  ...origin,
  start_lat: figure,
  start_lon: figure,
  avg_heart_rate: figure,
  max_heart_rate: figure,
  elevation_m: figure,
  is_indoor: z.boolean().nullable(),
  metadata: z.string().nullable(),
});
export type RecordedWorkout = z.output<typeof recordedWorkoutSchema>;

type RingFigure =
  | `move_${'kcal' | 'goal_kcal' | 'min' | 'goal_min'}`
  | `exercise_${'min' | 'goal_min'}`
  | `stand_${'hours' | 'goal_hours'}`;
export type Rings = { date: string } & Record<RingFigure, number | null>;

/** The heartbeats of one record. `bpm` and `clock_ms`, which is past the hour, are JSON lists. */
export type BeatList = {
  start_s: number;
  end_s: number;
  source_name: string;
  bpm: string;
  clock_ms: string;
};

export interface RecordSink {
  /** Gives the number by which records refer to the series. */
  addSeries(series: Series): number;
  /** Takes a JSON object. Numbers start at 1, as 0 means no metadata. */
  addMetadata(entries: string): number;
  addRecord(series: number, value: number, start: number, end: number, metadata: number): void;
}

export interface RowSink extends RecordSink {
  addWorkouts(workouts: RecordedWorkout[]): Promise<void>;
}
