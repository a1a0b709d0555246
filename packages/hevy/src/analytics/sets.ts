// What counts in a set, for every figure that Vitals gives.
import type { Template, TrainingSet } from '../api/shapes.ts';

/** In Epley's formula, each rep adds one thirtieth of the weight. */
const EPLEY_DIVISOR = 30;
/** Without a limit, a light set of 100 reps would give the highest estimate. */
const MAX_COUNTED_REPS = 30;
export const ONE_REP_MAX_FORMULA =
  `Epley: weight × (1 + reps / ${EPLEY_DIVISOR}), ` +
  `counting at most ${MAX_COUNTED_REPS} reps; rough above 12`;

export function estimatedOneRepMaxKg({ weight_kg, reps }: TrainingSet): number | null {
  if (!weight_kg || !reps) return null;
  if (reps === 1) return weight_kg;
  return weight_kg * (1 + Math.min(reps, MAX_COUNTED_REPS) / EPLEY_DIVISOR);
}

export function isWorkingSet(set: TrainingSet): boolean {
  return set.type !== 'warmup';
}

export function isAssisted(template: Template | undefined): boolean {
  return template?.type?.includes('assisted') ?? false;
}

/** On an assisted exercise the weight is the machine's help, so it adds no volume. */
export function volumeKg(template: Template | undefined, set: TrainingSet): number {
  if (isAssisted(template)) return 0;
  return (set.weight_kg ?? 0) * (set.reps ?? 0);
}
