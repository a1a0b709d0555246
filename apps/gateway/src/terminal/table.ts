import Table from 'cli-table3';
import { oneLine } from './output.ts';

function cellOf(value: unknown): Table.Cell {
  if (typeof value === 'number')
    return { content: String(Number(value.toPrecision(12))), hAlign: 'right' };
  if (value === null) return '';
  return oneLine(typeof value === 'string' ? value : JSON.stringify(value));
}

export function renderTable({ columns, rows }: { columns: string[]; rows: unknown[][] }): string {
  if (rows.length === 0) return 'No rows.';
  const table = new Table({
    head: columns.map(oneLine),
    style: { head: [], border: [], compact: true },
  });
  table.push(...rows.map((row) => row.map(cellOf)));
  return table.toString();
}
