// The range in which about 19 of a person's 20 days lie.
import { criticalT, quantile } from '@vitals/core/statistics';
import { uniq, windowed } from 'es-toolkit';
import type { Status } from './reply.ts';

export interface Range {
  low: number;
  high: number;
}

export const FEWEST_VALUES = 14;
/** The aim for values on a bell curve. Skew and drift bring it nearer to 5%. */
const SHARE_OUTSIDE = 0.04;
/** Each side's spread is read at this share from its end, so a week of illness does not widen it. */
const SHOULDER = 0.15;
/** On a bell curve, in standard deviations: the shoulder, and the median distance from the middle. */
const SHOULDER_DISTANCE = 1.0364;
const MEDIAN_DISTANCE = 0.6745;
/** Quantiles are about as sure as a standard deviation of half as many values. */
const EFFICIENCY = 0.5;
/** What happens on more than one day in 20 is usual, such as a drink among days with none. */
const RAREST_USUAL = 0.05;
const SPREAD_OF_A_CONSTANT = 0.01;

/** Whole beats a minute can all be alike, and one beat more is then not unusual. */
function leastSpread(values: number[], middle: number): number {
  const distinct = uniq(values).sort((a, b) => a - b);
  const gaps = windowed(distinct, 2).map(([lower = 0, higher = 0]) => higher - lower);
  const ofConstant = SPREAD_OF_A_CONSTANT * Math.abs(middle);
  return Math.min(...gaps.map((gap) => gap / 2), ofConstant);
}

/** Each side has its own spread, since most measures reach further up than down. */
export function usualRange(earlier: number[], independent = earlier.length): Range | undefined {
  if (earlier.length < FEWEST_VALUES) return undefined;
  const middle = quantile(earlier, 0.5);
  const distances = earlier.map((value) => Math.abs(value - middle));
  const spread = Math.max(quantile(distances, 0.5) / MEDIAN_DISTANCE, leastSpread(earlier, middle));
  const factor = criticalT(SHARE_OUTSIDE, EFFICIENCY * independent);
  const reachTowards = (share: number) => {
    const ownSpread = Math.abs(quantile(earlier, share) - middle) / SHOULDER_DISTANCE;
    return factor * Math.max(ownSpread, spread);
  };
  return {
    low: Math.min(middle - reachTowards(SHOULDER), quantile(earlier, RAREST_USUAL)),
    high: Math.max(middle + reachTowards(1 - SHOULDER), quantile(earlier, 1 - RAREST_USUAL)),
  };
}

export function statusOf(value: number | undefined, range: Range | undefined): Status {
  if (value === undefined || !range) return 'unknown';
  if (value < range.low) return 'low';
  return value > range.high ? 'high' : 'usual';
}
