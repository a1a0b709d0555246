// What was recorded inside a workout, beside its totals. Times are seconds since 1970.
import * as z from 'zod';

const figure = z.number().optional();

/** A sum or a mean, in the unit that it came in. */
const statisticSchema = z.object({
  type: z.string(),
  unit: z.string(),
  sum: figure,
  average: figure,
});
export type Statistic = z.output<typeof statisticSchema>;

/** A pause, a lap, a split, or a step of a structured workout, whose type is `Activity`. */
const eventSchema = z.object({
  type: z.string(),
  start: z.number(),
  seconds: z.number(),
  statistics: z.array(statisticSchema),
  metadata: z.record(z.string(), z.string()),
});
export type WorkoutEvent = z.output<typeof eventSchema>;

const recordedZoneSchema = z.object({ low: figure, high: figure, seconds: z.number() });

/** An export stores it as JSON, so a change here needs a migration. */
export const workoutDetailsSchema = z.object({
  statistics: z.array(statisticSchema),
  events: z.array(eventSchema),
  /** Of heart rate. */
  zones: z.array(recordedZoneSchema),
});
export type WorkoutDetails = z.output<typeof workoutDetailsSchema>;

/** A workout's row is found by its type, times and source. `routes` is a JSON list of numbers. */
export const WORKOUT_DETAILS_SCHEMA = `
CREATE TABLE stored.workout_details (type VARCHAR, start_s BIGINT, end_s BIGINT,
  source_name VARCHAR, details VARCHAR, routes VARCHAR);
CREATE TABLE stored.route_points (route INTEGER, time_s BIGINT, lat DOUBLE, lon DOUBLE,
  elevation_m FLOAT, speed FLOAT);`;
