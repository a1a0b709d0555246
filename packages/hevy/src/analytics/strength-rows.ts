// The history as flat rows with local times, for SQL to join with other health data.
import { noop, sumBy } from 'es-toolkit';
import type { Exercise, Workout } from '../api/shapes.ts';
import { MINUTE_MS, rounded } from '../api/units.ts';
import type { Catalog } from '../history/catalog.ts';
import { durationMs, localTime } from '../history/dates.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { estimatedOneRepMaxKg, isAssisted, isWorkingSet, volumeKg } from './sets.ts';

function timeWithoutOffset(instant: string, zone: string): string {
  return localTime(instant, zone).slice(0, 'YYYY-MM-DDThh:mm:ss'.length);
}

function setRows(exercise: Exercise, catalog: Catalog) {
  const template = catalog.get(exercise.exercise_template_id)?.template;
  return exercise.sets.map((set) => {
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
    };
  });
}

function rowsOf(workout: Workout, catalog: Catalog, zone: string) {
  const start = timeWithoutOffset(workout.start_time, zone);
  const key = { workout_id: workout.id, date: start.slice(0, 'YYYY-MM-DD'.length) };
  const sets = workout.exercises
    .flatMap((exercise) => setRows(exercise, catalog))
    .map((row) => ({ ...key, ...row }));
  const workoutRow = {
    ...key,
    title: workout.title,
    start_date: start,
    end_date: timeWithoutOffset(workout.end_time, zone),
    duration_min: durationMs(workout) / MINUTE_MS,
    sets: sumBy(workout.exercises, (exercise) => exercise.sets.filter(isWorkingSet).length),
    volume_kg: sumBy(sets, (row) => row.volume_kg),
  };
  return { workoutRow, sets };
}

/** Undefined where the person has no Hevy data. Rejects where they have, but it cannot be read. */
export async function strengthRows(
  log: TrainingLog,
  { zone, signal }: { zone: string; signal: AbortSignal },
) {
  if (!log.isSetUp) return undefined;
  const { workouts, catalog, notes } = await log.history({ signal, progress: noop });
  const rows = workouts.map((workout) => rowsOf(workout, catalog, zone));
  return {
    workouts: rows.map(({ workoutRow }) => workoutRow),
    sets: rows.flatMap(({ sets }) => sets),
    notes,
  };
}
