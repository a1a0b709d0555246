import { type DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';
import { messageOf } from '@vitals/core';
import pRetry from 'p-retry';
import type * as z from 'zod';
import { isLockConflict } from './file-faults.ts';
import { toJson } from './json-values.ts';

export type Connection = DuckDBConnection;

export interface Database {
  connection: Connection;
  connect(): Promise<Connection>;
  close(): void;
}

/** All that Vitals needs is built in, and DuckDB must never download anything. */
const OFFLINE = {
  autoinstall_known_extensions: 'false',
  autoload_known_extensions: 'false',
  allow_community_extensions: 'false',
};

/** For a file that people may open: DuckDB 1.0 and later read it. An existing file keeps its format. */
export const PORTABLE_FORMAT = { storage_compatibility_version: 'v1.0.0' };

export async function openDatabase(
  path: string,
  settings: Record<string, string> = {},
): Promise<Database> {
  const instance = await DuckDBInstance.create(path, { ...OFFLINE, ...settings });
  const connections: Connection[] = [];
  const connect = async () => {
    const connection = await instance.connect();
    connections.push(connection);
    return connection;
  };
  return {
    connection: await connect(),
    connect,
    close() {
      for (const connection of connections.splice(0)) connection.closeSync();
      instance.closeSync();
    },
  };
}

/** Opens a database for the length of `work`. */
export async function withDatabase<Result>(
  path: string,
  settings: Record<string, string>,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(path, settings);
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

export async function select<Row extends z.ZodType>(
  connection: Connection,
  sql: string,
  row: Row,
): Promise<z.output<Row>[]> {
  const reader = await connection.runAndReadAll(sql);
  return reader.convertRowObjects(toJson).map((found) => row.parse(found));
}

/** It asks by a query, since DuckDB's own list of tables leaves out hidden databases. */
export async function hasTable(connection: Connection, name: string): Promise<boolean> {
  try {
    await connection.run(`FROM ${name} LIMIT 0`);
    return true;
  } catch (error) {
    if (messageOf(error).startsWith('Catalog Error')) return false;
    throw error;
  }
}

export type Cell = string | number | boolean | null;

/** Appends objects to a table by column name. DuckDB casts each value to its column's type. */
export async function openAppender(connection: Connection, schema: string, table: string) {
  const columns = (await connection.run(`FROM ${schema}.${table} LIMIT 0`)).columnNames();
  const appender = await connection.createAppender(table, schema);
  return {
    add(row: Readonly<Record<string, Cell | undefined>>): void {
      for (const column of columns) {
        const cell = row[column] ?? null;
        if (cell === null) appender.appendNull();
        else if (typeof cell === 'number') appender.appendDouble(cell);
        else if (typeof cell === 'boolean') appender.appendBoolean(cell);
        else appender.appendVarchar(cell);
      }
      appender.endRow();
    },
    close: () => appender.closeSync(),
  };
}

export async function insertRows(
  connection: Connection,
  [schema, table]: [string, string],
  rows: Iterable<Readonly<Record<string, Cell | undefined>>>,
): Promise<void> {
  const appender = await openAppender(connection, schema, table);
  for (const row of rows) appender.add(row);
  appender.close();
}

/** A writer excludes every other process, so a file that several of them use is waited for. */
export function openWhenFree(path: string, settings?: Record<string, string>): Promise<Database> {
  return pRetry(() => openDatabase(path, settings), {
    shouldRetry: ({ error }) => isLockConflict(error.message),
    retries: Number.POSITIVE_INFINITY,
    maxRetryTime: 30_000,
    minTimeout: 25,
    factor: 1,
    randomize: true,
  });
}
