import { VitalsError } from '@vitals/core';
import type { BundledFile } from '../bundle/bundle.ts';
import type { Findings } from '../findings.ts';
import type { RecordedWriter } from '../recorded.ts';
import { Tally } from '../tally.ts';
import { ExportReader } from './export-reader.ts';
import { type Parallelism, parseInParallel } from './parse-in-parallel.ts';
import { addStartPoints, readStartPoints } from './routes.ts';
import { type Chunks, fromRoot, isHealthExport } from './xml/document.ts';
import { XmlTokenizer } from './xml/tokenizer.ts';

const CHUNK_BYTES = 1024 * 1024;

export async function findMainXml(files: BundledFile[]): Promise<BundledFile | undefined> {
  const documents = files.filter(({ name }) => !/\.gpx$/i.test(name));
  const named = documents.filter(({ name }) => /\.xml$|(^|\/)[^./]+$/i.test(name));
  const found: BundledFile[] = [];
  for (const file of documents.length === 1 ? documents : named) {
    if (await isHealthExport(file.read(CHUNK_BYTES))) found.push(file);
  }
  if (found.length > 1) {
    const names = found.map(({ name }) => name).join(', ');
    throw new VitalsError('input', `There are several exports here: ${names}.`, {
      next: 'Import the one that you mean by its own path.',
    });
  }
  return found[0];
}

interface Reading {
  signal: AbortSignal;
  inParallel: Parallelism | undefined;
  onProgress(fraction: number): void;
}

async function parseInOnePiece(chunks: Chunks, writer: RecordedWriter, prologBytes: () => number) {
  const reader = new ExportReader(writer);
  let tokenizer: XmlTokenizer | undefined;
  for await (const chunk of chunks) {
    tokenizer ??= new XmlTokenizer(reader, prologBytes());
    tokenizer.write(chunk);
  }
  tokenizer?.end();
  return reader.rest();
}

export async function readAppleExport(
  xml: BundledFile,
  files: BundledFile[],
  writer: RecordedWriter,
  { signal, onProgress, inParallel }: Reading,
): Promise<Findings> {
  let [prolog, bytes] = ['', 0];
  async function* watched(): Chunks {
    const keepProlog = (text: string) => {
      prolog = text;
    };
    for await (const chunk of fromRoot(xml.read(CHUNK_BYTES), keepProlog)) {
      signal.throwIfAborted();
      bytes += chunk.length;
      onProgress(Math.min(bytes / xml.size, 1));
      yield chunk;
    }
  }
  const startPoints = readStartPoints(files, signal);
  const parts = inParallel
    ? await parseInParallel(watched(), writer, inParallel)
    : [await parseInOnePiece(watched(), writer, () => prolog.length)];

  const [skipped, zones] = [new Tally(), new Tally()];
  for (const part of parts) {
    for (const [reason, count] of part.skipped) skipped.add(reason, count);
    for (const [zone, count] of part.zones) zones.add(zone, count);
  }
  const workouts = parts.flatMap((part) => part.workouts);
  addStartPoints(workouts, await startPoints, skipped);
  await writer.addWorkouts(workouts.map(({ workout }) => workout));
  await writer.addRings([...new Map(parts.flatMap(({ rings }) => rings)).values()]);
  const locale = parts[0]?.locale;

  const electrocardiograms = files.filter(({ name }) => /electrocardiograms\/.+\.csv$/.test(name));
  if (electrocardiograms.length > 0) {
    skipped.add('Electrocardiogram: Vitals has no table for it', electrocardiograms.length);
  }
  const calendar = /@calendar=(?!gregorian)(\w+)/.exec(locale ?? '')?.[1];
  const version = /HealthKit Export Version: (\d+)/.exec(prolog)?.[1];
  return {
    format: `Apple Health export${version ? `, version ${version}` : ''}`,
    exportedAt: parts.findLast((part) => part.exportedAt)?.exportedAt,
    commonestZone: zones.entries()[0]?.[0],
    skipped: skipped.reasons(),
    warnings: calendar ? [`The phone uses the ${calendar} calendar: check the date range.`] : [],
  };
}
