import { Answer, templateId } from '@vitals/demo';
import { describe, expect, test } from 'vitest';
import { connect, exercise, lift, session, start } from './support.ts';

const NEW_WORKOUT = {
  title: 'Push',
  startTime: '2025-03-10T18:30',
  endTime: '2025-03-10T19:30:00-05:00',
  exercises: [{ exercise: 'overhead press', sets: [{ weightLbs: 80, reps: '5', rpe: 8.5 }] }],
};

describe('workouts', () => {
  const detailed = () => [
    exercise('bench', [lift(60, 10, { type: 'warmup' }), lift(100, 5, { rpe: 9 })], {
      superset_id: 0,
      notes: 'Pause',
    }),
    exercise('row', [lift(70, 8)], { superset_id: 0 }),
  ];
  async function editable() {
    const server = await start();
    const { id } = server.account.saveWorkout(
      session('2025-03-10', detailed(), { description: 'Old' }),
    );
    const edit = (args) =>
      server.use('update-workout', { workoutId: id, isPrivate: true, ...args });
    return { ...server, id, edit, stored: () => server.account.workouts.get(id).body };
  }

  test.each(['array', 'object', 'bare'])(
    'creating returns the id from a reply that is %s',
    async (wrappers) => {
      const { account, use } = await start({ wrappers });
      const { workout } = await use('create-workout', NEW_WORKOUT);
      expect(account.workouts.get(workout.id).body).toMatchObject({
        start_time: '2025-03-10T23:30:00Z',
        end_time: '2025-03-11T00:30:00Z',
        is_private: true,
        exercises: [exercise('press', [lift(36.28743275485118, 5, { rpe: 8.5 })])],
      });
      expect((await use('get-workout', { workoutId: workout.id })).workout).toEqual(workout);
    },
  );

  test('changing the description changes nothing else, and privacy is asked for', async () => {
    const { use, id, edit, stored } = await editable();
    await expect(use('update-workout', { workoutId: id, description: 'New' })).rejects.toThrow(
      /isPrivate.*ask the person/,
    );
    expect((await edit({ description: 'New' })).changes).toEqual([
      'description: "Old" → "New"',
      'it is private',
    ]);
    expect(stored()).toMatchObject({ title: 'On 2025-03-10', start_time: '2025-03-10T18:00:00Z' });
    expect(stored().exercises).toEqual(detailed());
  });

  test('one set is edited and one added, and the rest survives', async () => {
    const { edit, stored } = await editable();
    const { changes } = await edit({
      exercises: [
        {
          exercise: 'bench press',
          sets: [
            { index: 1, reps: 6 },
            { index: 2, weightKg: 90, reps: 8 },
          ],
        },
      ],
    });
    const expected = detailed();
    expected[0].sets = [expected[0].sets[0], lift(100, 6, { rpe: 9 }), lift(90, 8)];
    expect(stored().exercises).toEqual(expected);
    expect(changes[0]).toBe('Bench Press (Barbell) sets[1] reps: 5 → 6');
  });

  test('exercises are removed, added, moved and cleared', async () => {
    const { edit, stored } = await editable();
    await edit({
      exercises: [
        { index: 0, remove: true },
        { exercise: 'row', supersetId: null },
        { exercise: 'plank', moveTo: 0, sets: [{ durationSeconds: 60 }] },
      ],
    });
    expect(stored().exercises).toEqual([
      exercise('plank', [{ type: 'normal', duration_seconds: 60 }]),
      exercise('row', [lift(70, 8)]),
    ]);
  });

  test.each([
    [{ exercises: [{ exercise: 'bench press', sets: [{ reps: 3 }] }] }, 'unclear which'],
    [{ exercises: [{ exercise: 'juggling', sets: [{ reps: 3 }] }] }, 'No exercise matches'],
    [{ exercises: [{ exercise: 'squat', remove: true }] }, 'no exercise squat'],
    [{ exercises: [{ index: 0, sets: [{ index: 1, rpe: 6.5 }] }] }, 'rpe'],
    [{ exercises: [{ exercise: 'row', sets: [{ reps: 3 }] }] }, 'unclear which'],
    [{ exercises: [{ exercise: 'squat', index: 0, notes: 'x' }] }, 'use replaceWith'],
    [{ startTime: '2025-03-11T10:00' }, 'end before it starts'],
  ])('%j is refused before anything is sent', async (args, cause) => {
    const { edit, writes } = await editable();
    await expect(edit(args)).rejects.toThrow(cause);
    expect(writes()).toEqual([]);
  });

  test('a swap starts its sets afresh, and a removed set is named as such', async () => {
    const { edit, stored } = await editable();
    const { changes } = await edit({
      exercises: [
        { index: 0, sets: [{ index: 0, remove: true }] },
        { index: 1, replaceWith: 'plank', sets: [{ durationSeconds: 60 }] },
      ],
    });
    expect(stored().exercises[1]).toEqual(
      exercise('plank', [{ type: 'normal', duration_seconds: 60 }], { superset_id: 0 }),
    );
    expect(changes.filter((line) => line.includes('sets'))).toEqual([
      expect.stringMatching(/sets\[0\]: .*warmup.* → none/),
    ]);
  });

  test('a loose name does not edit an exercise when another fits it better', async () => {
    const { account, use } = await start();
    const workoutId = account.saveWorkout(
      session('2025-03-10', [exercise('incline', [lift(30, 10)])]),
    ).id;
    const exercises = [{ exercise: 'db bench', notes: 'x' }];
    await expect(use('update-workout', { workoutId, isPrivate: true, exercises })).rejects.toThrow(
      'could be',
    );
  });

  test('two edits at once, from two servers, both survive', async () => {
    const { hevy, home, id, edit, stored } = await editable();
    const other = await connect(hevy.env, { home });
    await Promise.all([
      edit({ title: 'A' }),
      other.use('update-workout', { workoutId: id, isPrivate: true, description: 'B' }),
    ]);
    expect(stored()).toMatchObject({ title: 'A', description: 'B' });
  });

  test.each([
    [(proceed) => proceed() && 'drop', /^Unknown outcome.*Repeat the same call/],
    [() => new Answer(500, ''), /^Unknown outcome.*500/],
    [() => new Answer(200, '<html>'), /^Unknown outcome.*web page/],
    [() => new Answer(400, { error: 'Too heavy' }), /^Refused.*Too heavy/],
    [() => new Answer(429, '', { 'retry-after': '3' }), /^Refused.*Wait 3 seconds/],
  ])('a failed write is sent once and says how it ended (%#)', async (fail, message) => {
    const { hevy, use, writes } = await start();
    hevy.interference = ({ method }, proceed) => (method === 'GET' ? proceed() : fail(proceed));
    await expect(use('create-workout', NEW_WORKOUT)).rejects.toThrow(message);
    expect(writes()).toHaveLength(1);
  });
});

