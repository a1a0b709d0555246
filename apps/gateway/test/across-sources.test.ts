import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { element, startHevyStandIn, templateId } from '@vitals/demo';
import { closedLater, exportXml, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { connectInProcess, runInProcess } from './in-process.ts';

const hevy = closedLater(await startHevyStandIn());
const env = {
  ...hevy.env,
  VITALS_HOME: temporaryFolder(),
  VITALS_TIMEZONE: 'UTC',
  VITALS_TODAY: '2025-03-12',
};
for (const day of ['10', '11']) {
  const sets = [
    { type: 'warmup', weight_kg: 40, reps: 10 },
    { type: 'normal', weight_kg: 90, reps: 10 },
  ];
  const times = { start_time: `2025-03-${day}T18:00:00Z`, end_time: `2025-03-${day}T20:30:00Z` };
  hevy.account.saveWorkout({
    title: 'Push',
    ...times,
    is_private: true,
    exercises: [{ exercise_template_id: templateId('bench'), sets }],
  });
}
const span = (day, from, to) => ({
  sourceName: 'Watch',
  startDate: `2025-03-${day} ${from}:00:00 +0000`,
  endDate: `2025-03-${day} ${to}:00:00 +0000`,
});
const night = (day, to) =>
  element('Record', {
    type: 'HKCategoryTypeIdentifierSleepAnalysis',
    value: 'HKCategoryValueSleepAnalysisAsleepCore',
    ...span(day, '00', to),
  });
const path = join(env.VITALS_HOME, 'export.xml');
writeFileSync(
  path,
  exportXml(
    night('10', '08'),
    night('03', '06'),
    element('Workout', {
      workoutActivityType: 'HKWorkoutActivityTypeTraditionalStrengthTraining',
      ...span('10', '18', '19'),
    }),
  ),
);
await runInProcess(['import', path], env);
const client = await connectInProcess('healthkit', env);

test("Hevy's sets join Apple's sleep", async () => {
  const sql =
    "SELECT asleep_min, exercise, muscle_group, estimated_1rm_kg FROM strength_sets JOIN sleep USING (date) WHERE set_type <> 'warmup'";
  expect((await client.call('run_sql', { sql })).data.rows).toEqual([
    [480, 'Bench Press (Barbell)', 'chest', 120],
  ]);
  expect((await client.call('describe_data')).text).toContain('CREATE TABLE strength_workouts');
  expect(
    (await client.readResource({ uri: 'vitals://healthkit/schema' })).contents[0].text,
  ).toContain('in_apple_health');
});

test('the overview counts a workout that both know once, against the period before', async () => {
  const figures = Object.fromEntries(
    (await client.call('get_overview')).data.figures.map((one) => [one.name, one]),
  );
  expect(figures).toMatchObject({
    workouts: { value: 2, previous: 0 },
    'volume lifted': { value: 1800 },
    'asleep a night': { value: 8, previous: 6, change: 2, days: 1 },
    'steps a day': { value: null },
  });
});

test("Hevy's workouts take the zone that the health data was imported in", async () => {
  const moved = { ...env, VITALS_HOME: temporaryFolder() };
  await runInProcess(['import', path, '--timezone', 'Asia/Tokyo'], moved);
  const server = await connectInProcess('healthkit', moved);
  const sql = 'SELECT date FROM strength_workouts WHERE in_apple_health';
  expect((await server.call('run_sql', { sql })).data.rows).toEqual([['2025-03-11']]);
});

test("an overview's period ends today at the latest", async () => {
  const { data } = await client.call('get_overview', {
    start_date: '2025-03-01',
    end_date: '2025-03-31',
  });
  expect(data.period.end_date).toBe('2025-03-12');
});

test('a damaged Hevy import leaves Apple Health readable', async () => {
  const home = temporaryFolder();
  await runInProcess(['import', path], { VITALS_HOME: home });
  mkdirSync(join(home, 'hevy'));
  writeFileSync(join(home, 'hevy', 'imported.json'), '{"vers');
  const alone = await connectInProcess('healthkit', {
    VITALS_HOME: home,
    HEVY_API_BASE_URL: hevy.url,
  });
  const { data } = await alone.call('get_overview', { end_date: '2025-03-12' });
  expect(data.notes).toContainEqual(expect.stringContaining('Hevy tables are missing'));
});

test('there is a prompt for a weekly review', async () => {
  expect((await client.getPrompt({ name: 'weekly_review' })).messages[0].content.text).toContain(
    'get_overview',
  );
});

test('a question counts every workout once, whether Apple, Hevy or both have it', async () => {
  const first = async (question) => (await client.call('query_data', { question })).data.rows[0][0];
  expect(await first('how many times did I lift')).toBe(2);
  // The data has 3 to 11 March, and today is not over.
  expect(await first('how many rest days in March')).toBe(7);
});
