// An analysis in the shape of any other answer.
import type { Chart } from '@vitals/core';
import type { ColumnInfo } from '../../query/sql/column-info.ts';
import { type Result, resultOf } from '../answer.ts';

export interface Analysed extends Result {
  chart?: Chart | undefined;
}

type Cell = string | number | null | undefined;
export type Field<Row> = [
  name: string,
  role: ColumnInfo['role'],
  cell: (row: Row) => Cell,
  unit?: string | undefined,
];

/** A column that no row has a cell for is left out. */
export function tableOf<Row>(rows: Row[], fields: Field<Row>[], notes: string[]): Result {
  const shown = fields.filter(([, , cell]) => rows.some((row) => cell(row) !== undefined));
  const table = {
    columns: shown.map(([name]) => name),
    rows: rows.map((row) => shown.map(([, , cell]) => cell(row) ?? null)),
    truncated: false,
  };
  const column_info = shown.map(([name, role, , unit = null]) => ({
    name,
    label: name.replaceAll('_', ' '),
    unit,
    role,
  }));
  return { ...resultOf(table, notes), column_info };
}
