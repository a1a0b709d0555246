// The table of a plan, for the notes that have to look at its figures.
import type { Table } from '../../sandbox/protocol.ts';
import { askedFigures, type Plan } from '../plan.ts';
import type { Query } from '../query.ts';
import type { ColumnInfo } from '../sql/column-info.ts';

export interface Result {
  plan: Plan;
  table: Table;
  columns: ColumnInfo[];
}

/** Runs a further query. */
export type Ask = (query: Query) => Promise<Result>;

/** Those of the first column that is wanted. Without such a column there are none. */
export function cellsOf(
  { table, columns }: Result,
  isWanted: (column: ColumnInfo) => boolean,
): unknown[] {
  const at = columns.findIndex(isWanted);
  return at < 0 ? [] : table.rows.map((row) => row[at]);
}

export const leadFigures = (result: Result): unknown[] =>
  cellsOf(result, ({ role }) => role === 'value');

export const startsIn = (result: Result): unknown[] =>
  cellsOf(result, ({ name }) => name === 'start_date');

/** The date on which the first row's workout began. */
export function firstStartDateIn(result: Result): string {
  const [start] = startsIn(result);
  return String(start).slice(0, 'YYYY-MM-DD'.length);
}

/** One measure over one set of rows, as one figure or one list. */
export const isPlain = ({ plan }: Result): boolean =>
  askedFigures(plan).length === 1 && plan.sides.length === 1 && !plan.groupBy;
