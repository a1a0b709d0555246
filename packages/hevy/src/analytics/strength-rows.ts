// The history as flat rows with local times, for SQL to join with other health data.
import { sumBy } from 'es-toolkit';
import type { Exercise, Workout } from '../api/shapes.ts';
import { METRES_PER_KM, MINUTE_MS, rounded } from '../api/units.ts';
import type { Catalog } from '../history/catalog.ts';
import { durationMs, localTime } from '../history/dates.ts';
import type { Training } from '../history/training-log.ts';
import { estimatedOneRepMaxKg, isAssisted, isWorkingSet, volumeKg } from './sets.ts';

/** The local time, without an offset, of an instant in a workout that began at `start`. */
export type Clock = (instant: string, start: string) => string;

export function clockIn(zone: string): Clock {
  return (instant) => localTime(instant, zone).slice(0, 'YYYY-MM-DDThh:mm:ss'.length);
}

function setRows(exercise: Exercise, exerciseIndex: number, catalog: Catalog) {
  const template = catalog.get(exercise.exercise_template_id)?.template;
  return exercise.sets.map((set, setIndex) => {
    const hasEstimate = isWorkingSet(set) && !isAssisted(template);
    const estimate = hasEstimate ? estimatedOneRepMaxKg(set) : null;
    return {
      exercise: exercise.title,
      muscle_group: template?.primary_muscle_group ?? null,
      set_type: set.type,
      weight_kg: set.weight_kg,
      reps: set.reps,
      estimated_1rm_kg: estimate === null ? null : rounded(estimate),
      volume_kg: isWorkingSet(set) ? rounded(volumeKg(template, set)) : 0,
      rpe: set.rpe,
      exercise_order: exerciseIndex + 1,
      set_order: setIndex + 1,
      duration_s: set.duration_seconds,
      distance_km: set.distance_meters === null ? null : set.distance_meters / METRES_PER_KM,
      notes: exercise.notes,
      is_assisted: isAssisted(template),
    };
  });
}

function rowsOf(workout: Workout, catalog: Catalog, clock: Clock) {
  const start = clock(workout.start_time, workout.start_time);
  const key = {
    workout_id: workout.id,
    date: start.slice(0, 'YYYY-MM-DD'.length),
    start_date: start,
  };
  const sets = workout.exercises
    .flatMap((exercise, index) => setRows(exercise, index, catalog))
    .map((row) => ({ ...key, ...row }));
  const workoutRow = {
    ...key,
    title: workout.title,
    end_date: clock(workout.end_time, workout.start_time),
    duration_min: durationMs(workout) / MINUTE_MS,
    sets: sumBy(workout.exercises, (exercise) => exercise.sets.filter(isWorkingSet).length),
    volume_kg: sumBy(sets, (row) => row.volume_kg),
    notes: workout.description,
  };
  return { workoutRow, sets };
}

/** Newest workout first. */
export function strengthRows({ workouts, catalog }: Training, clock: Clock) {
  const rows = workouts.map((workout) => rowsOf(workout, catalog, clock));
  return {
    workouts: rows.map(({ workoutRow }) => workoutRow),
    sets: rows.flatMap(({ sets }) => sets),
  };
}
