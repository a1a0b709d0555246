// The series that make a life full. Each has its own stream of random numbers, so one can be added
// or changed without changing another.
import { range, round, sumBy } from 'es-toolkit';
import { HOUR, MINUTE } from '../durations.ts';
import { Random } from '../random.ts';
import { clinicalOf } from './clinical.ts';
import {
  atHour,
  type BloodPressure,
  type Day,
  during,
  type Extras,
  type Meal,
  type NightReadings,
  type Reading,
  type Span,
  sleepSpan,
} from './day.ts';

export const NO_EXTRAS: Extras = {
  bloodPressures: [],
  flow: undefined,
  meals: [],
  caffeineMg: [],
  alcoholicDrinks: [],
  basalKcal: [],
  standSamples: [],
  nightReadings: {
    heartRates: [],
    breathsPerMinute: [],
    oxygenPercent: [],
    hrv: [],
    wristCelsius: undefined,
  },
  bodyFatPercent: undefined,
  bodyMassIndex: undefined,
  ecgs: [],
  clinicalRecords: [],
  walkingKmPerHour: [],
  heartRateRecoveries: [],
  daylight: [],
  mindfulSessions: [],
  highHeartRateAlerts: [],
};

const MEALS = [
  { hour: 8.25, usualKcal: 480, chance: 0.9 },
  { hour: 12.5, usualKcal: 720, chance: 1 },
  { hour: 15.5, usualKcal: 240, chance: 0.5 },
  { hour: 20.25, usualKcal: 880, chance: 1 },
];
const COFFEES = [
  { hour: 8.25, chance: 1 },
  { hour: 10.5, chance: 0.5 },
  { hour: 15, chance: 0.25 },
];
/** Blood pressure is a little higher in the morning. */
const CUFF_TIMES = [
  { hour: 8, chance: 0.5, rise: 5 },
  { hour: 21, chance: 0.35, rise: 0 },
];
const KCAL_PER_GRAM = { protein: 4, carbohydrates: 4, fat: 9 };
const HEIGHT_M = 1.8;
const BASAL_KCAL_PER_HOUR = 73;
const BASAL_RECORDS_A_DAY = 6;
/** The hours of the clock for which the Watch records whether the person stood. */
const STAND_HOURS = range(7, 22);
/** The Move goal of the first half of the life. */
const EARLIER_MOVE_GOAL_KCAL = 500;
const FRIDAY_AND_SATURDAY = [5, 6];
/** Room for the streams of one seed. */
const STREAMS_PER_SEED = 1000;

const soonAfter = (random: Random, day: Day, hour: number) =>
  atHour(day, hour) + random.int(0, 25) * MINUTE;

function bloodPressuresOf(random: Random, day: Day, progress: number): BloodPressure[] {
  return CUFF_TIMES.filter(({ chance }) => random.chance(chance)).map(({ hour, rise }) => ({
    at: soonAfter(random, day, hour),
    systolic: random.around(124 + rise - 6 * progress, 13),
    diastolic: random.around(79 + rise / 2 - 3 * progress, 9),
  }));
}

function mealOf(random: Random, at: number, usualKcal: number): Meal {
  const gramsOf = (nutrient: keyof typeof KCAL_PER_GRAM, shareOfEnergy: number) => {
    const usual = (usualKcal * shareOfEnergy) / KCAL_PER_GRAM[nutrient];
    return random.around(usual, usual / 2, 1);
  };
  const proteinG = gramsOf('protein', 0.22);
  const carbohydratesG = gramsOf('carbohydrates', 0.46);
  const fatG = gramsOf('fat', 0.32);
  const kcal =
    proteinG * KCAL_PER_GRAM.protein +
    carbohydratesG * KCAL_PER_GRAM.carbohydrates +
    fatG * KCAL_PER_GRAM.fat;
  return {
    at,
    kcal: Math.round(kcal),
    proteinG,
    carbohydratesG,
    fatG,
    fiberG: random.around(carbohydratesG * 0.1, carbohydratesG * 0.05, 1),
    sugarG: random.around(carbohydratesG * 0.25, carbohydratesG * 0.15, 1),
    sodiumMg: random.around(kcal * 1.1, kcal * 0.6),
  };
}

/** About one day in seven is not logged at all. */
function foodOf(random: Random, day: Day): Pick<Extras, 'meals' | 'caffeineMg'> {
  if (random.chance(0.15)) return { meals: [], caffeineMg: [] };
  const meals = MEALS.filter(({ chance }) => random.chance(chance));
  const coffees = COFFEES.filter(({ chance }) => random.chance(chance));
  return {
    meals: meals.map(({ hour, usualKcal }) =>
      mealOf(random, soonAfter(random, day, hour), usualKcal),
    ),
    caffeineMg: coffees.map(({ hour }) => ({
      at: soonAfter(random, day, hour),
      value: random.pick([63, 95, 126]),
    })),
  };
}

function drinksOf(random: Random, day: Day): Reading[] {
  const isNightOut = FRIDAY_AND_SATURDAY.includes(day.date.dayOfWeek);
  if (!random.chance(isNightOut ? 0.6 : 0.1)) return [];
  return [{ at: soonAfter(random, day, 21), value: random.int(1, isNightOut ? 4 : 2) }];
}

