// The one place that decides whether a query makes sense, whoever wrote it.
import { partition, uniqBy } from 'es-toolkit';
import { aggregatesOf, groupingsOf, isCounted, usualAggregates } from './aggregates.ts';
import { addsUp, isOfEvents, type Measure } from './measures/measure.ts';
import { exercisesNamed, measuresNamed, namesActivity } from './names.ts';
import { type Figure, isByDate, isRanked, isSpan, type Plan, picksRows } from './plan.ts';
import type { Aggregate, Query } from './query.ts';
import { InvalidQuery } from './refusal.ts';
import { type Context, sidesOf } from './sides.ts';
import { answerUnit, fitsUnit, unfitUnitError } from './units.ts';

/** After groups are expanded. */
const MOST_FIGURES = 12;
const DAY_BY_DAY: Aggregate[] = ['days', 'share', 'streak'];
const OF_SINGLE_READINGS: Aggregate[] = ['median', 'stddev', 'count', 'latest', 'list'];
const RATES: Aggregate[] = ['total', 'count', 'days', 'trend'];

interface Shape extends Pick<Plan, 'sides' | 'groupBy' | 'per' | 'order'> {
  hasSeveralMeasures: boolean;
}

/** `WorkoutRunning` as a measure is `workouts` of that activity. */
function withActivitiesApart(query: Query): Query {
  const [activities, others] = partition(query.measures, namesActivity);
  if (activities.length === 0) return query;
  return {
    ...query,
    measures: others.length > 0 ? [...others, 'workouts'] : ['workouts'],
    activities: [...activities, ...(query.activities ?? [])],
    group_by: query.group_by ?? (activities.length > 1 ? 'activity' : undefined),
  };
}

/** Fills in what a query means without saying it. */
function completed(query: Query, [lead]: [Measure, ...Measure[]]): Query {
  const { aggregate, group_by, limit } = query;
  if (aggregate === 'latest' && lead.kind === 'tally' && !group_by) {
    return { ...query, aggregate: 'list', order: 'newest', limit: 1 };
  }
  const order = query.order ?? (limit === undefined ? undefined : 'newest');
  const isList = aggregate === 'list' || (!aggregate && order !== undefined);
  // The weights of different exercises do not compare.
  const mixesLifts = lead.overSets === 'max' && query.exercises?.length !== 1 && !isList;
  const needsRate = lead.kind === 'tally' && (aggregate === 'mean' || aggregate === 'trend');
  return {
    ...query,
    order,
    group_by: group_by ?? (mixesLifts ? 'exercise' : undefined),
    per: query.per ?? (needsRate ? 'week' : undefined),
  };
}

function aggregatesFor(
  measure: Measure,
  asked: Aggregate | undefined,
  shape: Shape,
): Figure['aggregates'] {
  if (!asked || (asked === 'list' && shape.groupBy)) return usualAggregates(measure, shape);
  const valid = aggregatesOf(measure);
  if (measure.high && !measure.low && asked === 'range')
    throw new InvalidQuery(`${measure.name} has no lowest reading.`, 'Use max or mean.');
  if (!valid.includes(asked)) {
    throw new InvalidQuery(
      `A ${asked} of ${measure.name} makes no sense.`,
      `Its aggregates: ${valid.join(', ')}.`,
    );
  }
  if (asked === 'count' && isCounted(measure)) return ['total'];
  // A mean per week is the total at that rate. For a day's rows, a mean is per day already.
  const isRate = asked === 'mean' && addsUp(measure) && (shape.per || measure.kind === 'tally');
  return [isRate ? 'total' : asked];
}

function needsSamples(measure: Measure, aggregate: Aggregate, shape: Shape): boolean {
  if (!measure.samples) return false;
  const { sides, groupBy } = shape;
  if (groupBy === 'hour' || groupBy === 'source' || sides.some(({ hours }) => hours)) return true;
  if (addsUp(measure) || DAY_BY_DAY.includes(aggregate)) return false;
  const testsReadings = sides[0].filters.some(
    (test) => test.measure.name === measure.name && measure.high && !test.threshold?.isOfMean,
  );
  // A day's row knows its highest and lowest reading, and not what was measured with them.
  if (picksRows(shape) && isRanked(shape)) return testsReadings || shape.hasSeveralMeasures;
  return testsReadings || picksRows(shape) || OF_SINGLE_READINGS.includes(aggregate);
}

function figureOf(measure: Measure, query: Query, shape: Shape, { facts }: Context): Figure {
  const aggregates = aggregatesFor(measure, query.aggregate, shape);
  return {
    measure,
    aggregates,
    usesSamples: needsSamples(measure, aggregates[0], shape),
    unit: answerUnit(measure, query.units ?? [], facts),
    isDetail: false,
  };
}

/** A workout in a list comes with its duration, distance and energy. */
function detailsOf(figures: Figure[], query: Query, context: Context): Figure[] {
  const [lead] = figures;
  if (lead?.aggregates[0] !== 'list') return [];
  const companions = (lead.measure.table.companions ?? [])
    .filter((name) => !figures.some(({ measure }) => measure.name === name))
    .flatMap((name) => context.measures.find(name, context.facts));
  return companions.map((measure) => ({
    ...lead,
    measure,
    unit: answerUnit(measure, query.units ?? [], context.facts),
    isDetail: true,
  }));
}

/** Says what is wrong with one figure of a plan, if anything. */
type Check = (figure: Figure, plan: Plan) => InvalidQuery | undefined | false;

