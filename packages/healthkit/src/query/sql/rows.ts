// The rows that a figure is taken from. Each has `date`, `time` and `value`, and where they apply,
// `key` (its group, unless that is by date), `weight`, `high` and `low`.
import { compact, mapValues, uniq } from 'es-toolkit';
import { addsUp, isOfSets, type Measure } from '../measures/measure.ts';
import { nearSql } from '../places.ts';
import {
  asRead,
  DAY_BY_DAY,
  hasAggregate,
  isByDate,
  type Part,
  type Side,
  skipsImpossible,
} from '../plan.ts';
import type { Grouping } from '../query.ts';
import { isOfFigure, keepsRows, testsDailySum } from '../rules/tests.ts';
import {
  choiceTests,
  columnList,
  filtered,
  fromWhere,
  ifPossible,
  impossibleSql,
  valueSql,
} from './clauses.ts';
import { dayTests } from './days.ts';
import { ranksByReps } from './details.ts';
import { EACH_SET, eachSetSql, withFirstSets } from './each-set.ts';
import { knownDaysOf, knownDaysSql, sampleTests } from './known-days.ts';
import { filterTests } from './tests.ts';

/** Further columns. */
export interface Extras {
  /** Measures of the same table, by the name of their column. */
  companions?: Record<string, Measure>;
  /** Columns of the table. */
  details?: string[];
  /** Gives `impossible`: how many impossible rows of the table a row has. */
  countsImpossible?: boolean;
}

function hourTests({ hours }: Side): string[] {
  if (!hours) return [];
  const link = hours.start < hours.end ? 'AND' : 'OR';
  return [`(time::TIME >= TIME '${hours.start}' ${link} time::TIME < TIME '${hours.end}')`];
}

function placeTests({ isIndoor, near }: Side): string[] {
  const setting = isIndoor === undefined ? [] : [`is_indoor = ${isIndoor}`];
  return near ? [...setting, 'start_lat IS NOT NULL', nearSql(near)] : setting;
}

const rowTests = (part: Part) => [
  ...dayTests(part),
  ...choiceTests(part.figure.measure, part.side),
  ...sampleTests(part),
  ...hourTests(part.side),
  ...placeTests(part.side),
];

function keySql({ plan, figure }: Part): string | undefined {
  const dimensions: Partial<Record<Grouping, string>> = asRead(figure).table.dimensions ?? {};
  return plan.groupBy && dimensions[plan.groupBy];
}

/** With the joins that its figure, its companions and its filters need. */
function tableSql({ plan, figure, side }: Part, { companions = {} }: Extras): string {
  const tested = side.filters.filter((test) => keepsRows(test, figure)).map((test) => test.measure);
  const measures = [figure.measure, ...Object.values(companions), ...tested];
  const joins = uniq(measures.map(({ join }) => join));
  return compact([asRead(figure).table.sql(plan.facts), ...joins]).join(' ');
}

const figureSql = (sql: string, measure: Measure, part: Part) =>
  skipsImpossible(part) ? ifPossible(sql, measure) : sql;

function figureColumns(measure: Measure, part: Part, { countsImpossible }: Extras) {
  const { value, weight, high, low } = measure;
  return {
    value: figureSql(value, measure, part),
    weight,
    high: high && figureSql(high, measure, part),
    low: low && figureSql(low, measure, part),
    impossible: countsImpossible ? `(${impossibleSql(measure)})::INTEGER` : undefined,
  };
}

function plainRowsSql(part: Part, extras: Extras): string {
  const { companions = {}, details = [] } = extras;
  const columns = columnList({
    date: 'date',
    time: 'time',
    key: keySql(part),
    ...figureColumns(asRead(part.figure), part, extras),
    ...mapValues(companions, valueSql),
    ...Object.fromEntries(details.map((name) => [name, name])),
  });
  const tests = [...rowTests(part), ...filterTests(part)];
  return `SELECT ${columns} ${fromWhere(tableSql(part, extras), tests)}`;
}

