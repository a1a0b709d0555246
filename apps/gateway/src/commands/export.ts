import { plural, resolvePath } from '@vitals/core';
import { exportTables } from '@vitals/healthkit/export';
import type { App } from '../app.ts';
import { type Format, print, printAside, printJson } from '../terminal/output.ts';

interface Options extends Format {
  format: 'parquet' | 'csv';
  overwrite?: boolean;
}

export async function runExport(
  app: App,
  folder: string,
  { format, overwrite = false, json }: Options,
): Promise<void> {
  const { openStore } = await app.healthkit();
  const store = await openStore();
  const dataset = await store.dataset();
  const files = await exportTables(dataset, resolvePath(folder), format, overwrite);
  for (const note of dataset.damageNotes) printAside(note);
  if (json) printJson({ files });
  else print(files.map(({ path, rows }) => `${path}: ${plural(rows, 'row')}`).join('\n'));
}
