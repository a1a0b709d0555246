import { join } from 'node:path';
import { temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { run, serve, testUntidyTable } from './flat-table-support.ts';

const flat = (steps) => `FROM (VALUES
  ('StepCount', ${steps}, NULL, 'count', '2025-03-10 23:00:00', '2025-03-10 23:10:00', NULL, NULL, NULL, 'Apple Watch', NULL, NULL),
  ('StepCount', 950, NULL, 'count', '2025-03-10 23:00:00', '2025-03-10 23:10:00', NULL, NULL, NULL, 'iPhone', NULL, NULL),
  ('BodyFatPercentage', 0.255, NULL, '%', '2025-03-10 08:00:00', '2025-03-10 08:00:00', NULL, NULL, NULL, 'Scale', NULL, NULL),
  ('SleepAnalysis', NULL, 'AsleepCore', NULL, '2025-03-09 23:00:00', '2025-03-10 07:00:00', NULL, NULL, NULL, 'Apple Watch', NULL, NULL),
  ('WorkoutCycling', NULL, NULL, NULL, '2025-03-10 10:00:00', '2025-03-10 11:00:00', 60, 25, 500, 'Apple Watch', 30.27, -97.74)
) t(type, value, value_category, unit, start_date, end_date, duration_min, distance_km, energy_kcal, source_name, start_lat, start_lon)`;

test('a Parquet file is served with no import, made right, and followed when it changes', async () => {
  const home = temporaryFolder();
  const write = (steps) => run(`COPY (${flat(steps)}) TO '${join(home, 'health.parquet')}'`);
  await write(1000);
  const { rows, ask } = await serve(home, { parquet_path: 'health.parquet', table_name: 'health' });
  expect(await rows('SELECT date, type, value FROM daily')).toEqual([
    ['2025-03-10', 'BodyFatPercentage', 25.5],
    ['2025-03-10', 'SleepAnalysis', 480],
    ['2025-03-10', 'StepCount', 1000],
    ['2025-03-10', 'WorkoutCycling', 60],
  ]);
  expect((await ask('List workouts near Austin')).row_count).toBe(1);
  await write(123456);
  expect((await ask('total steps')).rows).toEqual([[123456]]);
});

test('db_path serves a table of a DuckDB file', async () => {
  const home = temporaryFolder();
  await run(`CREATE TABLE mine AS ${flat(1000)}`, join(home, 'own.duckdb'));
  const { rows } = await serve(home, { db_path: 'own.duckdb', table_name: 'mine' });
  expect(await rows("SELECT sum(value) FROM mine WHERE type = 'StepCount'")).toEqual([[1000]]);
});

test('a missing file and missing columns are named', async () => {
  const home = temporaryFolder();
  const { rows } = await serve(home, { parquet_path: 'a.parquet' });
  await expect(rows('SELECT 1')).rejects.toThrow('a.parquet, which does not exist');
  await run(`COPY (SELECT 'x' AS type, 1 AS value, 'km' AS unit) TO '${join(home, 'a.parquet')}'`);
  await expect(rows('SELECT 1')).rejects.toThrow('lacks the columns start_date, end_date');
});

testUntidyTable({ servers: 1 });
