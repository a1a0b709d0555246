import { sumBy } from 'es-toolkit';

/** Linear between neighbours, as in numpy and spreadsheets. NaN where there are no values. */
export function quantile(values: number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)] ?? Number.NaN;
  const above = sorted[Math.ceil(position)] ?? Number.NaN;
  return below + (above - below) * (position % 1);
}

/** A value at a whole step of time, such as a day or a week. Steps may be missing. */
export interface Step {
  step: number;
  value: number;
}

/**
 * How much values around zero resemble those `lag` steps before, from -1 to 1. `series` is in order
 * of time, and no gap is filled.
 */
export function autocorrelation(series: Step[], lag: number): number {
  let total = 0;
  let pairs = 0;
  let behind = 0;
  for (const { step, value } of series) {
    while ((series[behind]?.step ?? Infinity) < step - lag) behind++;
    const earlier = series[behind];
    if (earlier?.step !== step - lag) continue;
    total += value * earlier.value;
    pairs++;
  }
  const variance = sumBy(series, ({ value }) => value ** 2) / series.length;
  if (variance === 0) return 0;
  // Without gaps, this is the usual estimate. With few pairs, it tends to zero.
  const covariance = total / (pairs + lag);
  return Math.max(Math.min(covariance / variance, 1), -1);
}
