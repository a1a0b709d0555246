import type { Workout } from '@vitals/demo';
import { mean as average, orderBy, sum } from 'es-toolkit';
import type { Expected, Scales } from '../question.ts';
import { HOURS, MILES, PER_MILE } from '../units.ts';
import { LENGTH, measure, TIME, valuesOf } from './measures.ts';
import type { Dated, DatedDay } from './periods.ts';
import { either, figure, highest, present } from './statistics.ts';

type DatedWorkout = Workout & Dated;

export const workouts = (days: DatedDay[]): DatedWorkout[] =>
  days.flatMap(({ iso, monday, weekday, workouts }) =>
    workouts.map((workout) => ({ ...workout, iso, monday, weekday })),
  );

const sport = (name: string) => (days: DatedDay[]) =>
  workouts(days).filter(({ activity }) => activity === name);

export const runs = sport('Running');
export const rides = sport('Cycling');
export const swims = sport('Swimming');
export const lifts = sport('TraditionalStrengthTraining');
export const hiit = sport('HighIntensityIntervalTraining');
export const pickleball = sport('Pickleball');
export const elliptical = sport('Elliptical');
export const yoga = sport('Yoga');

export const near = (city: Workout['place'], list: DatedWorkout[]) =>
  list.filter(({ place }) => place === city);

const minutesOf = ({ start, end }: Workout) => (end - start) / 60;

export const duration = measure<DatedWorkout>(minutesOf, TIME);
export const km = measure<DatedWorkout>((workout) => workout.km, LENGTH);
export const kcal = measure<DatedWorkout>((workout) => workout.kcal);
export const effort = measure<DatedWorkout>((workout) => workout.heartRate);
/** Totals of this are counts, of workouts or of anything else. */
export const one = { of: () => 1, scales: [1] };
export const activity = (workout: DatedWorkout) => `Workout${workout.activity}`;

export const paceOf = measure<DatedWorkout>(
  (workout) => workout.km && minutesOf(workout) / workout.km,
  [1, PER_MILE],
);

/** All the time over all the distance, or the mean of each workout's pace. */
export const pace = (list: DatedWorkout[], scales: Scales = paceOf.scales) =>
  either(
    figure(sum(valuesOf(duration, list)) / sum(valuesOf(km, list)), scales),
    figure(average(valuesOf(paceOf, list)), scales),
  );

export const speed = (list: DatedWorkout[], scales: Scales = LENGTH) =>
  either(
    figure(sum(valuesOf(km, list)) / (sum(valuesOf(duration, list)) * HOURS), scales),
    figure(average(valuesOf(paceOf, list).map((minutes) => 60 / minutes)), scales),
  );

/** "Longest" may be by distance or by time. */
export const longest = (list: DatedWorkout[]) => either(highest(km, list), highest(duration, list));

export function listed(list: DatedWorkout[], isRanked = false): Expected {
  const workouts = present(list).map((workout) => {
    const lengths = workout.km ? [workout.km, workout.km * MILES] : [];
    return { date: workout.iso, figures: [minutesOf(workout), workout.kcal, ...lengths] };
  });
  return { kind: 'workouts', workouts, isRanked };
}

export function farthest(places: number, list: DatedWorkout[]): Expected {
  const ranked = orderBy(list, [(workout) => workout.km ?? 0], ['desc']);
  return listed(ranked.slice(0, places), true);
}
