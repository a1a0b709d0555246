import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Answer } from '@vitals/demo';
import { describe, expect, test } from 'vitest';
import { failOnce, loseReply } from './failures.ts';
import { connect, exercise, lift, session, start } from './support.ts';

const exercises = [{ exercise: 'overhead press', sets: [{ weightKg: 40, reps: 5 }] }];
const CREATIONS = [
  [
    'create-workout',
    { title: 'A', startTime: '2025-03-10T18:00', endTime: '2025-03-10T19:00', exercises },
    'workouts',
  ],
  ['create-routine', { title: 'A', exercises }, 'routines'],
  ['create-routine-folder', { title: 'A' }, 'folders'],
];

describe.each(CREATIONS)('%s', (tool, args, list) => {
  const countIn = (account) => [...account[list].values()].length;

  test('twice at once, from two servers, makes one', async () => {
    const { hevy, home, account, use } = await start();
    const other = await connect(hevy.env, { home });
    const replies = await Promise.all([use(tool, args), other.use(tool, args)]);
    expect(replies.map(({ is_repeat }) => is_repeat).sort()).toEqual([false, true]);
    expect(countIn(account)).toBe(1);
  });

  test('after a lost reply and a restart, it is found', async () => {
    const { hevy, home, account, use } = await start();
    failOnce(hevy, loseReply);
    await expect(use(tool, args)).rejects.toThrow('Unknown outcome');
    const restarted = await connect(hevy.env, { home });
    expect(await restarted.use(tool, args)).toMatchObject({ is_repeat: true, changes: [] });
    expect(countIn(account)).toBe(1);
  });

  test('another computer makes no twin, unless it is asked to, and then one', async () => {
    const { hevy, account, use } = await start();
    await use(tool, args);
    const elsewhere = await connect(hevy.env);
    expect((await elsewhere.use(tool, args)).notes[0]).toContain('another: true');
    failOnce(hevy, loseReply);
    await expect(elsewhere.use(tool, { ...args, another: true })).rejects.toThrow('Unknown');
    await elsewhere.use(tool, { ...args, another: true });
    expect(countIn(account)).toBe(2);
  });
});

test('a creation that never arrived is sent again, and so is one that was deleted in the app', async () => {
  const { hevy, account, use } = await start();
  const [[tool, args]] = CREATIONS;
  failOnce(hevy, () => new Answer(502, ''));
  await expect(use(tool, args)).rejects.toThrow('Unknown outcome');
  const { workout } = await use(tool, args);
  expect(account.workouts.size).toBe(1);
  account.deleteWorkout(workout.id);
  expect((await use(tool, args)).is_repeat).toBe(false);
  expect(account.workouts.size).toBe(1);
});

async function editable(options = {}) {
  const server = await start({}, options);
  const three = ['bench', 'row', 'squat'].map((key) => exercise(key, [lift(60, 5, { rpe: 8 })]));
  const { id } = server.account.saveWorkout(session('2025-03-10', three));
  const argsOf = (args) => ({ workoutId: id, isPrivate: true, ...args });
  return {
    ...server,
    id,
    three,
    argsOf,
    edit: (args) => server.use('update-workout', argsOf(args)),
    stored: () => server.account.workouts.get(id).body,
  };
}
const REMOVE_FIRST = { exercises: [{ index: 0, remove: true }] };

