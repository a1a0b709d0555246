// An exercise's personal records.
import { groupBy, maxBy, orderBy } from 'es-toolkit';
import { weightIn } from '../api/units.ts';
import { bestSet, type ExerciseSets, headingOf, totalsOf, volumeOf } from './exercise-sets.ts';
import type { Measure } from './measures.ts';
import { isAssisted } from './sets.ts';

/** Keeps the reply short. */
const MAX_LISTED_WEIGHTS = 60;

export function setRecord({ sets, units }: ExerciseSets, measure: Measure) {
  const best = bestSet(sets, measure);
  if (!best) return undefined;
  const { weight_kg, reps } = best.set;
  return {
    value: best.value,
    unit: measure.unit,
    date: best.day,
    weight: weight_kg ? weightIn(units, weight_kg) : undefined,
    reps: reps ?? undefined,
    workout_id: best.workoutId,
  };
}

export function setRecords(exercise: ExerciseSets) {
  return Object.fromEntries(
    exercise.measures.map((measure) => [measure.name, setRecord(exercise, measure)]),
  );
}

function sessionVolumeRecord(exercise: ExerciseSets) {
  const volumes = exercise.sessions.map((sets) => ({
    value: volumeOf(exercise, sets),
    unit: exercise.units.weight_unit,
    date: String(sets[0]?.day),
  }));
  const withVolume = volumes.filter(({ value }) => value);
  return maxBy(withVolume, ({ value }) => value);
}

/** The most reps done at each weight, the hardest weight first. */
function repsAtEachWeight({ sets, units, template }: ExerciseSets) {
  const loaded = sets.flatMap(({ set: { weight_kg, reps }, day }) =>
    weight_kg && reps ? [{ weight: weightIn(units, weight_kg), reps, day }] : [],
  );
  const byWeight = groupBy(loaded, ({ weight }) => weight);
  const bests = Object.values(byWeight).flatMap((same) => maxBy(same, ({ reps }) => reps) ?? []);
  const rows = bests.map(({ weight, reps, day }) => ({ weight, reps, date: day }));
  return orderBy(rows, ['weight'], [isAssisted(template) ? 'asc' : 'desc']);
}

export function exerciseStats(exercise: ExerciseSets) {
  const { sets } = exercise;
  const { heading, note } = headingOf(exercise);
  const weights = repsAtEachWeight(exercise);
  const notes = [note];
  if (weights.length > MAX_LISTED_WEIGHTS) {
    notes.push(`Only the best ${MAX_LISTED_WEIGHTS} of ${weights.length} weights are listed.`);
  }
  return {
    ...heading,
    ...totalsOf(exercise, sets),
    first_date: sets[0]?.day,
    last_date: sets.at(-1)?.day,
    records: { ...setRecords(exercise), session_volume: sessionVolumeRecord(exercise) },
    reps_at_weight: weights.slice(0, MAX_LISTED_WEIGHTS),
    notes,
  };
}
