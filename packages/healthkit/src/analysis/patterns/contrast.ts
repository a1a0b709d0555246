// Puts a slope in terms of two kinds of day: those with more of the factor, and the others.
import { quantile } from '@vitals/core/statistics';
import { mean, minBy, partition, range, uniq } from 'es-toolkit';

export interface Contrast {
  /** The days with more are over it. */
  threshold: number;
  /** Between the means of the two kinds of day. */
  difference: number;
}

/** A round threshold is preferred if it leaves this share of the days on each side. */
const LEAST_SHARE = 0.3;
const MOST_DIGITS = 5;
const QUARTER_HOUR = 15;

function roundNumbersNear(middle: number, unit: string): number[] {
  const inMinutes = unit === 'hr' ? 1 / 60 : 1;
  const steps = unit === 'clock' || unit === 'hr' ? [4, 2, 1] : [];
  const times = steps.map((quarters) => quarters * QUARTER_HOUR * inMinutes);
  return [
    ...times.map((step) => Math.round(middle / step) * step),
    ...range(1, MOST_DIGITS + 1).map((digits) => Number(middle.toPrecision(digits))),
  ];
}

/** `values` are not all alike. */
export function contrastOf(values: number[], unit: string): Contrast {
  const shareOver = (bound: number) => values.filter((one) => one > bound).length / values.length;
  const imbalance = (bound: number) => Math.abs(shareOver(bound) - 0.5);
  const splits = (bound: number) => imbalance(bound) <= 0.5 - LEAST_SHARE;
  const highest = Math.max(...values);
  const possible = uniq(values).filter((bound) => bound < highest);
  // With none of it on many days, the natural contrast is with days that have any.
  const candidates = [0, ...roundNumbersNear(quantile(values, 0.5), unit)];
  const threshold = candidates.find(splits) ?? minBy(possible, imbalance) ?? 0;
  const [over, others] = partition(values, (value) => value > threshold);
  return { threshold, difference: mean(over) - mean(others) };
}
