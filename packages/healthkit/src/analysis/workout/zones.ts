// Five zones by heart-rate reserve, as the Watch has them. Apple's own boundaries are unpublished.
import { sumBy } from 'es-toolkit';
import { activeSeconds, type Span } from '../../derive/inside-workouts/spans.ts';
import type { HeartRateSpan } from './series.ts';

/** Where zones 2 to 5 begin. */
const SHARES = [0.6, 0.7, 0.8, 0.9];

export interface Zone {
  /** The first zone has no `low`, and the last no `high`. A rate equal to `high` is in the next. */
  low?: number | undefined;
  high?: number | undefined;
  seconds: number;
}

export interface Person {
  /** As configured. */
  maxHeartRate: number | undefined;
  age: number | undefined;
  restingHeartRate: number | undefined;
}

/** Tanaka 2001. */
const maximumAt = (age: number) => Math.round(208 - 0.7 * age);

function maximumOf({ maxHeartRate, age }: Person) {
  if (maxHeartRate) return { bpm: maxHeartRate, origin: 'max_heart_rate in config.json' };
  if (age === undefined) return undefined;
  return {
    bpm: maximumAt(age),
    origin: 'estimated from age as 208 - 0.7 x age; max_heart_rate in config.json replaces it',
  };
}

/** Undefined where nothing tells the maximum heart rate. */
export function timeInZones(rates: HeartRateSpan[], pauses: Span[], person: Person) {
  const maximum = maximumOf(person);
  if (!maximum) return undefined;
  const resting = Math.round(person.restingHeartRate ?? 0);
  const floor = resting < maximum.bpm ? resting : 0;
  const bounds = SHARES.map((share) => Math.round(floor + share * (maximum.bpm - floor)));
  const zones = [undefined, ...bounds].map((low, index): Zone => {
    const high = bounds[index];
    const inside = rates.filter(({ bpm }) => bpm >= (low ?? 0) && bpm < (high ?? Infinity));
    return {
      low,
      high,
      seconds: sumBy(inside, ({ start, end }) => activeSeconds(start, end, pauses)),
    };
  });
  const range = floor
    ? `the reserve between a resting rate of ${floor} and a maximum`
    : 'a maximum';
  return { zones, source: `60, 70, 80 and 90% of ${range} of ${maximum.bpm} (${maximum.origin})` };
}
