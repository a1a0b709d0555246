import { decodeText, findCsvHeader, groupBy, sumOf, VitalsError } from '@vitals/core';
import { autoExport } from '../formats/auto-export/auto-export.ts';
import type { BundledFile } from '../formats/bundle/bundle.ts';
import { readWhole } from '../formats/bundle/read-whole.ts';
import { readSimpleCsv, SIMPLE_CSV_COLUMNS } from '../formats/simple-csv/simple-csv.ts';
import { NothingToStore } from '../store/build.ts';
import type { Summary } from '../store/manifest.ts';
import type { Addition } from '../store/overlay/overlay.ts';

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
    sources: [...sources]
      .slice(0, 100)
      .map(([name, parts]) => ({ name, records: sumOf(parts, ({ records }) => records) })),
    skipped: [...all.skipped, ...one.skipped].slice(0, 50),
  };
}

/** Adds the Health Auto Export and Simple Health Export files. Undefined where there are none. */
export async function importAdditions(
  files: BundledFile[],
  add: (addition: Addition) => Promise<Summary>,
): Promise<Summary | undefined> {
  const [csvFiles, jsonFiles]: [BundledFile[], BundledFile[]] = [[], []];
  const isAlone = files.length === 1;
  const candidates = files.filter(({ name }) => isAlone || /\.(csv|tsv|txt|json)$/i.test(name));
  for (const file of candidates.sort((a, b) => a.name.localeCompare(b.name))) {
    const head = decodeText(await file.head());
    if (findCsvHeader(head, SIMPLE_CSV_COLUMNS)) csvFiles.push(file);
    else if ((isAlone ? /^\s*\{/ : /^\s*\{\s*"data"/).test(head)) jsonFiles.push(file);
    else if (isAlone) refuseNearMiss(head);
  }
  // Each JSON file is stored by itself, so all are checked before the first.
  if (!isAlone) for (const file of jsonFiles) await readJson(file);

  const summaries: Summary[] = [];
  const store = async (addition: Addition) =>
    summaries.push(
      await add(addition).catch((error: unknown) => {
        if (error instanceof NothingToStore) return error.summary;
        throw error;
      }),
    );
  if (csvFiles.length > 0)
    await store({ hasRawSamples: true, load: (writer) => readSimpleCsv(csvFiles, writer) });
  for (const file of jsonFiles) await store(await readJson(file));
  const summary = summaries.length > 0 ? summaries.reduce(together) : undefined;
  if (summary?.first_date === null) throw new NothingToStore(summary);
  return summary;
}
