import { chmodSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  ensurePrivateFolder,
  messageOf,
  readTextIfPresent,
  tryJson,
  VitalsError,
} from '@vitals/core';
import { type Connection, insertRows, openWhenFree } from '../db/duckdb.ts';
import { quoteName } from '../db/quote.ts';
import { ATTEMPT_COLUMNS, attemptSchema } from './attempt.ts';

const LOG_FORMAT_VERSION = 1;

async function insertOnce(connection: Connection, table: string, files: string[]): Promise<void> {
  const attempts = files.flatMap(
    (file) => attemptSchema.safeParse(tryJson(readTextIfPresent(file) ?? '')).data ?? [],
  );
  await connection.run(`CREATE TEMP TABLE pending (${ATTEMPT_COLUMNS})`);
  await insertRows(connection, ['main', 'pending'], attempts);
  // A server may have been killed between inserting its attempts and deleting their files.
  await connection.run(`
    INSERT INTO ${table} BY NAME
    SELECT * FROM pending ANTI JOIN ${table} USING (request_id, attempt_number) ORDER BY timestamp`);
}

export async function moveIntoDatabase(path: string, name: string, pendingFiles: () => string[]) {
  const table = quoteName(name);
  try {
    ensurePrivateFolder(dirname(path));
    const { connection, close } = await openWhenFree(path);
    try {
      chmodSync(path, 0o600);
      await connection.run(`
        CREATE TABLE IF NOT EXISTS ${table} (${ATTEMPT_COLUMNS});
        CREATE SCHEMA IF NOT EXISTS vitals;
        CREATE TABLE IF NOT EXISTS vitals.format AS SELECT ${LOG_FORMAT_VERSION} AS version`);
      const newer = await connection.runAndReadAll(
        `FROM vitals.format WHERE version > ${LOG_FORMAT_VERSION}`,
      );
      if (newer.currentRowCount > 0) throw new Error('a newer Vitals made it.');
      const files = pendingFiles();
      if (files.length > 0) await insertOnce(connection, table, files);
      for (const file of files) rmSync(file, { force: true });
    } finally {
      close();
    }
  } catch (cause) {
    throw new VitalsError(
      'storage',
      `The query log ${path} cannot be written: ${messageOf(cause)}`,
      {
        next: 'Close any program that has it open, or set log_query.database.db_path.',
      },
    );
  }
}
