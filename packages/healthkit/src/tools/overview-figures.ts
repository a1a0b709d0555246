// The figures of an overview, as typed queries.
import type { Facts } from '../query/facts.ts';
import type { Aggregate } from '../query/query.ts';

export interface OverviewFigure {
  area: string;
  name: string;
  measure: string;
  aggregate: Extract<Aggregate, 'mean' | 'total'>;
  /** It is shown only where this measure has no figure. */
  inPlaceOf?: string;
}

const mean = (area: string, name: string, measure: string): OverviewFigure => ({
  area,
  name,
  measure,
  aggregate: 'mean',
});
const training = (name: string, measure: string): OverviewFigure => ({
  area: 'training',
  name,
  measure,
  aggregate: 'total',
});

const FIGURES: OverviewFigure[] = [
  mean('activity', 'steps a day', 'StepCount'),
  mean('activity', 'active energy a day', 'ActiveEnergyBurned'),
  mean('activity', 'exercise a day', 'AppleExerciseTime'),
  mean('sleep', 'asleep a night', 'sleep'),
  { ...mean('sleep', 'in bed a night', 'time_in_bed'), inPlaceOf: 'sleep' },
  mean('sleep', 'deep sleep a night', 'deep_sleep'),
  mean('heart', 'resting heart rate', 'RestingHeartRate'),
  mean('heart', 'heart rate variability', 'HeartRateVariabilitySDNN'),
  training('workouts', 'workouts'),
  training('time in workouts', 'workout_duration'),
];

export const overviewFigures = ({ strength }: Facts): OverviewFigure[] =>
  strength ? [...FIGURES, training('volume lifted', 'strength_volume')] : FIGURES;
