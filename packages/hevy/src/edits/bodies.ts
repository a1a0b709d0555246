// The narrowest bodies that Hevy takes: it refuses unknown keys, empty strings and some nulls.
import { isNil, omitBy } from 'es-toolkit';
import type { Exercise, Routine, TrainingSet, Workout } from '../api/shapes.ts';

function toInteger(value: number | null): number | null {
  return value === null ? null : Math.round(value);
}

function withoutMilliseconds(instant: string): string {
  return new Date(instant).toISOString().replace(/\.\d+/, '');
}

function commonSetFields(set: TrainingSet) {
  return {
    type: set.type,
    weight_kg: set.weight_kg,
    reps: toInteger(set.reps),
    distance_meters: toInteger(set.distance_meters),
    duration_seconds: toInteger(set.duration_seconds),
    custom_metric: set.custom_metric,
  };
}

function commonExerciseFields({ exercise_template_id, superset_id, notes }: Exercise) {
  return { exercise_template_id, superset_id, notes };
}

function workoutSetBody(set: TrainingSet) {
  return omitBy({ ...commonSetFields(set), rpe: set.rpe }, isNil);
}

function routineSetBody(set: TrainingSet) {
  const range = set.rep_range;
  const hasRange = range && (range.start !== null || range.end !== null);
  return omitBy({ ...commonSetFields(set), rep_range: hasRange ? range : null }, isNil);
}

function workoutExerciseBody(exercise: Exercise) {
  const sets = exercise.sets.map(workoutSetBody);
  return omitBy({ ...commonExerciseFields(exercise), sets }, isNil);
}

function routineExerciseBody(exercise: Exercise) {
  const { rest_seconds } = exercise;
  const sets = exercise.sets.map(routineSetBody);
  return omitBy({ ...commonExerciseFields(exercise), rest_seconds, sets }, isNil);
}

export function workoutBody(workout: Workout, isPrivate: boolean) {
  return {
    workout: {
      title: workout.title,
      description: workout.description,
      start_time: withoutMilliseconds(workout.start_time),
      end_time: withoutMilliseconds(workout.end_time),
      is_private: isPrivate,
      exercises: workout.exercises.map(workoutExerciseBody),
    },
  };
}

export function routineBody(routine: Routine, { withFolder = true } = {}) {
  return {
    routine: {
      title: routine.title,
      ...(withFolder && { folder_id: routine.folder_id }),
      ...(routine.notes && { notes: routine.notes }),
      exercises: routine.exercises.map(routineExerciseBody),
    },
  };
}
