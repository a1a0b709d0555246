import { VitalsError } from '@vitals/core';
import { findMainXml, readAppleExport } from '../formats/apple/apple-export.ts';
import type { Parallelism } from '../formats/apple/parse-in-parallel.ts';
import { NotSegmentable } from '../formats/apple/segments.ts';
import type { BundledFile } from '../formats/bundle/bundle.ts';
import { openBundle } from '../formats/bundle/open-bundle.ts';
import type { HealthStore } from '../store/health-store.ts';
import type { Summary } from '../store/manifest.ts';
import { importAdditions } from './import-additions.ts';
import type { ImportRequest } from './importer.ts';

interface ImportOptions extends ImportRequest {
  store: HealthStore;
  parallelism: Parallelism;
}

/** The share of an import's time that goes to reading, for an even progress bar. */
const READING_SHARE = 0.75;
/** Starting threads costs more than they save on a file of fewer segments. */
const FEWEST_SEGMENTS = 4;

async function storeExport(
  xml: BundledFile,
  files: BundledFile[],
  { store, zone, signal, onProgress }: ImportOptions,
  inParallel: Parallelism | undefined,
): Promise<Summary> {
  const draft = await store.beginExport(signal, zone);
  try {
    const findings = await readAppleExport(xml, files, draft.writer, {
      signal,
      inParallel,
      onProgress: (fraction) => onProgress(fraction * READING_SHARE, 'Reading'),
    });
    onProgress(READING_SHARE, 'Building tables');
    const { manifest } = await draft.finish(findings);
    return manifest.summary;
  } finally {
    draft.discard();
  }
}

async function importApple(xml: BundledFile, files: BundledFile[], options: ImportOptions) {
  const { parallelism } = options;
  if (parallelism.threads > 0 && xml.size > FEWEST_SEGMENTS * parallelism.segmentBytes) {
    try {
      return await storeExport(xml, files, options, parallelism);
    } catch (error) {
      if (!(error instanceof NotSegmentable)) throw error;
    }
  }
  return storeExport(xml, files, options, undefined);
}

/** Finds the format by content. An Apple export replaces the stored one; the others lie over it. */
export async function importHealth(path: string, options: ImportOptions): Promise<Summary> {
  const { files, close } = await openBundle(path);
  try {
    const xml = await findMainXml(files);
    if (xml) return await importApple(xml, files, options);
    const summary = await importAdditions(files, options);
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
