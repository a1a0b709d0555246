// The columns of an answer: their names, units and roles, and how each is written.
import { conversion, UNCHANGED } from '../../catalog/units.ts';
import { isOfEvents } from '../measures/measure.ts';
import { asRead, type Figure, type Part } from '../plan.ts';
import type { ColumnInfo } from './column-info.ts';

export interface Column extends ColumnInfo {
  /** Its expression, in the measure's own unit. */
  sql: string;
  /** Turns that into what the answer shows. */
  shown(sql: string): string;
  /** A spread or a change. 1 °C more is 1.8 °F more, and bedtimes differ by minutes. */
  isDifference?: boolean;
}

/** One side of an answer. */
export interface Select {
  columns: Column[];
  /** All that follows the columns. */
  clauses: string;
}

export const DECIMALS = 3;
const UNIT_SUFFIXES = new Map([
  ['count', ''],
  ['%', 'percent'],
  ['count/min', 'per_min'],
  ['clock', ''],
]);
/** Any midnight will do, since only the time of day is shown. */
const MIDNIGHT = "TIMESTAMP '2000-01-02'";

const nameOf = (words: string) => words.trim().replace(/[^\p{L}\p{N}]+/gu, '_');
const unchanged = (sql: string) => sql;
const rounded = (sql: string) => `round(${sql}, ${DECIMALS})`;

export function plainColumn(
  words: string,
  sql: string,
  role: Column['role'],
  shown = unchanged,
): Column {
  const name = nameOf(words);
  return { name, label: name.replaceAll('_', ' '), unit: null, role, sql, shown };
}

/** A measure's label, or its name where another measure of the plan has the same label. */
export function labelOf({ plan, figure: { measure } }: Part): string {
  const twins = plan.figures.filter((other) => other.measure.label === measure.label);
  return twins.length > 1 ? measure.name : measure.label;
}

/** The name of the column that says when a row was. */
export function timeColumnOf(figure: Figure): string {
  const { row } = asRead(figure).table;
  if (row === 'question' || row === 'attempt') return 'timestamp';
  return row === 'reading' || isOfEvents(figure.measure) ? 'start_date' : 'date';
}

export interface Statistic {
  sql: string;
  aggregate: string;
  /** The start of the column's name, such as "mean". */
  prefix: string;
  isDifference?: boolean;
}

function inUnit(sql: string, from: string, to: string, isDifference: boolean): string {
  if (to === 'clock') return `strftime(${MIDNIGHT} + to_minutes(round(${sql})::BIGINT), '%H:%M')`;
  const { scale, shift } = conversion(from, to) ?? UNCHANGED;
  const scaled = scale === 1 ? sql : `${sql} * ${scale}::DOUBLE`;
  return rounded(shift === 0 || isDifference ? scaled : `${scaled} + ${shift}`);
}

/** A figure in the unit of the answer, named as in `mean_asleep_hr`. */
export function figureColumn(part: Part, statistic: Statistic): Column {
  const { figure } = part;
  const { sql, aggregate, prefix, isDifference = false } = statistic;
  const isOfMinutes = isDifference && figure.unit === 'clock';
  const storedUnit = isOfMinutes ? 'min' : figure.measure.unit;
  const unit = isOfMinutes ? 'min' : figure.unit;
  const label = `${prefix} ${labelOf(part)}`.replaceAll('_', ' ').trim();
  const suffix = UNIT_SUFFIXES.get(unit) ?? unit.replace('/', ' per ');
  return {
    name: nameOf(`${label} ${suffix}`),
    label,
    unit,
    role: figure.isDetail ? 'detail' : 'value',
    measure: figure.measure.name,
    aggregate,
    sql,
    shown: (inner) => inUnit(inner, storedUnit, unit, isDifference),
    isDifference,
  };
}

/** A number of days or rows, which has no unit to convert. */
export function countColumn(
  { measure }: Figure,
  words: string,
  { sql, aggregate }: Pick<Statistic, 'sql' | 'aggregate'>,
  unit = 'count',
): Column {
  return { ...plainColumn(words, sql, 'value', rounded), unit, measure: measure.name, aggregate };
}

/** ORDER BY would take a column of the answer for the rows' column of that name. */
const RESERVED_NAMES = ['key', 'time', 'value', 'high', 'low'];

/** Numbers a name that comes again, as in `date_2`. A type from a CSV can have any name. */
export function withDistinctNames(columns: Column[]): Column[] {
  const taken = new Set(RESERVED_NAMES);
  return columns.map((column) => {
    let { name } = column;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${column.name}_${number}`;
    taken.add(name.toLowerCase());
    return { ...column, name };
  });
}
