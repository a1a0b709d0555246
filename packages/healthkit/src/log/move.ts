import { chmodSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { ensurePrivateFolder, messageOf, readTextIfPresent, tryJson } from '@vitals/core';
import { type Connection, insertRows, openWhenFree, PORTABLE_FORMAT } from '../db/duckdb.ts';
import { queryLogError } from '../db/file-faults.ts';
import { quoteName } from '../db/quote.ts';
import { ATTEMPT_COLUMNS, type Attempt, attemptSchema } from './attempt.ts';

const LOG_FORMAT_VERSION = 1;

async function prepareTables(connection: Connection, table: string): Promise<void> {
  await connection.run(`
    CREATE TABLE IF NOT EXISTS ${table} (${ATTEMPT_COLUMNS});
    CREATE SCHEMA IF NOT EXISTS vitals;
    CREATE TABLE IF NOT EXISTS vitals.format AS SELECT ${LOG_FORMAT_VERSION} AS version`);
  const newer = await connection.runAndReadAll(
    `FROM vitals.format WHERE version > ${LOG_FORMAT_VERSION}`,
  );
  if (newer.currentRowCount > 0) throw new Error('a newer Vitals made it');
}

/** Undefined for a file that is gone or damaged. */
function readAttempt(file: string): Attempt | undefined {
  const json = tryJson(readTextIfPresent(file) ?? '');
  return attemptSchema.safeParse(json).data;
}

async function moveFiles(connection: Connection, table: string, files: string[]): Promise<void> {
  if (files.length === 0) return;
  const attempts = files.flatMap((file) => readAttempt(file) ?? []);
  await connection.run(`CREATE TEMP TABLE pending (${ATTEMPT_COLUMNS})`);
  await insertRows(connection, ['main', 'pending'], attempts);
  // A server may have been killed between inserting its attempts and deleting their files.
  await connection.run(`
    INSERT INTO ${table} BY NAME
    SELECT * FROM pending ANTI JOIN ${table} USING (request_id, attempt_number)
    ORDER BY timestamp`);
  for (const file of files) rmSync(file, { force: true });
}

/** The files are listed only once the database is locked, since another server may move them. */
export async function moveIntoDatabase(path: string, name: string, listFiles: () => string[]) {
  const table = quoteName(name);
  try {
    ensurePrivateFolder(dirname(path));
    const { connection, close } = await openWhenFree(path, PORTABLE_FORMAT);
    try {
      chmodSync(path, 0o600);
      await prepareTables(connection, table);
      await moveFiles(connection, table, listFiles());
    } finally {
      close();
    }
  } catch (cause) {
    throw queryLogError(path, messageOf(cause));
  }
}
