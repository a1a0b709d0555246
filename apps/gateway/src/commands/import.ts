import { plural, resolvePath } from '@vitals/core';
import type { Summary } from '@vitals/healthkit';
import { importZoneIn } from '@vitals/healthkit/zone';
import { importHevyCsv, isHevyCsv } from '@vitals/hevy/csv';
import type { App } from '../app.ts';
import { type Format, oneLine, print, printJson } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';

const number = (count: number) => count.toLocaleString('en-US');

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? ['', title, ...lines.map((line) => `  ${oneLine(line)}`)] : [];

function describe(summary: Summary): string {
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

function describeHevy(summary: Awaited<ReturnType<typeof importHevyCsv>>): string {
  const { skipped_rows, skipped } = summary;
  return [
    `Imported ${plural(summary.workouts, 'workout')} with ${plural(summary.sets, 'set')} (${summary.format}): ` +
      `${summary.added} new, ${summary.removed} removed since the file no longer has them.`,
    `Dates: ${summary.first_date} to ${summary.last_date}, in ${summary.timezone}.`,
    ...section(
      `Skipped ${plural(skipped_rows, 'row')}`,
      skipped.map(({ line, reason }) => `line ${line}: ${reason}`),
    ),
  ].join('\n');
}

interface Options extends Format {
  timezone?: string;
  replace?: boolean;
  dateOrder?: 'dmy' | 'mdy';
}

export async function runImport(
  app: App,
  given: string,
  { json, timezone, dateOrder, replace }: Options,
) {
  const [path, { signal, settings }] = [resolvePath(given), app];
  if (await isHevyCsv(path)) {
    const zone = timezone ?? app.calendar.zone();
    const summary = await importHevyCsv(path, {
      home: settings.home,
      zone,
      dateOrder,
      replace,
      signal,
    });
    if (timezone) importZoneIn(settings.home).write(timezone);
    return json ? printJson(summary) : print(describeHevy(summary));
  }
  const { store } = await app.healthkit();
  const summary = await withProgress((onProgress) =>
    store.import(path, { zone: timezone, signal, onProgress }),
  );
  return json ? printJson(summary) : print(describe(summary));
}
