import { plural, resolvePath } from '@vitals/core';
import type { Summary } from '@vitals/healthkit';
import type { App } from '../app.ts';
import { type Format, oneLine, print, printJson } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';

const number = (count: number) => count.toLocaleString('en-US');

function describe(summary: Summary): string {
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? ['', title, ...lines.map((line) => `  ${oneLine(line)}`)] : [];
  const counted = (count: number, text: string) => `${number(count).padStart(10)}  ${text}`;
  return [
    `Imported ${plural(summary.records, 'record')}, ${plural(summary.workouts, 'workout')} and ` +
      `${plural(summary.nights, 'night')} (${summary.format}).`,
    `Dates: ${summary.first_date} to ${summary.last_date}, in ${summary.timezone}.`,
    ...section(
      'Sources',
      summary.sources.map(({ name, records }) => counted(records, name)),
    ),
    ...section(
      'Skipped',
      summary.skipped.map(({ reason, count }) => counted(count, reason)),
    ),
    ...section('Warnings', summary.warnings),
  ].join('\n');
}

export async function runImport(app: App, path: string, options: Format & { timezone?: string }) {
  const summary = await withProgress((onProgress) =>
    app
      .healthkit()
      .store.import(resolvePath(path), { zone: options.timezone, signal: app.signal, onProgress }),
  );
  if (options.json) printJson(summary);
  else print(describe(summary));
}
