// Arguments that are valid alone, and make no sense together. Each check throws an `InvalidQuery`.
import { groupingsOf } from '../aggregates.ts';
import { addsUp, isOfEvents } from '../measures/measure.ts';
import {
  askedFigures,
  DAY_BY_DAY,
  type Figure,
  hasAggregate,
  isByDate,
  isRanked,
  isSpan,
  measuresIn,
  type Plan,
  picksRows,
} from '../plan.ts';
import type { Aggregate } from '../query.ts';
import { InvalidQuery } from '../refusal.ts';
import { keepsRows, testsDailySum } from '../rules/tests.ts';
import { answerUnit, fitsUnit, symbolFor, unfitUnitError } from '../units.ts';

const CAN_BE_RATES: Aggregate[] = ['total', 'count', 'days'];
/** An hour or a source without a sample has no row, which the other aggregates would need. */
const OF_SPLIT_DAYS: Aggregate[] = ['total', 'mean', 'max', 'days', 'share'];

function checkGrouping({ measure }: Figure, { groupBy, sides }: Plan): void {
  const valid = groupingsOf(measure);
  if (groupBy && !valid.includes(groupBy)) {
    throw new InvalidQuery(
      `${measure.name} cannot be grouped by ${groupBy}.`,
      `Its groupings: ${valid.join(', ')}.`,
    );
  }
  if (sides.some(({ hours }) => hours) && !valid.includes('hour')) {
    throw new InvalidQuery(
      `${measure.name} has no times of day.`,
      'Leave out start_time and end_time.',
    );
  }
}

function checkRate({ measure, aggregates: [aggregate], per }: Figure, plan: Plan): void {
  if (!per) return;
  const isTrendOfAmount = aggregate === 'trend' && addsUp(measure);
  if (!CAN_BE_RATES.includes(aggregate) && !isTrendOfAmount) {
    throw new InvalidQuery(
      `per makes a rate of a total or a count, and not of the ${aggregate} of ${measure.name}.`,
      'Use group_by in its place.',
    );
  }
  if (picksRows(plan)) {
    throw new InvalidQuery(
      `A rate per ${per} is taken over a period, and not over picked rows.`,
      'Leave out order and limit, or add group_by.',
    );
  }
  if (per !== 'day' && (plan.groupBy === 'day' || plan.groupBy === 'weekday')) {
    throw new InvalidQuery(
      `One ${plan.groupBy} has no rate per ${per}.`,
      'Leave out per, or make it day.',
    );
  }
}

function checkTrend(figure: Figure, plan: Plan): void {
  if (!hasAggregate(figure, 'trend')) return;
  if (plan.groupBy === 'day')
    throw new InvalidQuery('One day has no trend.', 'Leave out group_by.');
  if (figure.per && !isByDate(plan)) {
    throw new InvalidQuery(
      `A trend per ${figure.per} cannot be grouped by ${plan.groupBy}.`,
      'Group by month or year, or not at all.',
    );
  }
}

function checkStreak(figure: Figure, plan: Plan): void {
  if (!hasAggregate(figure, 'streak')) return;
  const { figures, groupBy, order = 'newest', limit, sides } = plan;
  const isPlain = figures.length === 1 && !groupBy && order === 'newest' && limit === undefined;
  if (isPlain && !sides.some(({ weekdays }) => weekdays)) return;
  throw new InvalidQuery(
    'A streak takes one measure, and no group_by, ranking, limit or weekdays.',
    'It gives the longest and the current run. order newest puts the current one first.',
  );
}

function checkPickedRows(figure: Figure, plan: Plan): void {
  if (!picksRows(plan) || hasAggregate(figure, 'streak')) return;
  const [lead] = plan.figures;
  if (isRanked(plan) && lead.measure.kind === 'tally') {
    throw new InvalidQuery(
      `Single ${lead.measure.name} have no size to rank.`,
      'Put a figure such as workout_duration first, or use group_by.',
    );
  }
  if (hasAggregate(figure, 'list')) return;
  if (plan.limit === undefined || hasAggregate(figure, 'days', 'share')) {
    throw new InvalidQuery(
      `order picks no rows for the ${figure.aggregates[0]} of ${figure.measure.name}.`,
      'order needs group_by, a list, or a limit of rows for any aggregate but days and share.',
    );
  }
  if (isRanked(plan) && figure.measure.table !== lead.measure.table) {
    throw new InvalidQuery(
      `${figure.measure.name} does not have the rows that are ranked.`,
      'Use aggregate list.',
    );
  }
}

