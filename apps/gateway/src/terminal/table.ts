import Table from 'cli-table3';
import { oneLine } from './output.ts';

function cellOf(value: unknown): Table.Cell {
  if (typeof value === 'number')
    return { content: String(Number(value.toPrecision(12))), hAlign: 'right' };
  if (value === null) return '';
  return oneLine(typeof value === 'string' ? value : JSON.stringify(value));
}

const BAR_CELLS = 16;

/** Bars for a series: a label and then a number, none of them negative. */
function barsFor(rows: unknown[][]): string[] | undefined {
  const values = rows.map(([label, value]) =>
    typeof label === 'string' && typeof value === 'number' && value >= 0 ? value : Number.NaN,
  );
  const highest = Math.max(...values);
  if (rows.length < 3 || !(highest > 0)) return undefined;
  return values.map((value) => {
    const eighths = Math.round((8 * BAR_CELLS * value) / highest);
    return '█'.repeat(eighths >> 3) + ' ▏▎▍▌▋▊▉'.charAt(eighths % 8).trim();
  });
}

export function renderTable({ columns, rows }: { columns: string[]; rows: unknown[][] }): string {
  if (rows.length === 0) return 'No rows.';
  const bars = barsFor(rows);
  const table = new Table({
    head: [...columns.map(oneLine), ...(bars ? [''] : [])],
    style: { head: [], border: [], compact: true },
  });
  table.push(...rows.map((row, at) => [...row.map(cellOf), ...(bars?.slice(at, at + 1) ?? [])]));
  return table.toString();
}
