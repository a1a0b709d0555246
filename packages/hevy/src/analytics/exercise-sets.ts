import { sumBy, uniqBy } from 'es-toolkit';
import type { Template, TrainingSet, Units, Workout } from '../api/shapes.ts';
import { rounded, weightIn } from '../api/units.ts';
import { localDay } from '../history/dates.ts';
import { type Measure, measuresFor } from './measures.ts';
import { isWorkingSet, ONE_REP_MAX_FORMULA, volumeKg } from './sets.ts';

export interface DatedSet {
  set: TrainingSet;
  workoutId: string;
  /** Local, as YYYY-MM-DD. */
  day: string;
}

/** One exercise's working sets: what its stats and its progress are both computed from. */
export interface ExerciseSets {
  template: Template;
  units: Units;
  /** Oldest first, and so are the sessions. */
  sets: DatedSet[];
  sessions: DatedSet[][];
  measures: Measure[];
}

function workingSetsIn(workout: Workout, template: Template, zone: string): DatedSet[] {
  const sets = workout.exercises
    .filter((exercise) => exercise.exercise_template_id === template.id)
    .flatMap((exercise) => exercise.sets.filter(isWorkingSet));
  // Finding the local day is slow, and most workouts lack the exercise.
  if (sets.length === 0) return [];
  const day = localDay(workout.start_time, zone);
  return sets.map((set) => ({ set, workoutId: workout.id, day }));
}

export function collectSets(
  template: Template,
  newestFirst: Workout[],
  units: Units,
  zone: string,
): ExerciseSets {
  const sessions = newestFirst
    .toReversed()
    .map((workout) => workingSetsIn(workout, template, zone))
    .filter((session) => session.length > 0);
  const sets = sessions.flat();
  const undated = sets.map(({ set }) => set);
  return { template, units, sets, sessions, measures: measuresFor(template, undated, units) };
}

/** The fields and the note with which both the stats and the progress begin. */
export function headingOf({ template, units, sets, measures }: ExerciseSets) {
  const { id, title, type } = template;
  const hasEstimate = measures.some(({ name }) => name === 'estimated_1rm');
  const heading = {
    exercise: { id, title, type },
    weight_unit: units.weight_unit,
    formula: hasEstimate ? ONE_REP_MAX_FORMULA : undefined,
  };
  const note =
    sets.length > 0 ? 'Warm-up sets are left out.' : `No working sets of ${title} in this period.`;
  return { heading, note };
}

export function volumeOf({ template, units }: ExerciseSets, sets: DatedSet[]): number {
  const kg = sumBy(sets, ({ set }) => volumeKg(template, set));
  return weightIn(units, kg);
}

/** A total of zero is left out: a plank has no reps. */
export function totalsOf(exercise: ExerciseSets, sets: DatedSet[]) {
  const total = (field: 'reps' | 'duration_seconds' | 'distance_meters') =>
    rounded(sumBy(sets, ({ set }) => set[field] ?? 0)) || undefined;
  return {
    sessions: uniqBy(sets, ({ workoutId }) => workoutId).length,
    sets: sets.length,
    reps: total('reps'),
    volume: volumeOf(exercise, sets) || undefined,
    duration_seconds: total('duration_seconds'),
    distance_meters: total('distance_meters'),
  };
}

/** Of sets with the same value, the best is the one with the most reps, and then the first. */
export function bestSet(sets: DatedSet[], measure: Measure) {
  const sign = measure.lowerIsBetter ? -1 : 1;
  let best: (DatedSet & { value: number }) | undefined;
  for (const dated of sets) {
    const value = measure.of(dated.set);
    if (value === null) continue;
    const gain = best ? sign * (value - best.value) : Infinity;
    const hasMoreReps = (dated.set.reps ?? -1) > (best?.set.reps ?? -1);
    if (gain > 0 || (gain === 0 && hasMoreReps)) best = { ...dated, value };
  }
  return best;
}

export const hasValue = (sets: DatedSet[], measure: Measure): boolean =>
  sets.some(({ set }) => measure.of(set) !== null);
