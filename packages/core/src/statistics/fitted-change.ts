// The change along a straight line, with an interval that allows for points that resemble their
// neighbours. A plain test takes a good month for a trend.
import { groupBy, maxBy, sumBy, uniq } from 'es-toolkit';
import { criticalT } from './distributions.ts';
import { autocorrelation, type Step } from './summaries.ts';

export interface DatedValue {
  /** In days since any fixed date. */
  day: number;
  value: number;
  /** How many values it is the mean of. */
  weight?: number;
  /** Points of different eras may differ by any jump, which is no part of the change. */
  era?: number;
}

export const DIRECTIONS = ['rose', 'fell', 'no clear change', 'too few days to tell'] as const;

export interface FittedChange {
  perDay: number;
  /** From the first day to the last. */
  change: number;
  /** Of 95%. Undefined with too few days. */
  interval: { low: number; high: number } | undefined;
  direction: (typeof DIRECTIONS)[number];
  /** Whether the values stay on one side of the line for long, so that it describes them badly. */
  isCurved: boolean;
}

/** For an exact test. Seasons and slow drift raise it to about 5%. */
const FALSE_ALARMS = 0.025;
const WEEK = 7;
const FEWEST_BLOCKS = 4;
/** In a longer period, single days would only repeat what its weeks say, and less surely. */
const LONGEST_SPAN_BY_DAYS = 12 * WEEK;
const SHORTEST_SPAN_BY_WEEKS = 6 * WEEK;
/** A long period is also cut into so many parts, in which seasons show. */
const LONG_BLOCKS = 12;
/** However smooth a curve is, it counts as this many points. Else no curved change could be clear. */
const FEWEST_INDEPENDENT = 6;

/** As measured from the mean day and value of its era. */
interface Centred {
  day: number;
  x: number;
  y: number;
  weight: number;
}

function centred(points: DatedValue[]): Centred[] {
  const weighted = points.map(({ weight = 1, ...point }) => ({ ...point, weight }));
  return Object.values(groupBy(weighted, ({ era = 0 }) => era)).flatMap((ofEra) => {
    const total = sumBy(ofEra, ({ weight }) => weight);
    const meanDay = sumBy(ofEra, ({ day, weight }) => day * weight) / total;
    const meanValue = sumBy(ofEra, ({ value, weight }) => value * weight) / total;
    return ofEra.map(({ day, value, weight }) => ({
      day,
      x: day - meanDay,
      y: value - meanValue,
      weight,
    }));
  });
}

interface Line {
  points: Centred[];
  slope: number;
  /** The weighted sum of the squares of `x`. */
  spread: number;
  firstDay: number;
  eras: number;
}

/** Each block's mean distance from the line, scaled so that full and sparse blocks are alike. */
function blockResiduals({ points, slope, firstDay }: Line, blockDays: number): Step[] {
  const blocks = groupBy(points, ({ day }) => Math.floor((day - firstDay) / blockDays));
  return Object.entries(blocks).map(([step, inBlock]) => {
    const total = sumBy(inBlock, ({ x, y, weight }) => weight * (y - slope * x));
    return { step: Number(step), value: total / Math.sqrt(sumBy(inBlock, ({ weight }) => weight)) };
  });
}

/** The slope's margin of error, with the effective number of points of Santer and others (2000). */
function marginByBlocks(line: Line, blockDays: number) {
  const residuals = blockResiduals(line, blockDays);
  const count = residuals.length;
  const fitted = line.eras + 1;
  if (count - line.eras + 1 < FEWEST_BLOCKS) return [];
  const measured = autocorrelation(residuals, 1);
  // Fitting a line to few points hides some of their resemblance.
  const resemblance = Math.max(Math.min(measured + (fitted + 4 * measured) / count, 1), 0);
  const estimated = (count * (1 - resemblance)) / (1 + resemblance);
  const least = Math.min(FEWEST_INDEPENDENT + line.eras - 1, count);
  const degrees = Math.max(estimated, least) - fitted;
  const variance = sumBy(residuals, ({ value }) => value ** 2) / degrees;
  return {
    margin: criticalT(FALSE_ALARMS, degrees) * Math.sqrt(variance / line.spread),
    isCurved: blockDays > 1 && estimated < least && count >= 2 * LONG_BLOCKS,
  };
}

/** Days resemble each other over days, weeks and seasons. The widest of their margins counts. */
function marginOf(line: Line, span: number) {
  const lengths = [
    ...(span < LONGEST_SPAN_BY_DAYS ? [1] : []),
    ...(span >= SHORTEST_SPAN_BY_WEEKS ? [WEEK] : []),
    ...(span > LONG_BLOCKS * WEEK ? [(span + 1) / LONG_BLOCKS] : []),
  ];
  const margins = lengths.flatMap((blockDays) => marginByBlocks(line, blockDays));
  const widest = maxBy(margins, ({ margin }) => margin);
  return widest && { margin: widest.margin, isCurved: margins.some(({ isCurved }) => isCurved) };
}

/** A change this small, of the values' size, is only the rounding of sums. */
const ROUNDING = 1e-9;

function directionOf(change: number, margin: number, points: DatedValue[]) {
  const size = sumBy(points, ({ value }) => Math.abs(value)) / points.length;
  if (Math.abs(change) <= Math.max(margin, ROUNDING * size)) return 'no clear change';
  return change > 0 ? 'rose' : 'fell';
}

/** By least squares. Undefined unless an era has values on two different days. */
export function fittedChange(values: DatedValue[]): FittedChange | undefined {
  const points = centred(values);
  const spread = sumBy(points, ({ x, weight }) => weight * x * x);
  if (spread < ROUNDING) return undefined;
  const slope = sumBy(points, ({ x, y, weight }) => weight * x * y) / spread;
  const days = values.map(({ day }) => day).sort((a, b) => a - b);
  const firstDay = days[0] ?? 0;
  const span = (days.at(-1) ?? 0) - firstDay;
  const eras = uniq(values.map(({ era = 0 }) => era)).length;

  const change = slope * span;
  const found = marginOf({ points, slope, spread, firstDay, eras }, span);
  const fit = { perDay: slope, change, isCurved: found?.isCurved ?? false };
  if (!found) return { ...fit, interval: undefined, direction: 'too few days to tell' };
  const margin = found.margin * span;
  return {
    ...fit,
    interval: { low: change - margin, high: change + margin },
    direction: directionOf(change, margin, values),
  };
}
