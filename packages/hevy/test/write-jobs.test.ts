// Each everyday job that writes is one call of the client.
import { templateId } from '@vitals/demo';
import { expect, test } from 'vitest';
import { exercise, lift, session, start } from './support.ts';

const NOW = Date.parse('2025-03-12T18:00:00Z');
const WARM_UP = lift(60, 8, { type: 'warmup' });
const PUSH = [
  exercise('bench', [WARM_UP, lift(100, 5, { rpe: 8 }), lift(110, 3)]),
  exercise('incline', [lift(14, 10)]),
];
const planned = (weight_kg) => ({ type: 'normal', weight_kg, rep_range: { start: 8, end: 12 } });
const weightsOf = ({ exercises }) => exercises.map(({ sets }) => sets.map((set) => set.weight_kg));

async function lifter() {
  const server = await start({}, { now: () => NOW });
  const { account } = server;
  const workoutId = account.saveWorkout(session('2025-03-10', PUSH, { title: 'Push' })).id;
  const exercises = [
    exercise('squat', [WARM_UP, planned(100), planned(100)], { rest_seconds: 120 }),
  ];
  const routineId = account.saveRoutine({ title: 'Legs', folder_id: null, exercises }).id;
  let calls = 0;
  /** Does a job, and gives the reply with the newest record of that kind in Hevy. */
  async function job(tool, args) {
    calls++;
    const reply = await server.use(tool, args);
    const records = tool.endsWith('workout') ? account.workouts : account.routines;
    const id = (reply.workout ?? reply.routine).id;
    return { reply, saved: records.get(id)?.body, calls };
  }
  return { ...server, workoutId, routineId, job };
}

test('repeat the last workout with 2.5 kg more, and a retry adds nothing', async () => {
  const { job, account } = await lifter();
  const args = { fromWorkout: 'last', adjustWeights: [{ exercise: 'bench', addKg: 2.5 }] };
  const { reply, saved, calls } = await job('create-workout', args);
  expect(calls).toBe(1);
  expect(saved).toMatchObject({
    title: 'Push',
    start_time: '2025-03-12T17:00:00Z',
    end_time: '2025-03-12T18:00:00Z',
  });
  expect(weightsOf(saved)).toEqual([[60, 102.5, 112.5], [14]]);
  expect(saved.exercises[0].sets[1].rpe).toBeUndefined();
  expect(reply.notes).toContain(
    'New personal record for Bench Press (Barbell): weight 112.5 kg, from 110.',
  );
  await job('create-workout', args);
  expect(account.workouts.size).toBe(2);
});

test('log a routine as done, with a change', async () => {
  const { job } = await lifter();
  const exercises = [{ exercise: 'squat', sets: [{ index: 2, reps: 6 }] }];
  const { saved, calls } = await job('create-workout', {
    fromRoutine: 'legs',
    startTime: '2025-03-11T07:00',
    exercises,
  });
  expect(calls).toBe(1);
  expect(saved.end_time).toBe('2025-03-11T13:00:00Z');
  expect(saved.exercises).toEqual([exercise('squat', [WARM_UP, lift(100, 8), lift(100, 6)])]);
});

test('save a workout as a routine, without one exercise', async () => {
  const { job } = await lifter();
  const { saved, calls } = await job('create-routine', {
    fromWorkout: 'Push',
    exercises: [{ index: 1, remove: true }],
  });
  expect(calls).toBe(1);
  expect(saved).toMatchObject({
    title: 'Push',
    exercises: [exercise('bench', [WARM_UP, lift(100, 5), lift(110, 3)])],
  });
});

test('copy a routine with 12% off, rounded to plates', async () => {
  const { job } = await lifter();
  const { saved, calls } = await job('create-routine', {
    fromRoutine: 'Legs',
    adjustWeights: [{ percent: -12 }],
  });
  expect(calls).toBe(1);
  expect(saved).toMatchObject({ title: 'Legs (copy)', exercises: [{ rest_seconds: 120 }] });
  expect(weightsOf(saved)).toEqual([[60, 87.5, 87.5]]);
});

test.each([
  ['kg', [{ percent: -10 }], [[60, 90, 100], [13]]],
  ['kg', [{ exercise: 'bench', sets: [0, 2], addLbs: 10 }], [[65, 100, 115], [14]]],
  ['kg', [{ percent: 3, roundTo: 0.5 }], [[60, 103, 113.5], [14.5]]],
  ['lbs', [{ exercise: 'bench', sets: [1], addKg: 2.5 }], [[60, 225 / 2.20462, 110], [14]]],
])('in %s, %j is one call', async (weight_unit, adjustWeights, weights) => {
  const { job, account, workoutId } = await lifter();
  Object.assign(account.user, { weight_unit });
  const { saved } = await job('update-workout', { workoutId, isPrivate: true, adjustWeights });
  expect(weightsOf(saved)).toEqual(weights);
});

test('5 × 5 is a count, for a new exercise and in place of working sets', async () => {
  const { job } = await lifter();
  const sets = [{ reps: 5, count: 5 }];
  const exercises = [
    { exercise: 'squat', sets },
    { exercise: 'overhead press', sets },
  ];
  const { saved, calls } = await job('update-routine', { routineId: 'Legs', exercises });
  expect(calls).toBe(1);
  expect(saved.exercises[0].sets).toEqual([WARM_UP, ...Array(5).fill(lift(100, 5))]);
  expect(saved.exercises[1].sets).toEqual(Array(5).fill({ type: 'normal', reps: 5 }));
});

