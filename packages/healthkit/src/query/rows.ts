// The FROM and WHERE of a plan: which rows count.
import { convert } from '../catalog/units.ts';
import type { PresentType } from '../store/manifest.ts';
import { Decline } from './decline.ts';
import { type Measure, measureOf } from './measures.ts';
import { periodSql } from './periods.ts';
import { nearSql } from './places.ts';
import type { Condition, Plan, Scope, Threshold } from './plan.ts';

export interface Data {
  today: string;
  firstDate: string;
  lastDate: string;
  types: PresentType[];
}

/** People in different countries would mean different things by a bare number in these. */
const NEEDS_A_UNIT = ['kg', 'km', 'cm', 'mL', 'degC', 'min/km', 'km/hr', 'clock'];

function thresholdSql(
  { operator, value, unit, isOfMean, isOfAll = false }: Threshold,
  measure: Measure,
): string {
  // "More than 1 workout" is no duration.
  if (!unit && measure.table === 'workouts' && measure.unit === 'min')
    throw new Decline(`it cannot tell the unit of ${value}`);
  const given = unit ?? measure.shownIn ?? measure.unit;
  const bound = convert(value, given, measure.unit);
  if (bound === undefined || (!unit && NEEDS_A_UNIT.includes(given)))
    throw new Decline(`it cannot tell the unit of ${value}`);
  // A day is above a level if any of its readings is.
  const extreme = operator.startsWith('>') !== isOfAll ? measure.max : measure.min;
  return `${(measure.isReading && !isOfMean && extreme) || measure.value} ${operator} ${Number(bound.toFixed(6))}`;
}

export const fromWhere = (table: string, tests: string[]) =>
  `FROM ${table}${tests.length > 0 ? ` WHERE ${tests.join(' AND ')}` : ''}`;

function conditionSql(
  { subject, threshold, isNegated, shift }: Condition,
  { types }: Data,
): string {
  const measure = measureOf(subject, threshold?.unit, types);
  const tests = [...measure.where, ...(threshold ? [thresholdSql(threshold, measure)] : [])];
  const day = shift === 0 ? 'date' : `date ${shift > 0 ? '-' : '+'} 1`;
  return `${day} ${isNegated ? 'NOT IN' : 'IN'} (SELECT date ${fromWhere(measure.table, tests)})`;
}

export function daysSql({ period, weekdays }: Scope): string[] {
  return [
    ...(period ? [periodSql('date', period)] : []),
    ...(weekdays ? [`isodow(date) IN (${weekdays.join(', ')})`] : []),
  ];
}

export function rowsSql(plan: Plan, scope: Scope, measure: Measure, data: Data): string {
  const { threshold, near, isIndoor, take, subject } = plan;
  const rows = fromWhere(measure.table, [
    ...measure.where,
    ...daysSql(scope),
    ...scope.conditions.map((condition) => conditionSql(condition, data)),
    ...(threshold ? [thresholdSql(threshold, measure)] : []),
    ...(near ? ['start_lat IS NOT NULL', nearSql(near)] : []),
    ...(isIndoor === undefined ? [] : [`is_indoor = ${isIndoor}`]),
    // Apps sometimes write dates years ahead.
    ...(take || subject.of === 'days' ? [`date <= DATE '${data.today}'`] : []),
  ]);
  if (!take) return rows;
  return `FROM (${rows} ORDER BY ${measure.time}${take.end === 'last' ? ' DESC' : ''} LIMIT ${take.count})`;
}

/** The days on which the plan's test could have been met: those with its metric, or with any data. */
export function knownDaysSql(
  { subject }: Plan,
  scope: Scope,
  measure: Measure,
  { today }: Data,
): string {
  const isPast = scope.period && scope.period.to.toString() <= today;
  const isOwn = subject.of === 'metric' || (subject.of === 'sleep' && subject.figure !== 'nap');
  const [table, where] = isOwn
    ? [measure.table, measure.where]
    : [subject.of === 'sleep' ? 'sleep' : 'daily', []];
  return `(SELECT count(DISTINCT date) ${fromWhere(table, [...where, ...daysSql(scope), ...(isPast ? [] : [`date <= DATE '${today}'`])])})`;
}
