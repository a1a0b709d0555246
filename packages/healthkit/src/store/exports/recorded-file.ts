// The database that holds an export's recorded rows.
import { join } from 'node:path';
import { type Database, openDatabase, withDatabase } from '../../db/duckdb.ts';
import type { Findings } from '../../formats/findings.ts';
import { type FlatTable, readFlatTable } from '../../formats/flat-table.ts';
import { RECORDED_SCHEMA } from '../../formats/recorded-schema.ts';
import { openRecordedWriter, type RecordedWriter } from '../../formats/recorded-writer.ts';
import { databaseIn } from './manifest.ts';

/** DuckDB spills what does not fit, so that ten million records import on a small computer. */
export const buildSettingsIn = (folder: string) => ({
  memory_limit: '400MB',
  temp_directory: join(folder, 'spill'),
});

/** A database that is being written. The caller fills `writer`, and always ends with `close`. */
export class RecordedFile {
  private constructor(
    private readonly database: Database,
    readonly writer: RecordedWriter,
  ) {}

  static async createIn(folder: string): Promise<RecordedFile> {
    const database = await openDatabase(databaseIn(folder), buildSettingsIn(folder));
    await database.connection.run(RECORDED_SCHEMA);
    return new RecordedFile(database, await openRecordedWriter(database.connection));
  }

  async save(): Promise<void> {
    this.writer.close();
    // Closing would checkpoint too, but would hide a full disk.
    await this.database.connection.run('CHECKPOINT');
    this.close();
  }

  close(): void {
    this.database.close();
  }
}

/** Records the Parquet or DuckDB file that config.json names, as an export would be. */
export async function recordFlatTable(
  folder: string,
  table: FlatTable,
  zone: string,
): Promise<Findings> {
  const file = await RecordedFile.createIn(folder);
  try {
    const findings = await readFlatTable(file.writer.connection, table, zone);
    await file.save();
    return findings;
  } finally {
    file.close();
  }
}

const READ_EVERYTHING = ['series', 'metadata', 'records', 'workouts']
  .map((table) => `SELECT max(hash(whole_row)) FROM stored.${table} whole_row;`)
  .join('');

/** Tells a damaged database from another cause of failure, such as a full disk. */
export function isReadable(path: string): Promise<boolean> {
  return withDatabase(path, { access_mode: 'READ_ONLY' }, async ({ connection }) => {
    await connection.run(READ_EVERYTHING);
    return true;
  }).catch(() => false);
}
