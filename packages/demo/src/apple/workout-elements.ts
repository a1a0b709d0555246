// The elements of a workout's lengths, steps, running dynamics and zones.
import { round } from 'es-toolkit';
import { MINUTE } from '../durations.ts';
import type { Span, Workout } from './day.ts';
import { lengthsOf, POOL_METRES, stepsOf, zonesOf } from './workout-parts.ts';
import { element, metadata } from './xml.ts';

type DateText = (instant: number) => string;

const HEART_RATE = { type: 'HKQuantityTypeIdentifierHeartRate', unit: 'count/min' };
/** Values of `HKSwimmingStrokeStyle`. */
const FREESTYLE = 2;
const BREASTSTROKE = 4;

const lasting = (seconds: number) => ({
  duration: round(seconds / MINUTE, 4),
  durationUnit: 'min',
});
const secondsOf = ({ start, end }: Span) => end - start;

export function lapElements(workout: Workout, date: DateText): string[] {
  const laps = lengthsOf(workout).map((length) => {
    const seconds = secondsOf(length);
    const attributes = { type: 'HKWorkoutEventTypeLap', date: date(length.start) };
    return element('WorkoutEvent', { ...attributes, ...lasting(seconds) }, [
      metadata('HKSwimmingStrokeStyle', length.isBreaststroke ? BREASTSTROKE : FREESTYLE),
      metadata('HKSWOLFScore', seconds + length.strokes),
    ]);
  });
  return laps.length > 0 ? [metadata('HKLapLength', `${POOL_METRES} m`), ...laps] : [];
}

export function stepElements(workout: Workout, date: DateText): string[] {
  return stepsOf(workout).map((step, index) => {
    const dates = { startDate: date(step.start), endDate: date(step.end) };
    return element('WorkoutActivity', { ...dates, ...lasting(secondsOf(step)) }, [
      element('WorkoutStatistics', { ...HEART_RATE, ...dates, average: step.heartRate }),
      metadata('WOIntervalStepKeyPath', `0.0.${index}`),
    ]);
  });
}

/** A faster run has a longer stride and less time on the ground. */
export function dynamicsElements(workout: Workout): string[] {
  if (workout.activity !== 'Running' || !workout.km) return [];
  const metresPerSecond = (workout.km * 1000) / secondsOf(workout);
  const steps = Math.round(((150 + 5 * metresPerSecond) * secondsOf(workout)) / MINUTE);
  const statistic = (type: string, unit: string, figure: Record<string, number>) =>
    element('WorkoutStatistics', { type: `HKQuantityTypeIdentifier${type}`, unit, ...figure });
  return [
    statistic('StepCount', 'count', { sum: steps }),
    statistic('RunningStrideLength', 'm', { average: round((workout.km * 1000) / steps, 2) }),
    statistic('RunningPower', 'W', { average: Math.round(82 * metresPerSecond) }),
    statistic('RunningGroundContactTime', 'ms', {
      average: Math.round(350 - 30 * metresPerSecond),
    }),
  ];
}

export function zonesElement(workout: Workout): string {
  const zones = zonesOf(workout).map(({ low, high, seconds }) =>
    element('WorkoutZone', { minimum: low, maximum: high, ...lasting(seconds) }),
  );
  return element('WorkoutZoneGroup', HEART_RATE, zones);
}