/** The records cover the whole day, which has 23 or 25 hours when the clocks change. */
function basalKcalOf(random: Random, day: Day): Extras['basalKcal'] {
  const end = day.date.add({ days: 1 }).toZonedDateTime(day.zone).epochMilliseconds / 1000;
  const seconds = (end - day.midnight) / BASAL_RECORDS_A_DAY;
  return range(BASAL_RECORDS_A_DAY).map((index) => ({
    ...during(day.midnight + index * seconds, seconds),
    kcal: random.around((BASAL_KCAL_PER_HOUR * seconds) / HOUR, 15, 1),
  }));
}

function standSamplesOf(random: Random, day: Day): Extras['standSamples'] {
  const moves = [...day.walks, ...day.workouts];
  const wokeAt = sleepSpan(day)?.end ?? day.midnight;
  return STAND_HOURS.map((clockHour) => {
    const hour = during(atHour(day, clockHour), HOUR);
    const moved = moves.some(({ start }) => start >= hour.start && start < hour.end);
    const gotUp = random.chance(0.3) && hour.end > wokeAt;
    return { ...hour, stood: moved || gotUp };
  });
}

/** Each drink of the evening before raises the heart rate and lowers its variability. */
function nightReadingsOf(random: Random, day: Day, before: Day, progress: number): NightReadings {
  const night = sleepSpan(day);
  if (!night) return NO_EXTRAS.nightReadings;
  const drinks = sumBy(before.alcoholicDrinks, ({ value }) => value);
  const every = (minutes: number, draw: () => number, until = night.end) =>
    range(night.start + 10 * MINUTE, until, minutes * MINUTE).map((at) => ({ at, value: draw() }));
  const bpm = random.around(56 - 3 * progress + 2 * drinks, 3, 1);
  const breaths = random.around(14.5, 1, 1);
  const hrv = random.around(52 + 7 * progress - 4 * drinks, 12, 1);
  return {
    heartRates: every(30, () => random.around(bpm, 6), atHour(day, 4)),
    breathsPerMinute: every(60, () => random.around(breaths, 1.5, 1)),
    oxygenPercent: every(120, () => random.int(93, 99)),
    hrv: every(150, () => random.around(hrv, 12, 1)),
    wristCelsius: random.around(35.6, 0.5, 2),
  };
}

/** The scale gives both with each weight. */
function bodyOf(random: Random, { weightKg }: Day, progress: number) {
  return {
    bodyFatPercent: weightKg && random.around(23 - 3 * progress, 0.9, 1),
    bodyMassIndex: weightKg && round(weightKg / HEIGHT_M ** 2, 1),
  };
}

function walkingSpeedsOf(random: Random, day: Day, progress: number): Reading[] {
  const withPhone = day.walks.filter(({ carried }) => carried !== 'watch');
  return withPhone
    .filter(() => random.chance(0.15))
    .map(({ end }) => ({ at: end, value: random.around(4.7 + 0.3 * progress, 0.7, 2) }));
}

/** The Watch measures it after workouts outdoors. */
function recoveriesOf(random: Random, day: Day, progress: number): Reading[] {
  return day.workouts
    .filter(({ place }) => place)
    .map(({ end }) => ({ at: end + MINUTE, value: random.around(25 + 5 * progress, 8) }));
}

function sometimes(random: Random, chance: number, start: number, minutes: number): Span[] {
  return random.chance(chance) ? [during(start, minutes * MINUTE)] : [];
}

function daylightOf(random: Random, day: Day): Span[] {
  return [9, 12, 15].flatMap((hour) =>
    sometimes(random, 0.75, soonAfter(random, day, hour), random.int(5, 55)),
  );
}

function mindfulSessionsOf(random: Random, day: Day): Span[] {
  return sometimes(random, 0.3, soonAfter(random, day, 21.5), random.pick([5, 10, 10, 15, 20]));
}

function alertsOf(random: Random, day: Day): Span[] {
  return sometimes(random, 0.02, soonAfter(random, day, 16), 10);
}

/** The first night has no readings, since they would begin on the day before the life does. */
export function withExtras(life: Day[], seed: number): Day[] {
  const stream = (number: number) => new Random(seed * STREAMS_PER_SEED + number);
  const pressure = stream(1);
  const food = stream(2);
  const drinks = stream(3);
  const basal = stream(4);
  const standing = stream(5);
  const nights = stream(6);
  const body = stream(7);
  const clinic = stream(23);
  const walking = stream(8);
  const recovery = stream(9);
  const daylight = stream(10);
  const mindful = stream(11);
  const alerts = stream(12);

  const days: Day[] = [];
  for (const [index, day] of life.entries()) {
    const progress = index / life.length;
    const before = days.at(-1);
    const standSamples = standSamplesOf(standing, day);
    days.push({
      ...day,
      ...foodOf(food, day),
      ...bodyOf(body, day, progress),
      ...clinicalOf(clinic, day, life.length - 1 - index),
      bloodPressures: bloodPressuresOf(pressure, day, progress),
      alcoholicDrinks: drinksOf(drinks, day),
      basalKcal: basalKcalOf(basal, day),
      standSamples,
      standHours: standSamples.filter(({ stood }) => stood).length,
      goals: progress < 0.5 ? { ...day.goals, moveKcal: EARLIER_MOVE_GOAL_KCAL } : day.goals,
      nightReadings: before ? nightReadingsOf(nights, day, before, progress) : day.nightReadings,
      walkingKmPerHour: walkingSpeedsOf(walking, day, progress),
      heartRateRecoveries: recoveriesOf(recovery, day, progress),
      daylight: daylightOf(daylight, day),
      mindfulSessions: mindfulSessionsOf(mindful, day),
      highHeartRateAlerts: alertsOf(alerts, day),
    });
  }
  return days;
}
