// A plan in words, so that the person can see how their question was read.
import { compact, groupBy, isEqual, uniq } from 'es-toolkit';
import { addsUp, figureRowOf, isOfEvents, isOfNights, type Measure } from './measures/measure.ts';
import { DAYS } from './measures/tables.ts';
import { periodText, WEEKDAYS } from './periods.ts';
import {
  askedFigures,
  asRead,
  type Choice,
  type Figure,
  hasAggregate,
  type Plan,
  picksRows,
  type Side,
  type Test,
} from './plan.ts';
import type { Aggregate } from './query.ts';
import { isOfFigure, keepsRows, lagOf } from './rules/tests.ts';
import { ranksWholeGroups } from './rules/unfinished.ts';

const AGGREGATES: Record<Aggregate, string> = {
  total: 'the total of',
  mean: 'the mean of',
  median: 'the median of',
  stddev: 'the standard deviation of',
  max: 'the highest of',
  min: 'the lowest of',
  range: 'the range of',
  count: 'the number of',
  days: 'the number of days with',
  latest: 'the latest',
  list: 'a list of',
  share: 'the share of days with',
  trend: 'the least-squares trend of',
  streak: 'the runs of consecutive days with',
};

/** Joins the parts that are there with spaces. */
const sentence = (...parts: (string | false | undefined)[]) => compact(parts).join(' ');

function choiceText({ activities, exercises, muscleGroups }: Choice): string | undefined {
  const names = [...activities, ...exercises, ...muscleGroups];
  return names.length > 0 ? `of ${names.join(' or ')}` : undefined;
}

function testedPart({ measure, threshold }: Test, isOfSingleReadings: boolean): string | undefined {
  if (!threshold || measure.kind === 'tally' || measure.isTestedByDay) return undefined;
  if (isOfEvents(measure)) return `in one ${measure.table.row}`;
  if (addsUp(measure) || !measure.high) return undefined;
  // A day's row cannot tell whether any of its readings had exactly a value.
  const isOfMean = threshold.isOfMean || (threshold.operator === '=' && !isOfSingleReadings);
  return isOfMean ? "as the day's mean" : 'in any reading';
}

const testText = (test: Test, isOfSingleReadings = false) =>
  sentence(test.threshold?.text, testedPart(test, isOfSingleReadings));

const rowOf = (measure: Measure) => (isOfNights(measure) ? 'night' : 'day');

function lagText(test: Test, measure: Measure): string {
  const lag = lagOf(test, measure);
  const own = rowOf(measure);
  const tested = rowOf(test.measure);
  if (lag === 0 && own === tested) return `on ${own}s`;
  if (lag === 0) return own === 'night' ? 'on the night before a day' : 'on the day after a night';
  if (lag === 1 && own === 'night' && tested === 'day') return 'on the night after a day';
  const distance = Math.abs(lag) > 1 && `${Math.abs(lag)} days`;
  return sentence(`on ${own}s`, distance, lag > 0 ? 'after' : 'before', `a ${tested}`);
}

const linkOf = ({ isNegated }: Test) => (isNegated ? 'without' : 'with');

/** Days and nights in one query each have their own lag. */
function conditionText(test: Test, plan: Plan): string {
  const lags = uniq(askedFigures(plan).map(({ measure }) => lagText(test, measure)));
  return sentence(
    lags.join(' and '),
    linkOf(test),
    test.measure.name,
    choiceText(test),
    testText(test),
  );
}

export function sideText(side: Side, plan: Plan): string {
  const { period, weekdays, hours, conditions } = side;
  const names = weekdays?.map((day) => WEEKDAYS[day - 1]?.slice(0, 3));
  return compact([
    choiceText(side),
    period ? periodText(period) : 'over all the data',
    names && `on ${names.join('/')}`,
    hours && `from ${hours.start} to ${hours.end}`,
    ...conditions.map((test) => conditionText(test, plan)),
  ]).join(', ');
}

function aggregatesText({ aggregates }: Figure, { order }: Plan): string {
  if (order && aggregates[0] === 'list') return '';
  return aggregates.map((aggregate) => AGGREGATES[aggregate]).join(' and ');
}

function nameText(figure: Figure): string {
  const { name } = figure.measure;
  return hasAggregate(figure, 'count')
    ? `${figureRowOf(asRead(figure).table)}s with ${name}`
    : name;
}

function figuresText(plan: Plan): string {
  const asked = askedFigures(plan);
  const countsDays = (figure: Figure) =>
    figure.measure.table === DAYS && hasAggregate(figure, 'days');
  if (asked.every(countsDays)) return 'the number of days';
  const byAggregates = groupBy(asked, (figure) => aggregatesText(figure, plan));
  const texts = Object.entries(byAggregates).map(([aggregates, figures]) =>
    sentence(aggregates, figures.map(nameText).join(', ')),
  );
  return texts.join(' and ');
}

function filterText(filter: Test, plan: Plan): string {
  const { figures, sides } = plan;
  const isOfSingleReadings = figures.some(
    (figure) => figure.usesSamples && keepsRows(filter, figure),
  );
  const test = testText(filter, isOfSingleReadings);
  const hasOwnChoice =
    !isEqual(filter.activities, sides[0].activities) && filter.activities.length > 0;
  const isOfOnlyMeasure = figures.every((figure) => isOfFigure(filter, figure));
  if (isOfOnlyMeasure && !hasOwnChoice) return sentence(filter.isNegated && 'not', test);
  const lagged = figures.find(({ measure }) => lagOf(filter, measure) !== 0);
  return sentence(
    lagged && lagText(filter, lagged.measure),
    linkOf(filter),
    filter.measure.name,
    hasOwnChoice && choiceText(filter),
    test,
  );
}

function rateText(plan: Plan): string | undefined {
  const asked = askedFigures(plan);
  const rates = asked.filter(({ per }) => per);
  const [first] = rates;
  if (!first) return undefined;
  const names = rates.length < asked.length && `(${rates.map(nameText).join(', ')})`;
  return sentence(`as a mean per ${first.per}`, names);
}

function nightsText({ figures }: Plan): string | undefined {
  const nights = figures.map(({ measure }) => measure).filter(isOfNights);
  if (nights.length === 0) return undefined;
  const naps = nights.some(({ table }) => table.includesNaps) ? 'in the total' : 'left out';
  return `A night has the date of waking, and naps are ${naps}.`;
}

export function planText(plan: Plan): string {
  const { order, limit, sides, figures } = plan;
  const [{ filters, takesAnyFilter, near, isIndoor }] = sides;
  const picked = order && `(the ${order} ${limit ?? 'first'})`;
  const reading = sentence(
    figuresText(plan),
    picksRows(plan) && !hasAggregate(figures[0], 'streak') && picked,
    filters.map((filter) => filterText(filter, plan)).join(takesAnyFilter ? ' or ' : ' '),
    isIndoor === true && 'indoors',
    isIndoor === false && 'outdoors',
    near && `within ${near.radiusKm} km of ${near.name},`,
    sides.map((side) => sideText(side, plan)).join('; against '),
    plan.groupBy && sentence('by', ranksWholeGroups(plan) && 'whole', plan.groupBy, picked),
    rateText(plan),
    plan.having && `where the first figure is ${plan.having.op} ${plan.having.value}`,
  );
  return sentence(`Read as ${reading}.`, nightsText(plan));
}
