import { decodeText, findCsvHeader, VitalsError } from '@vitals/core';
import { groupBy, sumBy } from 'es-toolkit';
import type { Addition } from '../formats/addition.ts';
import { autoExport } from '../formats/auto-export/auto-export.ts';
import type { BundledFile } from '../formats/bundle/bundle.ts';
import { readWhole } from '../formats/bundle/read-whole.ts';
import { readSimpleCsv, SIMPLE_CSV_COLUMNS } from '../formats/simple-csv/simple-csv.ts';
import { NothingToStore } from '../store/build.ts';
import type { HealthStore } from '../store/health-store.ts';
import type { Summary } from '../store/manifest.ts';
import type { ImportRequest } from './importer.ts';

async function readJson(file: BundledFile): Promise<Addition> {
  const bytes = await readWhole(file);
  try {
    return autoExport(bytes);
  } catch (error) {
    if (error instanceof VitalsError) error.message = `${file.name}: ${error.message}`;
    throw error;
  }
}

function refuseNearMiss(head: string): void {
  const missing = SIMPLE_CSV_COLUMNS.filter((name) => !findCsvHeader(head, [name]));
  if (missing.length === 1) {
    throw new VitalsError('input', `This Simple Health Export CSV has no column ${missing[0]}.`, {
      next: 'Export it again, and leave its header as it is.',
    });
  }
}

function together(all: Summary, one: Summary): Summary {
  const dates = [all.first_date, all.last_date, one.first_date, one.last_date]
    .filter(Boolean)
    .sort();
  const sources = groupBy([...all.sources, ...one.sources], ({ name }) => name);
  return {
    ...one,
    records: all.records + one.records,
    workouts: all.workouts + one.workouts,
    nights: all.nights + one.nights,
    first_date: dates[0] ?? null,
    last_date: dates.at(-1) ?? null,
    sources: Object.entries(sources)
      .slice(0, 100)
      .map(([name, parts]) => ({ name, records: sumBy(parts, ({ records }) => records) })),
    skipped: [...all.skipped, ...one.skipped].slice(0, 50),
  };
}

/** Among other files, only those with a fitting name and start are taken for data. */
async function sortByFormat(files: BundledFile[]) {
  const csvFiles: BundledFile[] = [];
  const jsonFiles: BundledFile[] = [];
  const isAlone = files.length === 1;
  const jsonStart = isAlone ? /^\s*\{/ : /^\s*\{\s*"data"/;
  const candidates = files.filter(({ name }) => isAlone || /\.(csv|tsv|txt|json)$/i.test(name));
  for (const file of candidates.sort((a, b) => a.name.localeCompare(b.name))) {
    const head = decodeText(await file.head());
    if (findCsvHeader(head, SIMPLE_CSV_COLUMNS)) csvFiles.push(file);
    else if (jsonStart.test(head)) jsonFiles.push(file);
    else if (isAlone) refuseNearMiss(head);
  }
  return { csvFiles, jsonFiles };
}

/** Adds the Health Auto Export and Simple Health Export files. Undefined where there are none. */
export async function importAdditions(
  files: BundledFile[],
  { store, signal, zone }: ImportRequest & { store: HealthStore },
): Promise<Summary | undefined> {
  const { csvFiles, jsonFiles } = await sortByFormat(files);
  // Each JSON file is stored by itself, so all are checked before the first.
  if (files.length > 1) {
    for (const file of jsonFiles) await readJson(file);
  }

  const add = (addition: Addition) =>
    store.add(addition, signal, zone).catch((error: unknown) => {
      if (error instanceof NothingToStore) return error.summary;
      throw error;
    });
  const summaries: Summary[] = [];
  if (csvFiles.length > 0) {
    summaries.push(
      await add({ hasRawSamples: true, load: (writer) => readSimpleCsv(csvFiles, writer) }),
    );
  }
  for (const file of jsonFiles) summaries.push(await add(await readJson(file)));
  const summary = summaries.length > 0 ? summaries.reduce(together) : undefined;
  if (summary?.first_date === null) throw new NothingToStore(summary);
  return summary;
}
