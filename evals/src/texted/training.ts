// Apple's workouts and Hevy's sessions as one list. None of them overlap.

import type { Expected } from '../question.ts';
import {
  type Dated,
  type DatedDay,
  measure,
  minutesOf,
  present,
  sessions,
  valuesOf,
  workouts,
} from '../truth.ts';

interface Training extends Dated {
  activity: string;
  start: number;
  end: number;
  km?: number | undefined;
  kcal?: number;
}

const STRENGTH = 'TraditionalStrengthTraining';

export function training(days: DatedDay[]): Training[] {
  const logged = sessions(days).map((session) => ({
    ...session,
    activity: STRENGTH,
    start: session.start.epochMilliseconds / 1000,
    end: session.end.epochMilliseconds / 1000,
  }));
  return [...workouts(days), ...logged].toSorted((a, b) => a.start - b.start);
}

export const strengthTraining = (days: DatedDay[]) =>
  training(days).filter((item) => item.activity === STRENGTH);

export const dayOff = (day: DatedDay) => training([day]).length === 0;
export const trainingType = (item: Training) => `Workout${item.activity}`;
export const trainingTime = measure<Training>((item) => minutesOf([item]), 'min');

const FIGURES = [
  trainingTime,
  measure<Training>((item) => item.km, 'km'),
  measure<Training>((item) => item.kcal, 'kcal'),
];

export function listedTraining(list: Training[]): Expected {
  const rows = present(list).map((item) => ({
    date: item.iso,
    figures: FIGURES.flatMap((what) =>
      valuesOf(what, [item]).map((value) => ({ value, unit: what.unit })),
    ),
  }));
  return { kind: 'workouts', workouts: rows, isRanked: false };
}
