import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { templateId } from '@vitals/demo';
import { temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { importHevyCsv } from '../src/csv/import.ts';
import { inOneCall } from './jobs.ts';
import { connect, exercise, lift, session, start, ZONE } from './support.ts';

const server = await start();
const { account } = server;
account.template(templateId('bench')).secondary_muscle_groups = ['triceps'];
const save = (day, exercises, rest = {}) => account.saveWorkout(session(day, exercises, rest));
save('2024-03-05', [exercise('deadlift', [lift(150, 5)])]);
save('2025-02-25', [exercise('bench', [lift(95, 5)])], { title: 'Hotel gym' });
save('2025-03-04', [
  exercise('bench', [lift(100, 5, { rpe: 8 }), lift(100, 4, { rpe: 9 })]),
  exercise('squat', [lift(120, 5)], { notes: 'Left knee ached' }),
]);
save('2025-03-07', [
  exercise('row', [lift(70, 8)]),
  exercise('bench', [lift(40, 5, { type: 'warmup' })]),
]);
account.folders.push({ id: 7, title: 'Strength block' });
const planned = [exercise('bench', [lift(100, 5)]), exercise('press', [lift(50, 5)])];
account.saveRoutine({ title: 'Push A', folder_id: 7, exercises: planned });
account.saveRoutine({ title: 'Push B', exercises: planned });

test('what to lift today', async () => {
  const reply = await inOneCall(server, 'get-routine', { routineId: 'push a', withHistory: true });
  expect(reply.last_performances).toMatchObject([
    { index: 0, last: { date: '2025-03-04', days_ago: 8, sets: [{ reps: 5 }, { reps: 4 }] } },
    { index: 1 },
  ]);
  expect(reply.last_performances[1].last).toBeUndefined();
  expect(reply.last_trained.map((row) => [row.muscle_group, row.days_ago])).toEqual([
    ['upper_back', 5],
    ['chest', 8],
    ['quadriceps', 8],
    ['glutes', 372],
  ]);
});

test('a title that fits no routine, or several, lists them', async () => {
  await expect(server.use('get-routine', { routineId: 'push' })).rejects.toThrow(/could be/);
  await expect(server.use('get-routine', { routineId: 'legs' })).rejects.toThrow(/Push B/);
});

test('sets for each muscle week by week, against a chosen period', async () => {
  const dates = { startDate: '2025-02-26', compareStartDate: '2024-03-01' };
  expect(await inOneCall(server, 'get-training-summary', dates)).toMatchObject({
    current: {
      secondary_muscle_groups: [{ muscle_group: 'triceps', sets: 2 }],
      sets_by_movement: { push: 2, pull: 1, legs: 1, other: 0 },
      rpe: { rated_sets: 2, average: 8.5 },
      top_exercises: [{ exercise: 'Bench Press (Barbell)', sessions: 1, sets: 2 }, {}, {}],
    },
    previous: { end_date: '2024-03-15', volume: 750 },
    weeks: [
      { start_date: '2025-02-26', end_date: '2025-03-02', sessions: 0 },
      { sessions: 2, sets: { chest: 2, quadriceps: 1 }, secondary_sets: { triceps: 2 } },
      { start_date: '2025-03-10', end_date: '2025-03-12', sessions: 0 },
    ],
    streaks: { current_weeks: 2, longest_weeks: 2 },
  });
  const { streaks } = await server.use('get-training-summary', { endDate: '2025-01-01' });
  expect(streaks).toEqual({ current_weeks: 0, longest_weeks: 1 });
});

test.each([
  [{ exercise: 'bench' }, ['2025-03-07', '2025-03-04', '2025-02-25']],
  [{ exercise: templateId('deadlift') }, ['2024-03-05']],
  [{ exercise: 'plank' }, []],
  [{ search: 'hotel' }, ['2025-02-25']],
  [{ exercise: 'squats', search: 'knee' }, ['2025-03-04']],
])('workouts are found by %o', async (query, days) => {
  const { workouts } = await inOneCall(server, 'get-workouts', query);
  expect(workouts.map(({ start_time }) => start_time.slice(0, 10))).toEqual(days);
});

test('a brief workout has no sets, but the note that was found', async () => {
  const { workouts } = await inOneCall(server, 'get-workouts', { search: 'knee', brief: true });
  expect(workouts[0].matching_notes).toEqual(['Squat (Barbell): Left knee ached']);
  expect(workouts[0].exercises[0]).toEqual({ title: 'Bench Press (Barbell)', set_count: 2 });
});

test.each([
  ['strength', { title: 'Push A', folder: 'Strength block', exercises: [{ set_count: 1 }, {}] }],
  ['push a', { title: 'Push A' }],
])('routines are found by "%s"', async (search, routine) => {
  const { routines } = await inOneCall(server, 'get-routines', { search, brief: true });
  expect(routines).toMatchObject([routine]);
});

async function fromCsv() {
  const row = (day, name, reps) =>
    `"Pull","${day} Mar 2025, 13:00","${day} Mar 2025, 14:00","","${name}",,"",0,"normal",,${reps},,,`;
  const rows = [
    'title,start_time,end_time,description,exercise_title,superset_id,exercise_notes,set_index,set_type,weight_kg,reps,distance_km,duration_seconds,rpe',
    row(3, 'Pull Up', 7),
    row(6, 'Pull Up (Weighted)', 12),
    row(8, 'Pull Up (Weighted)', 15),
    row(10, 'Zorblax', 5),
  ];
  const path = join(temporaryFolder(), 'workout_data.csv');
  writeFileSync(path, rows.join('\n'));
  const imported = await connect({});
  const { signal } = new AbortController();
  await importHevyCsv(path, { home: imported.home, zone: ZONE, signal });
  return imported;
}

test('a pull-up record shows the variant that most were logged as', async () => {
  const reply = await inOneCall(await fromCsv(), 'get-exercise-stats', { exercise: 'pull up' });
  expect(reply.records.reps.value).toBe(7);
  expect(reply.related).toMatchObject([
    { exercise: { title: 'Pull Up (Weighted)' }, sessions: 2, records: { reps: { value: 15 } } },
  ]);
});

test('a CSV alone gives records, searches, and a summary that names unknown exercises', async () => {
  const imported = await fromCsv();
  const { records } = await inOneCall(imported, 'get-records');
  expect(records).toMatchObject([{ measure: 'reps', value: 15, previous: 12 }]);
  expect((await inOneCall(imported, 'get-workouts', { exercise: 'pull ups' })).total).toBe(3);
  const summary = await inOneCall(imported, 'get-training-summary');
  expect(summary.unknown_exercises).toEqual(['Zorblax']);
  expect(summary.last_trained).toMatchObject([{ muscle_group: 'lats', days_ago: 4 }]);
  expect(summary.notes).toContainEqual(expect.stringContaining('hevy.muscle_groups'));
});
