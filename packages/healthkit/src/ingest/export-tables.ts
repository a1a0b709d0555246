import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePrivateFolder, VitalsError } from '@vitals/core';
import { isExcluded, type PublicTable, STRENGTH_TABLES, TABLES } from '../catalog/tables.ts';
import type { HealthkitConfig } from '../config.ts';
import { openDatabase } from '../db/duckdb.ts';
import { quoteText } from '../db/quote.ts';
import type { HealthStore } from '../store/health-store.ts';
import { noData } from '../store/no-data.ts';
import { strengthTablesSql } from '../store/strength-sql.ts';
import { type StrengthSource, StrengthStore } from '../store/strength-store.ts';
import { gapNote } from '../store/table-gaps.ts';

type Format = 'parquet' | 'csv';

interface Dependencies {
  openStore(): Promise<HealthStore>;
  config: HealthkitConfig;
  strength?: StrengthSource;
}

interface Options {
  folder: string;
  format: Format;
  overwrite: boolean;
  signal: AbortSignal;
}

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

/** The tables to write, the SQL that makes them, and what the person should know of them. */
async function tablesToExport({ openStore, config, strength }: Dependencies, signal: AbortSignal) {
  const store = await openStore();
  const dataset = await store.datasetOrEmpty();
  const strengthStore = new StrengthStore(strength, config.strengthFolder);
  const log = await strengthStore.read(dataset.time, { signal, waitsForSync: true });
  const tables = TABLES.filter((table) => !isExcluded(table, config.exclude));
  const gaps = dataset.gaps.filter(({ status }) => status !== 'not read').map(gapNote);
  const notes = [...dataset.damageNotes, ...gaps, ...(log?.notes ?? [])];
  if (log && log.rows.workouts.length > 0) {
    const sql = dataset.tables.sql + strengthTablesSql(log.path);
    return { tables: [...tables, ...STRENGTH_TABLES], sql, notes };
  }
  if (!dataset.isEmpty) return { tables, sql: dataset.tables.sql, notes };
  // Empty files would pass for a backup.
  if (log && !log.covered)
    throw new VitalsError('storage', `Nothing was exported. ${notes.join(' ')}`);
  throw noData(dataset);
}

/** Writes each public table to a file in `folder`. */
export async function exportTables(
  dependencies: Dependencies,
  { folder, format, overwrite, signal }: Options,
) {
  const { tables, sql, notes } = await tablesToExport(dependencies, signal);
  const pathOf = ({ name }: PublicTable) => join(folder, `${name}.${format}`);
  const taken = tables.map(pathOf).find((path) => existsSync(path));
  if (taken && !overwrite) {
    throw new VitalsError('input', `${taken} exists already.`, {
      next: 'Choose another folder, or add --overwrite.',
    });
  }
  ensurePrivateFolder(folder);
  const { connection, close } = await openDatabase(':memory:', { temp_directory: '' });
  try {
    await connection.run(sql);
    const files = [];
    for (const table of tables) {
      const path = pathOf(table);
      const copied = await connection.runAndReadAll(
        `COPY (${selectFor(table, format)}) TO ${quoteText(path)} (${COPY_OPTIONS[format]})`,
      );
      chmodSync(path, 0o600);
      files.push({ table: table.name, path, rows: Number(copied.value(0, 0)) });
    }
    return { files, notes };
  } finally {
    close();
  }
}
