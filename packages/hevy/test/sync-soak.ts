import { Random } from '@vitals/demo';
import { expect } from 'vitest';
import { connect, fill, session, start } from './support.ts';

/** Two servers share a copy while the account changes, also between the requests of one sync. */
export async function checkCopyFollowsChanges({ rounds }) {
  const { hevy, account, use, home } = await start();
  const other = await connect(hevy.env, { home });
  const random = new Random(3);
  fill(account, 70);

  function changeAccount() {
    const id = random.pick([...account.workouts.keys()]);
    const made = session('2025-01-01', undefined, { title: `v${random.int(0, 1e6)}` });
    const change = random.pick([
      () => account.deleteWorkout(id),
      () => account.saveWorkout(made, id),
      () => account.saveWorkout(made),
    ]);
    change();
  }

  let changesLeft = 0;
  hevy.interference = (_request, proceed) => {
    if (changesLeft > 0) changeAccount();
    changesLeft -= 1;
    return proceed();
  };
  for (let round = 0; round < rounds; round++) {
    changesLeft = random.int(1, 9);
    await Promise.all([use('get-workouts'), other.use('get-workouts')]);
    changesLeft = 0;
    for (let count = random.int(0, 25); count > 0; count--) changeAccount();
    const expected = [...account.workouts.values()].map(({ id, body }) => `${id} ${body.title}`);
    const { workouts } = await random.pick([use, other.use])('get-workouts', { limit: 100 });
    expect(workouts.map(({ id, title }) => `${id} ${title}`).sort()).toEqual(expected.sort());
  }
}

export async function checkRefreshCost({ workouts }) {
  const { hevy, account, use, home } = await start();
  fill(account, workouts);
  // As after a bulk import, every row has the cursor's own time.
  for (const workout of account.workouts.values()) workout.updated_at = '2025-01-01T00:00:00.000Z';
  await use('get-training-summary');
  const later = await connect(hevy.env, { home, now: () => Date.now() + 3 * 86_400_000 });
  for (const run of [use, later.use, later.use]) {
    hevy.requests.length = 0;
    expect((await run('get-training-summary')).current.sessions).toBe(3);
    expect(hevy.requests.length).toBeLessThanOrEqual(2);
  }
}
