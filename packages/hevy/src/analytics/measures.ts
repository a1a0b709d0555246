import type { Template, TrainingSet, Units } from '../api/shapes.ts';
import { distanceUnit, rounded, weightIn } from '../units.ts';

/** One way to tell a better set from a worse one. */
export interface Measure {
  name: string;
  unit: string;
  lowerIsBetter?: boolean;
  /** Null where the measure does not apply to the set. */
  of(set: TrainingSet): number | null;
}

const MOST_REPS = 30;
export const ONE_REP_MAX_FORMULA = `Epley: weight × (1 + reps / 30), counting at most ${MOST_REPS} reps; rough above 12`;

export function estimatedOneRepMaxKg({ weight_kg, reps }: TrainingSet): number | null {
  if (!weight_kg || !reps) return null;
  return reps === 1 ? weight_kg : weight_kg * (1 + Math.min(reps, MOST_REPS) / 30);
}

export const isWorkingSet = (set: TrainingSet): boolean => set.type !== 'warmup';
export const isAssisted = (template: Template | undefined): boolean =>
  /assisted/.test(template?.type ?? '');

/** On an assisted exercise the weight is the help, which is no work done. */
export const volumeKg = (template: Template | undefined, set: TrainingSet): number =>
  isAssisted(template) ? 0 : (set.weight_kg ?? 0) * (set.reps ?? 0);

/** The measures that suit an exercise and have a value in these sets, the most telling first. */
export function measuresFor(template: Template, sets: TrainingSet[], units: Units): Measure[] {
  const inWeight = (name: string, kg: (set: TrainingSet) => number | null): Measure => ({
    name,
    unit: units.weight_unit,
    of(set) {
      const value = kg(set);
      return value === null ? null : weightIn(units, value);
    },
  });
  const far = distanceUnit(units);
  // A weight with 0 reps was a failed attempt.
  const lifted = (set: TrainingSet) =>
    set.reps === 0 && !set.duration_seconds && !set.distance_meters ? null : set.weight_kg || null;
  const estimate = inWeight('estimated_1rm', estimatedOneRepMaxKg);
  const weight = inWeight('weight', lifted);
  const volume = inWeight('set_volume', (set) => volumeKg(template, set) || null);
  const assistance = {
    ...inWeight('assistance', (set) => (set.reps ? Math.abs(set.weight_kg ?? 0) : null)),
    lowerIsBetter: true,
  };
  const reps: Measure = { name: 'reps', unit: 'reps', of: (set) => set.reps || null };
  const duration: Measure = {
    name: 'duration',
    unit: 's',
    of: (set) => set.duration_seconds || null,
  };
  const distance: Measure = {
    name: 'distance',
    unit: far.name,
    of: ({ distance_meters }) =>
      distance_meters ? rounded(distance_meters / far.metres, 3) : null,
  };
  const pace: Measure = {
    name: 'pace',
    unit: `min/${far.name}`,
    lowerIsBetter: true,
    of: ({ distance_meters: metres, duration_seconds: seconds }) =>
      metres && seconds ? rounded(seconds / 60 / (metres / far.metres)) : null,
  };
  const custom = (name: string): Measure => ({
    name,
    unit: name,
    of: (set) => set.custom_metric || null,
  });

  const added = inWeight('added_weight', (set) => (set.reps ? (set.weight_kg ?? 0) : null));
  const isMostlyLoaded = sets.filter((set) => set.weight_kg).length > sets.length / 2;
  const byType: Record<string, Measure[]> = {
    reps_only: [reps],
    bodyweight_weighted: isMostlyLoaded ? [added, reps, volume] : [reps, added, volume],
    duration: [duration],
    weight_duration: [duration, weight],
    distance_duration: [distance, pace, duration],
    short_distance_weight: [weight, distance],
    floors_duration: [custom('floors'), duration],
    steps_duration: [custom('steps'), duration],
  };
  const type = template.type === 'bodyweight_reps' ? 'bodyweight_weighted' : (template.type ?? '');
  const suited = isAssisted(template)
    ? [assistance, reps]
    : (byType[type] ?? [estimate, weight, reps, volume]);
  const applies = (measure: Measure) => sets.some((set) => measure.of(set));
  const found = suited.filter(applies);
  return found.length > 0 ? found : [reps, distance, duration].filter(applies);
}

/** The item with the best value. Of equals, the first. */
export function best<Item>(
  items: Item[],
  value: (item: Item) => number | null,
  lowerIsBetter = false,
) {
  let leader: { item: Item; value: number } | undefined;
  for (const item of items) {
    const own = value(item);
    if (own === null) continue;
    if (!leader || (lowerIsBetter ? own < leader.value : own > leader.value))
      leader = { item, value: own };
  }
  return leader;
}
