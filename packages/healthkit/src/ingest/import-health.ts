import { VitalsError } from '@vitals/core';
import { findMainXml, readAppleExport } from '../formats/apple/apple-export.ts';
import type { Parallelism } from '../formats/apple/parse-in-parallel.ts';
import { NotSegmentable } from '../formats/apple/segments.ts';
import type { BundledFile } from '../formats/bundle/bundle.ts';
import { openBundle } from '../formats/bundle/open-bundle.ts';
import { type BuildOptions, buildDataset } from '../store/build.ts';
import type { Summary } from '../store/manifest.ts';
import type { Addition } from '../store/overlay/overlay.ts';

export interface ImportOptions extends BuildOptions {
  onProgress(fraction: number, step: string): void;
  parallelism: Parallelism;
  /** Lays a small export over the stored data. */
  add(addition: Addition): Promise<Summary>;
}

/** The share of an import's time that goes to reading, for an even progress bar. */
const READING_SHARE = 0.75;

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

/** Finds the format by content. An Apple export replaces the stored one; the others lie over it. */
export async function importHealth(path: string, options: ImportOptions): Promise<Summary> {
  const { files, close } = await openBundle(path);
  try {
    const xml = await findMainXml(files);
    if (xml) return await importApple(xml, files, options);
    const { importAdditions } = await import('./import-additions.ts');
    const summary = await importAdditions(files, options.add);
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