describe('routines', () => {
  const ranged = { type: 'normal', reps: 8, rep_range: { start: 8, end: 12 } };
  const exercises = [
    exercise('bench', [ranged], { superset_id: 0, rest_seconds: 90, notes: 'Slow' }),
    exercise('row', [{ type: 'normal', reps: 10 }], { superset_id: 0, rest_seconds: 0 }),
  ];

  test.each(['accepted', 'refused'])(
    'a rename keeps supersets, rests, ranges and the folder (folder_id %s)',
    async (folderIdOnPut) => {
      const { account, use } = await start({ folderIdOnPut });
      const { id } = account.saveRoutine({ title: 'Old', folder_id: 7, exercises });
      await use('update-routine', { routineId: id, title: 'New' });
      expect(account.routines.get(id).body).toStrictEqual({
        title: 'New',
        folder_id: 7,
        exercises,
      });
    },
  );

  test('a range alone fills reps too, and the reply says so', async () => {
    const { account, use } = await start();
    const { routine_folder } = await use('create-routine-folder', { title: 'Mine' });
    const { routine, notes } = await use('create-routine', {
      title: 'A',
      folderId: routine_folder.id,
      exercises: [{ exercise: templateId('bench'), sets: [{ repRange: { start: 8, end: 12 } }] }],
    });
    expect(account.routines.get(routine.id).body.exercises[0].sets).toEqual([ranged]);
    expect(notes).toEqual([expect.stringContaining('reps was filled')]);
    expect((await use('get-routine', { routineId: routine.id })).routine).toEqual(routine);
    expect((await use('get-routine-folders')).routine_folders).toMatchObject([routine_folder]);
    expect(
      (await use('get-routine-folder', { folderId: routine.folder_id })).routine_folder.title,
    ).toBe('Mine');
  });

  test('notes that were written here survive, and reps follow a new range', async () => {
    const { account, use } = await start();
    const sets = [{ repRange: { start: 8, end: 12 } }];
    const routineId = (
      await use('create-routine', {
        title: 'A',
        notes: 'Mine',
        exercises: [{ exercise: 'squat', sets }],
      })
    ).routine.id;
    await use('update-routine', { routineId, title: 'B' });
    await use('update-routine', {
      routineId,
      exercises: [{ index: 0, sets: [{ index: 0, repRange: { start: 3, end: 5 } }] }],
    });
    expect(account.routines.get(routineId).body).toMatchObject({
      notes: 'Mine',
      exercises: [{ sets: [{ reps: 3 }] }],
    });
  });

  test('an unknown id or an unclear name leaves no routine behind', async () => {
    const { account, use } = await start();
    const create = (name) =>
      use('create-routine', { title: 'A', exercises: [{ exercise: name, sets: [{}] }] });
    await expect(create('DEADBEEF')).rejects.toThrow('No exercise');
    await expect(create('bench press')).rejects.toThrow('could be');
    expect(account.routines.size).toBe(0);
  });

  test('deleting succeeds only if the routine is gone', async () => {
    const { hevy, account, use } = await start();
    const routineId = account.saveRoutine({ title: 'Old', exercises }).id;
    await expect(use('delete-routine', { routineId })).rejects.toThrow(/still there.*Hevy app/);
    hevy.switches.deletesRoutines = true;
    expect((await use('delete-routine', { routineId })).changes).toEqual(['removed routine "Old"']);
  });
});

