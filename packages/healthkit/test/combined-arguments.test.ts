// Arguments of a typed query that are each right alone, and can mislead together.
import { expect, test } from 'vitest';
import { dateAgo, liftingLog, night, overDays, reading, use } from './analysis-support.ts';
import { APP, category, quantity, span, startServer, workout } from './support.ts';

const at = (ago, start, end = start) => span(`${dateAgo(ago)} ${start}`, `${dateAgo(ago)} ${end}`);
const session = (activity, ago, minutes, km) =>
  workout(activity, at(ago, '17:00', `17:${minutes}`), {
    duration: minutes,
    durationUnit: 'min',
    totalDistance: km,
    totalDistanceUnit: 'km',
  });

const LIFTS = { 1: { exercise: 'Squat', weight_kg: 100, reps: 5 } };
const server = await startServer({ replace: { strength: liftingLog(15, (ago) => LIFTS[ago]) } });
await server.load(
  ...overDays(30, (ago) => reading('StepCount', 10_000, 'count', ago)),
  session('Running', 1, 20, 4),
  session('Running', 3, 50, 8),
  session('Swimming', 3, 30, 1.5),
  category('MindfulSession', undefined, at(1, '07:00', '07:10')),
  category('MindfulSession', undefined, at(2, '07:00', '07:30')),
  night(1, 400),
  night(2, 500),
  quantity('DietaryCaffeine', 95, 'mg', at(1, '08:00'), APP),
  quantity('HeartRate', 180, 'count/min', at(1, '17:10')),
);
const ask = (measure, query) => use(server, 'query_metrics', { measures: [measure], ...query });
const notesOf = async (measure, query) => (await ask(measure, query)).notes.join(' ');

test('either-or over workouts and days is refused, and the call that it names counts both', async () => {
  const filters = [
    { measure: 'workout_duration', op: '>', value: 40 },
    { measure: 'StepCount', op: '>', value: 8000 },
  ];
  const query = { aggregate: 'days', any_filter: true, filters, start_date: dateAgo(9) };
  await expect(ask('workout_duration', query)).rejects.toThrow('such as StepCount first');
  expect((await ask('StepCount', { ...query, end_date: dateAgo(1) })).rows[0][0]).toBe(9);
});

test("a filter on a lift's duration tests that workout, and not another of its day", async () => {
  const filters = [{ measure: 'workout_duration', op: '<', value: 25 }];
  const query = { exercises: ['Squat'], aggregate: 'list' };
  expect((await ask('workout_duration', query)).rows).toHaveLength(1);
  expect((await ask('workout_duration', { ...query, filters })).rows).toEqual([]);
});

test('the distance of all workouts is not given as that of a lift', async () => {
  const query = { measures: ['workouts', 'workout_distance'], exercises: ['Squat'] };
  await expect(ask('', query)).rejects.toThrow('workout_distance is not known by exercise');
});

test('the pace of runs stays per km as a condition on swims', async () => {
  const conditions = [{ measure: 'pace', op: '<', value: 5.5 }];
  const { rows, notes } = await ask('workouts', { activities: ['Swimming'], conditions });
  expect(notes[0]).toContain('5.5 min/km');
  expect(rows[0][0]).toBe(0);
});

test("the mean of a session keeps a condition's unit", async () => {
  const conditions = [{ measure: 'sleep', op: '<', value: 450 }];
  const query = { aggregate: 'mean', conditions, units: ['min'] };
  expect(await notesOf('MindfulSession', query)).toContain('it is 10 min, over 1 session');
});

test('a share of days with a workout gives no share of workouts', async () => {
  const query = { aggregate: 'share', filters: [{ op: '>=', value: 1 }] };
  expect(await notesOf('workouts', query)).not.toContain('By workout');
});

test('entries outside the chosen hours are said to be of the whole day', async () => {
  const query = { start_date: dateAgo(1), end_date: dateAgo(1), start_time: '14:00' };
  expect(await notesOf('DietaryCaffeine', query)).toContain(`entries of all of ${dateAgo(1)}`);
});

test('a further note that cannot be worked out fails no answer', async () => {
  const filters = [{ measure: 'workout_distance', op: '>', value: 3 }];
  const share = await ask('workouts', { aggregate: 'share', filters, units: ['mi'] });
  expect(share.rows).toHaveLength(1);
  const { rows } = await ask('HeartRate', { aggregate: 'max', end_time: '00:00' });
  expect(rows[0][0]).toBe(180);
});

test('a count of weeks under a level leaves out part weeks', async () => {
  const { rows } = await server.ask('how many weeks did I have under 65000 steps');
  expect(rows).toEqual([[0]]);
});
