import { Answer } from '@vitals/demo';
import { describe, expect, test } from 'vitest';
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

/** The next write fails in this way, and later ones work. */
function failOnce(hevy, fail) {
  hevy.interference = ({ method }, proceed) => {
    if (method === 'GET') return proceed();
    hevy.interference = undefined;
    return fail(proceed);
  };
}
const loseReply = (proceed) => proceed() && 'drop';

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
