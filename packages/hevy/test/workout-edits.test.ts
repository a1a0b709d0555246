import { Answer } from '@vitals/demo';
import { describe, expect, test } from 'vitest';
import { connect, exercise, lift, session, start } from './support.ts';
import { editable, NEW_WORKOUT } from './writes.ts';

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

describe('an edit that would go wrong unnoticed', () => {
  const ofBench = (edit) => ({ exercises: [{ exercise: 'bench', ...edit }] });

  test('is remarked on where it makes a leap in the only workout with that lift', async () => {
    const { edit } = await editable();
    const { notes } = await edit(ofBench({ sets: [{ index: 0, weightKg: 135 }] }));
    expect(notes[0]).toContain('135 kg is far above the heaviest so far, 60 kg');
  });

  test('is remarked on where another exercise takes over the weights', async () => {
    const { edit } = await editable();
    const { notes } = await edit(ofBench({ replaceWith: 'overhead press' }));
    expect(notes.at(-1)).toContain('has the sets and weights of Bench Press (Barbell)');
  });

  test('is refused where it removes and edits one set', async () => {
    const { edit } = await editable();
    const sets = [
      { index: 0, remove: true },
      { index: 0, reps: 3 },
    ];
    await expect(edit(ofBench({ sets }))).rejects.toThrow('both removed and edited');
  });

  test('does not round a weight to nothing', async () => {
    const { edit, stored } = await editable();
    await edit({
      ...ofBench({ sets: [{ index: 0, weightKg: 1 }] }),
      adjustWeights: [{ percent: -60 }],
    });
    expect(stored().exercises[0].sets[0].weight_kg).toBe(1);
  });
});
