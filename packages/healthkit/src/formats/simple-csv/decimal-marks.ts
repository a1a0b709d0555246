import { type CsvRow, type DecimalMark, normalizeNumber, readCsv } from '@vitals/core';

/** `1,234` and `1.234` can each be a little over one, or over a thousand. */
const AMBIGUOUS = /^-?[1-9]\d{0,2}([.,])\d{3}$/;
/** `1.234,5`, `1 234,5` and `1,234,567`. */
const GROUPED = /^-?\d+([., '])[\d., ']*([.,])\d+$/;
/** `2 000` */
const SPACED = /^-?\d{1,3}([ ']\d{3})+$/;
const DECIMAL = /^-?\d*([.,])\d+$/;

/** Spreadsheets group thousands with no-break spaces. */
const plainValue = ({ cells }: CsvRow) => (cells.value ?? '').normalize('NFKC');

const markIn = (pattern: RegExp, value: string) => pattern.exec(value)?.[1];

/** The decimal mark that a value shows beyond doubt. */
function clearMark(value: string): string | undefined {
  const [, first, last] = GROUPED.exec(value) ?? [];
  if (first === undefined) return markIn(DECIMAL, value);
  if (first !== last) return last;
  return first === ',' ? '.' : ',';
}

interface Evidence {
  clear: Set<string | undefined>;
  doubtful: Set<string | undefined>;
  delimiter: string | undefined;
}

function markOfFile({ clear, doubtful, delimiter }: Evidence): DecimalMark | undefined {
  if (clear.has(',') && clear.has('.')) return undefined;
  if (clear.has(',')) return ',';
  if (clear.has('.')) return '.';
  // Spreadsheets delimit with semicolons where the comma is taken for decimals.
  if (delimiter === ';' && doubtful.has(',')) return ',';
  return doubtful.has('.') ? '.' : undefined;
}

function withDecimalMark(row: CsvRow, mark: DecimalMark): CsvRow {
  const value = normalizeNumber(plainValue(row), mark);
  return { ...row, cells: { ...row.cells, value } };
}

/**
 * Hands over each row. One with a value such as `1,234` waits for the rest of the file to show what
 * the mark means. If nothing does, the value stays as it is, and a comma makes it unreadable.
 */
export function forEachRow(bytes: Buffer, columns: string[], visit: (row: CsvRow) => void): void {
  const waiting: CsvRow[] = [];
  const clear = new Set<string | undefined>();
  const doubtful = new Set<string | undefined>();
  const table = readCsv(bytes, columns, (row) => {
    const value = plainValue(row);
    const doubtfulMark = markIn(AMBIGUOUS, value);
    if (doubtfulMark) doubtful.add(doubtfulMark);
    else clear.add(clearMark(value));
    if (doubtfulMark || GROUPED.test(value)) waiting.push(row);
    else if (SPACED.test(value)) visit(withDecimalMark(row, '.'));
    else visit(row);
  });
  const mark = markOfFile({ clear, doubtful, delimiter: table?.delimiter });
  for (const row of waiting) visit(mark ? withDecimalMark(row, mark) : row);
}
