// What is left of a daily series without its weekdays and its slow drift. Every series is in order of time.

import { normalScore, quantile, type Step } from '@vitals/core/statistics';
import { clamp, groupBy, meanBy, range, sumBy } from 'es-toolkit';
import { DAYS_OF_A_WEEK } from '../../query/periods.ts';

/** Drift is the mean of the days this near, which makes 29 in all. */
const DRIFT_DAYS = 14;
/** The most extreme values are pulled in to this quantile, so that a typo makes no large effect. */
const EXTREME_SHARE = 0.01;

export function withoutExtremes(series: Step[]): Step[] {
  const values = series.map(({ value }) => value);
  // At least the one highest and lowest.
  const share = Math.max(EXTREME_SHARE, 1 / (values.length - 1));
  const low = quantile(values, share);
  const high = quantile(values, 1 - share);
  return series.map(({ step, value }) => ({ step, value: clamp(value, low, high) }));
}

/** Keeps the order of the values, and gives them the bell curve that a t test assumes. */
export function asNormalScores(series: Step[]): Step[] {
  const sorted = Float64Array.from(series, ({ value }) => value).sort();
  const firstRanks = new Map<number, number>();
  const scores = new Map<number, number>();
  for (const [rank, value] of sorted.entries()) {
    const first = firstRanks.get(value) ?? rank;
    firstRanks.set(value, first);
    // Equal values share the middle of their ranks.
    scores.set(value, normalScore(((first + rank) / 2 + 0.5) / sorted.length));
  }
  return series.map(({ step, value }) => ({ step, value: scores.get(value) ?? 0 }));
}

/** For each day, the mean and the number of the days around it. */
function windowsOf(series: Step[]): { mean: number; count: number }[] {
  let first = 0;
  let next = 0;
  let total = 0;
  const stepAt = (index: number) => series[index]?.step ?? Infinity;
  return series.map(({ step }) => {
    while (stepAt(next) <= step + DRIFT_DAYS) total += series[next++]?.value ?? 0;
    while (stepAt(first) < step - DRIFT_DAYS) total -= series[first++]?.value ?? 0;
    return { mean: total / (next - first), count: next - first };
  });
}

function withoutDrift(series: Step[]): Step[] {
  const windows = windowsOf(series);
  return series.map(({ step, value }, at) => ({ step, value: value - (windows[at]?.mean ?? 0) }));
}

const weekdayOf = ({ step }: Step) => step % DAYS_OF_A_WEEK;

function withoutWeekdays(series: Step[]): Step[] {
  const ofWeekdays = groupBy(series, weekdayOf);
  const means = range(DAYS_OF_A_WEEK).map((day) =>
    meanBy(ofWeekdays[day] ?? [], ({ value }) => value),
  );
  return series.map((day) => ({ step: day.step, value: day.value - (means[weekdayOf(day)] ?? 0) }));
}

/** Weekdays go first too, since a missing Sunday would otherwise move the mean of its month. */
export const residualsOf = (series: Step[]): Step[] =>
  withoutWeekdays(withoutDrift(withoutWeekdays(series)));

/** How many figures that takes from a series: its moving mean and its weekdays. */
export function fittedTo(series: Step[]): number {
  const drift = sumBy(windowsOf(series), ({ count }) => 1 / count);
  return drift + new Set(series.map(weekdayOf)).size;
}