/** For an amount such as steps, where each day is split by hour or by source. */
function checkSplitDays(figure: Figure, plan: Plan): void {
  const { measure, usesSamples } = figure;
  if (!usesSamples || !addsUp(measure) || isByDate(plan)) return;
  if (!hasAggregate(figure, ...OF_SPLIT_DAYS)) {
    throw new InvalidQuery(
      `By ${plan.groupBy}, ${measure.name} has no ${figure.aggregates[0]}.`,
      `Its aggregates there: ${OF_SPLIT_DAYS.join(', ')}.`,
    );
  }
  if (plan.sides[0].filters.length > 0) {
    throw new InvalidQuery(
      `By ${plan.groupBy}, ${measure.name} takes no filters.`,
      'Use conditions to keep whole days.',
    );
  }
}

function checkDailySums({ measure }: Figure, { sides }: Plan): void {
  const filter = sides[0].filters.find(
    (test) => testsDailySum(test) && test.measure.table === measure.table,
  );
  const isNarrowed = sides.some(
    ({ hours, near, isIndoor }) => hours || near || isIndoor !== undefined,
  );
  if (!filter || !isNarrowed) return;
  throw new InvalidQuery(
    `A filter on ${filter.measure.name} counts a whole day, whatever the times and the place.`,
    'Put it in conditions.',
  );
}

/** The rows of a workout measure lack the days without one, which a test of days can pass. */
function checkAnyFilter(figure: Figure, { sides: [{ filters, takesAnyFilter }] }: Plan): void {
  const countsDays = isOfEvents(figure.measure) && hasAggregate(figure, ...DAY_BY_DAY);
  const ofDays = filters.find((test) => !keepsRows(test, figure));
  if (!takesAnyFilter || filters.length < 2 || !countsDays || !ofDays) return;
  throw new InvalidQuery(
    `With any_filter, the days of ${figure.measure.name} would leave out those that pass only by ${ofDays.measure.name}.`,
    'Put a daily measure such as StepCount first, and name each measure in its filter.',
  );
}

function checkGroupOrder(plan: Plan): void {
  const { groupBy, order } = plan;
  if (!groupBy || !order || isRanked(plan) || isSpan(groupBy)) return;
  throw new InvalidQuery(`Groups by ${groupBy} have no ${order}.`, 'Use order highest or lowest.');
}

function checkHaving({ having, groupBy, sides, figures: [lead] }: Plan): void {
  if (!having) return;
  const isClock = lead.unit === 'clock' && !hasAggregate(lead, 'count', 'days', 'share', 'stddev');
  if (groupBy && sides.length === 1 && !isClock && !hasAggregate(lead, 'trend')) return;
  throw new InvalidQuery(
    'having needs group_by, and takes no compare_with, trend or time of day.',
    'For single days, readings or workouts, use filters.',
  );
}

/** Each unit has to be that of a column or of a threshold. */
function checkUnits(plan: Plan, units: string[]): void {
  const measures = measuresIn(plan);
  for (const unit of units) {
    const fitting = measures.filter((measure) => fitsUnit(unit, measure));
    const [first] = fitting;
    if (!first) throw unfitUnitError(unit, plan.figures[0].measure);
    const isUsed = fitting.some(
      (one) => answerUnit(one, units, plan.facts) === symbolFor(unit, one),
    );
    if (!isUsed) throw new InvalidQuery(`${first.name} is given two units.`, 'Name one of them.');
  }
}

const FIGURE_CHECKS = [
  checkGrouping,
  checkRate,
  checkTrend,
  checkStreak,
  checkPickedRows,
  checkSplitDays,
  checkDailySums,
  checkAnyFilter,
];

export function checkPlan(plan: Plan, units: string[]): void {
  checkUnits(plan, units);
  for (const figure of askedFigures(plan)) {
    for (const check of FIGURE_CHECKS) check(figure, plan);
  }
  checkGroupOrder(plan);
  checkHaving(plan);
}
