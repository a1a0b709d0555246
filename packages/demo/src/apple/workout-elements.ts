// The elements of a workout's lengths, steps and zones.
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

export function zonesElement(workout: Workout): string {
  const zones = zonesOf(workout).map(({ low, high, seconds }) =>
    element('WorkoutZone', { minimum: low, maximum: high, ...lasting(seconds) }),
  );
  return element('WorkoutZoneGroup', HEART_RATE, zones);
}
