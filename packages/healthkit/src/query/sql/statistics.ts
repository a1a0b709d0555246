// The aggregates, as SQL over the rows of rows.ts. A covered day without a row has no `time`.
import { addsUp, isOfEvents, type Measure } from '../measures/measure.ts';
import type { Span } from '../periods.ts';
import { type Figure, isByDate, needsWholeDays, type Plan, setsRecord } from '../plan.ts';
import type { Aggregate } from '../query.ts';
import { type Column, countColumn, figureColumn, labelOf, plainColumn } from './columns.ts';
import {
  asRead,
  dayTests,
  fromWhere,
  isFinishedSql,
  knownDaysSql,
  type Selection,
} from './rows.ts';

/** Months and years have their mean length. */
export const DAYS_IN: Record<Span, number> = { day: 1, week: 7, month: 30.4375, year: 365.25 };
const ADJECTIVES: Record<Span, string> = {
  day: 'daily',
  week: 'weekly',
  month: 'monthly',
  year: 'yearly',
};
const DAY_NUMBER = "(date - DATE '1970-01-01')";

/** One aggregate of one figure on one side. */
interface Job {
  figure: Figure;
  plan: Plan;
  selection: Selection;
  aggregate: Aggregate;
}

/** For an amount, zero means that it did not happen. */
export const happenedSql = (measure: Measure, { side }: Selection): string =>
  addsUp(measure) && !side.filters.some((test) => test.measure.name === measure.name)
    ? 'value <> 0'
    : 'value IS NOT NULL';

function wholeDayTests({ plan, selection: { side, measure, facts }, aggregate }: Job): string[] {
  return needsWholeDays(plan, side, measure, aggregate) ? [isFinishedSql(measure, facts)] : [];
}

/** An aggregate call, over the rows that count for it. */
function over(call: string, job: Job, ...further: string[]): string {
  const { plan, figure } = job;
  const isChecked = setsRecord(plan, figure) && asRead(figure).isPossible !== undefined;
  const tests = [
    ...further,
    ...wholeDayTests(job),
    ...(isChecked ? ['is_possible IS NOT false'] : []),
  ];
  return tests.length === 0 ? call : `${call} FILTER (${tests.join(' AND ')})`;
}

/** The days that a rate or a share is taken over. A group such as an activity has all of them. */
function coveredDaysSql(job: Job): string {
  if (isByDate(job.plan)) return `nullif(${over('count(DISTINCT date)', job)}, 0)`;
  const { measure, side, facts } = job.selection;
  const days = fromWhere(knownDaysSql(measure, side, facts), [
    ...dayTests(job.selection),
    ...wholeDayTests(job),
  ]);
  return `nullif((SELECT count(*) ${days}), 0)`;
}

function atRate(sql: string, job: Job): string {
  const { per } = job.plan;
  return per ? `${sql} * ${DAYS_IN[per]} / ${coveredDaysSql(job)}` : sql;
}

/** None is an answer, but only where there is data to have counted in. */
const ifCovered = (sql: string) => `CASE WHEN count(*) > 0 THEN ${sql} END`;

/** Where there are workouts and none has a distance, the total is unknown and not zero. */
function totalSql(job: Job): string {
  const sum = over('sum(value)', job);
  return ifCovered(`CASE WHEN ${over('count(time)', job)} = 0 THEN 0 ELSE ${sum} END`);
}

function meanSql(job: Job): string {
  const { figure, plan } = job;
  // An hour without steps has no row, and counts all the same.
  if (figure.usesSamples && addsUp(figure.measure) && !isByDate(plan)) {
    return `${over('sum(value)', job)} / ${coveredDaysSql(job)}`;
  }
  if (!asRead(figure).weight) return over('avg(value)', job);
  return `${over('sum(value * weight)', job)} / ${over('sum(weight)', job, 'value IS NOT NULL')}`;
}

/** With several measures, each column has to say which one it is about. */
function ownWords(words: string, { figure, plan }: Job): string {
  return plan.figures.length > 1 ? `${labelOf(figure, plan)} ${words}` : words;
}

function counted(words: string, sql: string, job: Job): Column {
  const { per } = job.plan;
  const statistic = { sql: atRate(sql, job), aggregate: job.aggregate };
  return countColumn(job.figure, per ? `${words} per ${per}` : words, statistic);
}

function plain(
  job: Job,
  sql: string,
  prefix: string = job.aggregate,
  isDifference = false,
): Column {
  return figureColumn(job.figure, job.plan, {
    sql,
    aggregate: job.aggregate,
    prefix,
    isDifference,
  });
}

