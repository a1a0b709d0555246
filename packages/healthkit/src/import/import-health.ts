import { decodeText, findCsvHeader, VitalsError } from '@vitals/core';
import { autoExport } from '../overlay/auto-export.ts';
import type { Addition } from '../overlay/overlay.ts';
import { SIMPLE_CSV_COLUMNS, simpleCsv } from '../overlay/simple-csv.ts';
import { type BuildOptions, buildDataset } from '../store/build.ts';
import type { Summary } from '../store/manifest.ts';
import { findMainXml, readAppleExport } from './apple-export.ts';
import type { BundledFile } from './bundle.ts';
import { openBundle } from './open-bundle.ts';
import type { Parallelism } from './parse-in-parallel.ts';
import { NotSegmentable } from './segments.ts';

export interface ImportOptions extends BuildOptions {
  onProgress(fraction: number, step: string): void;
  parallelism: Parallelism;
  /** Lays a small export over the stored data. */
  add(addition: Addition): Promise<Summary>;
}

/** The share of an import's time that goes to reading, for an even progress bar. */
const READING_SHARE = 0.75;
/** A JSON or CSV file is read whole, and V8 has no string over 512 MB. */
const MAX_WHOLE_BYTES = 400 * 1024 * 1024;

async function readWhole(file: BundledFile): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file.read(1024 * 1024)) {
    size += chunk.length;
    if (Math.max(size, file.size) > MAX_WHOLE_BYTES) {
      throw new VitalsError('input', `${file.name} is over ${MAX_WHOLE_BYTES >> 20} MB.`, {
        next: 'Export a shorter period.',
      });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function importApple(
  xml: BundledFile,
  files: BundledFile[],
  options: ImportOptions,
): Promise<Summary> {
  const { signal, onProgress, parallelism } = options;
  const build = (inParallel: Parallelism | undefined) =>
    buildDataset(options, async (writer) => {
      const reading = {
        signal,
        inParallel,
        onProgress: (fraction: number) => onProgress(fraction * READING_SHARE, 'Reading'),
      };
      const findings = await readAppleExport(xml, files, writer, reading);
      onProgress(READING_SHARE, 'Building tables');
      return findings;
    });
  const isWorthThreads = parallelism.threads > 0 && xml.size > 4 * parallelism.segmentBytes;
  const dataset = await build(isWorthThreads ? parallelism : undefined).catch((error: unknown) => {
    if (error instanceof NotSegmentable) return build(undefined);
    throw error;
  });
  return dataset.manifest.summary;
}

function together(summaries: Summary[]): Summary | undefined {
  return summaries.reduce<Summary | undefined>(
    (all, one) =>
      all
        ? {
            ...one,
            records: all.records + one.records,
            workouts: all.workouts + one.workouts,
            nights: all.nights + one.nights,
            first_date: [all.first_date, one.first_date].sort()[0] ?? null,
            last_date: [all.last_date, one.last_date].sort()[1] ?? null,
            skipped: [...all.skipped, ...one.skipped].slice(0, 50),
          }
        : one,
    undefined,
  );
}

/** Finds the format by content. An Apple export replaces the stored one; the others lie over it. */
export async function importHealth(path: string, options: ImportOptions): Promise<Summary> {
  const { files, close } = await openBundle(path);
  try {
    const xml = await findMainXml(files);
    if (xml) return await importApple(xml, files, options);

    const [csvFiles, summaries]: [BundledFile[], Summary[]] = [[], []];
    const candidates = files.filter(
      ({ name }) => files.length === 1 || /\.(csv|tsv|txt|json)$/i.test(name),
    );
    for (const file of candidates.sort((a, b) => a.name.localeCompare(b.name))) {
      const head = decodeText(await file.head()).replace(/^ï»¿/, '');
      if (findCsvHeader(head, SIMPLE_CSV_COLUMNS)) csvFiles.push(file);
      else if (/^\s*\{/.test(head) && (files.length === 1 || /^\s*\{\s*"data"/.test(head))) {
        summaries.push(await options.add(autoExport(await readWhole(file))));
      }
    }
    if (csvFiles.length > 0) summaries.push(await options.add(simpleCsv(csvFiles, readWhole)));
    const summary = together(summaries);
    if (summary) return summary;
    throw new VitalsError(
      'input',
      `${path} holds no Apple Health export, and no other format that Vitals reads.`,
      {
        next: 'On the iPhone, open Health, tap your picture, choose Export All Health Data, and import that zip.',
      },
    );
  } finally {
    close();
  }
}
