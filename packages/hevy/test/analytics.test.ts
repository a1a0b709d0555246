import { templateId } from '@vitals/demo';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collectSets } from '../src/analytics/exercise-sets.ts';
import { exerciseProgress } from '../src/analytics/progress.ts';
import { exercise, lift, session, start } from './support.ts';

async function trained(...sessions) {
  const server = await start();
  for (const [day, ...exercises] of sessions) server.account.saveWorkout(session(day, exercises));
  return server;
}

const { use } = await trained(
  [
    '2025-02-25',
    exercise('bench', [lift(200, 1, { type: 'warmup' }), lift(90, 10), lift(100, 3)]),
    exercise('incline', [lift(30, 8)]),
  ],
  [
    '2025-03-04',
    exercise('bench', [lift(100, 5), lift(130, 0)]),
    exercise('squat', [lift(100, 5)]),
  ],
  ['2025-03-11', exercise('bench', [lift(105, 6), lift(60, 30)])],
);

test('records leave out warm-ups and failed attempts, and name the formula', async () => {
  expect(await use('get-exercise-stats', { exercise: 'bench press' })).toMatchObject({
    exercise: { title: 'Bench Press (Barbell)' },
    formula: expect.stringContaining('Epley'),
    sessions: 3,
    records: {
      weight: { value: 105, unit: 'kg', reps: 6, date: '2025-03-11' },
      estimated_1rm: { value: 126 },
      set_volume: { value: 1800 },
      session_volume: { value: 2430 },
    },
    reps_at_weight: [
      { weight: 105, reps: 6 },
      { weight: 100, reps: 5 },
      { weight: 90, reps: 10 },
      { weight: 60, reps: 30 },
    ],
  });
});

test('progress goes by week or month', async () => {
  const weekly = await use('get-exercise-progress', { exercise: templateId('bench') });
  expect(weekly.points.map(({ period, value }) => [period, value])).toEqual([
    ['2025-02-24', 120],
    ['2025-03-03', 116.67],
    ['2025-03-10', 126],
  ]);
  expect(weekly.trend).toMatchObject({ change: 6, change_percent: 5.1, least_squares_per_week: 3 });
  const monthly = await use('get-exercise-progress', {
    exercise: 'ben pre',
    interval: 'month',
    measure: 'weight',
  }).catch((error) => error.message);
  expect(monthly).toMatch(/could be: Bench Press \(Barbell\).*Incline/);
  const { points } = await use('get-exercise-progress', {
    exercise: 'bb bench press',
    interval: 'month',
    measure: 'weight',
  });
  expect(points).toMatchObject([
    { period: '2025-02-01', value: 100 },
    { period: '2025-03-01', value: 105, sessions: 2 },
  ]);
});

test('history has every set, newest first', async () => {
  const { exercise_history } = await use('get-exercise-history', {
    exercise: 'Bench Press (Barbell)',
  });
  expect(exercise_history.map(({ sets }) => sets.length)).toEqual([2, 2, 3]);
});

test('the summary sets a week against the one before', async () => {
  expect(await use('get-training-summary')).toMatchObject({
    current: {
      start_date: '2025-03-06',
      sessions: 1,
      volume: 2430,
      muscle_groups: [{ muscle_group: 'chest', sets: 2 }],
    },
    previous: {
      start_date: '2025-02-27',
      end_date: '2025-03-05',
      volume: 1000,
      muscle_groups: [{ sets: 2 }, { muscle_group: 'quadriceps' }],
    },
    change: { sessions: 0, sets: -1, volume: 1430 },
  });
  const { previous } = await use('get-training-summary', {
    startDate: '2025-03-01',
    endDate: '2025-03-31',
  });
  expect(previous).toMatchObject({ start_date: '2025-02-01', end_date: '2025-02-28' });
});

test.each([
  ['dips', 'dip', [lift(null, 8), lift(0, 12)], 'reps', [8, 12]],
  ['pull-ups', 'assistedPullUp', [lift(30, 8), lift(20, 8)], 'assistance', [30, 20]],
  ['plank', 'plank', [{ duration_seconds: 60 }, { duration_seconds: 90 }], 'duration', [60, 90]],
  [
    'treadmill',
    'treadmill',
    [{ distance_meters: 3000 }, { distance_meters: 5000 }],
    'distance',
    [3, 5],
  ],
])(
  'progress on %s has a measure that suits it',
  async (name, key, [first, second], measure, values) => {
    const own = await trained(
      ['2025-03-04', exercise(key, [first])],
      ['2025-03-11', exercise(key, [second])],
    );
    const progress = await own.use('get-exercise-progress', { exercise: name });
    expect([progress.measure, progress.points.map(({ value }) => value)]).toEqual([
      measure,
      values,
    ]);
  },
);

