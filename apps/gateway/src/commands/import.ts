import { resolvePath } from '@vitals/core';
import { importZoneIn } from '@vitals/healthkit/zone';
import { importHevyCsv, isHevyCsv } from '@vitals/hevy/csv';
import type { App } from '../app.ts';
import { renderHealthSummary, renderHevySummary } from '../terminal/import-summary.ts';
import { type Format, print, printJson } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';

interface Options extends Format {
  timezone?: string;
  replace?: boolean;
  dateOrder?: 'dmy' | 'mdy';
}

async function importHevyFile(app: App, path: string, options: Options): Promise<void> {
  const { json, timezone, dateOrder, replace } = options;
  const { home } = app.settings;
  const zone = timezone ?? app.calendar.zone();
  const summary = await importHevyCsv(path, { home, zone, dateOrder, replace, signal: app.signal });
  if (timezone) importZoneIn(home).write(timezone);
  if (json) printJson(summary);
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
  if (await isHevyCsv(path)) await importHevyFile(app, path, options);
  else await importHealthFile(app, path, options);
}
