// The rows that a figure is taken from, always with the columns `date`, `time` and `value`.
import { compact, uniq } from 'es-toolkit';
import { quoteText } from '../../db/quote.ts';
import type { Facts } from '../facts.ts';
import { addsUp, isOfEvents, type Measure } from '../measures/measure.ts';
import { calendarSql, periodSql } from '../periods.ts';
import { nearSql } from '../places.ts';
import { type Choice, favoursLows, growsAllDay, lagOf, type Side, type Test } from '../plan.ts';
import type { Grouping } from '../query.ts';

/** One measure on one side of a plan. */
export interface Selection {
  measure: Measure;
  usesSamples: boolean;
  side: Side;
  facts: Facts;
  /** A grouping that is not by date. It gives the column `key`. */
  dimension?: Grouping | undefined;
  /** Further columns, by name. They are measures of the same table. */
  companions?: Record<string, Measure>;
  hasDetails?: boolean;
}

export function fromWhere(table: string, tests: string[]): string {
  return tests.length === 0 ? `FROM ${table}` : `FROM ${table} WHERE ${tests.join(' AND ')}`;
}

const isIn = (sql: string | undefined, values: string[]) =>
  sql && values.length > 0 ? [`${sql} IN (${values.map(quoteText).join(', ')})`] : [];

/** The days that are not over as far as a measure knows. A later push has completed the export's. */
export function unfinishedDaysOf({ types }: Measure, facts: Facts): string[] {
  const ends = facts.types
    .filter(({ type }) => types.includes(type))
    .map(({ last_date }) => last_date);
  const [end = ''] = ends.sort();
  return facts.unfinishedDays.filter((day) => day >= end);
}

export function isFinishedSql(measure: Measure, facts: Facts): string {
  const days = unfinishedDaysOf(measure, facts).map((day) => `DATE '${day}'`);
  return days.length === 0 ? 'true' : `date NOT IN (${days.join(', ')})`;
}

/** A subquery of the days on which a measure is known, which for workouts includes those without one. */
export function knownDaysSql(measure: Measure, { activities }: Choice, facts: Facts): string {
  const { table, value } = measure;
  if (table.coveredDays) return table.coveredDays;
  if (table.coverage) return calendarSql(table.coverage(facts, activities));
  return `(SELECT DISTINCT date ${fromWhere(table.sql(facts), [`(${value}) IS NOT NULL`])})`;
}

/** A day is above a level if its highest reading is. */
function thresholdSql({ measure, threshold, isNegated }: Test, figure = measure): string {
  if (!threshold)
    return addsUp(measure) ? `(${figure.value}) <> 0` : `(${figure.value}) IS NOT NULL`;
  const { operator, bound, isOfMean } = threshold;
  const extreme = operator.startsWith('>') ? figure.high : operator.startsWith('<') && figure.low;
  const testsExtreme = extreme && !isOfMean && !isOfEvents(measure);
  const test = `(${testsExtreme ? extreme : figure.value}) ${operator} ${bound}`;
  return isNegated ? `NOT (${test})` : test;
}

function choiceTests({ table: { dimensions = {} } }: Measure, choice: Choice): string[] {
  return [
    ...isIn(dimensions.activity, choice.activities),
    ...isIn(dimensions.exercise, choice.exercises),
    ...isIn(dimensions.muscle_group, choice.muscleGroups),
  ];
}

/** Two workouts, or 20 sets, are a fact of the day and not of one row. */
const isTestedByDay = ({ measure, threshold }: Test) =>
  threshold !== undefined &&
  isOfEvents(measure) &&
  (measure.kind === 'tally' || measure.isTestedByDay === true);

function daysThatPassSql(test: Test, facts: Facts): string {
  const { measure } = test;
  const table = compact([measure.table.sql(facts), measure.join]).join(' ');
  const plain = { ...test, isNegated: false };
  if (!isTestedByDay(test)) {
    return `SELECT date ${fromWhere(table, [...choiceTests(measure, test), thresholdSql(plain)])}`;
  }
  const sums = `SELECT date, sum(${measure.value}) AS value ${fromWhere(table, choiceTests(measure, test))} GROUP BY date`;
  const days = `${knownDaysSql(measure, test, facts)} LEFT JOIN (${sums}) USING (date)`;
  return `SELECT date ${fromWhere(days, [thresholdSql(plain, { ...measure, value: 'coalesce(value, 0)' })])}`;
}

