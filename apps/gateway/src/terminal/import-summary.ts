import { plural } from '@vitals/core';
import type { ImportSummary } from '@vitals/healthkit';
import type { importHevyCsv } from '@vitals/hevy/csv';
import { oneLine } from './output.ts';

type HevySummary = Awaited<ReturnType<typeof importHevyCsv>>;

/** Fits "99,999,999". */
const COUNT_WIDTH = 10;

function countLine(count: number, text: string): string {
  return `${count.toLocaleString('en-US').padStart(COUNT_WIDTH)}  ${text}`;
}

function datesLine({ first_date, last_date, timezone }: ImportSummary | HevySummary): string {
  return `Dates: ${first_date} to ${last_date}, in ${timezone}.`;
}

function section(title: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  return ['', title, ...lines.map((line) => `  ${oneLine(line)}`)];
}

export function renderHealthSummary(summary: ImportSummary): string {
  const sources = summary.sources.map(({ name, records }) => countLine(records, name));
  const skipped = summary.skipped.map(({ reason, count }) => countLine(count, reason));
  const keptOut = summary.kept_out.map(({ reason, count }) => countLine(count, reason));
  const further = Object.entries(summary.further_rows ?? {}).map(([table, rows]) =>
    countLine(rows, table),
  );
  const naps = summary.naps ? [`It also has ${plural(summary.naps, 'nap')}.`] : [];
  const replaced =
    summary.replaced > 0 ? [`It replaces ${plural(summary.replaced, 'earlier record')}.`] : [];
  return [
    `Imported ${plural(summary.records, 'record')}, ${plural(summary.workouts, 'workout')} and ` +
      `${plural(summary.nights, 'night')} (${summary.format}).`,
    ...(summary.first_date ? [datesLine(summary)] : []),
    ...naps,
    ...replaced,
    ...section('Rows in further tables', further),
    ...section('Sources', sources),
    ...section('Stored, but kept out of the tables', keptOut),
    ...section('Skipped', skipped),
    ...section('Warnings', summary.warnings),
    ...(summary.privacy ? ['', summary.privacy] : []),
    ...(summary.units_offer ? ['', summary.units_offer] : []),
  ].join('\n');
}

function unknownMusclesSection({ unknown_muscles: unknown }: HevySummary): string[] {
  if (!unknown) return [];
  const lines = unknown.exercises.map(({ title, sets }) => countLine(sets, title));
  return [...section(`No muscle group for ${plural(unknown.sets, 'set')}`, lines), unknown.next];
}

export function renderHevySummary(summary: HevySummary): string {
  const { workouts, sets, format, added, changed, removed } = summary;
  const skipped = summary.skipped.map(({ line, reason }) => `line ${line}: ${reason}`);
  return [
    `Imported ${plural(workouts, 'workout')} with ${plural(sets, 'set')} (${format}): ` +
      `${added} new, ${changed} changed, ${removed} removed since the file no longer has them.`,
    datesLine(summary),
    ...section(`Skipped ${plural(summary.skipped_rows, 'row')}`, skipped),
    ...unknownMusclesSection(summary),
    ...section('Warnings', summary.warnings),
  ].join('\n');
}
