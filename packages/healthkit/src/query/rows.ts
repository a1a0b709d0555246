// The FROM and WHERE of a plan: which rows count.
import { convert } from '../catalog/units.ts';
import type { PresentType } from '../store/summary.ts';
import { Decline } from './decline.ts';
import { type Measure, measureOf } from './measures.ts';
import { periodSql } from './periods.ts';
import { nearSql } from './places.ts';
import type { Condition, Plan, Scope, Threshold } from './plan.ts';

/** What the person's data covers. Dates are ISO text, which compares in order of time. */
export interface DataExtent {
  today: string;
  firstDate: string;
  lastDate: string;
  types: PresentType[];
}

/** People in different countries would mean different things by a bare number in these. */
const NEEDS_A_UNIT = ['kg', 'km', 'cm', 'mL', 'degC', 'min/km', 'km/hr', 'clock'];
/** Enough for any unit, and few enough to drop the noise of converting. */
const BOUND_DECIMALS = 6;

export function fromWhere(table: string, tests: string[]): string {
  if (tests.length === 0) return `FROM ${table}`;
  return `FROM ${table} WHERE ${tests.join(' AND ')}`;
}

function measureTests({ where, required }: Measure): string[] {
  return required ? [...where, `${required} IS NOT NULL`] : [...where];
}

function dayTests({ period, weekdays }: Scope): string[] {
  const tests = [];
  if (period) tests.push(periodSql('date', period));
  if (weekdays) tests.push(`isodow(date) IN (${weekdays.join(', ')})`);
  return tests;
}

/** The threshold's number, in the unit that the measure is stored in. */
function boundOf({ value, unit }: Threshold, measure: Measure): number {
  const givenIn = unit ?? measure.shownIn ?? measure.unit;
  // "More than 1 workout" is no duration.
  const isWorkoutDuration = measure.table === 'workouts' && measure.unit === 'min';
  const isAmbiguous = !unit && (isWorkoutDuration || NEEDS_A_UNIT.includes(givenIn));
  const bound = convert(value, givenIn, measure.unit);
  if (isAmbiguous || bound === undefined) throw new Decline(`it cannot tell the unit of ${value}`);
  return Number(bound.toFixed(BOUND_DECIMALS));
}

/** A day is above a level if its highest reading is. All of it is above if its lowest is. */
function testedValue({ operator, isOfMean, isOfAll }: Threshold, measure: Measure): string {
  if (!measure.isReading || isOfMean) return measure.value;
  const isAbove = operator.startsWith('>');
  const testsHighest = isOfAll ? !isAbove : isAbove;
  const extreme = testsHighest ? measure.max : measure.min;
  return extreme ?? measure.value;
}

function thresholdSql(threshold: Threshold, measure: Measure): string {
  return `${testedValue(threshold, measure)} ${threshold.operator} ${boundOf(threshold, measure)}`;
}

/** The day on which a condition's event took place, seen from the day that is kept. */
function eventDaySql(shift: number): string {
  if (shift === 0) return 'date';
  return shift > 0 ? 'date - 1' : 'date + 1';
}

function conditionSql(condition: Condition, { types }: DataExtent): string {
  const { subject, threshold, isNegated, shift } = condition;
  const measure = measureOf(subject, threshold?.unit, types);
  const tests = measureTests(measure);
  if (threshold) tests.push(thresholdSql(threshold, measure));
  const operator = isNegated ? 'NOT IN' : 'IN';
  return `${eventDaySql(shift)} ${operator} (SELECT date ${fromWhere(measure.table, tests)})`;
}

export function rowsSql(plan: Plan, scope: Scope, measure: Measure, data: DataExtent): string {
  const { threshold, near, isIndoor, take, subject } = plan;
  const tests = [
    ...measureTests(measure),
    ...dayTests(scope),
    ...scope.conditions.map((condition) => conditionSql(condition, data)),
  ];
  if (threshold) tests.push(thresholdSql(threshold, measure));
  if (near) tests.push('start_lat IS NOT NULL', nearSql(near));
  if (isIndoor !== undefined) tests.push(`is_indoor = ${isIndoor}`);
  // Apps sometimes write dates years ahead.
  if (take || subject.of === 'days') tests.push(`date <= DATE '${data.today}'`);

  const rows = fromWhere(measure.table, tests);
  if (!take) return rows;
  const order = take.end === 'last' ? `${measure.time} DESC` : measure.time;
  return `FROM (${rows} ORDER BY ${order} LIMIT ${take.count})`;
}

/**
 * Counts the days about which something is known. A day without steps is unknown, but a day with
 * other data and no workout is a day without a workout. The same goes for a night without a nap.
 */
export function knownDaysSql(
  { subject }: Plan,
  scope: Scope,
  measure: Measure,
  { today }: DataExtent,
): string {
  const needsOwnRows =
    subject.of === 'metric' || (subject.of === 'sleep' && subject.figure !== 'nap');
  const anyDataTable = subject.of === 'sleep' ? 'sleep' : 'daily';
  const table = needsOwnRows ? measure.table : anyDataTable;

  const tests = needsOwnRows ? measureTests(measure) : [];
  tests.push(...dayTests(scope));
  const hasEnded = scope.period && scope.period.to.toString() <= today;
  if (!hasEnded) tests.push(`date <= DATE '${today}'`);
  return `(SELECT count(DISTINCT date) ${fromWhere(table, tests)})`;
}
