// How often the analyses are right and wrong about simulated people. Each rate is a share from 0 to 1.
import { fittedChange } from '@vitals/core/statistics';
import { Random } from '@vitals/demo';
import { rangeOn, searchPatterns, statusOf } from '@vitals/healthkit/analysis';
import { mean, range } from 'es-toolkit';
import {
  type DayValue,
  habitsOf,
  noiseOf,
  rareSeries,
  seriesOf,
  unrelatedSeries,
} from './people.ts';

/** With two lags each, they make 40 tests. */
const FACTORS = 20;
const RARE_FACTORS = 5;
const LAGS = [0, 1];
const PLANTED = 0.3;
/** The days of each person that are set against their usual range. */
const JUDGED_DAYS = 60;

function shareOf(people: number, seed: number, outcome: (random: Random) => boolean | number) {
  const random = new Random(seed);
  return mean(range(people).map(() => Number(outcome(random))));
}

function unrelatedFactors(random: Random, days: number, count: number) {
  return range(count).map((index) => ({
    days: index < RARE_FACTORS ? rareSeries(random, days) : unrelatedSeries(random, days),
    lags: LAGS,
  }));
}

export const falseFindings = (people: number, days: number, seed: number) =>
  shareOf(people, seed, (random) => {
    const measure = unrelatedSeries(random, days);
    return searchPatterns(measure, unrelatedFactors(random, days, FACTORS)).found.length > 0;
  });

/** A measure's noise follows a factor's of the day before. Weekends, seasons and drift come on top. */
export const plantedFindings = (people: number, days: number, seed: number) =>
  shareOf(people, seed, (random) => {
    const sign = random.pick([1, -1]);
    const ofFactor = habitsOf(random);
    const ofMeasure = habitsOf(random);
    const cause = noiseOf(random, days, ofFactor.carried);
    const effect = noiseOf(random, days, ofMeasure.carried).map(
      (own, day) => sign * PLANTED * (cause[day - 1] ?? 0) + Math.sqrt(1 - PLANTED ** 2) * own,
    );
    const planted = { days: seriesOf(random, ofFactor, cause), lags: LAGS };
    const factors = [planted, ...unrelatedFactors(random, days, FACTORS - 1)];
    const { found } = searchPatterns(seriesOf(random, ofMeasure, effect), factors);
    return found.some(
      ({ factor, lagDays, slope }) => factor === planted && lagDays === 1 && sign * slope > 0,
    );
  });

const directionOf = (days: DayValue[]) => fittedChange(days)?.direction;
const isCalled = (days: DayValue[]) => ['rose', 'fell'].includes(directionOf(days) ?? '');

/** Seasons and drift count as no change here, though within a short period they are one. */
export const falseTrends = (people: number, days: number, seed: number) =>
  shareOf(people, seed, (random) => isCalled(unrelatedSeries(random, days)));

/** A steady rise of one standard deviation of the series over the period. */
export const plantedTrends = (people: number, days: number, seed: number) =>
  shareOf(people, seed, (random) => {
    const series = unrelatedSeries(random, days);
    const middle = mean(series.map(({ value }) => value));
    const deviation = Math.sqrt(mean(series.map(({ value }) => (value - middle) ** 2)));
    const rising = series.map(({ day, value }) => ({
      day,
      value: value + (deviation * day) / days,
    }));
    return directionOf(rising) === 'rose';
  });

/** `history` is how many days of data the first judged day has before it. */
export const daysOutside = (people: number, history: number, seed: number) =>
  shareOf(people, seed, (random) => {
    const days = unrelatedSeries(random, history + Math.min(JUDGED_DAYS, history));
    const statuses = days
      .filter(({ day }) => day >= history)
      .map(({ day, value }) =>
        statusOf(value, rangeOn({ days, changes: [], unit: '' }, day).range),
      );
    return mean(statuses.map((status) => Number(status === 'low' || status === 'high')));
  });
