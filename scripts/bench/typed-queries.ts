// Everyday arguments for `query_metrics`.
import { Temporal } from '@vitals/core';
import { TODAY } from './large-export.ts';

const RUNS = { activities: ['Running'] };

/** Each round ends a day earlier, so that no SQL text comes twice. */
export function typedQueries(round: number): Record<string, unknown>[] {
  const end = Temporal.PlainDate.from(TODAY).subtract({ days: round });
  const last = (days: number, daysAgo = 0) => ({
    start_date: end.subtract({ days: daysAgo + days - 1 }).toString(),
    end_date: end.subtract({ days: daysAgo }).toString(),
  });
  const ever = { end_date: end.toString() };
  return [
    { measures: ['StepCount'], ...last(1) },
    { measures: ['StepCount'], ...last(7) },
    { measures: ['StepCount'], aggregate: 'mean', group_by: 'month', ...last(365) },
    { measures: ['StepCount'], ...last(7), compare_with: last(7, 7) },
    { measures: ['StepCount'], order: 'highest', limit: 5, ...ever },
    { measures: ['StepCount'], aggregate: 'streak', filters: [{ op: '>', value: 8000 }], ...ever },
    { measures: ['StepCount'], aggregate: 'mean', group_by: 'hour', ...last(30) },
    { measures: ['ActiveEnergyBurned'], aggregate: 'mean', group_by: 'weekday', ...last(90) },
    { measures: ['HeartRate'], aggregate: 'max', ...last(30) },
    { measures: ['RestingHeartRate'], aggregate: 'trend', ...last(90) },
    { measures: ['RestingHeartRate', 'HeartRateVariabilitySDNN', 'sleep'], ...last(30) },
    { measures: ['BodyMass'], aggregate: 'latest', units: ['lb'], ...ever },
    { measures: ['sleep'], group_by: 'day', ...last(7) },
    { measures: ['sleep_stages'], ...last(30) },
    { measures: ['deep_sleep'], conditions: [{ measure: 'workouts' }], ...last(90) },
    { measures: ['workouts'], per: 'week', ...last(84) },
    { measures: ['workout_distance'], ...RUNS, group_by: 'week', ...last(84) },
    { measures: ['pace'], order: 'lowest', limit: 1, ...ever },
    { measures: ['workout_heart_rate'], ...RUNS, ...last(30) },
    { measures: ['rings_closed'], aggregate: 'share', ...last(30) },
  ];
}
