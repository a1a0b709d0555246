import { resolvePath } from '@vitals/core';
import { isHevyCsv } from '@vitals/hevy/csv';
import type { App } from '../app.ts';
import { importHevyFile } from '../hevy-import.ts';
import { renderHealthSummary, renderHevySummary } from '../terminal/import-summary.ts';
import { type Format, print, printJson } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';

interface Options extends Format {
  timezone?: string;
  replace?: boolean;
  dateOrder?: 'dmy' | 'mdy';
}

async function importWorkoutsFile(app: App, path: string, options: Options): Promise<void> {
  const summary = await importHevyFile(app, path, { ...options, signal: app.signal });
  if (options.json) printJson(summary);
  else print(renderHevySummary(summary));
}

async function importHealthFile(app: App, path: string, options: Options): Promise<void> {
  const { importer } = await app.healthkit();
  const summary = await withProgress((onProgress) =>
    importer.import(path, { zone: options.timezone, signal: app.signal, onProgress }),
  );
  if (options.json) printJson(summary);
  else print(renderHealthSummary(summary));
}

export async function runImport(app: App, givenPath: string, options: Options): Promise<void> {
  const path = resolvePath(givenPath);
  if (await isHevyCsv(path)) await importWorkoutsFile(app, path, options);
  else await importHealthFile(app, path, options);
}
