import { defineTool, READS_LOCAL_DATA } from '@vitals/core';
import { answerOf, answerSchema } from '../ask/answer.ts';
import type { QueryableDatabase } from '../ask/database.ts';
import { querySchema } from '../query/query.ts';

export const queryMetrics = (database: QueryableDatabase) =>
  defineTool({
    name: 'query_metrics',
    title: 'Query health and training figures',
    description:
      'The first choice for any figure from Apple Health or the Hevy log, in any language. ' +
      'measures are HealthKit types (StepCount, RestingHeartRate, BodyMass, DietaryProtein) or: ' +
      'sleep, sleep_stages, deep_sleep, rem_sleep_percent, bedtime, wake_time, sleep_latency, ' +
      'naps, nap_time, night_hrv, night_heart_rate, ' +
      'blood_pressure, workouts, workout_distance, workout_duration, workout_energy, ' +
      'workout_energy_rate, workout_elevation, workout_end_time, workout_heart_rate, ' +
      'workout_mean_heart_rate, heart_rate_zones, pace, speed, ' +
      'best_5k (any distance: best_400m, best_2mi), ' +
      'rings, rings_closed, total_energy, energy_balance, calorie_shares, last_meal_time, ' +
      'last_caffeine_time, strength_volume, strength_sets, top_weight, top_reps, estimated_1rm, days, ' +
      'period_starts, cycle_length, lab_results, lab:NAME, ecgs, medications. ' +
      'describe_data lists all. A night has the date of waking. ' +
      'Pass on the notes. No rows means no data, not zero.',
    input: querySchema,
    output: answerSchema,
    annotations: READS_LOCAL_DATA,
    async handler(query, { signal }) {
      const started = performance.now();
      const state = await database.state(signal);
      return answerOf(await state.run(query), Math.round(performance.now() - started));
    },
  });
