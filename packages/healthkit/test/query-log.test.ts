import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { withDatabase } from '../src/db/duckdb.ts';
import { checkHealthkit } from '../src/index.ts';
import { ATTEMPT_COLUMNS } from '../src/log/attempt.ts';
import { startServer, steps } from './support.ts';

const home = temporaryFolder();
await (await startServer({ home })).load(steps(100, '10:00', '10:10'));

const VERSION_OFFSET = 12;
const VERSION_OF_DUCKDB_1_0 = 64n;
const storageVersion = (path) => readFileSync(path).readBigUInt64LE(VERSION_OFFSET);

async function withOwnLog() {
  const path = join(temporaryFolder(), 'log.duckdb');
  const config = { log_query: { database: { db_path: path } } };
  const server = await startServer({ home, config });
  async function doctor() {
    const checks = checkHealthkit(server.dependencies, new AbortController().signal, '');
    return (await Promise.all(checks)).find(({ name }) => name === 'Query log');
  }
  return { ...server, path, doctor };
}

/** As the first release wrote it: in DuckDB's newest format. */
const writeLog = (path, attempts) =>
  withDatabase(path, {}, ({ connection }) =>
    connection.run(`CREATE TABLE query_log (${ATTEMPT_COLUMNS});
      INSERT INTO query_log (nlq) SELECT md5(range::VARCHAR) FROM range(${attempts});
      CREATE SCHEMA vitals; CREATE TABLE vitals.format AS SELECT 1 AS version`),
  );

test('a new log has the format of DuckDB 1.0, and keeps it', async () => {
  const { ask, rows, path } = await withOwnLog();
  for (const count of [1, 2]) {
    await ask('total steps');
    expect(await rows('SELECT count(*) FROM query_log', 'logs')).toEqual([[count]]);
    expect(storageVersion(path)).toBe(VERSION_OF_DUCKDB_1_0);
  }
});

test('a log in the format of DuckDB 2 is still read and added to', async () => {
  const { ask, path, doctor } = await withOwnLog();
  await writeLog(path, 2);
  await ask('total steps');
  expect(await doctor()).toMatchObject({ ok: true, detail: `${path} has 3 attempts.` });
  expect(storageVersion(path)).toBeGreaterThan(VERSION_OF_DUCKDB_1_0);
});

test.each([
  ['emptied', () => '', 'not a valid DuckDB'],
  ['cut off', (bytes) => bytes.subarray(0, 13_000), 'not read enough bytes'],
  ['overwritten in its header', (bytes) => bytes.fill(7, 4096, 12_288), 'checksum'],
])(
  'a log that was %s says so, blocks no question, and can start anew',
  async (_, damage, cause) => {
    const { ask, call, rows, path, doctor } = await withOwnLog();
    await writeLog(path, 1);
    writeFileSync(path, damage(readFileSync(path)));
    const advice = new RegExp(`log.duckdb is damaged.*${cause}.*Move or delete that file`);

    expect((await call('query_logs', { question: 'success rate' })).text).toMatch(advice);
    expect((await ask('total steps')).success).toBe(true);
    expect(await doctor()).toMatchObject({ ok: false, detail: expect.stringMatching(advice) });

    renameSync(path, `${path}.damaged`);
    expect(await rows('SELECT nlq FROM query_log', 'logs')).toEqual([['total steps']]);
  },
);

test('damage that shows only when rows are read is not blamed on the SQL', async () => {
  const { rows, path, doctor } = await withOwnLog();
  await writeLog(path, 60_000);
  const bytes = readFileSync(path);
  const middle = Math.floor(bytes.length / 2);
  writeFileSync(path, bytes.fill(7, middle, middle + 100));
  expect(await rows('SELECT count(*) FROM query_log', 'logs')).toEqual([[60_000]]);
  await expect(rows('SELECT max(nlq) FROM query_log', 'logs')).rejects.toThrow('is damaged');
  expect((await doctor()).detail).toContain('is damaged');
});

test('another fault is called neither damage nor a lock', async () => {
  const { rows, path } = await withOwnLog();
  mkdirSync(path);
  await expect(rows('FROM query_log', 'logs')).rejects.toThrow(/cannot be used.*db_path/s);
});