/** A day on which the measure is unknown neither passes a test nor fails it. */
function conditionSql(test: Test, lag: number, facts: Facts): string {
  const { measure, isNegated } = test;
  const passing = daysThatPassSql(test, facts);
  const days = isNegated ? `FROM ${knownDaysSql(measure, test, facts)} EXCEPT ${passing}` : passing;
  const isDoubtful = favoursLows(test) && growsAllDay(measure);
  const certain = isDoubtful ? `FROM (${days}) WHERE ${isFinishedSql(measure, facts)}` : days;
  return `${lag === 0 ? 'date' : `date - (${lag})`} IN (${certain})`;
}

/** Apps sometimes write dates years ahead, so a query without a period ends with the data. */
export function dateTests({ period, weekdays }: Side, { today, health }: Facts): string[] {
  const last = health && health.lastDate > today ? health.lastDate : today;
  const tests = [period ? periodSql('date', period) : `date <= DATE '${last}'`];
  if (weekdays) tests.push(`isodow(date) IN (${weekdays.join(', ')})`);
  return tests;
}

/** The days that a side is about. */
export function dayTests({ measure, side, facts }: Selection): string[] {
  const conditions = side.conditions.map((test) => conditionSql(test, lagOf(test, measure), facts));
  return [...dateTests(side, facts), ...conditions];
}

function hourTests({ side: { hours }, usesSamples, dimension }: Selection): string[] {
  const tests = [];
  // A whole day's total says nothing about its hours.
  if (usesSamples && (hours || dimension === 'hour'))
    tests.push('end_date - start_date < INTERVAL 12 HOUR');
  if (hours) {
    const link = hours.start < hours.end ? 'AND' : 'OR';
    tests.push(`(time::TIME >= TIME '${hours.start}' ${link} time::TIME < TIME '${hours.end}')`);
  }
  return tests;
}

function placeTests({ isIndoor, near }: Side): string[] {
  const setting = isIndoor === undefined ? [] : [`is_indoor = ${isIndoor}`];
  return near ? [...setting, 'start_lat IS NOT NULL', nearSql(near)] : setting;
}

/** The measure as its rows have it: by day, or in single samples. */
export function asRead({
  measure,
  usesSamples,
}: Pick<Selection, 'measure' | 'usesSamples'>): Measure {
  if (!usesSamples || !measure.samples) return measure;
  const { weight, high, low, isPossible, ...rest } = measure;
  return { ...rest, ...measure.samples };
}

const isOwn = (test: Test, { measure }: Selection) =>
  !isTestedByDay(test) &&
  (test.measure.name === measure.name || test.measure.table === measure.table);

/** A filter on a measure of the same table keeps rows. On any other, it keeps days. */
function filterSql(test: Test, selection: Selection): string {
  const { measure, facts } = selection;
  if (!isOwn(test, selection)) return conditionSql(test, lagOf(test, measure), facts);
  const passes = thresholdSql(
    test,
    test.measure.name === measure.name ? asRead(selection) : test.measure,
  );
  const isDoubtful = favoursLows(test) && growsAllDay(test.measure) && !isOfEvents(measure);
  return isDoubtful ? `${passes} AND ${isFinishedSql(measure, facts)}` : passes;
}

function keySql(selection: Selection): string | undefined {
  const dimensions: Partial<Record<Grouping, string>> = asRead(selection).table.dimensions ?? {};
  return selection.dimension && dimensions[selection.dimension];
}

function tableSql(selection: Selection): string {
  const { side, facts, companions = {} } = selection;
  const tested = side.filters.filter((test) => isOwn(test, selection)).map((test) => test.measure);
  const joins = [selection.measure, ...Object.values(companions), ...tested].map(
    ({ join }) => join,
  );
  return compact([asRead(selection).table.sql(facts), ...uniq(joins)]).join(' ');
}

