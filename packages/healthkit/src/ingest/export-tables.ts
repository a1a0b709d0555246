import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePrivateFolder, VitalsError } from '@vitals/core';
import { type PublicTable, TABLES } from '../catalog/tables.ts';
import { openDatabase } from '../db/duckdb.ts';
import { quoteText } from '../db/quote.ts';
import type { Dataset } from '../store/dataset.ts';

type Format = 'parquet' | 'csv';

const COPY_OPTIONS = { csv: 'FORMAT csv, HEADER', parquet: 'FORMAT parquet, COMPRESSION zstd' };

/** A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe leads. */
const withoutFormulas = (column: string) =>
  `regexp_replace(${column}::VARCHAR, '^(\\s*[=+@-]|[\\t\\r])', '''\\1') AS ${column}`;

function selectFor({ name, columns }: PublicTable, format: Format): string {
  const selected = Object.entries(columns).map(([column, type]) => {
    if (format === 'csv' && (type === 'VARCHAR' || type === 'JSON')) return withoutFormulas(column);
    // Other tools expect the flat table's dates as text.
    if (name === 'health' && type === 'TIMESTAMP') return `${column}::VARCHAR AS ${column}`;
    return column;
  });
  return `SELECT ${selected.join(', ')} FROM ${name}`;
}

/** Writes each public table to a file in `folder`. */
export async function exportTables(
  { tables }: Dataset,
  folder: string,
  format: Format,
  overwrite: boolean,
) {
  const pathOf = ({ name }: PublicTable) => join(folder, `${name}.${format}`);
  const taken = TABLES.map(pathOf).find((path) => existsSync(path));
  if (taken && !overwrite) {
    throw new VitalsError('input', `${taken} exists already.`, {
      next: 'Choose another folder, or add --overwrite.',
    });
  }
  ensurePrivateFolder(folder);
  const { connection, close } = await openDatabase(':memory:', { temp_directory: '' });
  try {
    await connection.run(tables.sql);
    const files = [];
    for (const table of TABLES) {
      const path = pathOf(table);
      const copied = await connection.runAndReadAll(
        `COPY (${selectFor(table, format)}) TO ${quoteText(path)} (${COPY_OPTIONS[format]})`,
      );
      chmodSync(path, 0o600);
      files.push({ table: table.name, path, rows: Number(copied.value(0, 0)) });
    }
    return files;
  } finally {
    close();
  }
}
