import { parse } from 'csv-parse/sync';
import { messageOf, VitalsError } from '../errors.ts';
import { decodeText } from './text.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 30;

export interface CsvRow {
  line: number;
  /** By column name, in lower case with `_` for spaces. */
  cells: Record<string, string>;
  /** Whether the row has fewer cells than the header, or filled ones beyond it. */
  isRagged: boolean;
}

const columnName = (text: string) =>
  text
    .replaceAll('"', '')
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');

/** Finds the header under any title rows or `sep=` line, and with it the delimiter. */
export function findCsvHeader(text: string, required: string[]) {
  const lines = text.slice(0, 65_536).split(/\r\n|\r|\n/, HEADER_WITHIN_LINES);
  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = line.split(delimiter).map(columnName);
      if (required.every((name) => columns.includes(name))) return { index, delimiter, columns };
    }
  }
  return undefined;
}

/** A spreadsheet that expected another delimiter saves each row as one quoted cell. */
function unwrapRows(text: string): string {
  const isWrapped =
    /^"[^"\n]*,(?:[^"\n]|"")*";*\n/.test(text) || /^"""(?:[^"\n]|"")*";*\n/.test(text);
  return isWrapped
    ? text.replace(/^"((?:[^"\n]|"")*)";*$/gm, (_, row: string) => row.replaceAll('""', '"'))
    : text;
}

/** Reads a CSV file as a spreadsheet may have saved it. Undefined if it lacks a required column.
 * With `each`, rows are handed over instead of kept. */
export function readCsv(bytes: Buffer, required: string[], each?: (row: CsvRow) => void) {
  const text = unwrapRows(decodeText(bytes).replace(/\r\n?/g, '\n'));
  const header = findCsvHeader(text, required);
  if (!header) return undefined;
  const { index, delimiter, columns } = header;
  const width = columns.findLastIndex(Boolean) + 1;
  const rows: CsvRow[] = [];
  try {
    parse(
      text
        .split('\n')
        .slice(index + 1)
        .join('\n'),
      {
        delimiter,
        trim: true,
        relax_column_count: true,
        relax_quotes: true,
        skip_records_with_empty_values: true,
        on_record(record: string[], { lines }) {
          const isRepeatedHeader = required.every(
            (name) => columnName(record[columns.indexOf(name)] ?? '') === name,
          );
          if (isRepeatedHeader) return null;
          (each ?? rows.push.bind(rows))({
            line: lines + index + 1,
            cells: Object.fromEntries(columns.map((name, at) => [name, record[at] ?? ''])),
            isRagged: record.length < width || record.slice(width).some(Boolean),
          });
          return null;
        },
      },
    );
  } catch (error) {
    throw new VitalsError('input', `The CSV is cut off or damaged: ${messageOf(error)}.`, {
      next: 'Export it again.',
    });
  }
  return { columns, delimiter, rows };
}

/**
 * A reader for a file's numbers. `1,234` alone is ambiguous, so the decimal mark is judged from all
 * of `cells`, or else from the delimiter. An empty cell is null, and an unreadable one NaN.
 */
export function numberReader(
  cells: string[],
  delimiter: string,
): (cell: string | undefined) => number | null {
  const shows = (mark: string) => {
    const decimals = new RegExp(`[${mark}](\\d{1,2}|\\d{4,})$|^-?0[${mark}]`);
    return cells.some((cell) => decimals.test(cell));
  };
  const isComma =
    shows(',') || (!shows('.') && delimiter === ';' && cells.some((cell) => cell.includes(',')));
  const grouped = isComma
    ? /^-?[1-9]\d{0,2}([. ']\d{3})+(,\d+)?$/
    : /^-?[1-9]\d{0,2}([, ']\d{3})+(\.\d+)?$/;
  return (cell) => {
    let text = (cell ?? '').normalize('NFKC').trim();
    if (/^(|-|n\/?a|null|nan|none)$/i.test(text)) return null;
    if (grouped.test(text)) text = text.replace(isComma ? /[. ']/g : /[, ']/g, '');
    if (isComma) text = text.replace(',', '.');
    return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i.test(text) ? Number(text) : Number.NaN;
  };
}
