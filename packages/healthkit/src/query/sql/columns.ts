// The columns of an answer: their names, units and roles, and how each is written.
import { conversion, UNCHANGED } from '../../catalog/units.ts';
import { quoteName } from '../../db/quote.ts';
import type { Figure, Plan } from '../plan.ts';
import type { ColumnInfo } from './column-info.ts';

export interface Column extends ColumnInfo {
  /** Its expression in the inner query, in the measure's own unit. */
  sql: string;
  /** Turns that into what the answer shows. */
  shown(sql: string): string;
}

const UNIT_SUFFIXES: Record<string, string> = {
  count: '',
  '%': 'percent',
  'count/min': 'per_min',
  clock: '',
};
/** Any midnight will do, since only the time of day is shown. */
const MIDNIGHT = "TIMESTAMP '2000-01-02'";

const nameOf = (...words: string[]) =>
  words
    .join(' ')
    .trim()
    .replace(/[^\p{L}\p{N}]+/gu, '_');
const unchanged = (sql: string) => sql;

export function plainColumn(
  name: string,
  sql: string,
  role: Column['role'],
  shown = unchanged,
): Column {
  return { name, label: name.replaceAll('_', ' '), unit: null, role, sql, shown };
}

/** A measure's label, or its name where another measure of the plan has the same label. */
export function labelOf({ measure }: Figure, { figures }: Plan): string {
  const twins = figures.filter((other) => other.measure.label === measure.label);
  return twins.length > 1 ? measure.name : measure.label;
}

export interface Statistic {
  sql: string;
  aggregate: string;
  /** The start of the column's name, such as "mean". */
  prefix: string;
  /** A spread or a change. 1 °C more is 1.8 °F more, and bedtimes differ by minutes. */
  isDifference?: boolean;
}

function inUnit(sql: string, from: string, to: string, isDifference: boolean): string {
  if (to === 'clock') return `strftime(${MIDNIGHT} + to_minutes(round(${sql})::BIGINT), '%H:%M')`;
  const { scale, shift } = conversion(from, to) ?? UNCHANGED;
  const scaled = scale === 1 ? sql : `${sql} * ${scale}`;
  return `round(${shift === 0 || isDifference ? scaled : `${scaled} + ${shift}`}, 3)`;
}

/** A figure in its measure's unit, named as in `mean_asleep_hr`. */
export function figureColumn(figure: Figure, plan: Plan, statistic: Statistic): Column {
  const { sql, aggregate, prefix, isDifference = false } = statistic;
  const isOfMinutes = isDifference && figure.unit === 'clock';
  const unit = isOfMinutes ? 'min' : figure.unit;
  const label = `${prefix} ${labelOf(figure, plan)}`.replaceAll('_', ' ').trim();
  const suffix = Object.hasOwn(UNIT_SUFFIXES, unit)
    ? UNIT_SUFFIXES[unit]
    : unit.replace('/', ' per ');
  return {
    name: nameOf(label, suffix ?? ''),
    label,
    unit,
    role: figure.isDetail ? 'detail' : 'value',
    measure: figure.measure.name,
    aggregate,
    sql,
    shown: (inner) => inUnit(inner, isOfMinutes ? unit : figure.measure.unit, unit, isDifference),
  };
}

/** A number of days or rows, which has no unit to convert. */
export function countColumn(
  figure: Figure,
  words: string,
  { sql, aggregate }: Pick<Statistic, 'sql' | 'aggregate'>,
  unit = 'count',
): Column {
  return {
    ...plainColumn(nameOf(words), sql, 'value', (inner) => `round(${inner}, 3)`),
    unit,
    measure: figure.measure.name,
    aggregate,
  };
}

const DIFFERENCES = ['stddev', 'trend', 'change'];

function spokenSql(sql: string, unit: string): string {
  if (unit.includes('/')) {
    const seconds = `round(60 * ${sql})::BIGINT`;
    return `printf('%d:%02d', ${seconds} // 60, ${seconds} % 60)`;
  }
  const minutes = `round(${unit === 'hr' ? `60 * ${sql}` : sql})::BIGINT`;
  return `CASE WHEN ${minutes} < 60 THEN ${minutes} || ' min' ELSE printf('%d h %02d', ${minutes} // 60, ${minutes} % 60) END`;
}

/** A pace or a duration once more, as people say it: "5:55" and "7 h 50". */
export function spokenColumn(column: Column): { info: ColumnInfo; sql: string } | undefined {
  const { name, label, unit, role, measure, aggregate = '' } = column;
  const isTime = unit === 'hr' || unit === 'min' || unit?.startsWith('min/');
  if (!unit || !isTime || role !== 'value' || DIFFERENCES.includes(aggregate)) return undefined;
  const info: ColumnInfo = {
    name: `${name}_text`,
    label,
    unit: null,
    role: 'text',
    measure,
    aggregate,
  };
  return { info, sql: spokenSql(quoteName(name), unit) };
}
