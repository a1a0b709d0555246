// A small life as plain objects, and the export and the training log that record it.
import { element } from '@vitals/demo';
import { range } from 'es-toolkit';
import { PHONE, quantity, sleep, span, startServer, steps, WATCH, workout } from './support.ts';

const DAY_MS = 86_400_000;
export const dayNumber = (date: string) => Date.parse(date) / DAY_MS;
export const shifted = (date: string, days: number) =>
  new Date((dayNumber(date) + days) * DAY_MS).toISOString().slice(0, 10);
export const daysFrom = (first: string, last: string) =>
  range(Math.max(0, dayNumber(last) - dayNumber(first) + 1)).map((at) => shifted(first, at));
/** The time so many minutes after a date's midnight, as `2025-03-10 09:15`. */
export const timeAt = (date: string, minute: number) =>
  new Date(Date.parse(date) + minute * 60_000).toISOString().slice(0, 16).replace('T', ' ');

export const FIRST_DAY = '2024-12-19';
export const EXPORT_DAY = '2025-03-05';
const EXPORT_MINUTE = 9 * 60 + 15;
const LOG_START = '2025-01-08';
export const EXERCISES = {
  Squat: 'quadriceps',
  'Bench Press': 'chest',
  "Farmer's Walk": 'forearms',
};
export const LOG_NOTE = 'The rows of the Hevy tables are missing.';

export interface Setting {
  seed: number;
  /** How many days after the export it is today. */
  age: number;
  hevy: 'none' | 'readable' | 'unreadable';
}

function diceOf(seed: number) {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const between = (low: number, high: number) => low + Math.floor(next() * (high - low + 1));
  return {
    between,
    chance: (share: number) => next() < share,
    pick: <Item>(items: Item[]) => items[between(0, items.length - 1)],
  };
}
type Dice = ReturnType<typeof diceOf>;

const DAYS = daysFrom(FIRST_DAY, EXPORT_DAY);
const isExported = ({ date, minute }) => date < EXPORT_DAY || minute < EXPORT_MINUTE;
const someDays = (dice: Dice, share: number) =>
  DAYS.filter((date) => date === EXPORT_DAY || dice.chance(share));

/** At most one in each of the hours, so that none overlap. */
function samplesOn(dice: Dice, days: string[], hours: number[], low: number, high: number) {
  const samples = days.flatMap((date) =>
    hours
      .filter((_, at) => at === 0 || dice.chance(0.6))
      .map((hour) => ({
        date,
        minute: 60 * hour + dice.pick([0, 10]),
        value: dice.between(low, high),
        source: dice.pick([WATCH, PHONE]),
        isWholeDay: false,
      })),
  );
  return samples.filter(isExported);
}

/** Makes one sample the only one of its day. */
function withOddDay(samples, date: string, odd) {
  const sample = { date, minute: 600, source: WATCH, isWholeDay: false, ...odd };
  return [...samples.filter((one) => one.date !== date), sample];
}

function nightOn(dice: Dice, date: string) {
  const bed = dice.between(-120, 50);
  const kind = dice.pick(['staged', 'staged', 'staged', 'staged', 'plain', 'in bed']);
  const length = dice.between(300, 480);
  const deep = kind === 'staged' ? dice.between(30, 100) : null;
  return { date, bed, length, deep, asleep: kind === 'in bed' ? null : length };
}

function workoutAt(dice: Dice, date: string, hour: number) {
  const type = dice.pick(['Running', 'Running', 'Cycling', 'Yoga', 'TraditionalStrengthTraining']);
  const hasDistance = ['Running', 'Cycling'].includes(type) && dice.chance(0.8);
  const heartRate = dice.chance(0.7) ? dice.between(110, 160) : null;
  return {
    date,
    minute: 60 * hour + 20,
    type,
    duration: dice.between(20, 39),
    distance: hasDistance ? dice.between(6, 20) / 2 : null,
    heartRate,
    peak: heartRate && heartRate + dice.between(5, 30),
    isIndoor: dice.pick([true, false, false, null]),
    source: WATCH.sourceName,
  };
}

