// What each measure means in a life, for the plain calculation of metrics-oracle.ts.
import { groupBy, meanBy, sumBy, union, uniq } from 'es-toolkit';
import { daysFrom, EXERCISES, EXPORT_DAY, FIRST_DAY, type Life } from './metrics-life.ts';

/** A day, a night, a reading, a workout or a set. */
export interface Row {
  date: string;
  /** Undefined for a whole day. */
  minute?: number;
  value: number | null;
  weight?: number;
  /** Of a load. It settles a tie. */
  reps?: number;
  high?: number | null;
  isImpossible?: boolean;
  isWholeDay?: boolean;
  isIndoor?: boolean | null;
  source?: string;
  activity?: string;
  exercise?: string;
  muscle_group?: string;
  /** What it was made from, which the measures of one family share. */
  origin?: object;
}

export interface Meaning {
  family: string;
  of: 'days' | 'readings' | 'nights' | 'events' | 'sets';
  kind: 'tally' | 'amount' | 'reading';
  rows: Row[];
  /** Of a daily amount. */
  samples?: Row[];
  /** For things that happen: the days on which no row means none. */
  covered?(activities: string[]): string[];
  /** A threshold is about the day's sum. */
  isTestedByDay?: boolean;
  /** Each set of a workout has the workout's figure. */
  isOfWholeWorkout?: boolean;
  isFlag?: boolean;
  isClock?: boolean;
  /** How many of each unit one stored unit is. The first is the usual one. */
  units?: Record<string, number>;
}

const APPLE_DAYS = daysFrom(FIRST_DAY, EXPORT_DAY);
const STRENGTH = 'TraditionalStrengthTraining';
const MILES_IN_A_KM = 1 / 1.609344;
const MASS = { kg: 1, lb: 1 / 0.45359237 };
const MINUTES = { min: 1, hr: 1 / 60 };

const asRows = (samples): Row[] =>
  samples.map((one) => ({ ...one, source: one.source.sourceName }));

export const dailyRows = (rows: Row[], combine = sumBy): Row[] =>
  Object.entries(groupBy(rows, ({ date }) => date)).map(([date, ofDay]) => ({
    date,
    value: combine(ofDay, ({ value }) => value),
  }));
export const dailyMeans = (rows: Row[]) => dailyRows(rows, meanBy);

/** The days without a row take theirs from `others`. */
const filledFrom = (rows: Row[], others: Row[]) => [
  ...rows,
  ...others.filter((other) => !rows.some(({ date }) => date === other.date)),
];

function amount(family: string, samples, more: Partial<Meaning>, fillers: Row[] = []): Meaning {
  const rows = filledFrom(dailyRows(samples), fillers);
  return { family, of: 'days', kind: 'amount', rows, samples: asRows(samples), ...more };
}

function readings(family: string, samples, highest: number, units?): Meaning {
  const rows = asRows(samples).filter((row) => row.value <= highest);
  return { family, of: 'readings', kind: 'reading', rows, units };
}

function sleepMeanings({ nights, naps }: Life): Record<string, Meaning> {
  const night = (kind, figure, more): Meaning => ({
    family: 'nights',
    of: 'nights',
    kind,
    rows: nights.map((one) => ({ date: one.date, value: figure(one), origin: one })),
    ...more,
  });
  const sleepDays = uniq([...nights, ...naps].map(({ date }) => date));
  const nap = (kind, figure, more): Meaning => ({
    family: 'naps',
    of: 'events',
    kind,
    rows: naps.map((one) => ({ ...one, value: figure(one), origin: one })),
    covered: () => sleepDays,
    ...more,
  });
  return {
    sleep: night('amount', ({ asleep }) => asleep, { units: { hr: 1 / 60, min: 1 } }),
    deep_sleep: night('amount', ({ deep }) => deep, { units: MINUTES }),
    bedtime: night('reading', ({ bed }) => bed, { isClock: true }),
    naps: nap('tally', () => 1, { isTestedByDay: true }),
    nap_time: nap('amount', ({ length }) => length, { units: MINUTES }),
  };
}

