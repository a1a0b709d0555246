import * as z from 'zod';

/** Hevy's muscle groups. */
export const muscleSchema = z.enum([
  'abdominals',
  'shoulders',
  'biceps',
  'triceps',
  'forearms',
  'quadriceps',
  'hamstrings',
  'calves',
  'glutes',
  'abductors',
  'adductors',
  'lats',
  'upper_back',
  'traps',
  'lower_back',
  'chest',
  'cardio',
  'neck',
  'full_body',
  'other',
]);
export type Muscle = z.output<typeof muscleSchema>;
