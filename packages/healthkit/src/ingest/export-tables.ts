import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePrivateFolder, VitalsError } from '@vitals/core';
import { openDatabase } from '../db/duckdb.ts';
import { quoteText } from '../db/quote.ts';
import type { Dataset } from '../store/generations.ts';

const TABLES = ['health', 'daily', 'sleep', 'workouts', 'activity_rings', 'samples'];

/** A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe leads. */
const defused = (column: string) =>
  `regexp_replace(${column}::VARCHAR, '^(\\s*[=+@-]|[\\t\\r])', '''\\1') AS ${column}`;
/** Other tools expect the flat table's dates as text. */
const HEALTH_AS_TEXT =
  'SELECT * REPLACE (start_date::VARCHAR AS start_date, end_date::VARCHAR AS end_date) FROM health';

export async function exportTables(
  { databasePath, base }: Dataset,
  folder: string,
  format: 'parquet' | 'csv',
  overwrite: boolean,
) {
  const files = TABLES.map((table) => ({
    table,
    path: join(folder, `${table}.${format}`),
    rows: 0,
  }));
  const taken = files.find(({ path }) => existsSync(path));
  if (taken && !overwrite) {
    throw new VitalsError('input', `${taken.path} exists already.`, {
      next: 'Choose another folder, or add --overwrite.',
    });
  }
  ensurePrivateFolder(folder);
  const { connection, close } = await openDatabase(databasePath, { access_mode: 'READ_ONLY' });
  try {
    if (base) await connection.run(`ATTACH ${quoteText(base.databasePath)} AS base (READ_ONLY)`);
    for (const file of files) {
      const shape = await connection.run(`FROM ${file.table} LIMIT 0`);
      const columns = shape
        .columnNames()
        .map((name, at) =>
          /VARCHAR|JSON/.test(String(shape.columnType(at))) ? defused(name) : name,
        );
      const query =
        format === 'csv'
          ? `SELECT ${columns} FROM ${file.table}`
          : file.table === 'health'
            ? HEALTH_AS_TEXT
            : `FROM ${file.table}`;
      const options = format === 'csv' ? 'FORMAT csv, HEADER' : 'FORMAT parquet, COMPRESSION zstd';
      const copied = await connection.runAndReadAll(
        `COPY (${query}) TO ${quoteText(file.path)} (${options})`,
      );
      file.rows = Number(copied.value(0, 0));
      chmodSync(file.path, 0o600);
    }
    return files;
  } finally {
    close();
  }
}
