// The process in which untrusted SQL runs. DuckDB cannot interrupt every function, and some
// allocate outside its memory limit, so the only sure limit is a process that can be killed.

import { messageOf, truncate } from '@vitals/core';
import { type Database, openDatabase, openWhenFree } from '../db/duckdb.ts';
import { quoteName, quoteText } from '../db/quote.ts';
import { runBounded } from './bounded-table.ts';
import { assertOneSelect } from './guard.ts';
import { LIMITS, type Reply, type Request, requestSchema } from './protocol.ts';
import { strengthTablesSql } from './strength.ts';

let kept: { key: string; database: Database } | undefined;

async function openLocked({ target, author }: Request): Promise<Database> {
  const database = await (target.isShared ? openWhenFree : openDatabase)(target.path, {
    access_mode: 'READ_ONLY',
    memory_limit: `${LIMITS.memoryMb}MB`,
    temp_directory: '',
  });
  const today = `DATE ${quoteText(target.today)}`;
  await database.connection.run(`
    ${target.basePath ? `ATTACH ${quoteText(target.basePath)} AS base (READ_ONLY);` : ''}
    ${target.strengthPath ? strengthTablesSql(target.strengthPath) : ''}
    SET TimeZone = ${quoteText(target.zone)};
    CREATE TEMP MACRO "current_date"() AS ${today};
    CREATE TEMP MACRO today() AS ${today};
    CREATE TEMP MACRO now() AS (${today} + transaction_timestamp()::TIMESTAMP::TIME)::TIMESTAMPTZ;
    CREATE TEMP MACRO get_current_timestamp() AS now();
    ${target.alias ? `CREATE TEMP VIEW ${quoteName(target.alias)} AS FROM health;` : ''}
    ${author === 'config' ? '' : 'SET enable_external_access = false;'}
    SET lock_configuration = true`);
  return database;
}

async function databaseFor(request: Request): Promise<Database> {
  if (request.target.isShared || request.author === 'config') return openLocked(request);
  const key = JSON.stringify(request.target);
  if (kept?.key !== key) {
    kept?.database.close();
    kept = undefined;
    kept = { key, database: await openLocked(request) };
  }
  return kept.database;
}

async function answer(request: Request): Promise<Reply> {
  let database: Database | undefined;
  try {
    database = await databaseFor(request);
    if (request.author !== 'planner')
      await assertOneSelect(database.connection, request.sql, request.author === 'config');
    return await runBounded(database.connection, request.sql);
  } catch (error) {
    // DuckDB ends its message with a quotation of our wrapper, not of the SQL inside it.
    const message = messageOf(error).replace(/\s+LINE \d+:.*$/s, '');
    return { fault: database ? 'sql' : 'storage', message: truncate(message, 600) };
  } finally {
    if (database !== kept?.database) database?.close();
  }
}

/** An ordinary exit would wait for the running query. */
const die = () => process.kill(process.pid, 'SIGKILL');

process.on('disconnect', die);
process.on('message', async (message) => {
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() > 2 * LIMITS.memoryMb * 2 ** 20) die();
  }, 25);
  const reply = await answer(requestSchema.parse(message));
  clearInterval(watch);
  process.send?.(reply);
});
