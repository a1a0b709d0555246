// Finds the exporting apps' formats by content, and reads them.
import { posix } from 'node:path';
import { decodeText, findCsvHeader, VitalsError } from '@vitals/core';
import { ANY_WORKOUT } from '../catalog/types.ts';
import { readAutoExport } from './auto-export/auto-export.ts';
import { findMetricsHeader } from './auto-export/csv/header.ts';
import { readMetricsCsv } from './auto-export/csv/metrics-csv.ts';
import type { BundledFile } from './bundle/bundle.ts';
import { readWhole } from './bundle/read-whole.ts';
import type { Delivery, Unread } from './delivery.ts';
import { SIMPLE_CSV_COLUMNS, SimpleCsvReader } from './simple-csv/simple-csv.ts';

/** A format that we recognise and do not read. */
interface Foreign {
  what: string;
  next: string;
  /** The type whose answers lack what the file holds. */
  type: string | null;
}

const STRONG: Foreign = {
  what: 'a CSV of the Strong app',
  next: 'Hevy can import it, and Vitals reads Hevy.',
  type: null,
};
const WORKOUT_CSV: Foreign = {
  what: "Health Auto Export's CSV of workouts",
  next: 'Export the workouts as JSON.',
  type: ANY_WORKOUT,
};
const OTHER_CSV: Foreign = {
  what: 'a Health Auto Export CSV with translated or unknown columns',
  next: 'Export it as JSON.',
  type: null,
};

const STRONG_COLUMNS = ['workout_name', 'exercise_name', 'set_order'];
const WORKOUT_COLUMNS = [
  ['workout_type', 'start', 'end'],
  ['type', 'start', 'end', 'duration'],
];
/** `Outdoor Run-Step Count-20250601_080000.csv`, whose columns would pass for a day's metrics. */
const WORKOUT_FILE = /^(Workouts-\d{8}_.*|(?!Health).+-\D+-\d{8}_\d{6})\.csv$/;
const DATE_COLUMNS = [
  'date/time',
  'datum/uhrzeit',
  'date/heure',
  'fecha/hora',
  'data/hora',
  'data/ora',
  'datum/tijd',
  '日付/時間',
  '日期/时间',
  '日期/時間',
];

type Format = 'simple-csv' | 'json' | 'metrics-csv' | Foreign;

function formatOf(name: string, head: string, isAlone: boolean): Format | undefined {
  const has = (columns: string[]) => findCsvHeader(head, columns) !== undefined;
  const jsonStart = isAlone ? /^\s*\{/ : /^\s*\{\s*"data"/;
  if (has(SIMPLE_CSV_COLUMNS)) return 'simple-csv';
  if (jsonStart.test(head)) return 'json';
  if (has(STRONG_COLUMNS)) return STRONG;
  if (WORKOUT_FILE.test(name) || WORKOUT_COLUMNS.some(has)) return WORKOUT_CSV;
  if (findMetricsHeader(head)) return 'metrics-csv';
  const isOfApp =
    /^HealthAutoExport.*\.csv$/.test(name) || DATE_COLUMNS.some((date) => has([date]));
  return isOfApp ? OTHER_CSV : undefined;
}

function refuseNearMiss(head: string): void {
  const missing = SIMPLE_CSV_COLUMNS.filter((name) => !findCsvHeader(head, [name]));
  if (missing.length === 1) {
    throw new VitalsError('input', `This Simple Health Export CSV has no column ${missing[0]}.`, {
      next: 'Export it again, and leave its header as it is.',
    });
  }
}

/** In order of name. Among other files, only those with a fitting name and start are taken for data. */
async function sortByFormat(files: BundledFile[]) {
  const found: { file: BundledFile; format: Format }[] = [];
  const isAlone = files.length === 1;
  const candidates = files.filter(({ name }) => isAlone || /\.(csv|tsv|txt|json)$/i.test(name));
  for (const file of candidates.sort((a, b) => a.name.localeCompare(b.name))) {
    const head = decodeText(await file.head());
    const format = formatOf(posix.basename(file.name), head, isAlone);
    if (format) found.push({ file, format });
    else if (isAlone) refuseNearMiss(head);
  }
  return found;
}

/** Reads a file, and names it in any error. */
async function readFile<Result>(file: BundledFile, read: (bytes: Buffer) => Result) {
  const bytes = await readWhole(file);
  try {
    return read(bytes);
  } catch (error) {
    if (!(error instanceof VitalsError)) throw error;
    throw new VitalsError(error.kind, `${file.name}: ${error.message}`, error);
  }
}

interface ForeignFile extends Foreign {
  name: string;
}

function asUnread({ name, what, next, type }: ForeignFile): Unread {
  const reason = `A file is ${what}, which Vitals does not read. ${next}`;
  return { reason, type, date: null, given: JSON.stringify({ file: name }) };
}

/**
 * One delivery for all of Simple Health Export's files, then one for each of Health Auto Export's.
 * Empty where the files hold nothing that we know.
 */
export async function readDeliveries(files: BundledFile[]): Promise<Delivery[]> {
  let simpleCsv: SimpleCsvReader | undefined;
  const deliveries: Delivery[] = [];
  const foreign: ForeignFile[] = [];
  for (const { file, format } of await sortByFormat(files)) {
    if (format === 'json') deliveries.push(await readFile(file, readAutoExport));
    else if (format === 'metrics-csv') deliveries.push(await readFile(file, readMetricsCsv));
    else if (format === 'simple-csv') {
      simpleCsv ??= new SimpleCsvReader();
      await readFile(file, (bytes) => simpleCsv?.read(file.name, bytes));
    } else foreign.push({ ...format, name: file.name });
  }
  if (simpleCsv) deliveries.unshift(simpleCsv.delivery);

  const [first] = deliveries;
  for (const file of foreign) {
    if (!first) {
      const message = `${file.name} is ${file.what}, which Vitals does not read.`;
      throw new VitalsError('input', message, { next: file.next });
    }
    first.unread.push(asUnread(file));
  }
  return deliveries;
}
