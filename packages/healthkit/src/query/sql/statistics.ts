// The aggregates, as SQL over the rows of rows.ts. Where `addsCoveredDays` holds, each covered day
// comes as one more row, which has no `time`.
import { addsUp, figureRowOf, isOfEvents } from '../measures/measure.ts';
import { DAYS_OF_A_WEEK, type Span } from '../periods.ts';
import { asRead, hasAggregate, isByDate, type Part, picksRows } from '../plan.ts';
import type { Aggregate } from '../query.ts';
import { filtered, fromWhere } from './clauses.ts';
import {
  type Column,
  countColumn,
  figureColumn,
  labelOf,
  plainColumn,
  timeColumnOf,
} from './columns.ts';
import { coveredDaysSql, wholeDayTests } from './days.ts';
import { ranksByReps, recordDetails } from './details.ts';
import { extremeColumn } from './picks.ts';
import { happenedSql, hasFigureSql } from './rows.ts';

/** Months and years have their mean length. */
export const DAYS_IN: Record<Span, number> = { day: 1, week: 7, month: 30.4375, year: 365.25 };
const ADJECTIVES: Record<Span, string> = {
  day: 'daily',
  week: 'weekly',
  month: 'monthly',
  year: 'yearly',
};
const DAY_NUMBER = "(date - DATE '1970-01-01')";
const HAS_VALUE = 'value IS NOT NULL';
const IS_COVERED_DAY = 'time IS NULL';

/** One aggregate of one figure on one side. */
interface Job {
  part: Part;
  aggregate: Aggregate;
}

/** Whether the days without a row matter: as zeros, or as what a rate or a count is taken over. */
export function addsCoveredDays({ plan, figure, side }: Part): boolean {
  const { measure, per } = figure;
  if (!isByDate(plan) || picksRows(plan)) return false;
  if (per || measure.kind === 'tally' || hasAggregate(figure, 'count', 'days', 'share'))
    return true;
  const lacksRowsForZeros = isOfEvents(measure) || side.filters.length > 0;
  return measure.table.coverage !== undefined && lacksRowsForZeros && hasAggregate(figure, 'total');
}

/** How many of the chosen days a rate's span has: a week has two weekend days. */
export function daysPerSpanSql(per: Span, { side: { weekdays } }: Part): string {
  const share = weekdays && per !== 'day' ? weekdays.length / DAYS_OF_A_WEEK : 1;
  return `${DAYS_IN[per] * share}::DOUBLE`;
}

/** An aggregate call, over the rows that count for it. */
function over(call: string, { part, aggregate }: Job, ...further: string[]): string {
  return filtered(call, [...further, ...wholeDayTests(part, aggregate)]);
}

/** A group such as an activity has all the covered days. */
function coveredCountSql(job: Job): string {
  const { part, aggregate } = job;
  if (isByDate(part.plan)) return `nullif(${over('count(*)', job, IS_COVERED_DAY)}, 0)`;
  const days = fromWhere(`(${coveredDaysSql(part)})`, wholeDayTests(part, aggregate));
  return `nullif((SELECT count(*) ${days}), 0)`;
}

function atRate(sql: string, job: Job): string {
  const { per } = job.part.figure;
  return per ? `${sql} * ${daysPerSpanSql(per, job.part)} / ${coveredCountSql(job)}` : sql;
}

/** None is an answer, but only where there is data to have counted in. */
const ifKnown = (count: string) =>
  `CASE WHEN bool_or(${HAS_VALUE} OR ${IS_COVERED_DAY}) THEN ${count} END`;

/** Where there are workouts and none has a distance, the total is unknown and not zero. */
function totalSql(job: Job): string {
  const sum = over('sum(value)', job);
  if (!addsCoveredDays(job.part)) return sum;
  return `CASE WHEN ${over(`bool_and(${IS_COVERED_DAY})`, job)} THEN 0 ELSE ${sum} END`;
}

function meanSql(job: Job): string {
  const { figure, plan } = job.part;
  // An hour without steps has no row, and counts all the same.
  if (figure.usesSamples && addsUp(figure.measure) && !isByDate(plan)) {
    return `${over('sum(value)', job)} / ${coveredCountSql(job)}`;
  }
  return over(asRead(figure).weight ? 'weighted_avg(value, weight)' : 'avg(value)', job);
}

/** With several measures, each column has to say which one it is about. */
function ownWords(words: string, { part }: Job): string {
  return part.plan.figures.length > 1 ? `${labelOf(part)} ${words}` : words;
}

function counted(words: string, sql: string, job: Job): Column {
  const { figure } = job.part;
  const statistic = { sql: atRate(sql, job), aggregate: job.aggregate };
  return countColumn(figure, figure.per ? `${words} per ${figure.per}` : words, statistic);
}

function plain({ part, aggregate }: Job, sql: string, prefix: string = aggregate): Column {
  return figureColumn(part, { sql, aggregate, prefix });
}

function totalColumns(job: Job): Column[] {
  const { measure, per } = job.part.figure;
  if (measure.kind === 'tally') return [counted(measure.label, totalSql(job), job)];
  return [plain(job, atRate(totalSql(job), job), per ? `per ${per}` : 'total')];
}

