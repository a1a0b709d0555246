// The narrowest bodies that Hevy takes: it refuses unknown keys, empty strings and some nulls.
import type { Exercise, Routine, TrainingSet, Workout } from '../api/shapes.ts';
import { withoutEmpty } from '../present.ts';

const whole = (value: number | null) => (value === null ? null : Math.round(value));

function setBody(set: TrainingSet, isRoutine: boolean) {
  const hasRange = set.rep_range && (set.rep_range.start ?? set.rep_range.end) !== null;
  return withoutEmpty({
    type: set.type,
    weight_kg: set.weight_kg,
    reps: whole(set.reps),
    distance_meters: whole(set.distance_meters),
    duration_seconds: whole(set.duration_seconds),
    custom_metric: set.custom_metric,
    rpe: isRoutine ? null : set.rpe,
    rep_range: isRoutine && hasRange ? set.rep_range : null,
  });
}

function exerciseBody(exercise: Exercise, isRoutine: boolean) {
  return withoutEmpty({
    exercise_template_id: exercise.exercise_template_id,
    superset_id: exercise.superset_id,
    notes: exercise.notes,
    rest_seconds: isRoutine ? exercise.rest_seconds : null,
    sets: exercise.sets.map((set) => setBody(set, isRoutine)),
  });
}

const utc = (instant: string) => new Date(instant).toISOString().replace(/\.\d+/, '');

export function workoutBody(workout: Workout, isPrivate: boolean) {
  return {
    workout: {
      title: workout.title,
      description: workout.description,
      start_time: utc(workout.start_time),
      end_time: utc(workout.end_time),
      is_private: isPrivate,
      exercises: workout.exercises.map((exercise) => exerciseBody(exercise, false)),
    },
  };
}

export function routineBody(routine: Routine, { withFolder = true } = {}) {
  return {
    routine: {
      title: routine.title,
      ...(withFolder && { folder_id: routine.folder_id }),
      ...(routine.notes && { notes: routine.notes }),
      exercises: routine.exercises.map((exercise) => exerciseBody(exercise, true)),
    },
  };
}