test('a real ambiguity lists the candidates', async () => {
  const own = await trained([
    '2025-03-04',
    exercise('bench', [lift(80, 5)]),
    exercise('dumbbellBench', [lift(30, 5)]),
  ]);
  await expect(own.use('get-exercise-stats', { exercise: 'bench press' })).rejects.toThrow(
    /\(Barbell\) \(id \w+, 1 session\); Bench Press \(Dumbbell\)/,
  );
  await expect(own.use('get-exercise-stats', { exercise: 'juggling' })).rejects.toThrow(
    'search-exercise-templates',
  );
});

test("weights are in the account's unit", async () => {
  const own = await trained(['2025-03-04', exercise('squat', [lift(36.28743275485118, 1)])]);
  own.account.user.weight_unit = 'lbs';
  expect(
    (await own.use('get-exercise-stats', { exercise: 'squats' })).records.weight,
  ).toMatchObject({ value: 80, unit: 'lbs' });
  expect((await own.use('get-workouts')).workouts[0].exercises[0].sets[0].weight_lbs).toBe(80);
  expect((await own.use('get-user-info')).user.weight_unit).toBe('lbs');
});

test('templates are listed, searched and fetched', async () => {
  expect(await use('get-exercise-templates', { limit: 5 })).toMatchObject({
    total: 13,
    has_more: true,
  });
  const { exercise_templates } = await use('search-exercise-templates', {
    query: 'press',
    muscleGroup: 'chest',
  });
  expect(exercise_templates.map(({ title }) => title)).toEqual([
    'Bench Press (Barbell)',
    'Incline Bench Press (Dumbbell)',
    'Bench Press (Dumbbell)',
  ]);
  expect(
    (await use('get-exercise-template', { exerciseTemplateId: templateId('plank') }))
      .exercise_template.type,
  ).toBe('duration');
});

test('whatever the interval, the points add up to the whole and hold the record', () => {
  const sets = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 12 })),
    { minLength: 1, maxLength: 4 },
  );
  fc.assert(
    fc.property(
      fc.array(sets, { minLength: 1, maxLength: 20 }),
      fc.constantFrom('session', 'week', 'month'),
      (days, interval) => {
        const workouts = days.map((pairs, index) => ({
          id: String(index),
          start_time: new Date(1.7e12 - index * 3e8).toISOString(),
          exercises: [{ exercise_template_id: 'x', sets: pairs.map((pair) => lift(...pair)) }],
        }));
        const collected = collectSets({ id: 'x' }, workouts, { weight_unit: 'kg' }, 'UTC');
        const { points } = exerciseProgress(collected, interval, 'weight');
        expect(points.reduce((sum, { volume }) => sum + volume, 0)).toBe(
          days.flat().reduce((sum, [kg, reps]) => sum + kg * reps, 0),
        );
        expect(Math.max(...points.map(({ value }) => value))).toBe(
          Math.max(...days.flat().map(([kg]) => kg)),
        );
      },
    ),
  );
});

test('one weighted set does not hide progress in reps, and a full title means only itself', async () => {
  const own = await trained(
    [
      '2025-03-04',
      exercise('dip', [lift(null, 8), lift(10, 3)]),
      exercise('incline', [lift(30, 8)]),
    ],
    ['2025-03-11', exercise('dip', [lift(null, 12)])],
  );
  expect((await own.use('get-exercise-progress', { exercise: 'dips' })).trend).toMatchObject({
    first: 8,
    last: 12,
  });
  expect(
    (await own.use('get-exercise-stats', { exercise: 'Bench Press (Dumbbell)' })).sessions,
  ).toBe(0);
});

test.each([
  ['2025-01-01', '2025-12-31', '2024-01-01', '2024-12-31'],
  ['2025-03-01', '2025-03-31', '2025-02-01', '2025-02-28'],
  ['2025-03-01', '2025-03-31', '2025-01-10', '2025-02-09'],
])('%s to %s is compared with %s to %s, given either', async (startDate, endDate, from, to) => {
  const { use } = await start();
  for (const compared of [{ compareStartDate: from }, { compareEndDate: to }]) {
    const { previous } = await use('get-training-summary', { startDate, endDate, ...compared });
    expect(previous).toMatchObject({ start_date: from, end_date: to });
  }
});
