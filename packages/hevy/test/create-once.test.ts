import { setTimeout as sleep } from 'node:timers/promises';
import { Answer } from '@vitals/demo';
import { describe, expect, test } from 'vitest';
import { failOnce, loseReply } from './failures.ts';
import { connect, exercise, lift, session, start } from './support.ts';
import { CREATIONS, exercises } from './writes.ts';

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

describe('a copy that is retried in other words', () => {
  const heavier = (name) => ({ adjustWeights: [{ exercise: name, addKg: 2.5 }] });
  const FIRST = { fromWorkout: 'last', ...heavier('squat') };

  async function lifter() {
    const server = await start({}, { now: () => Date.parse('2025-03-12T18:00:00Z') });
    server.account.saveWorkout(session('2025-03-01', undefined, { title: 'Legs' }));
    const weights = () =>
      [...server.account.workouts.values()].map(({ body }) => body.exercises[0].sets[0].weight_kg);
    return { ...server, weights, create: (args) => server.use('create-workout', args) };
  }

  test.each(['last', 'legs'])('from "%s" is not copied from itself', async (fromWorkout) => {
    const { create, weights } = await lifter();
    await create(FIRST);
    expect((await create({ fromWorkout, ...heavier('back squat') })).is_repeat).toBe(true);
    expect(weights()).toEqual([100, 102.5]);
  });

  test('after a lost reply makes one, and with another: true one more', async () => {
    const { hevy, create, weights } = await lifter();
    for (const another of [false, true]) {
      failOnce(hevy, loseReply);
      await expect(create({ ...FIRST, another })).rejects.toThrow('Unknown outcome');
      const retry = await create({ ...FIRST, ...heavier('back squat'), another });
      expect(retry.is_repeat).toBe(true);
    }
    expect(weights()).toEqual([100, 102.5, 102.5]);
  });

  test.each([
    { title: 'Leg day' },
    { description: 'Felt good' },
    { startTime: '2025-03-12T11:00' },
    { isPrivate: false },
    { adjustWeights: [{ addKg: 5 }] },
  ])('and with %j is refused, since that would be lost or doubled', async (change) => {
    const { create, weights } = await lifter();
    const { workout } = await create(FIRST);
    await expect(create({ ...FIRST, ...change })).rejects.toThrow(workout.id);
    expect(weights()).toEqual([100, 102.5]);
    await create({ ...FIRST, ...change, another: true });
    expect(weights()).toHaveLength(3);
  });

  test('is told from a copy for another day, which builds on it', async () => {
    const { create, weights } = await lifter();
    await create({ ...FIRST, startTime: '2025-03-03T18:00' });
    await create({ ...FIRST, startTime: '2025-03-05T18:00' });
    await create(FIRST);
    expect(weights()).toEqual([100, 102.5, 105, 107.5]);
  });
});

test('a different routine with the title of one that was just reported is created, with a note', async () => {
  const { account, use } = await start();
  const { routine } = await use('create-routine', { title: 'A', exercises });
  const other = [{ ...exercises[0], restSeconds: 90 }];
  const { notes } = await use('create-routine', { title: 'A', exercises: other });
  expect(notes.join()).toContain(`(id ${routine.id}) was created a short while ago`);
  expect(account.routines.size).toBe(2);
});

test('a routine that is retried with other sets is refused', async () => {
  const { hevy, account, use } = await start();
  failOnce(hevy, loseReply);
  await expect(use('create-routine', { title: 'A', exercises })).rejects.toThrow('Unknown');
  const other = [{ ...exercises[0], restSeconds: 90 }];
  await expect(use('create-routine', { title: 'A', exercises: other })).rejects.toThrow(
    'update-routine',
  );
  expect(account.routines.size).toBe(1);
});
