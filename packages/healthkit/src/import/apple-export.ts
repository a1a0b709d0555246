import { VitalsError } from '@vitals/core';
import type { Findings } from '../store/build.ts';
import type { RecordedWriter } from '../store/recorded.ts';
import type { BundledFile } from './bundle.ts';
import { ExportReader } from './export-reader.ts';
import { addStartPoints } from './routes.ts';
import { fromRoot, isHealthExport } from './xml/document.ts';
import { XmlTokenizer } from './xml/tokenizer.ts';

const CHUNK_BYTES = 256 * 1024;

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
  onProgress(fraction: number): void;
}

export async function readAppleExport(
  xml: BundledFile,
  files: BundledFile[],
  writer: RecordedWriter,
  { signal, onProgress }: Reading,
): Promise<Findings> {
  const reader = new ExportReader(writer);
  let [prolog, bytes] = ['', 0];
  let tokenizer: XmlTokenizer | undefined;
  const keepProlog = (text: string) => {
    prolog = text;
  };
  for await (const chunk of fromRoot(xml.read(CHUNK_BYTES), keepProlog)) {
    signal.throwIfAborted();
    tokenizer ??= new XmlTokenizer(reader, prolog.length);
    tokenizer.write(chunk);
    bytes += chunk.length;
    onProgress(Math.min(bytes / xml.size, 1));
  }
  tokenizer?.end();

  const { workouts, skipped, locale } = reader;
  await addStartPoints(workouts, files, skipped);
  await writer.addWorkouts(workouts.map(({ workout }) => workout));
  await writer.addRings([...reader.rings.values()]);

  const electrocardiograms = files.filter(({ name }) => /electrocardiograms\/.+\.csv$/.test(name));
  if (electrocardiograms.length > 0) {
    skipped.add('Electrocardiogram: Vitals has no table for it', electrocardiograms.length);
  }
  const calendar = /@calendar=(?!gregorian)(\w+)/.exec(locale ?? '')?.[1];
  const version = /HealthKit Export Version: (\d+)/.exec(prolog)?.[1];
  return {
    format: `Apple Health export${version ? `, version ${version}` : ''}`,
    exportedAt: reader.exportedAt,
    commonestZone: reader.zones.entries()[0]?.[0],
    skipped: skipped.entries().map(([reason, count]) => ({ reason, count })),
    warnings: calendar ? [`The phone uses the ${calendar} calendar: check the date range.`] : [],
  };
}
