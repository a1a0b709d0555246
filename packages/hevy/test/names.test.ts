import { expect, test } from 'vitest';
import { exercise, lift, session, start } from './support.ts';

const sets = [{ reps: 5 }];
const FURTHER_TITLES = [
  'Skullcrusher (Barbell)',
  'Bicep Curl (Dumbbell)',
  'Bicep Curl (Barbell)',
  'Hammer Curl (Dumbbell)',
  'Overhead Press (Dumbbell)',
  'Squat (Machine)',
  'Lat Pulldown (Cable)',
];

async function gym() {
  const started = await start();
  const { templates } = started.account;
  for (const [at, title] of FURTHER_TITLES.entries()) {
    templates.push({ ...templates[0], id: `0000000${at}`, title });
  }
  const create = (...names) =>
    started.use('create-routine', {
      title: 'A',
      exercises: names.map((name) => ({ exercise: name, sets })),
    });
  return { ...started, create };
}

const titlesIn = ({ routine }) => routine.exercises.map(({ title }) => title);

test('gym names resolve, in one call', async () => {
  const { create } = await gym();
  const names = ['bench', 'back squat', 'skull crushers', 'military press', 'db curls'];
  expect(titlesIn(await create(...names, 'lat pull-downs', 'deads'))).toEqual([
    'Bench Press (Barbell)',
    'Squat (Barbell)',
    'Skullcrusher (Barbell)',
    'Overhead Press (Barbell)',
    'Bicep Curl (Dumbbell)',
    'Lat Pulldown (Cable)',
    'Deadlift (Barbell)',
  ]);
});

test('all names that fail come in one reply, and nothing is sent', async () => {
  const { create, writes } = await gym();
  await expect(create('juggling', 'bench', 'curls', 'yodelling')).rejects.toThrow(
    /"juggling".*"curls" could be.*"yodelling"/s,
  );
  expect(writes()).toEqual([]);
});

test.each([
  ['pull ups', ['Pull Up (Assisted)', 'Plank']],
  ['bench', ['Bench Press (Dumbbell)', 'Incline Bench Press (Dumbbell)']],
  ['military press', ['Overhead Press (Dumbbell)', 'Plank']],
])('"%s" edits the first of %j, which the routine has', async (name, titles) => {
  const { create, use } = await gym();
  const routineId = (await create(...titles)).routine.id;
  const exercises = [{ exercise: name, restSeconds: 200 }];
  const edited = await use('update-routine', { routineId, exercises });
  expect(titlesIn(edited)).toEqual(titles);
  expect(edited.routine.exercises[0].rest_seconds).toBe(200);
});

test('a gym name in analytics says what else was trained', async () => {
  const { account, use } = await gym();
  const trained = [exercise('bench', [lift(80, 5)]), exercise('incline', [lift(30, 8)])];
  account.saveWorkout(session('2025-03-10', trained));
  const { notes } = await use('get-exercise-progress', { exercise: 'bench' });
  expect(notes.join()).toMatch(/read as Bench Press \(Barbell\). Also trained: Incline/);
});
