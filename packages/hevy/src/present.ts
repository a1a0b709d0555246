// Records as replies show them: Hevy's own field names, without the empty ones.
import type { Exercise, Routine, TrainingSet, Units, Workout } from './api/shapes.ts';
import { localTime } from './dates.ts';
import { rounded, weightIn } from './units.ts';

export function withoutEmpty(record: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(record).filter(([, value]) => value !== null && value !== undefined),
  );
}

export function presentSet(set: TrainingSet, units: Units) {
  const { weight_kg } = set;
  return withoutEmpty({
    ...set,
    weight_kg: weight_kg === null ? null : rounded(weight_kg),
    weight_lbs:
      weight_kg !== null && units.weight_unit === 'lbs' ? weightIn(units, weight_kg) : null,
  });
}

/** `sets` shows all; `exercises` counts each one's sets; `titles` only counts the exercises. */
export const DETAILS = ['sets', 'exercises', 'titles'] as const;
export type Detail = (typeof DETAILS)[number];

function presentExercises(exercises: Exercise[], units: Units, detail: Detail) {
  if (detail === 'titles') return { exercise_count: exercises.length };
  return {
    exercises: exercises.map((exercise, index) =>
      detail === 'sets'
        ? withoutEmpty({
            index,
            ...exercise,
            sets: exercise.sets.map((set) => presentSet(set, units)),
          })
        : { title: exercise.title, set_count: exercise.sets.length },
    ),
  };
}

export function presentWorkout(
  workout: Workout,
  units: Units,
  zone: string,
  detail: Detail = 'sets',
) {
  const { id, title, description, routine_id, exercises } = workout;
  return withoutEmpty({
    id: id || null,
    title,
    description: detail === 'titles' ? null : description,
    routine_id,
    start_time: localTime(workout.start_time, zone),
    end_time: localTime(workout.end_time, zone),
    ...presentExercises(exercises, units, detail),
  });
}

export function presentRoutine(routine: Routine, units: Units, detail: Detail = 'sets') {
  const { id, title, folder_id, notes, exercises } = routine;
  return withoutEmpty({
    id: id || null,
    title,
    folder_id,
    notes,
    ...presentExercises(exercises, units, detail),
  });
}