function spreadColumns(job: Job): Column[] {
  const sql = over('stddev_samp(value)', job);
  return [
    figureColumn(job.part, { sql, aggregate: 'stddev', prefix: 'spread', isDifference: true }),
  ];
}

function extreme(part: Part, end: 'min' | 'max'): Column {
  const job = { part, aggregate: end };
  return plain(job, over(`${end}(${extremeColumn(part.figure, end)})`, job));
}

/** Of equal records, the first stands. */
function recordColumns(job: Job, end: 'min' | 'max'): Column[] {
  const { part } = job;
  const column = extremeColumn(part.figure, end);
  const highest = ranksByReps(part) ? `-${column}, -reps` : `-${column}`;
  const best = end === 'max' ? highest : column;
  const ofRecord = (name: string) => {
    const sql = over(`arg_min_null(${name}, (${best}, date))`, job, `${column} IS NOT NULL`);
    return plainColumn(ownWords(name, job), sql, 'detail');
  };
  const when = part.plan.groupBy === 'day' ? [] : ['date'];
  return [extreme(part, end), ...[...when, ...recordDetails(part)].map(ofRecord)];
}

function latestColumns(job: Job): Column[] {
  const { part } = job;
  // A run with no time in a zone is still the latest run.
  const hasFigure = isOfEvents(part.figure.measure) ? HAS_VALUE : hasFigureSql(part);
  const latest = plain(job, over('arg_max(value, time)', job, hasFigure), '');
  const when = timeColumnOf(part.figure);
  if (part.plan.groupBy === 'day' && when === 'date') return [latest];
  const time = plainColumn(ownWords(when, job), over('max(time)', job, hasFigure), 'detail');
  const { measure } = part.figure;
  if (!isOfEvents(measure) || !measure.high) return [latest, time];
  const peak = plain(job, over('arg_max_null(high, time)', job, hasFigure), 'peak');
  return [latest, time, { ...peak, role: 'detail' }];
}

/** The change is the fitted line's, since the first and the last day may both be chance. */
function trendColumns(job: Job): Column[] {
  const { part } = job;
  const { measure, per } = part.figure;
  const slope = `nullif(${over(`regr_slope(value, ${DAY_NUMBER})`, job)}, 'NaN'::DOUBLE)`;
  const days = `(${over('max(date)', job, HAS_VALUE)} - ${over('min(date)', job, HAS_VALUE)})`;
  const ofRate = per ? ` in ${ADJECTIVES[per]}` : '';
  const difference = (aggregate: string, prefix: string, sql: string) =>
    figureColumn(part, { sql, aggregate, prefix: prefix + ofRate, isDifference: true });
  const fitted = [
    difference('trend', 'trend per week', `${DAYS_OF_A_WEEK} * ${slope}`),
    difference('change', 'change', `${days} * ${slope}`),
  ];
  if (addsUp(measure)) return fitted;
  const end = (aggregate: string, prefix: string, call: string) => {
    const sql = `CASE WHEN ${slope} IS NOT NULL THEN ${over(call, job, HAS_VALUE)} END`;
    return figureColumn(part, { sql, aggregate, prefix });
  };
  return [
    ...fitted,
    end('first', 'first', 'arg_min(value, time)'),
    end('latest', 'last', 'arg_max(value, time)'),
  ];
}

const daysSql = (job: Job) => ifKnown(over('count(DISTINCT date)', job, happenedSql(job.part)));

function shareColumns(job: Job): Column[] {
  const { figure } = job.part;
  const percent = { sql: `100 * ${daysSql(job)} / ${coveredCountSql(job)}`, aggregate: 'share' };
  return [
    countColumn(figure, ownWords('percent of days', job), percent, '%'),
    countColumn(figure, ownWords('days', job), { sql: daysSql(job), aggregate: 'days' }),
  ];
}

function countColumns(job: Job): Column[] {
  const rows = `${figureRowOf(asRead(job.part.figure).table)}s`;
  return [counted(ownWords(rows, job), ifKnown(over('count(value)', job)), job)];
}

/** A list and a streak are no aggregates of SQL, and have files of their own. */
const COLUMNS: Partial<Record<Aggregate, (job: Job) => Column[]>> = {
  total: totalColumns,
  mean: (job) => [plain(job, meanSql(job))],
  median: (job) => [plain(job, over('median(value)', job))],
  stddev: spreadColumns,
  min: (job) => recordColumns(job, 'min'),
  max: (job) => recordColumns(job, 'max'),
  range: ({ part }) => [extreme(part, 'min'), extreme(part, 'max')],
  count: countColumns,
  days: (job) => [counted(ownWords('days', job), daysSql(job), job)],
  share: shareColumns,
  latest: latestColumns,
  trend: trendColumns,
};

export function statisticColumns(part: Part): Column[] {
  return part.figure.aggregates.flatMap(
    (aggregate) => COLUMNS[aggregate]?.({ part, aggregate }) ?? [],
  );
}
