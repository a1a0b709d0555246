import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { failOnce, loseReply } from './failures.ts';
import { start } from './support.ts';
import { editable, exercises, REMOVE_FIRST } from './writes.ts';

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

test('an edit with a lost reply is not made again by a retry in other words', async () => {
  const { hevy, edit, stored } = await editable();
  const add = (name) => edit({ adjustWeights: [{ exercise: name, addKg: 2.5 }] });
  failOnce(hevy, loseReply);
  await expect(add('bench')).rejects.toThrow('Unknown outcome');
  expect((await add('bench press')).is_repeat).toBe(true);
  expect((await add('bench press')).is_repeat).toBe(true);
  await add('squat');
  expect(stored().exercises.map(({ sets }) => sets[0].weight_kg)).toEqual([62.5, 60, 62.5]);
});

test('a routine that is renamed by its title is found by the retry', async () => {
  const { hevy, use } = await start();
  await use('create-routine', { title: 'A', exercises });
  const rename = () => use('update-routine', { routineId: 'a', title: 'B' });
  failOnce(hevy, loseReply);
  await expect(rename()).rejects.toThrow('Unknown outcome');
  expect(await rename()).toMatchObject({ is_repeat: true, routine: { title: 'B' } });
});

test('what the app saves while an edit is prepared is not overwritten', async () => {
  const { hevy, account, id, edit, stored } = await editable();
  hevy.interference = ({ url }, proceed) => {
    if (url.pathname.endsWith('/exercise_templates')) {
      hevy.interference = undefined;
      account.saveWorkout({ ...stored(), title: 'From the app' }, id);
    }
    return proceed();
  };
  await expect(edit(REMOVE_FIRST)).rejects.toThrow('Not sent');
  await edit(REMOVE_FIRST);
  expect([stored().title, stored().exercises.length]).toEqual(['From the app', 2]);
});
