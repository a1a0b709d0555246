// Inside the SQL process: opens the database locked down, and answers one request.

import { messageOf, truncate } from '@vitals/core';
import { type Connection, type Database, openDatabase, openWhenFree } from '../db/duckdb.ts';
import { isDamage } from '../db/file-faults.ts';
import { quoteName, quoteText } from '../db/quote.ts';
import { strengthTablesSql } from '../store/strength-sql.ts';
import { runBounded } from './bounded-table.ts';
import { assertOneSelect } from './guard.ts';
import { LIMITS, type Reply, type Request, type Target } from './protocol.ts';

const LONGEST_ERROR = 600;

/** The last database stays open, since the next query is likely to want the same. */
let cached: { key: string; database: Database } | undefined;

/** Makes DuckDB's clock agree with the server's zone, and with a pinned date. */
function clockSql({ zone, today }: Target): string {
  const date = `DATE ${quoteText(today)}`;
  return `
    SET TimeZone = ${quoteText(zone)};
    CREATE TEMP MACRO "current_date"() AS ${date};
    CREATE TEMP MACRO today() AS ${date};
    CREATE TEMP MACRO now() AS (${date} + transaction_timestamp()::TIMESTAMP::TIME)::TIMESTAMPTZ;
    CREATE TEMP MACRO get_current_timestamp() AS now();`;
}

function setUpSql({ target, author }: Request): string {
  const { database, strengthPath, alias } = target;
  const statements = [];
  if ('sql' in database) {
    statements.push(database.sql, `SET allowed_paths = [${database.files.map(quoteText)}];`);
  }
  if (strengthPath) statements.push(strengthTablesSql(strengthPath));
  statements.push(clockSql(target));
  if (alias) statements.push(`CREATE TEMP VIEW ${quoteName(alias)} AS FROM health;`);
  if (author !== 'config') statements.push('SET enable_external_access = false;');
  statements.push('SET lock_configuration = true;');
  return statements.join('\n');
}

async function openLockedDown(request: Request): Promise<Database> {
  const wanted = request.target.database;
  const limits = { memory_limit: `${LIMITS.memoryMb}MB`, temp_directory: '' };
  const database = await ('sharedFile' in wanted
    ? openWhenFree(wanted.sharedFile, { ...limits, access_mode: 'READ_ONLY' })
    : openDatabase(':memory:', limits));
  try {
    await database.connection.run(setUpSql(request));
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

async function databaseFor(request: Request): Promise<Database> {
  // Left open, a shared file would lock out its writers, and the config's would give file access.
  const isShared = 'sharedFile' in request.target.database;
  if (isShared || request.author === 'config') return openLockedDown(request);
  const key = JSON.stringify(request.target);
  if (cached?.key === key) return cached.database;
  cached?.database.close();
  // Forgotten first, in case the next one fails to open.
  cached = undefined;
  const database = await openLockedDown(request);
  cached = { key, database };
  return database;
}

/** A database in memory cannot be opened read-only, so the transaction is. */
async function runReadOnly(connection: Connection, request: Request): Promise<Reply> {
  await connection.run('BEGIN TRANSACTION READ ONLY');
  try {
    return await runBounded(connection, request);
  } finally {
    await connection.run('ROLLBACK');
  }
}

/** A file can be deleted or damaged after the database was set up. */
function isAboutOurFiles(message: string, { target: { database }, author }: Request): boolean {
  if (author === 'config') return false;
  if ('sharedFile' in database) return isDamage(message);
  return message.startsWith('IO Error') || database.files.some((file) => message.includes(file));
}

export async function answer(request: Request): Promise<Reply> {
  let database: Database | undefined;
  try {
    database = await databaseFor(request);
    const mayReadFiles = request.author === 'config';
    await assertOneSelect(database.connection, request.sql, mayReadFiles);
    return await runReadOnly(database.connection, request);
  } catch (error) {
    // DuckDB ends its message with a quotation of our wrapper, not of the SQL inside it.
    const message = messageOf(error).replace(/\s+LINE \d+:.*$/s, '');
    const isSqlAtFault = database && !isAboutOurFiles(message, request);
    return { fault: isSqlAtFault ? 'sql' : 'storage', message: truncate(message, LONGEST_ERROR) };
  } finally {
    if (database !== cached?.database) database?.close();
  }
}