function setsOf(dice: Dice) {
  const titles = Object.keys(EXERCISES).filter((_, at) => at === 0 || dice.chance(0.6));
  return titles.flatMap((exercise) =>
    ['warmup', 'normal', 'normal'].map((type) => ({
      exercise,
      type,
      weight: dice.chance(0.9) ? 5 * dice.between(8, 24) : null,
      reps: dice.between(3, 12),
    })),
  );
}

function liftsOf(dice: Dice, workouts, today: string) {
  const inBoth = workouts
    .filter(({ type, date }) => type === 'TraditionalStrengthTraining' && date >= LOG_START)
    .map(({ date, minute, duration }) => ({ date, minute: minute + 2, duration, isInApple: true }));
  const inHevyOnly = daysFrom(LOG_START, today)
    .filter((date) => date === today || dice.chance(0.25))
    .map((date) => ({ date, minute: 5 * 60, duration: dice.between(30, 55), isInApple: false }));
  const lifts = [...inBoth, ...inHevyOnly].map((lift) => ({ ...lift, sets: setsOf(dice) }));
  dice.pick(lifts).sets.push({ exercise: 'Squat', type: 'normal', weight: 5000, reps: 5 });
  return lifts;
}

export function lifeOf({ seed, age, hevy }: Setting) {
  const dice = diceOf(seed);
  const today = shifted(EXPORT_DAY, age);
  const walked = samplesOn(dice, someDays(dice, 0.85), [8, 6, 12, 17, 22], 200, 4000);
  const withTotal = withOddDay(walked, '2025-01-15', { minute: 0, value: 7000, isWholeDay: true });
  const pulses = samplesOn(dice, someDays(dice, 0.8), [8, 3, 13, 23], 50, 130);
  const workouts = someDays(dice, 0.45)
    .flatMap((date) =>
      (dice.chance(0.3) ? [7, 18] : [7]).map((hour) => workoutAt(dice, date, hour)),
    )
    .filter(isExported);
  workouts.push({ ...workoutAt(dice, '2025-02-11', 20), type: 'Running', distance: 90 });
  return {
    today,
    hevy,
    logDays: hevy === 'readable' ? daysFrom(LOG_START, today) : [],
    steps: withOddDay(withTotal, '2025-02-04', { value: 400_000 }),
    exercise: samplesOn(dice, someDays(dice, 0.4), [8, 18], 1, 9),
    drinks: samplesOn(
      dice,
      DAYS.filter(() => dice.chance(0.25)),
      [19, 21],
      1,
      3,
    ),
    pulses: withOddDay(pulses, '2025-01-22', { value: 400 }),
    weights: samplesOn(
      dice,
      DAYS.slice(10, -4).filter(() => dice.chance(0.3)),
      [8, 22],
      70,
      80,
    ),
    rings: DAYS.filter((date) => date === FIRST_DAY || dice.chance(0.8)).map((date) => ({
      date,
      move: dice.between(300, 800),
      exercise: dice.pick([0, 12, 30, 45]),
      stand: dice.between(10, 15),
    })),
    nights: someDays(dice, 0.85)
      .slice(2)
      .map((date) => nightOn(dice, date)),
    naps: DAYS.slice(3, -1)
      .filter(() => dice.chance(0.2))
      .map((date) => ({ date, minute: 60 * dice.between(13, 16), length: dice.between(15, 70) })),
    workouts,
    lifts: hevy === 'readable' ? liftsOf(dice, workouts, today) : [],
  };
}
export type Life = ReturnType<typeof lifeOf>;

const during = (date: string, minute: number, length: number) =>
  span(timeAt(date, minute), timeAt(date, minute + length));

function nightXml({ date, bed, length, deep, asleep }) {
  const part = (stage: string, from: number, to: number) =>
    sleep(stage, timeAt(date, bed + from), timeAt(date, bed + to));
  if (asleep === null) return [part('InBed', 0, length)];
  if (deep === null) return [part('AsleepUnspecified', 0, length)];
  return [part('AsleepDeep', 0, deep), part('AsleepCore', deep, length)];
}