describe('an edit', () => {
  test('that is repeated after a lost reply removes one exercise, and another on purpose', async () => {
    const { hevy, edit, stored } = await editable();
    failOnce(hevy, loseReply);
    await expect(edit(REMOVE_FIRST)).rejects.toThrow('Unknown outcome');
    expect((await edit(REMOVE_FIRST)).is_repeat).toBe(true);
    expect(stored().exercises).toHaveLength(2);
    await edit({ ...REMOVE_FIRST, another: true });
    expect(stored().exercises).toHaveLength(1);
  });

  test('that is repeated after another edit is made again only if that is harmless', async () => {
    const { edit, stored } = await editable();
    const add = { adjustWeights: [{ addKg: 2.5 }] };
    for (const args of [add, { title: 'A' }, { title: 'B' }, { title: 'A' }, add]) await edit(args);
    expect(stored().title).toBe('A');
    expect(stored().exercises[0].sets[0].weight_kg).toBe(62.5);
  });

  test('that was cancelled and lands late does not overwrite the next', async () => {
    const { hevy, call, argsOf, edit, stored } = await editable();
    const cancel = new AbortController();
    let land = () => {};
    failOnce(hevy, (proceed) => {
      cancel.abort();
      return new Promise((resolve) => {
        land = () => resolve(proceed());
      });
    });
    await expect(
      call('update-workout', argsOf({ title: 'Slow' }), { signal: cancel.signal }),
    ).rejects.toThrow();
    // It lands only after the next edit has read the workout without it.
    hevy.interference = ({ url }, proceed) => {
      const answer = proceed();
      if (url.pathname.includes('/workouts/')) {
        hevy.interference = undefined;
        land();
      }
      return answer;
    };
    await edit({ description: 'Second' });
    expect(stored()).toMatchObject({ title: 'Slow', description: 'Second' });
  });
});

describe('undo-edit', () => {
  test('restores a removed exercise with its sets, once', async () => {
    const { use, edit, stored, three } = await editable();
    await edit({ title: 'Earlier' });
    await edit(REMOVE_FIRST);
    expect((await use('undo-edit', { dryRun: true })).changes).toContain(
      'added Bench Press (Barbell)',
    );
    expect(stored().exercises).toHaveLength(2);
    await use('undo-edit');
    expect((await use('undo-edit')).is_repeat).toBe(true);
    expect(stored()).toMatchObject({ title: 'Earlier', exercises: three });

    const { notes } = await use('undo-edit', { another: true });
    expect(stored().title).toBe('On 2025-03-10');
    expect(notes[0]).toContain('never revealed its privacy');
    const { edits } = await use('undo-edit', { list: true });
    expect(edits.map(({ status }) => status)).toEqual([
      'can be undone',
      'can be undone',
      'undone',
      'undone',
    ]);
  });

  test('refuses where the record has changed since', async () => {
    const { account, use, id, edit, stored } = await editable();
    await edit(REMOVE_FIRST);
    account.saveWorkout({ ...stored(), title: 'From the app' }, id);
    await expect(use('undo-edit')).rejects.toThrow('has changed since');
    expect(stored().exercises).toHaveLength(2);
  });

  test('says that Hevy cannot take a creation back', async () => {
    const { use } = await start();
    await expect(use('undo-edit')).rejects.toThrow('no edit to undo');
    await use('create-routine-folder', { title: 'A' });
    await expect(use('undo-edit')).rejects.toThrow(
      /created the folder "A".*Delete it in the Hevy app/,
    );
  });

  test('restores a routine with its notes, a deleted one, and measurements', async () => {
    const { account, use } = await start({ deletesRoutines: true });
    const routineId = (await use('create-routine', { title: 'A', notes: 'Mine', exercises }))
      .routine.id;
    await use('update-routine', { routineId: 'a', title: 'B', notes: 'Other' });
    await use('undo-edit');
    expect(account.routines.get(routineId).body).toMatchObject({ title: 'A', notes: 'Mine' });
    await use('delete-routine', { routineId });
    await use('undo-edit');
    expect([...account.routines.values()]).toMatchObject([{ body: { title: 'A', notes: 'Mine' } }]);

    account.measurements.set('2025-03-10', { waist: 85 });
    await use('update-body-measurement', { date: '2025-03-10', waist: 0, weight_kg: 80 });
    await use('undo-edit');
    expect(account.measurements.get('2025-03-10')).toEqual({ waist: 85 });
  });
});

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

test.each([{ dryRun: true, ...REMOVE_FIRST }, { title: 'Between' }])(
  'an edit with a lost reply is still known ten minutes after %j',
  async (between) => {
    let aheadMs = 0;
    const { hevy, edit, stored } = await editable({ now: () => Date.now() + aheadMs });
    failOnce(hevy, loseReply);
    await expect(edit(REMOVE_FIRST)).rejects.toThrow('Unknown outcome');
    await edit(between);
    aheadMs = 600_000;
    expect((await edit(REMOVE_FIRST)).is_repeat).toBe(true);
    expect(stored().exercises).toHaveLength(2);
  },
);

