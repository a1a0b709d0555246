// The exercises that the sample account starts with.

/** Title, type, primary muscle, equipment. */
const BUILT_IN = {
  bench: ['Bench Press (Barbell)', 'weight_reps', 'chest', 'barbell'],
  dumbbellBench: ['Bench Press (Dumbbell)', 'weight_reps', 'chest', 'dumbbell'],
  incline: ['Incline Bench Press (Dumbbell)', 'weight_reps', 'chest', 'dumbbell'],
  press: ['Overhead Press (Barbell)', 'weight_reps', 'shoulders', 'barbell'],
  pushdown: ['Triceps Pushdown', 'weight_reps', 'triceps', 'machine'],
  squat: ['Squat (Barbell)', 'weight_reps', 'quadriceps', 'barbell'],
  deadlift: ['Deadlift (Barbell)', 'weight_reps', 'glutes', 'barbell'],
  row: ['Bent Over Row (Barbell)', 'weight_reps', 'upper_back', 'barbell'],
  dip: ['Triceps Dip (Weighted)', 'bodyweight_weighted', 'triceps', 'none'],
  pullUp: ['Pull Up', 'reps_only', 'lats', 'none'],
  assistedPullUp: ['Pull Up (Assisted)', 'bodyweight_assisted', 'lats', 'machine'],
  plank: ['Plank', 'duration', 'abdominals', 'none'],
  treadmill: ['Treadmill', 'distance_duration', 'cardio', 'machine'],
} as const;
export type ExerciseKey = keyof typeof BUILT_IN;

export interface Template {
  id: string;
  title: string;
  type: string;
  primary_muscle_group: string;
  secondary_muscle_groups: string[];
  equipment: string;
  is_custom: boolean;
}

/** The ids are made up. Like Hevy's, they are eight hexadecimal digits. */
const FIRST_ID = 0xa1b2c300;
const idAt = (index: number) => (FIRST_ID + index).toString(16).toUpperCase();

export const templateId = (key: ExerciseKey): string => idAt(Object.keys(BUILT_IN).indexOf(key));

export function builtInTemplates(): Template[] {
  return Object.values(BUILT_IN).map(([title, type, muscle, equipment], index) => ({
    id: idAt(index),
    title,
    type,
    primary_muscle_group: muscle,
    secondary_muscle_groups: [],
    equipment,
    is_custom: false,
  }));
}
