import { VitalsError } from '@vitals/core';
import type { Exclusion } from '../../catalog/exclusions.ts';
import type { BundledFile, Chunks } from '../bundle/bundle.ts';
import type { Findings } from '../findings.ts';
import type { RecordSink, Rings } from '../recorded.ts';
import type { RecordedWriter } from '../recorded-writer.ts';
import { Tally } from '../tally.ts';
import { isClinicalFile, recordClinicalFiles } from './clinical/clinical-files.ts';
import { partsOf } from './export-parts.ts';
import { ExportReader, type ParseResult } from './export-reader.ts';
import { type Parallelism, parseInParallel } from './parse-in-parallel.ts';
import { isRoute, recordWorkouts } from './routes.ts';
import { isHealthExport, openDocument } from './xml/document.ts';
import { XmlTokenizer } from './xml/tokenizer.ts';

const CHUNK_BYTES = 1024 * 1024;
/** In some languages, the phone gives the main XML no extension. */
const XML_OR_NO_EXTENSION = /\.xml$|(^|\/)[^./]+$/i;

export interface AppleImportOptions {
  signal: AbortSignal;
  exclude?: readonly Exclusion[];
  /** Without it, the XML is parsed on this thread. */
  inParallel: Parallelism | undefined;
  onProgress(fraction: number): void;
}

export async function findMainXml(files: BundledFile[]): Promise<BundledFile | undefined> {
  const documents = files.filter((file) => !isRoute(file) && !isClinicalFile(file));
  const isAlone = documents.length === 1;
  const candidates = documents.filter(({ name }) => isAlone || XML_OR_NO_EXTENSION.test(name));
  const exports: BundledFile[] = [];
  for (const file of candidates) {
    if (await isHealthExport(file.read(CHUNK_BYTES))) exports.push(file);
  }
  if (exports.length > 1) {
    const names = exports.map(({ name }) => name).join(', ');
    throw new VitalsError('input', `There are several exports here: ${names}.`, {
      next: 'Import the one that you mean by its own path.',
    });
  }
  return exports[0];
}

/** Passes the chunks on, reports how far they have come, and stops when cancelled. */
async function* withProgress(chunks: Chunks, size: number, options: AppleImportOptions): Chunks {
  let bytesRead = 0;
  for await (const chunk of chunks) {
    options.signal.throwIfAborted();
    bytesRead += chunk.length;
    options.onProgress(Math.min(bytesRead / size, 1));
    yield chunk;
  }
}

async function parseInOnePiece(
  chunks: Chunks,
  sink: RecordSink,
  offset: number,
): Promise<ParseResult> {
  const reader = new ExportReader(sink);
  const tokenizer = new XmlTokenizer(reader, offset);
  for await (const chunk of chunks) tokenizer.write(chunk);
  tokenizer.end();
  return reader.result();
}

/** Joins the results of a file's segments, which come in the file's order. */
function mergeResults(results: ParseResult[]): ParseResult {
  const skipped = new Tally();
  const zones = new Tally();
  for (const result of results) {
    skipped.addEntries(result.skipped);
    zones.addEntries(result.zones);
  }
  return {
    workouts: results.flatMap((result) => result.workouts),
    rings: results.flatMap((result) => result.rings),
    beatLists: results.flatMap((result) => result.beatLists),
    locale: results[0]?.locale,
    exportedAt: results.findLast((result) => result.exportedAt)?.exportedAt,
    exportOffset: results.findLast((result) => result.exportedAt)?.exportOffset,
    person: results.find((result) => result.person)?.person,
    birthDate: results.find((result) => result.birthDate)?.birthDate,
    clinicalRecords: results.flatMap((result) => result.clinicalRecords),
    skipped: skipped.entries(),
    zones: zones.entries(),
  };
}

function lastOfEachDay(rings: Rings[]): Rings[] {
  const byDate = new Map(rings.map((day) => [day.date, day]));
  return [...byDate.values()];
}

function formatName(prolog: string): string {
  const version = /HealthKit Export Version: (\d+)/.exec(prolog)?.[1];
  return version ? `Apple Health export, version ${version}` : 'Apple Health export';
}

/** With a locale such as `th_TH@calendar=buddhist`, the years may not be Gregorian. */
function calendarWarnings(locale = ''): string[] {
  const calendar = /@calendar=(?!gregorian)(\w+)/.exec(locale)?.[1];
  return calendar ? [`The phone uses the ${calendar} calendar: check the date range.`] : [];
}

export async function readAppleExport(
  xml: BundledFile,
  files: BundledFile[],
  writer: RecordedWriter,
  options: AppleImportOptions,
): Promise<Findings> {
  const { exclude = [] } = options;
  const skipsRoutes = exclude.includes('routes');
  const { prolog, body } = await openDocument(xml.read(CHUNK_BYTES));
  const chunks = withProgress(body, xml.size, options);
  const parsed = options.inParallel
    ? mergeResults(await parseInParallel(chunks, writer, options.inParallel))
    : await parseInOnePiece(chunks, writer, prolog.length);

  const routeFaults = await recordWorkouts(parsed.workouts, files, writer, {
    ...options,
    skipsRoutes,
  });
  await writer.addRings(lastOfEachDay(parsed.rings));
  await writer.addBeatLists(parsed.beatLists);

  const skipped = new Tally();
  skipped.addEntries(parsed.skipped);
  skipped.addEntries(routeFaults?.skipped.entries() ?? []);
  const clinical = await recordClinicalFiles(writer.connection, {
    xml,
    files,
    listed: parsed.clinicalRecords,
    birthDate: parsed.birthDate,
    exclude,
    signal: options.signal,
  });
  const lacksRoutes = routeFaults !== undefined && routeFaults.count > 0;
  return {
    format: formatName(prolog),
    exportedAt: parsed.exportedAt,
    exportOffset: parsed.exportOffset,
    person: parsed.person,
    commonestZone: parsed.zones[0]?.[0],
    parts: partsOf(exclude, lacksRoutes ? ['routes', ...clinical.unread] : clinical.unread),
    skipped: [...skipped.reasons(), ...clinical.skipped],
    warnings: calendarWarnings(parsed.locale),
  };
}
