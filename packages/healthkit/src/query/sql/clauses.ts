// Small pieces of SQL that several files need.
import { quoteText } from '../../db/quote.ts';
import type { Measure } from '../measures/measure.ts';
import type { Choice } from '../plan.ts';

export function fromWhere(table: string, tests: string[]): string {
  return tests.length === 0 ? `FROM ${table}` : `FROM ${table} WHERE ${tests.join(' AND ')}`;
}

/** An aggregate call over the rows that pass the tests. */
export function filtered(call: string, tests: string[]): string {
  return tests.length === 0 ? call : `${call} FILTER (${tests.join(' AND ')})`;
}

/** A column without an expression is left out. */
export function columnList(columns: Record<string, string | undefined>): string {
  const items = Object.entries(columns).flatMap(([name, sql]) => {
    if (sql === undefined) return [];
    return sql === name ? name : `${sql} AS ${name}`;
  });
  return items.join(', ');
}

export const dateSql = (date: string): string => `DATE '${date}'`;

export const exceptDays = (days: string[]): string[] =>
  days.map((day) => `date <> ${dateSql(day)}`);

function oneOf(sql: string | undefined, values: string[]): string[] {
  return sql && values.length > 0 ? [`${sql} IN (${values.map(quoteText).join(', ')})`] : [];
}

/** A choice applies to the tables that have its dimension. */
export function choiceTests({ table: { dimensions = {} } }: Measure, choice: Choice): string[] {
  return [
    ...oneOf(dimensions.activity, choice.activities),
    ...oneOf(dimensions.exercise, choice.exercises),
    ...oneOf(dimensions.muscle_group, choice.muscleGroups),
  ];
}

/** A row that lacks what the test needs is possible. */
export const impossibleSql = ({ isPossible }: Measure): string | undefined =>
  isPossible && `(${isPossible}) IS false`;

/** An expression of a measure, with null for an impossible row. */
export function ifPossible(sql: string, { isPossible }: Measure): string {
  return isPossible ? `CASE WHEN (${isPossible}) IS NOT false THEN ${sql} END` : sql;
}

export const valueSql = (measure: Measure): string =>
  measure.ignoresImpossible ? ifPossible(measure.value, measure) : measure.value;

/** The pieces are written over several lines, to be read. Text in quotes keeps its spaces. */
export const onOneLine = (sql: string): string =>
  sql.replace(/('[^']*'|"[^"]*")|\s{2,}/g, (_, quoted?: string) => quoted ?? ' ');
