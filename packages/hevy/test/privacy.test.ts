import { describe, expect, test } from 'vitest';
import { failOnce, loseReply } from './failures.ts';
import { start } from './support.ts';
import { CREATIONS, editable } from './writes.ts';

describe('privacy', () => {
  test('is remembered, and restored, until the app may have hidden the workout', async () => {
    const { account, use, id, edit, stored } = await editable({
      config: { hevy: { default_private: false } },
    });
    const retitle = (title) => use('update-workout', { workoutId: id, title });
    await edit({ title: 'A' });
    await retitle('B');
    expect(stored().is_private).toBe(true);
    await edit({ isPrivate: false });
    await use('undo-edit');
    expect(stored().is_private).toBe(true);

    await edit({ isPrivate: false, title: 'C' });
    account.saveWorkout({ ...stored(), is_private: true }, id);
    await expect(retitle('D')).rejects.toThrow('isPrivate is required');
  });

  test('has a configured default', async () => {
    const { account, use, id, stored } = await editable({
      config: { hevy: { default_private: false } },
    });
    await use('update-workout', { workoutId: id, title: 'A' });
    expect(stored().is_private).toBe(false);
    const { workout } = await use(...CREATIONS[0].slice(0, 2));
    expect(account.workouts.get(workout.id).body.is_private).toBe(false);
  });
});

const PUBLIC_BY_DEFAULT = { config: { hevy: { default_private: false } } };

describe('a private workout is not published', () => {
  test('by a default, after the reply to hiding it was lost', async () => {
    const { hevy, use, id, edit, stored } = await editable(PUBLIC_BY_DEFAULT);
    failOnce(hevy, loseReply);
    await expect(edit({})).rejects.toThrow('Unknown outcome');
    await use('update-workout', { workoutId: id, title: 'A' });
    expect(stored().is_private).toBe(true);
  });

  test('by a default, after the reply to creating it was lost', async () => {
    const { hevy, account, use } = await start({}, PUBLIC_BY_DEFAULT);
    const [[tool, args]] = CREATIONS;
    failOnce(hevy, loseReply);
    await expect(use(tool, { ...args, isPrivate: true })).rejects.toThrow('Unknown outcome');
    const [workoutId] = account.workouts.keys();
    await use('update-workout', { workoutId, title: 'B' });
    expect(account.workouts.get(workoutId).body.is_private).toBe(true);
  });

  test('where the app hid it after a lost reply', async () => {
    const { hevy, account, use, id, edit, stored } = await editable();
    failOnce(hevy, loseReply);
    await expect(edit({ title: 'A', isPrivate: false })).rejects.toThrow('Unknown outcome');
    account.saveWorkout({ ...stored(), is_private: true }, id);
    await expect(use('update-workout', { workoutId: id, title: 'B' })).rejects.toThrow('isPrivate');
  });

  test('by undoing an edit from before it was hidden', async () => {
    const { use, edit, stored } = await editable();
    await edit({ isPrivate: false });
    await edit({ title: 'A', isPrivate: false });
    await edit({ isPrivate: true });
    const { edits } = await use('undo-edit', { list: true });
    await expect(use('undo-edit', { editId: edits[1].id })).rejects.toThrow('has changed since');
    expect(stored().is_private).toBe(true);
  });
});

test('hiding a workout again is sent, whoever has shown it since', async () => {
  const { account, id, edit, stored } = await editable();
  await edit({ title: 'A' });
  await edit({ isPrivate: false });
  await edit({ title: 'A' });
  expect(stored().is_private).toBe(true);
  account.saveWorkout({ ...stored(), is_private: false }, id);
  await edit({});
  expect(stored().is_private).toBe(true);
});
