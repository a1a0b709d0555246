import type { Workout } from '@vitals/demo';
import { mean as average, orderBy, sum } from 'es-toolkit';
import type { Expected } from '../question.ts';
import type { Unit } from '../units.ts';
import { type Measure, measure, occurrence, unitsOf, valuesOf } from './measures.ts';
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

export const duration = measure<DatedWorkout>(minutesOf, 'min');
export const km = measure<DatedWorkout>((workout) => workout.km, 'km');
export const kcal = measure<DatedWorkout>((workout) => workout.kcal, 'kcal');
export const effort = measure<DatedWorkout>((workout) => workout.heartRate, 'count/min');
export const activity = (workout: DatedWorkout) => `Workout${workout.activity}`;

export const paceOf = measure<DatedWorkout>(
  (workout) => workout.km && minutesOf(workout) / workout.km,
  'min/km',
);

/** A day's total of a figure of workouts or sets, for weeks, months and rates. */
export const eachDay = <Item>(figure: Measure<Item>, itemsOn: (days: DatedDay[]) => Item[]) => ({
  ...occurrence((day) => valuesOf(figure, itemsOn([day])), figure.unit),
  ...unitsOf(figure),
});

/** All the time over all the distance, or the mean of each workout's pace. */
export function pace(list: DatedWorkout[], askedUnit?: Unit): Expected {
  const what = { unit: 'min/km', askedUnit, aggregate: 'mean' } as const;
  return either(
    figure(sum(valuesOf(duration, list)) / sum(valuesOf(km, list)), what),
    figure(average(valuesOf(paceOf, list)), what),
  );
}

export function speed(list: DatedWorkout[], askedUnit?: Unit): Expected {
  const what = { unit: 'km/hr', askedUnit, aggregate: 'mean' } as const;
  return either(
    figure((60 * sum(valuesOf(km, list))) / sum(valuesOf(duration, list)), what),
    figure(average(valuesOf(paceOf, list).map((minutes) => 60 / minutes)), what),
  );
}

/** "Longest" may be by distance or by time. */
export const longest = (list: DatedWorkout[]) => either(highest(km, list), highest(duration, list));

export function listed(list: DatedWorkout[], isRanked = false): Expected {
  const workouts = present(list).map((workout) => {
    const figures = [duration, km, kcal, paceOf, effort].flatMap((figure) =>
      valuesOf(figure, [workout]).map((value) => ({ value, unit: figure.unit })),
    );
    return { date: workout.iso, figures };
  });
  return { kind: 'workouts', workouts, isRanked };
}

export function farthest(places: number, list: DatedWorkout[]): Expected {
  const ranked = orderBy(list, [(workout) => workout.km ?? 0], ['desc']);
  return listed(ranked.slice(0, places), true);
}