const CHECKS: Check[] = [
  ({ measure }, { groupBy }) =>
    groupBy &&
    !groupingsOf(measure).includes(groupBy) &&
    new InvalidQuery(
      `${measure.name} cannot be grouped by ${groupBy}.`,
      `Its groupings: ${groupingsOf(measure).join(', ')}.`,
    ),
  ({ measure }, { sides }) =>
    sides.some(({ hours }) => hours) &&
    !groupingsOf(measure).includes('hour') &&
    new InvalidQuery(`${measure.name} has no times of day.`, 'Leave out start_time and end_time.'),
  ({ measure, aggregates: [aggregate] }, { per }) =>
    per &&
    (!RATES.includes(aggregate) || (aggregate === 'trend' && !addsUp(measure))) &&
    new InvalidQuery(
      `per makes a rate of a total or a count, and not of the ${aggregate} of ${measure.name}.`,
      'Use group_by in its place.',
    ),
  (_, plan) =>
    plan.per &&
    (picksRows(plan) || (plan.groupBy === 'weekday' && plan.per !== 'day')) &&
    new InvalidQuery(`A rate per ${plan.per} needs whole periods.`, 'Leave out per.'),
  ({ aggregates }, plan) =>
    aggregates.includes('trend') &&
    plan.per &&
    !isByDate(plan) &&
    new InvalidQuery(`A trend per ${plan.per} cannot be grouped by ${plan.groupBy}.`),
  ({ aggregates }, plan) =>
    aggregates.includes('streak') &&
    (plan.figures.length > 1 ||
      plan.groupBy ||
      isRanked(plan) ||
      plan.sides.some(({ weekdays }) => weekdays)) &&
    new InvalidQuery('A streak takes one measure, and no group_by, ranking or weekdays.'),
  ({ aggregates }, plan) =>
    picksRows(plan) &&
    !aggregates.includes('list') &&
    !aggregates.includes('streak') &&
    (plan.limit === undefined || aggregates.includes('share')) &&
    new InvalidQuery('order needs group_by, a list, or a limit of rows to aggregate.'),
  ({ measure, aggregates }, plan) =>
    picksRows(plan) &&
    isRanked(plan) &&
    !aggregates.includes('list') &&
    measure.table !== plan.figures[0].measure.table &&
    new InvalidQuery(
      `${measure.name} does not have the rows that are ranked.`,
      'Use aggregate list.',
    ),
  (figure, plan) =>
    figure === plan.figures[0] &&
    figure.measure.kind === 'tally' &&
    picksRows(plan) &&
    isRanked(plan) &&
    new InvalidQuery(
      `Single ${figure.measure.name} have no size to rank.`,
      'Put a figure such as workout_duration first, or use group_by.',
    ),
  ({ measure, usesSamples, aggregates }, plan) =>
    usesSamples &&
    addsUp(measure) &&
    !isByDate(plan) &&
    aggregates.some((one) => !['total', 'mean', 'max', 'days', 'share'].includes(one)) &&
    new InvalidQuery(
      `By ${plan.groupBy}, ${measure.name} has only a total, mean, max, days or share.`,
    ),
  ({ measure, aggregates }, { groupBy, per }) =>
    aggregates.includes('trend') &&
    groupBy === 'day' &&
    (per || !isOfEvents(measure)) &&
    new InvalidQuery('One day has no trend.', 'Leave out group_by.'),
  (_, { per, groupBy }) =>
    per &&
    isSpan(groupBy) &&
    per !== 'day' &&
    groupBy === 'day' &&
    new InvalidQuery(`One day has no rate per ${per}.`),
];

function measuresOf(query: Query, { measures, facts }: Context): [Measure, ...Measure[]] {
  const named = query.measures.flatMap((name) => measuresNamed(name, measures, facts));
  const [lead, ...others] = uniqBy(named, ({ name }) => name);
  if (!lead || others.length >= MOST_FIGURES) {
    throw new InvalidQuery(`A query takes from 1 to ${MOST_FIGURES} measures.`);
  }
  const unfit = query.units?.find((unit) => !named.some((measure) => fitsUnit(unit, measure)));
  const isOfDetail = (unit: string) =>
    (lead.table.companions ?? [])
      .flatMap((name) => measures.find(name, facts))
      .some((one) => fitsUnit(unit, one));
  if (unfit && !isOfDetail(unfit)) throw unfitUnitError(unfit, lead);
  return [lead, ...others];
}

/** Throws an `InvalidQuery` that says what is valid. */
export function validate(given: Query, context: Context): Plan {
  const apart = withActivitiesApart(given);
  const measures = measuresOf(apart, context);
  const query = completed(apart, measures);
  const { group_by: groupBy, per, order, limit } = query;
  const sides = sidesOf(query, measures, context);
  const shape = { sides, groupBy, per, order, hasSeveralMeasures: measures.length > 1 };

  const [lead, ...others] = measures;
  const first = figureOf(lead, query, shape, context);
  const asked = [first, ...others.map((measure) => figureOf(measure, query, shape, context))];
  const plan: Plan = {
    sides,
    groupBy,
    per,
    order,
    limit,
    figures: [first, ...asked.slice(1), ...detailsOf(asked, query, context)],
    facts: context.facts,
    notes: exercisesNamed(query.exercises ?? [], context.facts).notes,
  };
  const faults = asked.flatMap((figure) => CHECKS.map((check) => check(figure, plan)));
  const fault = faults.find((one) => one instanceof InvalidQuery);
  if (fault) throw fault;
  return plan;
}