function workoutXml({ date, minute, type, duration, distance, heartRate, peak, isIndoor }) {
  const totals = distance === null ? {} : { totalDistance: distance, totalDistanceUnit: 'km' };
  const pulse = {
    type: 'HKQuantityTypeIdentifierHeartRate',
    average: heartRate,
    maximum: peak,
    unit: 'count/min',
  };
  const setting = { key: 'HKIndoorWorkout', value: Number(isIndoor) };
  return workout(type, during(date, minute, duration), { duration, ...totals }, [
    ...(heartRate === null ? [] : [element('WorkoutStatistics', pulse)]),
    ...(isIndoor === null ? [] : [element('MetadataEntry', setting)]),
  ]);
}

const ringXml = ({ date, move, exercise, stand }) =>
  element('ActivitySummary', {
    dateComponents: date,
    activeEnergyBurned: move,
    activeEnergyBurnedGoal: 400,
    activeEnergyBurnedUnit: 'Cal',
    appleExerciseTime: exercise,
    appleExerciseTimeGoal: 30,
    appleStandHours: stand,
    appleStandHoursGoal: 11,
  });

function exportElements(life: Life): string[] {
  const records = (type: string, unit: string, samples) =>
    samples.map(({ date, minute, value, source }) =>
      quantity(type, value, unit, during(date, minute, 0), source),
    );
  return [
    element('ExportDate', { value: `${timeAt(EXPORT_DAY, EXPORT_MINUTE)}:00 +0000` }),
    ...life.steps.map(({ date, minute, value, source, isWholeDay }) =>
      steps(value, timeAt(date, minute), timeAt(date, minute + (isWholeDay ? 1439 : 4)), source),
    ),
    ...records('AppleExerciseTime', 'min', life.exercise),
    ...records('NumberOfAlcoholicBeverages', 'count', life.drinks),
    ...records('HeartRate', 'count/min', life.pulses),
    ...records('BodyMass', 'kg', life.weights),
    ...life.nights.flatMap(nightXml),
    ...life.naps.map(({ date, minute, length }) =>
      sleep('AsleepUnspecified', timeAt(date, minute), timeAt(date, minute + length)),
    ),
    ...life.workouts.map(workoutXml),
    ...life.rings.map(ringXml),
  ];
}

function logRows({ lifts }: Life) {
  const stamp = (date: string, minute: number) => `${timeAt(date, minute).replace(' ', 'T')}:00`;
  const shared = ({ date, minute }) => ({
    workout_id: stamp(date, minute),
    date,
    start_date: stamp(date, minute),
    notes: null,
  });
  const workouts = lifts.map((lift) => ({
    ...shared(lift),
    title: 'Lifting',
    end_date: stamp(lift.date, lift.minute + lift.duration),
    duration_min: lift.duration,
  }));
  const sets = lifts.flatMap((lift) =>
    lift.sets.map(({ exercise, type, weight, reps }) => ({
      ...shared(lift),
      exercise,
      muscle_group: EXERCISES[exercise],
      set_type: type,
      weight_kg: weight,
      reps,
      volume_kg: weight && weight * reps,
      is_assisted: false,
    })),
  );
  return { workouts, sets };
}

function strengthSourceOf(life: Life) {
  const log = {
    rows: logRows(life),
    covered: { firstDate: LOG_START, lastDate: life.today },
    notes: [],
    findExercises: (name: string) => Object.keys(EXERCISES).filter((title) => title === name),
    muscleGroups: Object.values(EXERCISES),
  };
  return {
    isSetUp: async () => true,
    async read() {
      if (life.hevy === 'unreadable') throw new Error('Hevy did not answer.');
      return log;
    },
  };
}

export async function serverWith(life: Life, ...furtherElements: string[]) {
  const replace = life.hevy === 'none' ? {} : { strength: strengthSourceOf(life) };
  const server = await startServer({ env: { VITALS_TODAY: life.today }, replace });
  await server.load(...exportElements(life), ...furtherElements);
  return server;
}
