import { templateId } from '@vitals/demo';
import { describe, expect, test } from 'vitest';
import { exercise, start } from './support.ts';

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