test('what a read returns is accepted by a write', async () => {
  const { job, use, account, workoutId, routineId } = await lifter();
  Object.assign(account.user, { weight_unit: 'lbs' });
  const { workout } = await use('get-workout', { workoutId });
  expect(workout.exercises[0].sets.map(({ index }) => index)).toEqual([0, 1, 2]);
  workout.exercises[0].sets[1].reps = 6;
  const { reply, saved } = await job('update-workout', { ...workout, is_private: true });
  expect(reply.changes).toEqual(['Bench Press (Barbell) sets[1] reps: 5 → 6', 'it is private']);
  expect(weightsOf(saved)).toEqual(weightsOf({ exercises: PUSH }));

  const { routine } = await use('get-routine', { routineId });
  const copy = await job('create-routine', { routine: { ...routine, title: 'Legs 2' } });
  expect(copy.saved.exercises[0]).toMatchObject({
    rest_seconds: 120,
    sets: [{}, { rep_range: { end: 12 } }, {}],
  });
  const fromWorkout = await job('create-routine', { title: 'P', exercises: workout.exercises });
  expect(fromWorkout.saved.exercises[0].exercise_template_id).toBe(templateId('bench'));
});

test('a reply and its dry run say what looks wrong', async () => {
  const { use } = await lifter();
  const args = {
    title: 'Typos',
    startTime: '2026-03-10T18:00',
    endTime: '2026-03-11T19:00',
    exercises: [{ exercise: templateId('bench'), sets: [{ weightKg: 225, reps: 5 }, {}] }],
  };
  for (const dryRun of [true, false]) {
    expect((await use('create-workout', { ...args, dryRun })).notes).toEqual([
      'The workout lasts 25 hours. Check both of its times.',
      'The workout is dated 2026-03-10, which is in the future. Check its date.',
      'Set 1 of Bench Press (Barbell) is empty.',
      'Bench Press (Barbell) at 225 kg is far above the heaviest so far, 110 kg. Check the weight and its unit.',
    ]);
  }
});

test.each([
  [
    'create-workout',
    { title: 'A', exercises: [{ exercise: 'plank', sets: [{}] }] },
    'needs startTime',
  ],
  ['create-routine', { title: 'A' }, 'no exercises'],
  ['create-routine', { fromWorkout: 'Pull' }, 'no workout'],
  ['update-routine', { routineId: 'Leg', title: 'B' }, 'If "Legs" is meant'],
  [
    'update-routine',
    { routineId: 'Legs', adjustWeights: [{ addKg: 1, percent: 1 }] },
    'one of addKg',
  ],
  ['update-routine', { routineId: 'Legs', adjustWeights: [{ addKg: -200 }] }, 'below zero'],
  [
    'update-routine',
    { routineId: 'Legs', adjustWeights: [{ exercise: 'plank', addKg: 1 }] },
    'no Plank here',
  ],
])('%s with %j is refused before anything is sent', async (tool, args, cause) => {
  const { use, writes } = await lifter();
  await expect(use(tool, args)).rejects.toThrow(cause);
  expect(writes()).toEqual([]);
});

test.each([
  ['taking weight off never adds any', [lift(22, 8)], { percent: -2 }, [22]],
  ['adding weight never takes any off', [lift(21, 8)], { addLbs: 0.5 }, [21]],
  ['a blank barbell is not loaded', [{ reps: 5 }], { exercise: 'bench', addKg: 2.5 }, [undefined]],
])('%s, and the reply says so', async (_name, sets, adjustment, weights) => {
  const { job, account } = await lifter();
  const exercises = [exercise('bench', sets)];
  account.saveRoutine({ title: 'Light', folder_id: null, exercises });
  const args = { routineId: 'Light', adjustWeights: [adjustment] };
  const { reply, saved } = await job('update-routine', args);
  expect(weightsOf(saved)).toEqual([weights]);
  expect(reply.notes.join()).toContain('Bench Press (Barbell) kept its weights');
});

test('a count makes straight sets, with no drop set and no RPE that was not felt', async () => {
  const { job, account } = await lifter();
  const done = [lift(100, 5, { rpe: 8 }), lift(70, 9, { type: 'dropset' })];
  const workoutId = account.saveWorkout(session('2025-03-11', [exercise('bench', done)])).id;
  const exercises = [{ exercise: 'bench', sets: [{ reps: 5, count: 3 }] }];
  const { saved } = await job('update-workout', { workoutId, isPrivate: true, exercises });
  expect(saved.exercises[0].sets).toEqual([done[0], lift(100, 5), lift(100, 5)]);
});

test("a record in Hevy's own form, with its nulls, is accepted", async () => {
  const { hevy, use, workoutId, routineId } = await lifter();
  const headers = { 'api-key': hevy.env.HEVY_API_KEY };
  const read = async (path) => (await fetch(`${hevy.url}/v1/${path}`, { headers })).json();
  const workout = await read(`workouts/${workoutId}`);
  const { changes } = await use('update-workout', { ...workout, isPrivate: true });
  expect(changes).toEqual(['it is private']);
  const { routine } = await read(`routines/${routineId}`);
  expect((await use('update-routine', { routine })).changes).toEqual([]);
  expect((await use('create-routine', { ...routine, title: 'B' })).is_repeat).toBe(false);
});
