// Which aggregates and groupings a measure allows, and which aggregate is meant where none is named.
import { addsUp, DIMENSIONS, isOfEvents, isOfNights, type Measure } from './measures/measure.ts';
import { dayCount, isOneDay, SPANS } from './periods.ts';
import { type Figure, isSpan, picksRows, type Shape } from './plan.ts';
import { AGGREGATES, type Aggregate, type Grouping } from './query.ts';

const OF_TALLIES: Aggregate[] = [
  'total',
  'count',
  'mean',
  'days',
  'share',
  'list',
  'trend',
  'streak',
];
/** Totals of periods whose lengths differ by more than this do not compare. */
const LIKE_LENGTHS = 1.15;

export function aggregatesOf(measure: Measure): Aggregate[] {
  if (measure.kind === 'tally') return OF_TALLIES;
  // A count of steps could be their total or their days.
  const canCount = !addsUp(measure) || measure.table.row !== 'day' || isCounted(measure);
  return AGGREGATES.filter(
    (one) => (one !== 'total' || addsUp(measure)) && (one !== 'count' || canCount),
  );
}

/** Whether it is a number of things that happened, such as alerts or drinks. */
export const isCounted = ({ kind, unit, table, isFlag }: Measure): boolean =>
  kind === 'tally' ||
  isFlag === true ||
  (unit === 'count' && table.row === 'day' && table.coverage !== undefined);

/** How a day's rows become one figure. */
export function dailyAggregate(measure: Measure): Aggregate {
  if (addsUp(measure)) return 'total';
  return measure.overSets === 'max' || measure.goesByLastOfDay ? 'max' : 'mean';
}

export function groupingsOf({ table, samples }: Measure): Grouping[] {
  const dimensions = { ...table.dimensions, ...samples?.table.dimensions };
  return [...SPANS, 'weekday', ...DIMENSIONS.filter((dimension) => dimension in dimensions)];
}

function hasUnlikeLengths({ sides }: Shape): boolean {
  const lengths = sides.flatMap(({ period }) => (period ? dayCount(period) : []));
  return lengths.length > 1 && Math.max(...lengths) > LIKE_LENGTHS * Math.min(...lengths);
}

const picksSomeDays = ({ sides }: Shape) =>
  sides.some(({ weekdays, conditions }) => weekdays || conditions.length > 0);

function usualForReading(measure: Measure, shape: Shape): Aggregate {
  const [{ period, hours, filters }] = shape.sides;
  const isNarrowed = period || hours || shape.groupBy || filters.length > 0 || picksSomeDays(shape);
  if (measure.overSets === 'max') return 'max';
  if (measure.usualAggregate) return measure.usualAggregate;
  return isNarrowed || isOfEvents(measure) || shape.sides.length > 1 ? 'mean' : 'latest';
}

/** "Steps last week" could ask for the total or for the daily mean, so it gets both. */
export function usualAggregates(measure: Measure, shape: Shape): Figure['aggregates'] {
  const { groupBy, per, sides } = shape;
  if (picksRows(shape)) return ['list'];
  if (!addsUp(measure)) return [usualForReading(measure, shape)];
  if (per || isOfEvents(measure) || isCounted(measure)) return ['total'];
  if (groupBy === 'day' || sides.every(({ period }) => isOneDay(period))) return ['total'];
  const wantsMean = isOfNights(measure) || picksSomeDays(shape) || hasUnlikeLengths(shape);
  const isByKindOfTime = groupBy !== undefined && groupBy !== 'source' && !isSpan(groupBy);
  if (!wantsMean && !isByKindOfTime) return ['total', 'mean'];
  return sides[0].period && !isByKindOfTime ? ['mean', 'total'] : ['mean'];
}
