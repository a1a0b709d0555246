// Simulated daily series, with all that makes real ones deceptive.
import type { Random } from '@vitals/demo';
import { range } from 'es-toolkit';

export interface DayValue {
  day: number;
  value: number;
}

/** Sizes are in standard deviations of the day-to-day noise. */
export interface Habits {
  /** How much of a day's noise carries over to the next. */
  carried: number;
  weekend: number;
  season: number;
  /** Of a wandering level that forgets itself in about a month. */
  drift: number;
  /** 0 is a bell curve. At 0.5 the values are as lopsided as step counts. */
  skew: number;
  missing: number;
}

const YEAR = 365.25;
const DRIFT_CARRIED = 0.97;
/** Missing days come in runs, as when a Watch is left at home. */
const STAYS_MISSING = 0.5;

/** By Box and Muller. */
function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
}

/** With a standard deviation of 1. */
export function noiseOf(random: Random, days: number, carried: number): number[] {
  let level = normal(random);
  return range(days).map(() => {
    level = carried * level + Math.sqrt(1 - carried ** 2) * normal(random);
    return level;
  });
}

export function habitsOf(random: Random): Habits {
  return {
    carried: 0.5 * random.next(),
    weekend: 2 * random.next() - 1,
    season: 0.6 * random.next(),
    drift: 0.5 * random.next(),
    skew: random.pick([0, 0.25, 0.5]),
    missing: 0.05 + 0.1 * random.next(),
  };
}

/** Every series of a person has the same weekends, and its own time of year for its peak. */
export function seriesOf(random: Random, habits: Habits, noise: number[]): DayValue[] {
  const { weekend, season, drift, skew, missing } = habits;
  const peak = YEAR * random.next();
  const levels = noiseOf(random, noise.length, DRIFT_CARRIED);
  const goesMissing = (missing * (1 - STAYS_MISSING)) / (1 - missing);
  let isMissing = false;
  return noise.flatMap((ofDay, day) => {
    isMissing = random.chance(isMissing ? STAYS_MISSING : goesMissing);
    const ofWeekday = day % 7 >= 5 ? weekend : 0;
    const ofSeason = season * Math.cos((2 * Math.PI * (day - peak)) / YEAR);
    const level = ofDay + ofWeekday + ofSeason + drift * (levels[day] ?? 0);
    const value = skew > 0 ? Math.exp(skew * level) / skew : level;
    return isMissing ? [] : { day, value: 50 + value };
  });
}

export function unrelatedSeries(random: Random, days: number, habits = habitsOf(random)) {
  return seriesOf(random, habits, noiseOf(random, days, habits.carried));
}

/** Such as drinks: none on most days, and more often at weekends. */
export function rareSeries(random: Random, days: number): DayValue[] {
  const chance = 0.05 + 0.25 * random.next();
  return range(days).map((day) => {
    const happens = random.chance(day % 7 >= 5 ? 2 * chance : chance);
    return { day, value: happens ? random.int(1, 4) : 0 };
  });
}
