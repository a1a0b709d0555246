// A zero is a figure, and a blank is none.
import { expect, test } from 'vitest';
import { dateAgo, liftingLog, night, overDays, use } from './analysis-support.ts';
import { span, startServer, workout } from './support.ts';

const run = (ago, km, kcal) =>
  workout('Running', span(`${dateAgo(ago)} 17:00`, `${dateAgo(ago)} 17:30`), {
    duration: 30,
    durationUnit: 'min',
    ...(km && { totalDistance: km, totalDistanceUnit: 'km' }),
    totalEnergyBurned: kcal,
    totalEnergyBurnedUnit: 'kcal',
  });

const lift = (ago, random) =>
  ago % 2 === 1 && { exercise: 'Squat', weight_kg: random.int(80, 120) };
const log = liftingLog(120, (ago, random) => lift(ago, random) || undefined);
const { sets } = (await log.read()).rows;
for (const set of sets) {
  set.muscle_group = 'quadriceps';
  if (set.date > dateAgo(10)) set.rpe = null;
}
const newest = sets.find(({ date }) => date === dateAgo(1));
newest.reps = 0;
sets.push({ ...newest, exercise: 'Plank', muscle_group: 'abdominals' });
(await log.read()).muscleGroups.push('quadriceps', 'abdominals');

const server = await startServer({ replace: { strength: log } });
await server.load(
  run(2, undefined, 300),
  run(4, 5, 350),
  ...overDays(120, (ago, random) => night(ago, random.around(450, 50))),
);
const ask = (query) => use(server, 'query_metrics', query);

test('the latest figure of a workout can be zero', async () => {
  const { rows } = await ask({ measures: ['strength_reps'], aggregate: 'latest' });
  expect(rows).toEqual([[0, `${dateAgo(1)}T06:00:00`]]);
});

test('latest figures of different workouts are said to be so', async () => {
  const measures = ['workout_energy', 'workout_distance'];
  const { notes } = await ask({ measures, aggregate: 'latest', activities: ['Running'] });
  expect(notes.join()).toContain('of different workouts');
});

test('a filter on what was not recorded gives no zero', async () => {
  const query = { measures: ['strength_sets'], filters: [{ measure: 'rpe', op: '>=', value: 9 }] };
  const unknown = await ask({ ...query, start_date: dateAgo(9) });
  expect(unknown.rows).toEqual([]);
  expect(unknown.notes.join()).toContain('No rpe is recorded for 6 sets');
  const partly = await ask({ ...query, start_date: dateAgo(13) });
  expect(partly.rows).toEqual([[0]]);
  expect(partly.notes.join()).toContain('No rpe is recorded for 6 of 8 sets');
});

test("a muscle's last workout is also given whole", async () => {
  const query = { muscle_groups: ['quadriceps'], order: 'newest', limit: 1 };
  const { notes } = await ask({ measures: ['strength_sets'], ...query });
  expect(notes.join()).toMatch(/The whole workout was: .*Plank/);
});

test('a pattern in lifting is of the days with lifting', async () => {
  const found = await use(server, 'find_patterns', { measure: 'strength_volume', factor: 'sleep' });
  const [effect] = [...found.findings, ...found.unclear];
  expect(effect.days).toBeLessThanOrEqual(60);
  expect(found.notes.join()).toContain('Only days with some strength_volume');
});