test.each([
  [...CREATIONS[0], 'saveWorkout'],
  [...CREATIONS[1], 'saveRoutine'],
])('%s with a lost reply is found though Hevy has it altered', async (tool, args, list, save) => {
  const { hevy, account, use } = await start();
  failOnce(hevy, loseReply);
  await expect(use(tool, args)).rejects.toThrow('Unknown outcome');
  const [[id, { body }]] = account[list];
  account[save]({ ...body, exercises: [exercise('squat', [lift(40, 6)])] }, id);
  expect((await use(tool, args)).is_repeat).toBe(true);
  expect(account[list].size).toBe(1);
});

test('undo-edit goes past an edit that the app has taken back', async () => {
  const { account, use, id, edit, stored } = await editable();
  await edit({ title: 'A' });
  await edit({ title: 'B' });
  account.saveWorkout({ ...stored(), title: 'A' }, id);
  expect((await use('undo-edit')).changes).toEqual([]);
  await use('undo-edit', { another: true });
  expect(stored().title).toBe('On 2025-03-10');
});

test('a deleted routine comes back once', async () => {
  let aheadMs = 0;
  const now = () => Date.now() + aheadMs;
  const { account, use } = await start({ deletesRoutines: true }, { now });
  const { routine } = await use('create-routine', { title: 'A', exercises });
  await use('delete-routine', { routineId: routine.id });
  const { edit_id: editId } = await use('undo-edit');
  expect((await use('undo-edit')).is_repeat).toBe(true);
  await use('update-routine', { routineId: 'A', title: 'B' });
  aheadMs = 7_200_000;
  await use('undo-edit', { editId });
  expect(account.routines.size).toBe(1);
});

test('a routine that never arrived is not mistaken for a later one with its title', async () => {
  const { hevy, account, use } = await start();
  const [, [tool, args]] = CREATIONS;
  failOnce(hevy, () => new Answer(502, ''));
  await expect(use(tool, args)).rejects.toThrow('Unknown outcome');
  await use(tool, { ...args, exercises: [{ exercise: 'plank', sets: [{ durationSeconds: 60 }] }] });
  expect((await use(tool, args)).is_repeat).toBe(false);
  expect(account.routines.size).toBe(2);
});

test('a retry in other words waits for a creation that lands late', async () => {
  const { hevy, account, use } = await start();
  const [[tool, args]] = CREATIONS;
  let landing = Promise.resolve();
  failOnce(hevy, (proceed) => {
    landing = sleep(1000).then(proceed);
    return new Answer(504, '');
  });
  await expect(use(tool, args)).rejects.toThrow('Unknown outcome');
  await use(tool, { ...args, isPrivate: true });
  await landing;
  expect(account.workouts.size).toBe(1);
});

test('a figure that Hevy rounds is reported as stored, and can be undone', async () => {
  const { hevy, account, use } = await start();
  const date = '2025-03-10';
  account.measurements.set(date, { weight_kg: 80 });
  failOnce(hevy, (proceed) => {
    const answer = proceed();
    account.measurements.set(date, { weight_kg: 81.6 });
    return answer;
  });
  const reply = await use('update-body-measurement', { date, weightLbs: 180 });
  expect(reply.body_measurement.weight_kg).toBe(81.6);
  expect(reply.notes[0]).toContain('Hevy did not store it exactly as sent');
  await use('undo-edit');
  expect(account.measurements.get(date)).toEqual({ weight_kg: 80 });
});

test('with a damaged journal nothing is sent', async () => {
  const { home, edit, writes } = await editable();
  await edit(REMOVE_FIRST);
  const files = readdirSync(home, { recursive: true, encoding: 'utf8' });
  const [journal] = files.filter((file) => file.endsWith('attempts.json'));
  writeFileSync(join(home, journal), '{"format_');
  await expect(edit(REMOVE_FIRST)).rejects.toThrow('is damaged');
  expect(writes()).toHaveLength(1);
});
