// Decides for each measure its aggregates, its unit and the rows that it needs.
import { aggregatesOf, isCounted, usualAggregates } from '../aggregates.ts';
import { addsUp, type Measure } from '../measures/measure.ts';
import type { Span } from '../periods.ts';
import {
  DAY_BY_DAY,
  type Figure,
  isByDate,
  isRanked,
  type Plan,
  picksRows,
  type Shape,
} from '../plan.ts';
import type { Aggregate, Query } from '../query.ts';
import { InvalidQuery } from '../refusal.ts';
import { answerUnit } from '../units.ts';
import type { Context } from './context.ts';

const OF_SINGLE_READINGS: Aggregate[] = ['median', 'stddev', 'count', 'latest', 'list'];

/** Single workouts have no mean or trend, but their number in a week has. */
function rateOf({ kind }: Measure, { aggregate, per, group_by }: Query): Span | undefined {
  const needsRate = kind === 'tally' && (aggregate === 'mean' || aggregate === 'trend');
  if (per || !needsRate) return per;
  return group_by === 'day' || group_by === 'weekday' ? 'day' : 'week';
}

/** With a filter, a count could as well be of the days that pass it. */
function countedEntries({ entries }: Measure, { aggregate, filters = [] }: Query) {
  return aggregate === 'count' && filters.length === 0 ? entries : undefined;
}

function aggregatesFor(
  measure: Measure,
  asked: Aggregate | undefined,
  shape: Shape,
): Figure['aggregates'] {
  if (!asked || (asked === 'list' && shape.groupBy)) return usualAggregates(measure, shape);
  if (asked === 'range' && measure.high && !measure.low) {
    throw new InvalidQuery(`${measure.name} has no lowest reading.`, 'Use max or mean.');
  }
  const valid = aggregatesOf(measure);
  if (!valid.includes(asked)) {
    throw new InvalidQuery(
      `A ${asked} of ${measure.name} makes no sense.`,
      `Its aggregates: ${valid.join(', ')}.`,
    );
  }
  if (asked === 'count' && isCounted(measure)) return ['total'];
  // A mean per week is the total at that rate.
  if (asked === 'mean' && addsUp(measure) && shape.per) return ['total'];
  return [asked];
}

function needsSamples(
  measure: Measure,
  aggregate: Aggregate,
  shape: Shape,
  isAlone: boolean,
): boolean {
  if (!measure.samples) return false;
  if (!isByDate(shape) || shape.sides.some(({ hours }) => hours)) return true;
  if (addsUp(measure) || DAY_BY_DAY.includes(aggregate)) return false;

  const goesByReadings = measure.high !== undefined;
  const testsReadings = shape.sides[0].filters.some(
    (test) =>
      [measure.name, measure.partner].includes(test.measure.name) && !test.threshold?.isOfMean,
  );
  if (goesByReadings && testsReadings) return true;
  if (!picksRows(shape)) return OF_SINGLE_READINGS.includes(aggregate);
  if (!isRanked(shape)) return true;
  // A day's row knows its highest and lowest reading, and not what was measured with them.
  return goesByReadings && !(aggregate === 'list' && isAlone);
}

/** A workout in a list comes with its duration, distance and energy. */
function detailsOf(
  lead: Figure,
  asked: Measure[],
  query: Query,
  { measures, facts }: Context,
): Figure[] {
  if (lead.aggregates[0] !== 'list') return [];
  return (lead.measure.table.companions ?? [])
    .filter((name) => !asked.some((measure) => measure.name === name))
    .flatMap((name) => measures.find(name, facts))
    .map((measure) => {
      const unit = answerUnit(measure, query.units ?? [], facts);
      return { ...lead, measure, unit, isDetail: true };
    });
}

export function figuresOf(
  query: Query,
  measures: [Measure, ...Measure[]],
  sides: Plan['sides'],
  context: Context,
): Plan['figures'] {
  const figureOf = (named: Measure): Figure => {
    const entries = countedEntries(named, query);
    const measure = entries ?? named;
    const per = rateOf(measure, query);
    const shape = { sides, groupBy: query.group_by, order: query.order, per };
    const aggregates = aggregatesFor(measure, entries ? 'total' : query.aggregate, shape);
    return {
      measure,
      aggregates,
      per,
      usesSamples: needsSamples(measure, aggregates[0], shape, measures.length === 1),
      unit: answerUnit(measure, query.units ?? [], context.facts),
      isDetail: false,
    };
  };
  const [first, ...others] = measures;
  const lead = figureOf(first);
  return [lead, ...others.map(figureOf), ...detailsOf(lead, measures, query, context)];
}