const SLED = {
  title: 'Sled Push',
  exerciseType: 'short_distance_weight',
  muscleGroup: 'quadriceps',
  equipment: 'other',
};

test('a custom exercise can be used at once, and is not made twice', async () => {
  const { use } = await start();
  await use('get-exercise-templates');
  const { id } = (await use('create-exercise-template', SLED)).exercise_template;
  expect(
    (await use('search-exercise-templates', { query: 'sled' })).exercise_templates,
  ).toMatchObject([{ id, is_custom: true }]);
  await expect(use('create-exercise-template', SLED)).rejects.toThrow('exists already');
});

test('updating one measurement keeps the others', async () => {
  const { use } = await start();
  const date = '2025-03-10';
  await use('create-body-measurement', { date, weightKg: 80, waist: 85, fatPercent: 18 });
  await expect(use('create-body-measurement', { date, hips: 99 })).rejects.toThrow(
    'update-body-measurement',
  );
  expect((await use('update-body-measurement', { date, weightKg: '81.5' })).changes).toEqual([
    'weight_kg: 80 → 81.5',
  ]);
  expect((await use('get-body-measurements')).body_measurements).toEqual([
    { date, weight_kg: 81.5, waist: 85, fat_percent: 18 },
  ]);
});

test('another webhook is replaced only when asked, and no token is shown', async () => {
  const { account, call, use } = await start();
  account.webhook = {
    url: 'https://other.invalid/their-secret?key=their-secret',
    auth_token: 'their-secret',
  };
  const mine = { url: 'https://mine.invalid/hook', authToken: 'my-secret' };
  const replies = [
    await call('get-webhook-subscription'),
    await call('create-webhook-subscription', mine),
    await call('create-webhook-subscription', { ...mine, replace: true }),
  ];
  expect(replies.map(({ isError }) => isError)).toEqual([false, true, false]);
  expect(JSON.stringify(replies)).not.toContain('secret');
  expect(account.webhook.auth_token).toBe('my-secret');
  await use('delete-webhook-subscription');
  expect((await use('get-webhook-subscription')).subscribed).toBe(false);
});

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

describe('a reply meets its schema', () => {
  test('when Hevy sends nulls, new fields and new words', async () => {
    const { account, call, use } = await start();
    Object.assign(account.user, { name: null, weight_unit: 'stone' });
    const bench = account.templates.find(({ id }) => id === templateId('bench'));
    Object.assign(bench, { type: null, primary_muscle_group: 'serratus', equipment: null });
    const set = lift(60, 5, {
      type: 'cluster',
      tempo: '3-1-1',
      rep_range: { start: 5, end: null },
    });
    const { id } = account.saveWorkout(
      session('2025-03-10', [exercise('bench', [set, { type: null }])], { title: null }),
    );
    account.folders.push({ id: 1, title: null });
    account.measurements.set('2025-03-10', { waist: '85', hips: null, scale: { brand: 'A' } });

    for (const tool of ['get-workouts', 'get-workout-events', 'get-user-info']) await use(tool);
    await use('get-routine-folders');
    await use('get-exercise-templates');
    await use('get-exercise-progress', { exercise: bench.id });
    const { exercise: named } = await use('get-exercise-stats', { exercise: bench.id });
    expect(named.type).toBeNull();
    const { current } = await use('get-training-summary');
    expect(current.muscle_groups[0].muscle_group).toBe('serratus');
    const preview = { workoutId: id, isPrivate: true, dryRun: true };
    const { workout } = await use('update-workout', preview);
    expect(workout.exercises[0].sets[0]).toMatchObject({
      type: 'cluster',
      rep_range: set.rep_range,
    });
    const { data } = await call('update-body-measurement', {
      date: '2025-03-10',
      neckCm: 40,
      dryRun: true,
    });
    expect(data.body_measurement).toMatchObject({ waist: '85', scale: { brand: 'A' } });
  });

  test.each(['', { id: null }, { id: 'not-a-number' }])(
    'when a create returns %j',
    async (body) => {
      const { hevy, use } = await start();
      hevy.interference = ({ method }, proceed) =>
        method === 'GET' ? proceed() : new Answer(201, body);
      for (const [tool, args] of Object.entries({
        'create-workout': NEW_WORKOUT,
        'create-routine': { title: 'B', exercises: [{ exercise: 'plank', sets: [{}] }] },
        'create-routine-folder': { title: 'B' },
        'create-exercise-template': SLED,
      })) {
        const { dry_run, notes } = await use(tool, args);
        expect(dry_run).toBe(false);
        expect(notes.some((note) => note.includes('returned no id'))).toBe(!body.id);
      }
    },
  );
});