function workoutMeanings({ workouts, lifts, logDays, hevy }: Life): Record<string, Meaning> {
  const inHevyOnly = lifts
    .filter(({ isInApple }) => !isInApple)
    .map((lift) => ({ ...lift, type: STRENGTH, source: 'Hevy', distance: null, heartRate: null }));
  const all = [...workouts, ...inHevyOnly];
  const allDays = union(APPLE_DAYS, logDays);
  const isImpossible = ({ distance }) => distance > 50;
  const meaning = (kind, figure, more = {}): Meaning => ({
    family: 'workouts',
    of: 'events',
    kind,
    rows: all.map((one) => ({
      ...one,
      activity: one.type,
      isImpossible: kind !== 'tally' && isImpossible(one),
      origin: one,
      ...figure(one),
    })),
    covered: () => APPLE_DAYS,
    ...more,
  });
  const covered = (activities: string[]) => {
    if (activities.length > 0 && !activities.includes(STRENGTH)) return APPLE_DAYS;
    return hevy === 'unreadable' ? [] : allDays;
  };
  const paceOf = (one) => (one.distance && !isImpossible(one) ? one.duration / one.distance : null);
  return {
    workouts: meaning('tally', () => ({ value: 1 }), { covered, isTestedByDay: true }),
    workout_duration: meaning('amount', (one) => ({ value: one.duration }), {
      covered,
      units: MINUTES,
    }),
    workout_distance: meaning('amount', (one) => ({ value: one.distance }), {
      units: { km: 1, mi: MILES_IN_A_KM },
    }),
    workout_heart_rate: meaning('reading', (one) => ({ value: one.heartRate, high: one.peak })),
    pace: meaning('reading', (one) => ({ value: paceOf(one), weight: one.distance }), {
      units: { 'min/km': 1, 'min/mi': 1 / MILES_IN_A_KM, km: 1, mi: 1 / MILES_IN_A_KM },
    }),
  };
}

function strengthMeanings({ lifts, logDays }: Life): Record<string, Meaning> {
  const sets = lifts.flatMap(({ date, minute, duration, sets }) =>
    sets.filter(({ type }) => type !== 'warmup').map((set) => ({ ...set, date, minute, duration })),
  );
  const isImpossible = ({ weight }) => weight > 1200;
  const meaning = (kind, figure, more): Meaning => ({
    family: 'sets',
    of: 'sets',
    kind,
    rows: sets.map((set) => ({
      date: set.date,
      minute: set.minute,
      exercise: set.exercise,
      muscle_group: EXERCISES[set.exercise],
      value: figure(set),
      reps: kind === 'reading' ? set.reps : 0,
      isImpossible: more.units === MASS && isImpossible(set),
      origin: set,
    })),
    covered: () => logDays,
    ...more,
  });
  const ofWorkout = { isOfWholeWorkout: true };
  return {
    hevy_workouts: meaning('tally', () => 1, { ...ofWorkout, isTestedByDay: true }),
    hevy_duration: meaning('amount', (set) => set.duration, { ...ofWorkout, units: MINUTES }),
    strength_volume: meaning('amount', ({ weight, reps }) => weight && weight * reps, {
      units: MASS,
      isTestedByDay: true,
    }),
    strength_sets: meaning('amount', () => 1, { isTestedByDay: true }),
    top_weight: meaning('reading', (set) => (isImpossible(set) ? null : set.weight), {
      units: MASS,
    }),
  };
}

export function meaningsOf(life: Life): Record<string, Meaning> {
  const exerciseRings = life.rings.map(({ date, exercise }) => ({ date, value: exercise }));
  const noDrinks = APPLE_DAYS.map((date) => ({ date, value: 0 }));
  const closed = life.rings.map(({ date, move, exercise, stand }) => ({
    date,
    value: Number(move >= 400 && exercise >= 30 && stand >= 11),
  }));
  const allDays = union(APPLE_DAYS, life.logDays);
  const typos = dailyRows(life.steps).filter(({ value }) => value > 300_000);
  const possibleSteps = life.steps.filter(({ date }) => !typos.some((day) => day.date === date));
  return {
    StepCount: amount('steps', possibleSteps, {}),
    AppleExerciseTime: amount('exercise', life.exercise, { units: MINUTES }, exerciseRings),
    NumberOfAlcoholicBeverages: amount(
      'drinks',
      life.drinks,
      { covered: () => APPLE_DAYS },
      noDrinks,
    ),
    HeartRate: readings('pulses', life.pulses, 300),
    BodyMass: readings('weights', life.weights, 650, MASS),
    rings_closed: { family: 'rings', of: 'days', kind: 'amount', rows: closed, isFlag: true },
    days: {
      family: 'days',
      of: 'days',
      kind: 'tally',
      rows: allDays.map((date) => ({ date, value: 1 })),
      covered: () => allDays,
    },
    ...sleepMeanings(life),
    ...workoutMeanings(life),
    ...strengthMeanings(life),
  };
}
