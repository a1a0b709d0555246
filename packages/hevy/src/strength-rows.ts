import { explain } from '@vitals/core';
import { sumBy } from 'es-toolkit';
import { estimatedOneRepMaxKg, isAssisted, isWorkingSet, volumeKg } from './analytics/measures.ts';
import { localTime } from './dates.ts';
import type { TrainingLog } from './history/training-log.ts';
import { rounded } from './units.ts';

/** The history as flat rows with local times, for other tools to join. Undefined where there is none. */
export async function strengthRows(
  log: TrainingLog,
  { zone, signal, notes }: { zone: string; signal: AbortSignal; notes: string[] },
) {
  const read = async () =>
    log.isSetUp ? log.history({ signal, notes, progress() {} }) : undefined;
  const history = await read().catch((error: unknown) => {
    notes.push(`The Hevy tables are missing. ${explain(error)}`);
  });
  if (!history) return undefined;
  const local = (instant: string) => localTime(instant, zone).slice(0, 19);
  const tables = history.workouts.map(
    ({ id: workout_id, title, start_time, end_time, exercises }) => {
      const [start_date, end_date] = [local(start_time), local(end_time)];
      const date = start_date.slice(0, 10);
      const sets = exercises.flatMap((exercise) => {
        const template = history.catalog.get(exercise.exercise_template_id)?.template;
        return exercise.sets.map((set) => {
          const estimate =
            isAssisted(template) || !isWorkingSet(set) ? null : estimatedOneRepMaxKg(set);
          return {
            workout_id,
            date,
            exercise: exercise.title,
            muscle_group: template?.primary_muscle_group ?? null,
            set_type: set.type,
            weight_kg: set.weight_kg,
            reps: set.reps,
            estimated_1rm_kg: estimate && rounded(estimate),
            volume_kg: isWorkingSet(set) ? rounded(volumeKg(template, set)) : 0,
          };
        });
      });
      const duration_min = (Date.parse(end_time) - Date.parse(start_time)) / 60_000;
      const totals = {
        sets: sets.filter(({ set_type }) => set_type !== 'warmup').length,
        volume_kg: sumBy(sets, (set) => set.volume_kg),
      };
      return {
        workout: { workout_id, date, title, start_date, end_date, duration_min, ...totals },
        sets,
      };
    },
  );
  return {
    workouts: tables.map(({ workout }) => workout),
    sets: tables.flatMap(({ sets }) => sets),
  };
}
