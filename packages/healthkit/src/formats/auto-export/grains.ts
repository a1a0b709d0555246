// Finds the size of each metric's buckets, from the header and from where the points lie.
import { VitalsError } from '@vitals/core';
import { DAY, HOUR, MINUTE } from '../../catalog/seconds.ts';
import { isTypedIn } from '../../catalog/types.ts';
import { GRAINS, type Grain } from '../delivery.ts';
import type { Metric, Point } from './points.ts';
import type { Aggregation } from './settings.ts';
import { midnightOf } from './stamps.ts';

/** The days from one bucket to the next, for a week, a month, a quarter and a year. */
const LONG_BUCKETS = [
  { least: 7, most: 7 },
  { least: 28, most: 31 },
  { least: 89, most: 92 },
  { least: 365, most: 366 },
];
const DAYS_IN_WEEK = 7;
/** Two points a week apart may well be chance. */
const FEWEST_EVEN_GAPS = 2;

const finer = (a: Grain, b: Grain): Grain => (GRAINS.indexOf(a) < GRAINS.indexOf(b) ? a : b);
const isBucket = (grain: Grain) => grain === 'hour' || grain === 'day';

function alignmentOf({ wall, length }: Point): Grain {
  if (length !== undefined || wall % MINUTE !== 0) return 'sample';
  if (wall % HOUR !== 0) return 'minute';
  return wall % DAY === 0 ? 'day' : 'hour';
}

interface Evidence {
  metric: Metric;
  /** The largest bucket at whose start every point lies. */
  alignment: Grain;
  /** The distinct times in order, where they may be those of hours or days. */
  times: number[];
}

function evidenceOf(metric: Metric): Evidence {
  const { points } = metric;
  const alignment = points.reduce<Grain>((grain, point) => finer(grain, alignmentOf(point)), 'day');
  const times = isBucket(alignment) ? [...new Set(points.map(({ wall }) => wall))] : [];
  return { metric, alignment, times: times.sort((a, b) => a - b) };
}

const isSensorTotal = ({ type, kind }: Metric) => kind === 'cumulative' && !isTypedIn(type, kind);

/** What is measured all day shows the setting. A weight can keep its own time among day buckets. */
const showsSetting = ({ metric }: Evidence) => isSensorTotal(metric) || metric.type === 'HeartRate';

function longBucketsError(): VitalsError {
  return new VitalsError(
    'input',
    'This data is added up by week, month or year, so it cannot be given to days.',
    { next: 'In Health Auto Export, set Time Grouping (the aggregation) to Hours or Days.' },
  );
}

function gapsInDays({ times }: Evidence): number[] {
  return times.slice(1).map((time, before) => (time - (times[before] ?? time)) / DAY);
}

function hasLongGaps(evidence: Evidence): boolean {
  const gaps = gapsInDays(evidence);
  if (gaps.length < FEWEST_EVEN_GAPS) return false;
  return LONG_BUCKETS.some(({ least, most }) => gaps.every((gap) => gap >= least && gap <= most));
}

/** A swim every Monday is no week's bucket if other metrics come daily, or at times of day. */
function hasLongBuckets(all: Evidence[]): boolean {
  const atMidnight = all.filter(({ alignment }) => alignment === 'day');
  const hasTimesOfDay = all.some((one) => showsSetting(one) && one.alignment !== 'day');
  const hasDays = atMidnight.flatMap(gapsInDays).some((gap) => gap < DAYS_IN_WEEK);
  if (hasTimesOfDay || hasDays) return false;
  return atMidnight.some((one) => isSensorTotal(one.metric) && hasLongGaps(one));
}

/** A header holds unless the points belie it: several hours of one date are no day buckets. */
function statedGrain({ times }: Evidence, stated: Grain): Grain {
  const dates = new Set(times.map(midnightOf));
  return stated === 'day' && dates.size < times.length ? 'hour' : stated;
}

/** The grain that the metrics measured all day agree on. Undefined if there are none. */
function sharedGrain(all: Evidence[], aggregation: Aggregation): Grain | undefined {
  const witnesses = all.filter(showsSetting);
  if (witnesses.length === 0) return undefined;
  const alignment = witnesses.map((one) => one.alignment).reduce(finer);
  const isLone = new Set(witnesses.flatMap(({ times }) => times)).size === 1;
  if (!isBucket(alignment) || (isLone && aggregation === 'unstated')) return 'minute';
  return alignment;
}

function guessedGrain(
  { metric, alignment, times }: Evidence,
  shared: Grain | undefined,
  aggregation: Aggregation,
): Grain {
  // Steps on several days, and only ever at midnight, are no minutes whatever the rest shows.
  if (alignment === 'day' && times.length > 1 && isSensorTotal(metric)) return 'day';
  // People log meals and weights on the hour.
  const isLoggedOnTheHour = alignment === 'hour' && isTypedIn(metric.type, metric.kind);
  if (isLoggedOnTheHour && shared !== 'hour') return 'minute';
  if (shared) return finer(alignment, shared);
  return aggregation === 'unstated' && times.length === 1 ? 'minute' : alignment;
}

export interface GrainedMetric extends Metric {
  grain: Grain;
}

export function withGrains(metrics: Metric[], aggregation: Aggregation): GrainedMetric[] {
  const all = metrics.filter(({ points }) => points.length > 0).map(evidenceOf);
  if (aggregation === 'longer') throw longBucketsError();
  const isGuessed = aggregation === 'unstated' || aggregation === 'no-header';
  if (isGuessed && hasLongBuckets(all)) throw longBucketsError();
  const shared = sharedGrain(all, aggregation);

  const grainOf = (one: Evidence): Grain => {
    if (aggregation === 'sample') return aggregation;
    if (!isBucket(one.alignment)) return one.alignment;
    return isGuessed ? guessedGrain(one, shared, aggregation) : statedGrain(one, aggregation);
  };
  return all.map((one) => ({ ...one.metric, grain: grainOf(one) }));
}
