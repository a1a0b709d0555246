import type { Template, TrainingSet, Units } from '../api/shapes.ts';
import { distanceUnit, rounded, weightIn } from '../api/units.ts';
import { estimatedOneRepMaxKg, isAssisted, volumeKg } from './sets.ts';

/** One way to tell a better set from a worse one. */
export interface Measure {
  name: string;
  unit: string;
  lowerIsBetter?: boolean;
  /** Null where the measure does not apply to the set. */
  of(set: TrainingSet): number | null;
}

const REPS: Measure = { name: 'reps', unit: 'reps', of: (set) => set.reps || null };
const DURATION: Measure = {
  name: 'duration',
  unit: 's',
  of: (set) => set.duration_seconds || null,
};
const FLOORS: Measure = { name: 'floors', unit: 'floors', of: (set) => set.custom_metric || null };
const STEPS: Measure = { name: 'steps', unit: 'steps', of: (set) => set.custom_metric || null };

function liftedKg(set: TrainingSet): number | null {
  const isFailedAttempt = set.reps === 0 && !set.duration_seconds && !set.distance_meters;
  return isFailedAttempt ? null : set.weight_kg || null;
}

/** On a bodyweight exercise, a set without a weight counts as 0 kg. */
function addedKg(set: TrainingSet): number | null {
  return set.reps ? (set.weight_kg ?? 0) : null;
}

function assistanceKg(set: TrainingSet): number | null {
  return set.reps ? Math.abs(set.weight_kg ?? 0) : null;
}

function weightMeasures(template: Template, units: Units) {
  const measure = (name: string, kgOf: (set: TrainingSet) => number | null): Measure => ({
    name,
    unit: units.weight_unit,
    of(set) {
      const kg = kgOf(set);
      return kg === null ? null : weightIn(units, kg);
    },
  });
  return {
    oneRepMax: measure('estimated_1rm', estimatedOneRepMaxKg),
    weight: measure('weight', liftedKg),
    volume: measure('set_volume', (set) => volumeKg(template, set) || null),
    addedWeight: measure('added_weight', addedKg),
    assistance: { ...measure('assistance', assistanceKg), lowerIsBetter: true },
  };
}

function distanceMeasures(units: Units): { distance: Measure; pace: Measure } {
  const unit = distanceUnit(units);
  return {
    distance: {
      name: 'distance',
      unit: unit.name,
      of: ({ distance_meters: metres }) => (metres ? rounded(metres / unit.metres, 3) : null),
    },
    pace: {
      name: 'pace',
      unit: `min/${unit.name}`,
      lowerIsBetter: true,
      of({ distance_meters: metres, duration_seconds: seconds }) {
        if (!metres || !seconds) return null;
        const minutes = seconds / 60;
        return rounded(minutes / (metres / unit.metres));
      },
    },
  };
}

function measuresOfType(template: Template, sets: TrainingSet[], units: Units): Measure[] {
  const { oneRepMax, weight, volume, addedWeight, assistance } = weightMeasures(template, units);
  const { distance, pace } = distanceMeasures(units);
  if (isAssisted(template)) return [assistance, REPS];
  switch (template.type) {
    case 'reps_only':
      return [REPS];
    case 'bodyweight_reps':
    case 'bodyweight_weighted': {
      const isMostlyLoaded = sets.filter((set) => set.weight_kg).length > sets.length / 2;
      return isMostlyLoaded ? [addedWeight, REPS, volume] : [REPS, addedWeight, volume];
    }
    case 'duration':
      return [DURATION];
    case 'weight_duration':
      return [DURATION, weight];
    case 'distance_duration':
      return [distance, pace, DURATION];
    case 'short_distance_weight':
      return [weight, distance];
    case 'floors_duration':
      return [FLOORS, DURATION];
    case 'steps_duration':
      return [STEPS, DURATION];
    default:
      return [oneRepMax, weight, REPS, volume];
  }
}

/** The measures that suit an exercise and have a value in these sets, the main one first. */
export function measuresFor(template: Template, sets: TrainingSet[], units: Units): Measure[] {
  const hasValue = (measure: Measure) => sets.some((set) => measure.of(set));
  const suited = measuresOfType(template, sets, units).filter(hasValue);
  if (suited.length > 0) return suited;
  // The sets do not fit the exercise's type, so take whatever they have.
  return [REPS, distanceMeasures(units).distance, DURATION].filter(hasValue);
}
