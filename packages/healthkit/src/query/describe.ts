// A plan in words, so that the person can see how their question was read.
import { compact, uniq } from 'es-toolkit';
import { addsUp, isOfEvents, isOfNights, type Measure } from './measures/measure.ts';
import { periodText, WEEKDAYS } from './periods.ts';
import {
  type Choice,
  type Figure,
  lagOf,
  type Plan,
  picksRows,
  ranksWholeGroups,
  type Side,
  type Test,
} from './plan.ts';
import type { Aggregate } from './query.ts';
import { asRead } from './sql/rows.ts';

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

function testedPart({ measure, threshold }: Test): string | undefined {
  if (!threshold || measure.kind === 'tally' || measure.isTestedByDay) return undefined;
  if (isOfEvents(measure)) return `in one ${measure.table.row}`;
  if (addsUp(measure) || !measure.high) return undefined;
  return threshold.isOfMean ? "as the day's mean" : 'in any reading';
}

const testText = (test: Test) => sentence(test.threshold?.text, testedPart(test));

function lagText(test: Test, measure: Measure): string {
  const lag = lagOf(test, measure);
  const rows = isOfNights(measure) ? 'nights' : 'days';
  if (lag === 0) {
    if (isOfNights(measure) === isOfNights(test.measure)) return `on ${rows}`;
    return isOfNights(measure) ? 'on the night before a day' : 'on the day after a night';
  }
  if (lag === 1 && isOfNights(measure) && !isOfNights(test.measure))
    return 'on the night after a day';
  const distance = Math.abs(lag) === 1 ? '' : ` ${Math.abs(lag)} days`;
  return `on ${rows}${distance} ${lag > 0 ? 'after' : 'before'} a ${isOfNights(test.measure) ? 'night' : 'day'}`;
}

function conditionText(test: Test, measure: Measure): string {
  const link = test.isNegated ? 'without' : 'with';
  return sentence(
    lagText(test, measure),
    link,
    test.measure.name,
    choiceText(test),
    testText(test),
  );
}

function sideText(side: Side, { figures: [lead] }: Plan): string {
  const { period, weekdays, hours, conditions } = side;
  const names = weekdays?.map((day) => WEEKDAYS[day - 1]?.slice(0, 3));
  return compact([
    choiceText(side),
    period ? periodText(period) : 'over all the data',
    names && `on ${names.join('/')}`,
    hours && `from ${hours.start} to ${hours.end}`,
    ...conditions.map((test) => conditionText(test, lead.measure)),
  ]).join(', ');
}

export const sideLabels = (plan: Plan): string[] => plan.sides.map((side) => sideText(side, plan));

function figuresText({ figures, order }: Plan): string {
  const asked = figures.filter(({ isDetail }) => !isDetail);
  if (figures[0].measure.name === 'days' && figures[0].aggregates[0] === 'days')
    return 'the number of days';
  const aggregateOf = ({ aggregates }: Figure) =>
    aggregates.map((one) => (one === 'list' && order ? '' : AGGREGATES[one])).join(' and ');
  const nameOf = (figure: Figure) =>
    figure.aggregates.includes('count')
      ? `${asRead(figure).table.row}s with ${figure.measure.name}`
      : figure.measure.name;
  const parts = uniq(asked.map(aggregateOf)).map((aggregate) => {
    const names = asked.filter((figure) => aggregateOf(figure) === aggregate).map(nameOf);
    return sentence(aggregate, names.join(', '));
  });
  return parts.join(' and ');
}

function filterText(test: Test, { figures }: Plan): string {
  const isOfOnlyMeasure = figures.length === 1 && figures[0].measure.name === test.measure.name;
  if (isOfOnlyMeasure) return sentence(test.isNegated && 'not', testText(test));
  return sentence(test.isNegated ? 'without' : 'with', test.measure.name, testText(test));
}

export function planText(plan: Plan): string {
  const { groupBy, per, order, limit, sides } = plan;
  const [{ filters, near, isIndoor }] = sides;
  const picked = order && sentence(`the ${order}`, limit ? String(limit) : 'first');
  const reading = sentence(
    figuresText(plan),
    picksRows(plan) && !plan.figures[0].aggregates.includes('streak') && `(${picked})`,
    ...filters.map((test) => filterText(test, plan)),
    isIndoor === true && 'indoors',
    isIndoor === false && 'outdoors',
    near && `within ${near.radiusKm} km of ${near.name},`,
    sideLabels(plan).join('; against '),
    groupBy && sentence('by', ranksWholeGroups(plan) && 'whole', groupBy, picked && `(${picked})`),
    per && `as a mean per ${per}`,
  );
  const names = plan.figures.map(({ measure }) => measure.name);
  const naps = names.includes('sleep_with_naps') ? 'in the total' : 'left out';
  const hasNights = plan.figures.some(({ measure }) => isOfNights(measure));
  return sentence(
    `Read as ${reading}.`,
    hasNights && `A night has the date of waking, and naps are ${naps}.`,
  );
}
