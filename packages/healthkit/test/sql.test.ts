import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../src/sandbox/protocol.ts';
import { startServer, steps } from './support.ts';

const server = await startServer();
await server.load(steps(100, '10:00', '10:10'));
const { rows, home } = server;
const config = join(home, 'config.json');
const leak = join(home, 'leak.csv');

test.each([
  ['DELETE FROM daily', 'Only one SELECT'],
  ['SELECT 1; SELECT 2', 'Only one SELECT'],
  ['WITH gone AS (DELETE FROM daily RETURNING *) SELECT * FROM gone', 'Only one SELECT'],
  [`COPY daily TO '${leak}'`, 'Only one SELECT'],
  [`ATTACH '${leak}'`, 'Only one SELECT'],
  ['SET enable_external_access = true', 'Only one SELECT'],
  ['PRAGMA version', 'Only one SELECT'],
  ['-- nothing', 'Only one SELECT'],
  [`SELECT * FROM read_text('${config}')`, 'not allowed'],
  [`SELECT * FROM '${config}'`, /disabled|does not exist/],
  ["SELECT (SELECT 1 FROM query('SELECT 1'))", 'not allowed'],
  ['FROM enable_logging()', 'not allowed'],
  ['SELEC 1', 'Parser Error'],
  ['SELECT nope FROM daily', 'nope'],
])('refuses %s', async (sql, cause) => {
  await expect(rows(sql)).rejects.toThrow(cause);
  expect(existsSync(leak)).toBe(false);
  expect(await rows('SELECT value FROM daily')).toEqual([[100]]);
});

test.each([
  'PIVOT daily ON type USING sum(value)',
  'WITH wide AS (pivot daily ON type IN (SELECT type FROM daily) USING sum(value)) FROM wide',
])('%s is told how to write it, and that runs', async (sql) => {
  const { text } = await server.call('run_sql', { sql });
  const [, advised] = /as in: (PIVOT .* GROUP BY date)/.exec(text);
  expect(await rows(advised)).toEqual([['2025-03-10', 100, null]]);
});

test('a PIVOT is guarded like any other SELECT', async () => {
  await expect(rows(`PIVOT read_text('${config}') ON size IN (1)`)).rejects.toThrow('not allowed');
});

test('the database itself is locked down', async () => {
  const names = ['enable_external_access', 'autoload_known_extensions', 'lock_configuration'];
  expect(await rows(`SELECT ${names.map((name) => `current_setting('${name}')`)}`)).toEqual([
    [false, false, true],
  ]);
});

test('SQL that skips the guard still cannot write', async () => {
  const database = { sql: 'CREATE SEQUENCE counter;', files: [] };
  const target = { database, zone: 'UTC', today: '2025-03-12' };
  const { signal } = new AbortController();
  const run = (sql) => server.dependencies.sandbox.query(target, sql, signal, 'planner');
  await expect(run("SELECT nextval('counter')")).rejects.toThrow('read-only');
  expect((await run('SELECT 1')).rows).toEqual([[1]]);
});

test('a pinned date holds for the clock too', async () => {
  expect(await rows('SELECT now()::DATE, current_timestamp::DATE')).toEqual([
    ['2025-03-12', '2025-03-12'],
  ]);
});

test('text that only looks like a statement is fine', async () => {
  expect(await rows("WITH a AS (SELECT '; DROP TABLE x' AS t) FROM a; -- end")).toEqual([
    ['; DROP TABLE x'],
  ]);
});

test('numbers are JSON numbers and dates are ISO text', async () => {
  const sql = `SELECT count(*), sum(2::HUGEINT), 1.50, 9007199254740993, 'NaN'::DOUBLE, current_date,
    TIMESTAMP '2025-01-02 03:04:05', TIMESTAMPTZ '2025-01-02 03:04:05+00', [1::BIGINT], {a: 2::BIGINT}`;
  expect(await rows(sql)).toEqual([
    [
      1,
      2,
      1.5,
      '9007199254740993',
      null,
      '2025-03-12',
      '2025-01-02T03:04:05',
      '2025-01-02T03:04:05+00:00',
      [1],
      { a: 2 },
    ],
  ]);
});

test.each([
  ['FROM range(1000000000000)', LIMITS.rows],
  ["SELECT repeat('x', 10000) FROM range(50)", 3],
  ['SELECT repeat(chr(1), 5000000)', 1],
])('%s is cut and says so', async (sql, row_count) => {
  const { data, text } = await server.call('run_sql', { sql });
  expect(data).toMatchObject({ truncated: true, row_count });
  expect(text.length).toBeLessThan(LIMITS.chars + 1000);
});

test('a query that needs too much memory fails alone', async () => {
  await expect(
    rows("SELECT list(repeat('x', 100000) || range) FROM range(1000000)"),
  ).rejects.toThrow(/memory/i);
  expect(await rows('SELECT 1')).toEqual([[1]]);
});

test('queries that DuckDB cannot interrupt are stopped, and the server lives on', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const endless = rows("SELECT levenshtein(repeat('a', 900000), repeat('b', 900000))");
  // The query gets under way, and then the clock jumps to its limit.
  await pause(200);
  vi.advanceTimersByTime(LIMITS.seconds * 1000);
  await expect(endless).rejects.toThrow('stopped after 15 seconds');
  expect(await rows('SELECT 1')).toEqual([[1]]);
});

test('describe_data has the tables, and each type with its unit, range and aggregation', async () => {
  const { data } = await server.call('describe_data');
  expect(data.tables.map((ddl) => ddl.split(' ')[2])).toEqual([
    'activity_rings',
    'best_efforts',
    'daily',
    'health',
    'route_points',
    'samples',
    'sleep',
    'workout_details',
    'workout_laps',
    'workouts',
  ]);
  expect(data.types).toEqual([
    {
      type: 'StepCount',
      unit: 'count',
      days: 1,
      first_date: '2025-03-10',
      last_date: '2025-03-10',
      class: 'Cumulative',
      aggregate: 'SUM(value)',
    },
  ]);
});