/** The sets of a workout become one row, whose details are those of its best set. */
function workoutRowsSql(part: Part, extras: Extras): string {
  const { measure } = part.figure;
  const { companions = {}, details = [], countsImpossible } = extras;
  const key = keySql(part);
  const value = figureSql(measure.value, measure, part);
  const ofBestSet = (name: string) =>
    filtered(`arg_max(${name}, (${value}, reps))`, [`(${value}) IS NOT NULL`]);
  const ofSets = ranksByReps(part) ? [...details, 'reps'] : details;
  const columns = columnList({
    date: 'date',
    time: 'time',
    key,
    value: `${measure.overSets}(${value})`,
    impossible: countsImpossible ? `count_if(${impossibleSql(measure)})` : undefined,
    ...mapValues(companions, (one) => `${one.overSets}(${valueSql(one)})`),
    ...Object.fromEntries(
      ofSets.map((name) => [name, name === EACH_SET ? eachSetSql(part) : ofBestSet(name)]),
    ),
  });
  const chosen = fromWhere(tableSql(part, extras), [...rowTests(part), ...filterTests(part)]);
  const sets = details.includes(EACH_SET) ? withFirstSets(chosen) : chosen;
  return `SELECT ${columns} ${sets} GROUP BY date, time, workout_id${key ? ', key' : ''}`;
}

/** The samples of a day become one row, which is zero where none of them is in the chosen hours. */
function sampleDaysSql(part: Part, extras: Extras): string {
  const { figure } = part;
  const key = keySql(part);
  const sum = columnList({ date: 'date', key, value: `sum(${asRead(figure).value})` });
  const sums = `(SELECT ${sum} ${fromWhere(tableSql(part, extras), rowTests(part))} GROUP BY ALL)`;
  const known = `(${fromWhere(knownDaysOf(part), dayTests(part))})`;
  const withZeros = `(SELECT date, coalesce(value, 0) AS value FROM ${known} LEFT JOIN ${sums} USING (date))`;
  const columns = columnList({
    date: 'date',
    time: 'date',
    key: key && 'key',
    value: 'value',
  });
  return `SELECT ${columns} ${fromWhere(key ? sums : withZeros, filterTests(part))}`;
}

/** "Days with under two workouts" include the days without any, which have no row. */
function countsDaysWithoutRows({ plan, figure, side: { filters } }: Part): boolean {
  if (!hasAggregate(figure, ...DAY_BY_DAY) || !isByDate(plan)) return false;
  const testsOwnSum = filters.some((test) => isOfFigure(test, figure) && testsDailySum(test));
  return testsOwnSum && !filters.some((test) => keepsRows(test, figure));
}

function withPassingDays(rows: string, part: Part): string {
  const { plan, figure, side } = part;
  const known = knownDaysSql(figure.measure, side, plan.facts);
  const days = fromWhere(known, [...dayTests(part), ...filterTests(part)]);
  return `${rows} UNION ALL BY NAME SELECT date, date::TIMESTAMP AS time, 0 AS value ${days}`;
}

export function rowsSql(part: Part, extras: Extras = {}): string {
  const { measure, usesSamples } = part.figure;
  if (usesSamples && addsUp(measure)) return sampleDaysSql(part, extras);
  const rows = isOfSets(measure) ? workoutRowsSql(part, extras) : plainRowsSql(part, extras);
  return countsDaysWithoutRows(part) ? withPassingDays(rows, part) : rows;
}

/** For an amount, zero means that it did not happen, unless a filter asks for it. */
export function happenedSql({ figure, side }: Part): string {
  const isFiltered = side.filters.some((test) => isOfFigure(test, figure));
  return addsUp(figure.measure) && !isFiltered ? 'value <> 0' : 'value IS NOT NULL';
}

/** Whether a row has something to show: a day without a drink has not, and one without steps has. */
export const hasFigureSql = (part: Part): string =>
  part.figure.measure.table.coverage ? happenedSql(part) : 'value IS NOT NULL';