const rowTests = (selection: Selection) => [
  ...dayTests(selection),
  ...choiceTests(selection.measure, selection.side),
  ...hourTests(selection),
  ...placeTests(selection.side),
];

const filterTests = (selection: Selection) =>
  selection.side.filters.map((test) => filterSql(test, selection));

const columnList = (columns: Record<string, string | undefined>) =>
  Object.entries(columns)
    .flatMap(([name, sql]) => (sql === undefined ? [] : sql === name ? name : `${sql} AS ${name}`))
    .join(', ');

const possibleSql = ({ isPossible }: Measure) =>
  isPossible ? `coalesce(${isPossible}, true)` : 'true';

function plainRowsSql(selection: Selection): string {
  const measure = asRead(selection);
  const { companions = {}, hasDetails } = selection;
  const details = hasDetails ? (measure.table.details ?? []) : [];
  const columns = columnList({
    date: 'date',
    time: 'time',
    key: keySql(selection),
    value: measure.value,
    weight: measure.weight,
    high: measure.high,
    low: measure.low,
    is_possible: possibleSql(measure),
    ...Object.fromEntries(Object.entries(companions).map(([name, { value }]) => [name, value])),
    ...Object.fromEntries(details.map((name) => [name, name])),
  });
  return `SELECT ${columns} ${fromWhere(tableSql(selection), [...rowTests(selection), ...filterTests(selection)])}`;
}

/** The sets of a workout become one row. A record's details are those of its best set. */
function workoutRowsSql(selection: Selection): string {
  const { measure, companions = {}, hasDetails } = selection;
  const over = ({ overSets, value, isPossible }: Measure) =>
    `${overSets}(${value})${isPossible ? ` FILTER (${isPossible})` : ''}`;
  const details = hasDetails && measure.overSets === 'max' ? (measure.table.details ?? []) : [];
  const best = `((${measure.value}), reps)`;
  const columns = columnList({
    date: 'date',
    time: 'time',
    key: keySql(selection),
    value: over(measure),
    is_possible: 'true',
    ...Object.fromEntries(Object.entries(companions).map(([name, one]) => [name, over(one)])),
    ...Object.fromEntries(
      details.map((name) => [
        name,
        `arg_max(${name}, ${best}) FILTER ((${measure.value}) IS NOT NULL AND ${possibleSql(measure)})`,
      ]),
    ),
  });
  const rows = fromWhere(tableSql(selection), [...rowTests(selection), ...filterTests(selection)]);
  return `SELECT ${columns} ${rows} GROUP BY date, time, workout_id${selection.dimension ? ', key' : ''}`;
}

/** The samples of a day become one row, which is zero where none of them is in the chosen hours. */
function sampleDaysSql(selection: Selection): string {
  const { measure, side, facts, dimension } = selection;
  const columns = columnList({
    date: 'date',
    key: keySql(selection),
    value: `sum(${asRead(selection).value})`,
  });
  const sums = `SELECT ${columns} ${fromWhere(tableSql(selection), rowTests(selection))} GROUP BY ALL`;
  const known = `(${fromWhere(knownDaysSql(measure, side, facts), dayTests(selection))})`;
  const days = dimension
    ? `(${sums})`
    : `(SELECT date, coalesce(value, 0) AS value FROM ${known} LEFT JOIN (${sums}) USING (date))`;
  const asDays = { ...selection, usesSamples: false };
  return `SELECT *, date AS time, true AS is_possible ${fromWhere(days, filterTests(asDays))}`;
}

/** Also has `is_possible`, and where the measure or the selection has them, `key`, `weight`, `high` and `low`. */
export function rowsSql(selection: Selection): string {
  const { row } = asRead(selection).table;
  if (row === 'set') return workoutRowsSql(selection);
  return row === 'sample' ? sampleDaysSql(selection) : plainRowsSql(selection);
}
