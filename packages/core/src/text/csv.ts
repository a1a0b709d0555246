import { parse } from 'csv-parse/sync';
import { messageOf, VitalsError } from '../errors.ts';
import { decodeText } from './decode.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** Title rows are few, so the search for the header can stop early in a large file. */
const HEADER_WITHIN_LINES = 30;
const HEADER_WITHIN_CHARACTERS = 65_536;

export interface CsvHeader {
  /** The header's line, counted from 0. */
  index: number;
  delimiter: string;
  columns: string[];
}

export interface CsvRow {
  line: number;
  /** By column name, in lower case with `_` for spaces. */
  cells: Record<string, string>;
  /** Whether the row has fewer cells than the header, or filled ones beyond it. */
  isRagged: boolean;
}

export interface CsvTable {
  columns: string[];
  delimiter: string;
  rows: CsvRow[];
}

function columnName(text: string): string {
  return text
    .replaceAll('"', '')
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
}

/** Finds the header under any title rows or `sep=` line, and with it the delimiter. */
export function findCsvHeader(text: string, required: string[]): CsvHeader | undefined {
  const lines = text.slice(0, HEADER_WITHIN_CHARACTERS).split(/\r\n|\r|\n/, HEADER_WITHIN_LINES);
  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = line.split(delimiter).map(columnName);
      if (required.every((name) => columns.includes(name))) return { index, delimiter, columns };
    }
  }
  return undefined;
}

/** `"title,reps"` */
const WRAPPED_HEADER = /^"[^"\n]*,(?:[^"\n]|"")*";*\n/;
/** `"""title"",""reps"""` */
const WRAPPED_QUOTED_HEADER = /^"""(?:[^"\n]|"")*";*\n/;
const WRAPPED_ROW = /^"((?:[^"\n]|"")*)";*$/gm;

/** A spreadsheet that expected another delimiter saves each row as one quoted cell. */
function unwrapRows(text: string): string {
  if (!WRAPPED_HEADER.test(text) && !WRAPPED_QUOTED_HEADER.test(text)) return text;
  return text.replace(WRAPPED_ROW, (_, row: string) => row.replaceAll('""', '"'));
}

function forEachRecord(
  body: string,
  delimiter: string,
  visit: (record: string[], line: number) => void,
): void {
  try {
    parse(body, {
      delimiter,
      trim: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      on_record(record: string[], { lines }) {
        visit(record, lines);
        // Null tells the parser not to keep the record.
        return null;
      },
    });
  } catch (error) {
    throw new VitalsError('input', `The CSV is cut off or damaged: ${messageOf(error)}.`, {
      next: 'Export it again.',
    });
  }
}

/**
 * Reads a CSV file as a spreadsheet may have saved it. Undefined if it lacks a required column.
 * With `onRow`, rows are handed over instead of kept.
 */
export function readCsv(
  bytes: Buffer,
  required: string[],
  onRow?: (row: CsvRow) => void,
): CsvTable | undefined {
  const text = unwrapRows(decodeText(bytes).replace(/\r\n?/g, '\n'));
  const header = findCsvHeader(text, required);
  if (!header) return undefined;

  const { columns, delimiter } = header;
  const headerLines = header.index + 1;
  const body = text.split('\n').slice(headerLines).join('\n');
  const width = columns.findLastIndex(Boolean) + 1;
  const repeatsHeader = (record: string[]) =>
    required.every((name) => columnName(record[columns.indexOf(name)] ?? '') === name);

  const rows: CsvRow[] = [];
  forEachRecord(body, delimiter, (record, line) => {
    if (repeatsHeader(record)) return;
    const row = {
      line: headerLines + line,
      cells: Object.fromEntries(columns.map((name, at) => [name, record[at] ?? ''])),
      isRagged: record.length < width || record.slice(width).some(Boolean),
    };
    if (onRow) onRow(row);
    else rows.push(row);
  });
  return { columns, delimiter, rows };
}
