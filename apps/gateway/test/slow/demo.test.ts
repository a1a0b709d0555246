// Each of these generates and imports a year of data.
import { readdirSync } from 'node:fs';
import { runCommand, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';

test('the demo answers through MCP, and leaves nothing behind', async () => {
  const home = temporaryFolder();
  const scratch = temporaryFolder();
  const { code, stdout } = await runCommand(['demo', '--json'], {
    VITALS_HOME: home,
    TMPDIR: scratch,
    TEMP: scratch,
    // Where Node has a compile cache, it keeps it in the temporary folder.
    NODE_DISABLE_COMPILE_CACHE: '1',
    VITALS_TODAY: '2025-03-12',
  });
  expect(code).toBe(0);
  const results = JSON.parse(stdout).answers.map(({ result }) => result);
  expect(results.filter(({ row_count }) => row_count > 0)).toHaveLength(5);
  expect(results.find(({ baselines }) => baselines).baselines[0].low).toBeGreaterThan(0);
  expect(results.find(({ findings }) => findings).findings[0]).toMatchObject({
    factor: 'NumberOfAlcoholicBeverages',
    lag_days: 1,
  });
  expect(results.find(({ routine }) => routine).routine.exercises).toHaveLength(3);
  expect([...readdirSync(home), ...readdirSync(scratch)]).toEqual([]);
});

test('sql takes --demo, which has sleep and lifting', async () => {
  const sql = 'SELECT count(*) > 300, (SELECT count(*) FROM strength_workouts) FROM sleep';
  const args = ['sql', sql, '--demo', '--json'];
  const { stdout } = await runCommand(args, { VITALS_HOME: temporaryFolder() });
  expect(JSON.parse(stdout).rows).toEqual([[true, expect.closeTo(150, -1)]]);
});

test('the demo has last night, also on a date when chance would leave it out', async () => {
  const env = { VITALS_HOME: temporaryFolder(), VITALS_TODAY: '2025-01-02' };
  const args = ['sql', 'SELECT max(date) FROM sleep WHERE NOT is_nap', '--demo', '--json'];
  const { stdout } = await runCommand(args, env);
  expect(JSON.parse(stdout).rows).toEqual([['2025-01-02']]);
});

test('the demo has food and blood pressure, and nothing later than now', async () => {
  const sql = `SELECT count(DISTINCT type) FILTER (type IN ('DietaryProtein', 'BloodPressureSystolic')),
    max(end_date) FROM health`;
  const env = { VITALS_HOME: temporaryFolder(), VITALS_TIMEZONE: 'UTC', VITALS_TODAY: '' };
  const { stdout } = await runCommand(['sql', sql, '--demo', '--json'], env);
  const [types, latest] = JSON.parse(stdout).rows[0];
  expect(types).toBe(2);
  expect(Date.parse(`${latest}Z`)).toBeLessThanOrEqual(Date.now());
});
