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
  const options = { folder: resolvePath(folder), format, overwrite, signal: app.signal };
  const { files, notes } = await exportTables(await app.healthkit(), options);
  for (const note of notes) printAside(app.settings.secrets.redact(note));
  if (json) printJson({ files });
  else print(files.map(({ path, rows }) => `${path}: ${plural(rows, 'row')}`).join('\n'));
}
