// A workout's heart-rate zones, and where they came from.
import { sumBy } from 'es-toolkit';
import { MINUTE } from '../../catalog/seconds.ts';
import type { WorkoutFacts } from './facts.ts';
import { rounded } from './units.ts';

/** Where heart rates cover less of the workout than this, the reply says so. */
const WELL_COVERED_SHARE = 0.9;

export function zonesSource({ zones, isMaximumConfigured }: WorkoutFacts): string | undefined {
  const [first] = zones;
  if (!first) return undefined;
  const { resting, maximum } = first;
  if (maximum === null) return 'recorded with the workout';
  const range = resting
    ? `the reserve between a resting rate of ${resting} and a maximum`
    : 'a maximum';
  const origin = isMaximumConfigured
    ? 'max_heart_rate in config.json'
    : 'estimated from age as 208 - 0.7 x age; max_heart_rate in config.json replaces it';
  return `60, 70, 80 and 90% of ${range} of ${maximum} (${origin})`;
}

export function zonesNote({ zones, heartRates, workout }: WorkoutFacts): string | undefined {
  const [first] = zones;
  if (!first) {
    return heartRates.length === 0
      ? 'There are no zones: no heart rates were found during it.'
      : 'There are no zones, as the birth year is unknown. Set max_heart_rate in config.json.';
  }
  const minutes = sumBy(zones, ({ seconds }) => seconds) / MINUTE;
  const isRecorded = first.maximum === null;
  if (isRecorded || minutes >= WELL_COVERED_SHARE * workout.duration_min) return undefined;
  return `Heart rates cover only ${rounded(minutes)} of its ${rounded(workout.duration_min)} minutes.`;
}
