import { posix } from 'node:path';
import {
  type CsvRow,
  type DecimalMark,
  hasAmbiguousComma,
  normalizeNumber,
  readCsv,
  VitalsError,
} from '@vitals/core';
import type { BundledFile } from '../bundle/bundle.ts';
import { readWhole } from '../bundle/read-whole.ts';
import type { Findings } from '../findings.ts';
import type { RecordedWorkout, RowSink } from '../recorded.ts';
import { SampleWriter } from '../samples.ts';
import { Tally } from '../tally.ts';
import { type ParsedRow, parseRow } from './row.ts';

export const SIMPLE_CSV_COLUMNS = ['sourcename', 'startdate', 'enddate'];

function withDecimalMark(row: CsvRow, mark: DecimalMark): CsvRow {
  const value = normalizeNumber(row.cells.value ?? '', mark);
  return { ...row, cells: { ...row.cells, value } };
}

/**
 * Hands over each row. One with a value such as `1,234` waits for the rest of the file to show what
 * the comma means. If nothing does, the value stays as it is, and is refused as unreadable.
 */
function forEachRow(bytes: Buffer, visit: (row: CsvRow) => void): void {
  const ambiguousRows: CsvRow[] = [];
  let mark: DecimalMark | undefined;
  const table = readCsv(bytes, SIMPLE_CSV_COLUMNS, (row) => {
    const value = row.cells.value ?? '';
    if (/\d\.\d/.test(value)) mark = '.';
    if (hasAmbiguousComma(value)) ambiguousRows.push(row);
    else visit(row);
  });
  if (table?.delimiter === ';') mark ??= ',';
  for (const row of ambiguousRows) visit(mark ? withDecimalMark(row, mark) : row);
}

async function parseFile(file: BundledFile, store: (row: ParsedRow) => void): Promise<void> {
  // A name such as `HKQuantityTypeIdentifierStepCount_2025-03-10.csv` gives the type.
  const fileIdentifier = /HK[A-Za-z\d]+/.exec(posix.basename(file.name))?.[0] ?? '';
  try {
    forEachRow(await readWhole(file), (row) => store(parseRow(row, fileIdentifier)));
  } catch (error) {
    if (!(error instanceof VitalsError)) throw error;
    throw new VitalsError('input', `${file.name}: ${error.message}`, error);
  }
}

/** Simple Health Export's CSV files: one for each type, with raw samples. */
export async function readSimpleCsv(files: BundledFile[], writer: RowSink): Promise<Findings> {
  const samples = new SampleWriter(writer);
  const workouts: RecordedWorkout[] = [];
  const skipped = new Tally();

  function store(row: ParsedRow): void {
    if (row.kind === 'skipped') skipped.add(`Row: ${row.reason}`);
    else if (row.kind === 'workout') workouts.push(row.workout);
    else samples.add(row.series, row.value, row.start, row.end, row.metadata);
  }

  for (const file of files) await parseFile(file, store);
  await writer.addWorkouts(workouts);
  return { format: 'Simple Health Export CSV', skipped: skipped.reasons(), warnings: [] };
}
