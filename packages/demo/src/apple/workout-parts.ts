// What a Watch records inside a workout: lengths of a pool, interval steps and heart-rate zones.
// All follow from the workout's totals, so they draw no random number.
import { range, round, sum } from 'es-toolkit';
import type { Day, Span, Workout } from './day.ts';

/** Only a recent Watch records zones, so the earlier workouts of a life have no parts. */
const DETAILED_DAYS = 90;
export const POOL_METRES = 25;
const INTERVAL_ACTIVITY = 'HighIntensityIntervalTraining';
/** Four efforts, each with a rest after it. */
const STEPS = 8;
const EFFORT_BPM = 12;
/** Where zones 2 to 5 begin. */
const ZONE_BOUNDS = [128, 141, 154, 167];
/** How far the heart rate usually strays from its mean. */
const SPREAD_BPM = 10;

export interface Length extends Span {
  isBreaststroke: boolean;
  strokes: number;
}

export interface Step extends Span {
  heartRate: number;
}

export interface Zone {
  low: number | undefined;
  high: number | undefined;
  seconds: number;
}

export const withWorkoutParts = (life: Day[]): Day[] =>
  life.map((day, index) => ({ ...day, hasWorkoutParts: index >= life.length - DETAILED_DAYS }));

function equalParts({ start, end }: Span, count: number): Span[] {
  const edge = (index: number) => start + Math.round((index * (end - start)) / count);
  return range(count).map((index) => ({ start: edge(index), end: edge(index + 1) }));
}

/** Every fourth is breaststroke. */
export function lengthsOf(workout: Workout): Length[] {
  if (workout.activity !== 'Swimming') return [];
  const count = Math.round(((workout.km ?? 0) * 1000) / POOL_METRES);
  return equalParts(workout, count).map((span, index) => {
    const isBreaststroke = index % 4 === 3;
    return { ...span, isBreaststroke, strokes: isBreaststroke ? 14 : 11 };
  });
}

export function stepsOf(workout: Workout): Step[] {
  if (workout.activity !== INTERVAL_ACTIVITY) return [];
  return equalParts(workout, STEPS).map((span, index) => {
    const isEffort = index % 2 === 0;
    return { ...span, heartRate: workout.heartRate + (isEffort ? EFFORT_BPM : -EFFORT_BPM) };
  });
}

/** The time is spread in a bell around the workout's mean heart rate. */
export function zonesOf({ start, end, heartRate }: Workout): Zone[] {
  const rates = range(heartRate - 2 * SPREAD_BPM, heartRate + 2 * SPREAD_BPM + 1);
  const weightOf = (bpm: number) => Math.exp(-(((bpm - heartRate) / SPREAD_BPM) ** 2) / 2);
  const secondsPerWeight = (end - start) / sum(rates.map(weightOf));
  return [undefined, ...ZONE_BOUNDS].map((low, index) => {
    const high = ZONE_BOUNDS[index];
    const inside = rates.filter((bpm) => bpm >= (low ?? 0) && bpm < (high ?? Infinity));
    return { low, high, seconds: round(secondsPerWeight * sum(inside.map(weightOf)), 1) };
  });
}
