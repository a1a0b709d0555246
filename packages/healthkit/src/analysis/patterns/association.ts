// Whether two daily series go together, once the weekday and slow drift are taken out of both.
import { autocorrelation, type Step, twoSidedChance } from '@vitals/core/statistics';
import { clamp, range, sumBy } from 'es-toolkit';
import type { DayValue } from '../../query/series.ts';
import { asNormalScores, fittedTo, residualsOf, withoutExtremes } from './residuals.ts';

export interface Association {
  /** Of the measure, for each unit of the factor. */
  slope: number;
  standardError: number;
  degrees: number;
  /** Of so close a relation, if there were none. It goes by ranks, which skew does not upset. */
  chance: number;
  /** The factor on each of the days that were used. */
  factorValues: number[];
}

export const OUTSIDE_INTERVAL = 0.05;
export const FEWEST_DAYS = 20;
/** With fewer days that differ from the commonest value, one odd night would decide. */
export const FEWEST_DIFFERING = 8;
const FEWEST_DEGREES = 8;
const LONGEST_MEMORY_DAYS = 7;
/** Nearer to 1, a day after a gap would count for nothing. */
const MOST_CARRIED = 0.9;
/** What is left of a series that only follows the weekday, of its own size. */
const ROUNDING = 1e-9;

function varies(series: Step[]): boolean {
  const counts = new Map<number, number>();
  for (const { value } of series) counts.set(value, (counts.get(value) ?? 0) + 1);
  return series.length - Math.max(...counts.values()) >= FEWEST_DIFFERING;
}

/** Takes from each day what the day before carries over (Prais and Winsten, 1954). */
function newsOf(series: Step[], carried: number): Step[] {
  return series.map(({ step, value }, index) => {
    const before = series[index - 1];
    const follows = before?.step === step - 1;
    const news = follows ? value - carried * before.value : value * Math.sqrt(1 - carried ** 2);
    return { step, value: news };
  });
}

const productOf = (a: Step[], b: Step[]) =>
  a.reduce((total, { value }, index) => total + value * (b[index]?.value ?? 0), 0);

/** By how much resembling neighbours inflate the variance of a correlation (Bartlett, 1935). */
function inflationOf(a: Step[], b: Step[]): number {
  const shared = sumBy(
    range(1, LONGEST_MEMORY_DAYS + 1),
    (lag) => autocorrelation(a, lag) * autocorrelation(b, lag),
  );
  return Math.max(1 + 2 * shared, 1);
}

function pairsOf(measure: DayValue[], factor: DayValue[], lagDays: number) {
  const byDay = new Map(factor.map(({ day, value }) => [day + lagDays, value]));
  const both = measure.filter(({ day }) => byDay.has(day));
  return {
    ofMeasure: both.map(({ day, value }) => ({ step: day, value })),
    ofFactor: both.map(({ day }) => ({ step: day, value: byDay.get(day) ?? 0 })),
  };
}

const vanishes = (left: Step[], whole: Step[]) =>
  productOf(left, left) <= ROUNDING ** 2 * productOf(whole, whole);

function regressionOf(measure: Step[], factor: Step[]) {
  const residuals = residualsOf(measure);
  const carried = clamp(autocorrelation(residuals, 1), 0, MOST_CARRIED);
  const y = newsOf(residuals, carried);
  const x = newsOf(residualsOf(factor), carried);
  if (vanishes(y, measure) || vanishes(x, factor)) return undefined;

  const degrees = y.length / inflationOf(x, y) - fittedTo(y) - 1;
  if (degrees < FEWEST_DEGREES) return undefined;
  const slope = productOf(x, y) / productOf(x, x);
  const unexplained = Math.max(productOf(y, y) - slope * productOf(x, y), 0);
  return { slope, degrees, standardError: Math.sqrt(unexplained / degrees / productOf(x, x)) };
}

/**
 * Sets each day of `measure` against `factor`, `lagDays` earlier. Both are in order of time.
 * Undefined where too few days have both, or where one of them hardly varies.
 */
export function associationOf(
  measure: DayValue[],
  factor: DayValue[],
  lagDays: number,
): Association | undefined {
  const { ofMeasure, ofFactor } = pairsOf(measure, factor, lagDays);
  if (ofMeasure.length < FEWEST_DAYS || !varies(ofMeasure) || !varies(ofFactor)) return undefined;
  const factorDays = withoutExtremes(ofFactor);
  const inUnits = regressionOf(withoutExtremes(ofMeasure), factorDays);
  const inRanks = regressionOf(asNormalScores(ofMeasure), asNormalScores(ofFactor));
  if (!inUnits || !inRanks) return undefined;
  const chanceOf = ({ slope, standardError, degrees }: typeof inUnits) =>
    twoSidedChance(slope / standardError, degrees);
  // No finding may have an interval that includes zero.
  const isSureOfSign = chanceOf(inUnits) <= OUTSIDE_INTERVAL && inUnits.slope * inRanks.slope > 0;
  return {
    ...inUnits,
    chance: isSureOfSign ? chanceOf(inRanks) : 1,
    factorValues: factorDays.map(({ value }) => value),
  };
}
