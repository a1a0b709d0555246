import { VitalsError } from '@vitals/core';
import { type BuildOptions, buildDataset } from '../store/build.ts';
import type { Summary } from '../store/manifest.ts';
import { findMainXml, readAppleExport } from './apple-export.ts';
import { openBundle } from './open-bundle.ts';

export interface ImportOptions extends BuildOptions {
  onProgress(fraction: number, step: string): void;
}

/** The share of an import's time that goes to reading, for an even progress bar. */
const READING_SHARE = 0.75;

/** Replaces the stored export with the one at `path`. On any failure the old one stays. */
export async function importHealth(path: string, options: ImportOptions): Promise<Summary> {
  const { files, close } = await openBundle(path);
  try {
    const xml = await findMainXml(files);
    if (!xml) {
      throw new VitalsError('input', `${path} holds no Apple Health export.`, {
        next:
          'On the iPhone, open Health, tap your picture, choose Export All Health Data, ' +
          'and import that zip.',
      });
    }
    const { manifest } = await buildDataset(options, async (writer) => {
      const findings = await readAppleExport(xml, files, writer, {
        signal: options.signal,
        onProgress: (fraction) => options.onProgress(fraction * READING_SHARE, 'Reading'),
      });
      options.onProgress(READING_SHARE, 'Building tables');
      return findings;
    });
    options.onProgress(1, 'Done');
    return manifest.summary;
  } finally {
    close();
  }
}
