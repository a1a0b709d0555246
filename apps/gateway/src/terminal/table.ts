import Table from 'cli-table3';
import { oneLine } from './output.ts';

/** Enough to hide floating-point noise: 0.30000000000000004 shows as 0.3. */
const SIGNIFICANT_DIGITS = 12;
const BAR_WIDTH = 16;
/** With fewer rows, the numbers are easy enough to compare. */
const MIN_ROWS_FOR_BARS = 3;
/** A bar's last character, from none to seven eighths full. */
const PARTIAL_BLOCKS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

function cellOf(value: unknown): Table.Cell {
  if (typeof value === 'number') {
    const rounded = Number(value.toPrecision(SIGNIFICANT_DIGITS));
    return { content: String(rounded), hAlign: 'right' };
  }
  if (value === null) return '';
  return oneLine(typeof value === 'string' ? value : JSON.stringify(value));
}

function barOf(value: number, highest: number): string {
  const eighths = Math.round((8 * BAR_WIDTH * value) / highest);
  return '█'.repeat(Math.floor(eighths / 8)) + PARTIAL_BLOCKS[eighths % 8];
}

function isSeriesRow(row: unknown[]): row is [string, number, ...unknown[]] {
  const [label, value] = row;
  return typeof label === 'string' && typeof value === 'number' && value >= 0;
}

/** One bar for each row, if every row starts with a label and a number that is not negative. */
function barsFor(rows: unknown[][]): string[] | undefined {
  if (rows.length < MIN_ROWS_FOR_BARS || !rows.every(isSeriesRow)) return undefined;
  const values = rows.map(([, value]) => value);
  const highest = Math.max(...values);
  if (highest === 0) return undefined;
  return values.map((value) => barOf(value, highest));
}

export function renderTable({ columns, rows }: { columns: string[]; rows: unknown[][] }): string {
  if (rows.length === 0) return 'No rows.';
  const bars = barsFor(rows);
  const head = columns.map(oneLine);
  if (bars) head.push('');

  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  for (const [index, row] of rows.entries()) {
    const cells = row.map(cellOf);
    if (bars) cells.push(bars[index]);
    table.push(cells);
  }
  return table.toString();
}