function totalColumns(job: Job): Column[] {
  const { figure, plan } = job;
  if (figure.measure.kind === 'tally') return [counted(figure.measure.label, totalSql(job), job)];
  return [plain(job, atRate(totalSql(job), job), plan.per ? `per ${plan.per}` : 'total')];
}

function extremeColumns(job: Job, end: 'min' | 'max'): Column[] {
  const { high, low } = asRead(job.figure);
  const column = (end === 'max' ? high && 'high' : low && 'low') || 'value';
  const extreme = plain(job, over(`${end}(${column})`, job));
  if (job.plan.groupBy === 'day') return [extreme];
  // Of equal records, the first stands.
  const order = `${column} ${end === 'max' ? 'DESC' : 'ASC'}, date`;
  const date = over(`first(date ORDER BY ${order})`, job, `${column} IS NOT NULL`);
  return [extreme, plainColumn(ownWords('date', job).replaceAll(' ', '_'), date, 'detail')];
}

function latestColumns(job: Job): Column[] {
  const { figure, selection } = job;
  const happens = figure.measure.table.coverage !== undefined;
  const test = happens ? happenedSql(figure.measure, selection) : 'value IS NOT NULL';
  const name = ownWords(timeColumnOf(figure), job).replaceAll(' ', '_');
  return [
    plain(job, over('arg_max(value, time)', job, test), ''),
    plainColumn(name, over('max(time)', job, test), 'detail'),
  ];
}

export function timeColumnOf(figure: Figure): string {
  const { row } = asRead(figure).table;
  if (row === 'question' || row === 'attempt') return 'timestamp';
  return row === 'reading' || isOfEvents(figure.measure) ? 'start_date' : 'date';
}

/** The change is the fitted line's, since the first and the last day may both be chance. */
function trendColumns(job: Job): Column[] {
  const { figure, plan } = job;
  const hasValue = 'value IS NOT NULL';
  const slope = `nullif(${over(`regr_slope(value, ${DAY_NUMBER})`, job)}, 'NaN'::DOUBLE)`;
  const span = `(${over('max(date)', job, hasValue)} - ${over('min(date)', job, hasValue)})`;
  const of = plan.per ? ` in ${ADJECTIVES[plan.per]}` : '';
  const part = (aggregate: string, sql: string, prefix: string, isDifference = false) =>
    figureColumn(figure, plan, { sql, aggregate, prefix, isDifference });
  const fitted = [
    part('trend', `7 * ${slope}`, `trend per week${of}`, true),
    part('change', `${span} * ${slope}`, `change${of}`, true),
  ];
  if (addsUp(figure.measure)) return fitted;
  const end = (call: string) =>
    `CASE WHEN ${slope} IS NOT NULL THEN ${over(call, job, hasValue)} END`;
  return [
    ...fitted,
    part('first', end('arg_min(value, time)'), 'first'),
    part('latest', end('arg_max(value, time)'), 'last'),
  ];
}

function daysSql(job: Job): string {
  return ifCovered(
    over('count(DISTINCT date)', job, happenedSql(job.figure.measure, job.selection)),
  );
}

function shareColumns(job: Job): Column[] {
  const percent = { sql: `100 * ${daysSql(job)} / ${coveredDaysSql(job)}`, aggregate: 'share' };
  return [
    countColumn(job.figure, ownWords('percent of days', job), percent, '%'),
    countColumn(job.figure, ownWords('days', job), { sql: daysSql(job), aggregate: 'days' }),
  ];
}

function countColumns(job: Job): Column[] {
  const { row } = asRead(job.figure).table;
  const rows = `${row === 'set' ? 'workout' : row}s`;
  return [counted(ownWords(rows, job), ifCovered(over('count(value)', job)), job)];
}

const COLUMNS: Record<Exclude<Aggregate, 'list' | 'streak'>, (job: Job) => Column[]> = {
  total: totalColumns,
  mean: (job) => [plain(job, meanSql(job))],
  median: (job) => [plain(job, over('median(value)', job))],
  stddev: (job) => [plain(job, over('stddev_samp(value)', job), 'spread', true)],
  min: (job) => extremeColumns(job, 'min'),
  max: (job) => extremeColumns(job, 'max'),
  range: (job) =>
    (['min', 'max'] as const).flatMap((end) =>
      extremeColumns({ ...job, aggregate: end }, end).slice(0, 1),
    ),
  count: countColumns,
  days: (job) => [counted(ownWords('days', job), daysSql(job), job)],
  share: shareColumns,
  latest: latestColumns,
  trend: trendColumns,
};

export function statisticColumns(figure: Figure, plan: Plan, selection: Selection): Column[] {
  return figure.aggregates.flatMap((aggregate) =>
    aggregate === 'list' || aggregate === 'streak'
      ? []
      : COLUMNS[aggregate]({ figure, plan, selection, aggregate }),
  );
}
