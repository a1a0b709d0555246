// Filters and conditions as SQL. A day on which a measure is unknown neither passes nor fails.
import { compact } from 'es-toolkit';
import type { Facts } from '../facts.ts';
import { addsUp, isOfEvents, isOfSets, type Measure } from '../measures/measure.ts';
import { calendarSql, periodSql } from '../periods.ts';
import { asRead, type Part, type Test, type Threshold } from '../plan.ts';
import {
  canMeetBlankRows,
  countsDaysWithoutRecord,
  isLowerBound,
  isOfFigure,
  keepsRows,
  lagOf,
  testsDailySum,
} from '../rules/tests.ts';
import { testNeedsWholeDays, unfinishedDaysOf } from '../rules/unfinished.ts';
import { BOUND_DECIMALS } from '../units.ts';
import { choiceTests, exceptDays, fromWhere, valueSql } from './clauses.ts';
import { knownDaysSql } from './known-days.ts';

/** A day is above a level if its highest reading is. */
function testedSql(measure: Measure, threshold: Threshold): string {
  const value = valueSql(measure);
  if (threshold.isOfMean || threshold.operator === '=' || isOfEvents(measure)) return value;
  return (isLowerBound(threshold) ? measure.high : measure.low) ?? value;
}

/** Rounded as the bound is, so that 180 lb is not under 180 lb. */
const compared = (sql: string, { operator, bound }: Threshold) =>
  `round(${sql}, ${BOUND_DECIMALS}) ${operator} ${bound}`;

/** Without a threshold, whether it happened at all. */
function passesSql(measure: Measure, threshold: Threshold | undefined): string {
  if (threshold) return compared(testedSql(measure, threshold), threshold);
  return `(${valueSql(measure)}) ${addsUp(measure) ? '<> 0' : 'IS NOT NULL'}`;
}

const testedTableSql = ({ table, join }: Measure, facts: Facts) =>
  compact([table.sql(facts), join]).join(' ');

/** Gives `tried`, the rows of the period that a test is about, and `known`, those with a figure. */
export function testedRowsSql(test: Test, { plan, figure, side }: Part): string {
  const { measure } = test;
  const date = `date + (${lagOf(test, figure.measure)})`;
  const inPeriod = side.period ? [periodSql(date, side.period)] : [];
  const tests = [...choiceTests(measure, test), ...inPeriod];
  const rows = fromWhere(testedTableSql(measure, plan.facts), tests);
  return `SELECT count(*) AS tried, count(${valueSql(measure)}) AS known ${rows}`;
}

/** Where no set has an RPE, the number of sets at RPE 9 is unknown and not zero. */
function isRecordedTests(test: Test, part: Part): string[] {
  if (!canMeetBlankRows(test) || !part.side.filters.includes(test)) return [];
  return [`(SELECT tried = 0 OR known > 0 FROM (${testedRowsSql(test, part)}))`];
}

/** Before any negation. */
function passingDaysSql(test: Test, facts: Facts): string {
  const { measure, threshold } = test;
  const table = testedTableSql(measure, facts);
  const chosen = choiceTests(measure, test);
  if (!threshold || !testsDailySum(test)) {
    return `SELECT date ${fromWhere(table, [...chosen, passesSql(measure, threshold)])}`;
  }
  const countsWorkouts = isOfSets(measure) && measure.kind === 'tally';
  const sum = countsWorkouts ? 'count(DISTINCT workout_id)' : `sum(${measure.value})`;
  const sums = `SELECT date, ${sum} AS value ${fromWhere(table, chosen)} GROUP BY date`;
  const days = `${knownDaysSql(measure, test, facts)} FULL JOIN (${sums}) USING (date)`;
  return `SELECT date FROM ${days} WHERE ${compared('coalesce(value, 0)', threshold)}`;
}

function finishedTests(test: Test, part: Part): string[] {
  if (!testNeedsWholeDays(test, part)) return [];
  return exceptDays(unfinishedDaysOf(test.measure, part.plan.facts));
}

/** Whether a row's date, less the lag, is one of the days of a subquery. */
function isAmong(days: string, test: Test, part: Part): string {
  const lag = lagOf(test, part.figure.measure);
  const date = lag === 0 ? 'date' : `date - (${lag})`;
  return `${date} IN (${fromWhere(days, finishedTests(test, part))})`;
}

/** The days on which a test passes or fails. */
function judgedDaysSql(test: Test, { plan: { facts }, figure }: Part): string {
  if (countsDaysWithoutRecord(test, figure)) return calendarSql(facts.health);
  return knownDaysSql(test.measure, test, facts);
}

export function dayPassesSql(test: Test, part: Part): string {
  const { facts } = part.plan;
  const passing = passingDaysSql(test, facts);
  if (!test.isNegated) return isAmong(`(${passing})`, test, part);
  const failing = `(FROM ${judgedDaysSql(test, part)} EXCEPT ${passing})`;
  return isAmong(failing, test, part);
}

/** Whether a test either passes or fails on a day on which the figure is known. */
export function hasVerdictTests(test: Test, part: Part): string[] {
  const { figure, side } = part;
  const isRecorded = isRecordedTests(test, part);
  const isOfRows = side.filters.includes(test) && keepsRows(test, figure);
  if (isOfRows && (isOfFigure(test, figure) || isOfEvents(figure.measure))) {
    return [...isRecorded, ...finishedTests(test, part)];
  }
  return [...isRecorded, isAmong(judgedDaysSql(test, part), test, part)];
}

function rowPassesTests(filter: Test, part: Part): string[] {
  const measure = isOfFigure(filter, part.figure) ? asRead(part.figure) : filter.measure;
  // The samples of an amount are added up before they are tested.
  const tested = addsUp(measure) ? filter.measure : measure;
  const passes = passesSql(tested, filter.threshold);
  return [filter.isNegated ? `NOT (${passes})` : passes, ...finishedTests(filter, part)];
}

/** A test of systolic pressure keeps the diastolic of the same readings. */
function partnerPassesSql({ measure, threshold, isNegated }: Test, { plan, figure }: Part) {
  const isOfPartner = figure.usesSamples && figure.measure.partner === measure.name;
  if (!isOfPartner || !measure.samples || !threshold || threshold.isOfMean) return undefined;
  const passes = compared('value', threshold);
  const readings = fromWhere(measure.samples.table.sql(plan.facts), [
    isNegated ? `NOT (${passes})` : passes,
  ]);
  return `time IN (SELECT time ${readings})`;
}

/** Takes the tests of each filter, and gives those of all the filters together. */
function ofAllFilters({ side }: Part, testsOf: (filter: Test) => string[]): string[] {
  const ofEach = side.filters.map(testsOf);
  if (!side.takesAnyFilter || ofEach.length < 2) return ofEach.flat();
  const alternatives = ofEach.map((tests) => `(${tests.join(' AND ') || 'true'})`);
  return [`(${alternatives.join(' OR ')})`];
}

export function filterTests(part: Part): string[] {
  return ofAllFilters(part, (filter) => {
    if (keepsRows(filter, part.figure)) return rowPassesTests(filter, part);
    return [partnerPassesSql(filter, part) ?? dayPassesSql(filter, part)];
  });
}

/** Whether the filters have anything to say of a day. */
export const filterVerdictTests = (part: Part): string[] =>
  ofAllFilters(part, (filter) => hasVerdictTests(filter, part));
