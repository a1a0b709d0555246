import { expect, test } from 'vitest';
import { exercise, lift, session, start } from './support.ts';
import { NEW_WORKOUT, SLED } from './writes.ts';

test('dryRun says what would change and sends nothing, on every write', async () => {
  const { account, use, writes } = await start();
  const workoutId = account.saveWorkout(session('2025-03-10')).id;
  const routineId = account.saveRoutine({
    title: 'A',
    exercises: [exercise('row', [lift(1, 1)])],
  }).id;
  account.measurements.set('2025-03-10', { waist: 85 });
  account.webhook = { url: 'https://a.invalid/', auth_token: 'token' };
  for (const [tool, args] of Object.entries({
    'create-workout': NEW_WORKOUT,
    'update-workout': { workoutId, isPrivate: false, title: 'B' },
    'create-routine': { title: 'B', exercises: [{ exercise: 'plank', sets: [{}] }] },
    'update-routine': { routineId, title: 'B' },
    'delete-routine': { routineId },
    'create-routine-folder': { title: 'B' },
    'create-exercise-template': SLED,
    'create-body-measurement': { date: '2025-03-11', waist: 84 },
    'update-body-measurement': { date: '2025-03-10', waist: 84 },
    'create-webhook-subscription': { url: 'https://b.invalid/', authToken: 'token', replace: true },
    'delete-webhook-subscription': {},
  })) {
    expect(await use(tool, { ...args, dryRun: true })).toMatchObject({
      dry_run: true,
      changes: { 0: expect.any(String) },
    });
  }
  expect(writes()).toEqual([]);
});
