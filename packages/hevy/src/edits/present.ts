// Records as replies show them: Hevy's own field names, without the empty ones.
import { isNil, omitBy } from 'es-toolkit';
import type { Exercise, Routine, TrainingSet, Units, Workout } from '../api/shapes.ts';
import { rounded, weightIn } from '../api/units.ts';
import { localTime } from '../history/dates.ts';

/** `sets` shows all; `exercises` counts each one's sets; `titles` only counts the exercises. */
export type Detail = 'sets' | 'exercises' | 'titles';

type NullAsMissing<Value> = Value extends null ? undefined : Value;
type WithoutEmpty<Fields> = { [Key in keyof Fields]: NullAsMissing<Fields[Key]> };

/** Drops the fields that are null or undefined. The type keeps the others checkable. */
export function withoutEmpty<Fields extends object>(record: Fields): WithoutEmpty<Fields> {
  return omitBy(record, isNil) as WithoutEmpty<Fields>;
}

/** The weight in pounds, for an account that uses them. */
export function poundsFor(units: Units, kg: unknown): number | undefined {
  return units.weight_unit === 'lbs' && typeof kg === 'number' ? weightIn(units, kg) : undefined;
}

export function presentSet(set: TrainingSet, units: Units) {
  const { weight_kg } = set;
  return withoutEmpty({
    ...set,
    weight_kg: weight_kg === null ? null : rounded(weight_kg),
    weight_lbs: poundsFor(units, weight_kg),
  });
}

function presentExercises(exercises: Exercise[], units: Units, detail: Detail) {
  if (detail === 'titles') return { exercise_count: exercises.length };
  if (detail === 'exercises') {
    return { exercises: exercises.map(({ title, sets }) => ({ title, set_count: sets.length })) };
  }
  return {
    exercises: exercises.map((exercise, index) => {
      const sets = exercise.sets.map((set, at) => ({ index: at, ...presentSet(set, units) }));
      return withoutEmpty({ index, ...exercise, sets });
    }),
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
