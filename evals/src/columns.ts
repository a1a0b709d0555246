// What each column of a reply holds: as `column_info` says, or else as its name and cells suggest.
import * as z from 'zod';
import { numberOf } from './cells.ts';
import type { Aggregate } from './question.ts';
import type { Unit } from './units.ts';

export const columnInfoSchema = z.object({
  name: z.string(),
  label: z.string(),
  unit: z.string().nullable(),
  role: z.enum(['key', 'value', 'detail', 'text']),
  measure: z.string().optional(),
  aggregate: z.string().optional(),
});

type ColumnInfo = z.output<typeof columnInfoSchema>;

export interface Reply {
  success: boolean;
  columns: string[];
  column_info?: ColumnInfo[] | undefined;
  rows: unknown[][];
}

export interface Column extends ColumnInfo {
  cells: unknown[];
  /** Whether the reply has no `column_info`, so that a unit of null may only be unstated. */
  isGuessed: boolean;
}

/** These are keys even where they hold numbers. */
const KEY_NAME = /^(date|day|week|month|year|weekday|hour|rank|day_of_week)$/;
const TWELVE_HOUR_CLOCK = /^\d\d?:\d\d\s*[ap]m$/i;

/** By the start of a name, as in `mean_step_count` or `avg(value)`. */
const AGGREGATE_NAMES: [start: RegExp, aggregate: Aggregate][] = [
  [/^(total|sum)\b/, 'total'],
  [/^(mean|avg|average)\b/, 'mean'],
  [/^median\b/, 'median'],
  [/^(min|lowest)\b/, 'min'],
  [/^(max|highest)\b/, 'max'],
  [/^(spread|stddev)\b/, 'stddev'],
  [/^count\b/, 'count'],
  [/^days$/, 'days'],
  [/^(percent|share)\b/, 'share'],
  [/^(latest|last)\b/, 'latest'],
  [/^(trend|slope)\b/, 'trend'],
  [/^change\b/, 'change'],
];

/** By the end of a name. The first that fits counts. */
const UNIT_NAMES: [end: RegExp, unit: Unit][] = [
  [/\bml per min kg$/, 'mL/min·kg'],
  [/\bper (mi|mile)$/, 'min/mi'],
  [/\bper km$/, 'min/km'],
  [/\b(mi per hr|mph)$/, 'mi/hr'],
  [/\b(km per hr|kmh)$/, 'km/hr'],
  [/\b(per min|bpm|(avg|mean|max|min|resting) hr)$/, 'count/min'],
  [/\b(percent|pct)\b/, '%'],
  [/\bkm$/, 'km'],
  [/\b(mi|miles)$/, 'mi'],
  [/\b(m|meters|metres)$/, 'm'],
  [/\b(yd|yards)$/, 'yd'],
  [/\bkg$/, 'kg'],
  [/\b(g|grams)$/, 'g'],
  [/\bmg$/, 'mg'],
  [/\b(lb|lbs|pounds)$/, 'lb'],
  [/\b(st|stone)$/, 'st'],
  [/\b(hr|hours)$/, 'hr'],
  [/\b(min|minutes)$/, 'min'],
  [/\b(s|sec|seconds)$/, 's'],
  [/\bms$/, 'ms'],
  [/\b(l|liters|litres)$/, 'L'],
  [/\bml$/, 'mL'],
  [/\bfl oz( us)?$/, 'fl_oz_us'],
  [/\bkcal$/, 'kcal'],
  [/\bkj$/, 'kJ'],
  [/\bmmhg$/, 'mmHg'],
  [/\bdegc$/, 'degC'],
  [/\bdegf$/, 'degF'],
];

const isFigure = (cell: unknown) =>
  cell === null || numberOf(cell) !== undefined || TWELVE_HOUR_CLOCK.test(String(cell));

function guessInfo(name: string, cells: unknown[]): ColumnInfo {
  const words = name.toLowerCase().replaceAll('_', ' ');
  const isValue = !KEY_NAME.test(name.toLowerCase()) && cells.every(isFigure);
  return {
    name,
    label: words,
    role: isValue ? 'value' : 'key',
    unit: UNIT_NAMES.find(([end]) => end.test(words))?.[1] ?? null,
    aggregate: AGGREGATE_NAMES.find(([start]) => start.test(words))?.[1],
  };
}

export function columnsOf({ columns, column_info, rows }: Reply): Column[] {
  if (column_info && column_info.map(({ name }) => name).join() !== columns.join()) {
    throw new Error(`column_info does not describe the columns ${columns.join(', ')}.`);
  }
  return columns.map((name, index) => {
    const cells = rows.map((row) => row[index]);
    const info = column_info?.[index];
    return { ...(info ?? guessInfo(name, cells)), cells, isGuessed: !info };
  });
}

export const valueColumns = (columns: Column[]) => columns.filter(({ role }) => role === 'value');

/** The columns that say which day, group or side a row is about. */
export const labelColumns = (columns: Column[]) =>
  columns.filter(({ role }) => role === 'key' || role === 'detail');

/** Where an answer may stand: the first column of values, or a later one with the right aggregate. */
export const answerColumns = (columns: Column[], aggregate: Aggregate | undefined) =>
  valueColumns(columns).filter(
    (column, index) => index === 0 || (aggregate !== undefined && column.aggregate === aggregate),
  );
