import { Answer } from '@vitals/demo';
import { describe, expect, test } from 'vitest';
import { failOnce, loseReply } from './failures.ts';
import { connect, start } from './support.ts';
import { editable, exercises, REMOVE_FIRST } from './writes.ts';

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

describe('a repeated undo goes no further back', () => {
  async function editedThrice() {
    const server = await editable();
    for (const title of ['A', 'B', 'C']) await server.edit({ title });
    return server;
  }

  test('with another: true, and its reply names the edit before', async () => {
    const { use, stored } = await editedThrice();
    await use('undo-edit');
    await use('undo-edit', { another: true });
    const { is_repeat, notes } = await use('undo-edit', { another: true });
    expect([is_repeat, stored().title]).toEqual([true, 'A']);
    const [editId] = notes.at(-1).match(/edit-\w+/);
    await use('undo-edit', { editId });
    expect(stored().title).toBe('On 2025-03-10');
  });

  test.each([{}, { another: true }])('after %j lost its reply, and a dry run', async (args) => {
    const { hevy, home, use, stored } = await editedThrice();
    failOnce(hevy, loseReply);
    await expect(use('undo-edit', args)).rejects.toThrow('Unknown outcome');
    await use('undo-edit', { ...args, dryRun: true });
    const other = await connect(hevy.env, { home });
    expect((await other.use('undo-edit', { another: true })).is_repeat).toBe(true);
    expect(stored().title).toBe('B');
  });

  test('after a lost reply and a write to another record', async () => {
    const { hevy, account, use } = await editedThrice();
    account.measurements.set('2025-03-10', { waist: 85 });
    failOnce(hevy, loseReply);
    await expect(use('undo-edit')).rejects.toThrow('Unknown outcome');
    await use('update-body-measurement', { date: '2025-03-10', waist: 84 });
    await expect(use('undo-edit')).rejects.toThrow(/Nothing was undone.*Pass editId/s);
    expect(account.measurements.get('2025-03-10')).toEqual({ waist: 84 });
  });

  test('after a lost reply and an edit of the same record, until its editId settles it', async () => {
    const { hevy, use, edit, stored } = await editedThrice();
    const { edit_id: editId } = await use('undo-edit', { dryRun: true });
    failOnce(hevy, loseReply);
    await expect(use('undo-edit')).rejects.toThrow('Unknown outcome');
    await edit({ title: 'D' });
    await expect(use('undo-edit')).rejects.toThrow(editId);
    expect((await use('undo-edit', { editId })).notes[0]).toContain('undone already');
    await use('undo-edit');
    expect(stored().title).toBe('B');
  });

  test('where the app had taken the edit back', async () => {
    const { account, use, id, stored } = await editedThrice();
    await use('undo-edit');
    account.saveWorkout({ ...stored(), title: 'A' }, id);
    await use('undo-edit', { another: true });
    await use('undo-edit', { another: true });
    expect(stored().title).toBe('A');
  });

  test('where the edit never arrived', async () => {
    const { hevy, use, edit, stored } = await editedThrice();
    failOnce(hevy, () => new Answer(502, ''));
    await expect(edit({ title: 'D' })).rejects.toThrow('Unknown outcome');
    await use('undo-edit');
    await use('undo-edit');
    expect(stored().title).toBe('C');
  });
});
