import { Answer } from '@vitals/demo';
import { expect, test } from 'vitest';
import { connect, fill, session, start } from './support.ts';
import { checkCopyFollowsChanges, checkRefreshCost } from './sync-soak.ts';

const titles = ({ workouts }) => workouts.map(({ title }) => title);

test("this week's workout is found behind 30 old ones that were imported later", async () => {
  const { account, use } = await start();
  account.saveWorkout(session('2025-03-11'));
  for (let day = 1; day <= 30; day++) {
    account.saveWorkout(session(`2020-01-${String(day).padStart(2, '0')}`));
  }
  expect(titles(await use('get-workouts', { startDate: '2025-03-10' }))).toEqual(['On 2025-03-11']);
  const second = await use('get-workouts', { limit: 2, page: 2 });
  expect([titles(second), second.total, second.has_more]).toEqual([
    ['On 2020-01-29', 'On 2020-01-28'],
    31,
    true,
  ]);
});

test('both dates are included, as local days', async () => {
  const { account, use } = await start();
  for (const time of ['01T05:59', '01T06:00', '02T05:59', '02T06:00']) {
    account.saveWorkout(session(`2025-03-${time}:00Z`));
  }
  const { workouts } = await use('get-workouts', {
    startDate: '2025-03-01',
    endDate: '2025-03-01',
  });
  expect(workouts.map(({ start_time }) => start_time)).toEqual([
    '2025-03-01T23:59:00-06:00',
    '2025-03-01T00:00:00-06:00',
  ]);
});

test.each(['empty', 'missing'])(
  'an account with nothing in it, where empty lists are %s',
  async (emptyLists) => {
    const { use } = await start({ emptyLists });
    expect(await use('get-workouts')).toMatchObject({ workouts: [], total: 0 });
    expect((await use('get-routines')).routines).toEqual([]);
    expect((await use('get-workout-events')).events).toEqual([]);
  },
);

test('after the first sync a summary costs at most two requests, also days later', async () => {
  await checkRefreshCost({ workouts: 40 });
});

test('the copy equals the account after changes, even those made while it is read', async () => {
  await checkCopyFollowsChanges({ rounds: 2 });
});

test('a workout that vanished without an event is noticed by the count', async () => {
  const { account, use } = await start();
  fill(account, 3);
  await use('get-workouts');
  account.workouts.delete([...account.workouts.keys()][0]);
  expect(await use('get-workout-count')).toEqual({ workout_count: 2, notes: [] });
});

test('a long first sync reports progress, gives no partial answer, and goes on', async () => {
  const { hevy, account, call, use } = await start(
    {},
    { timeouts: { firstSyncMs: 2000, refreshMs: 30_000 } },
  );
  fill(account, 100);
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  hevy.interference = ({ url }, proceed) =>
    Number(url.searchParams.get('page')) > 1 ? held.then(proceed) : proceed();
  const reports = [];
  const early = await call('get-workouts', {}, { onprogress: (report) => reports.push(report) });
  expect(early).toMatchObject({ isError: true, text: expect.stringContaining('10% done') });
  expect(reports).toMatchObject([{ progress: 1, total: 10 }]);
  release();
  await expect.poll(async () => (await use('get-workouts')).total, { timeout: 30_000 }).toBe(100);
});

test('an interrupted first sync resumes where it was', async () => {
  const { hevy, account, use, home } = await start();
  fill(account, 100);
  hevy.interference = ({ url }, proceed) =>
    Number(url.searchParams.get('page')) > 5 ? new Answer(500, '') : proceed();
  await expect(use('get-workouts')).rejects.toThrow('Hevy answered 500');
  hevy.interference = undefined;
  hevy.requests.length = 0;
  expect((await (await connect(hevy.env, { home })).use('get-workouts')).total).toBe(100);
  expect(hevy.requests.filter(({ url }) => url.searchParams.get('page') === '2')).toEqual([]);
});

test('when Hevy is down, reads answer from the copy and say how old it is', async () => {
  const { hevy, account, use, home } = await start();
  fill(account, 4);
  const { workouts } = await use('get-workouts');
  const { routines } = await use('get-routines');
  hevy.interference = () => new Answer(503, '');
  const later = await connect(hevy.env, { home, now: () => Date.now() + 4.9 * 3_600_000 });
  const reads = [
    ['get-workout-count'],
    ['get-workout', { workoutId: workouts[0].id }],
    ['get-routines'],
    ['get-routine', { routineId: routines[0].id }],
  ];
  for (const [tool, args] of reads) {
    expect((await later.use(tool, args)).notes[0]).toMatch(/503.*5 hours old/);
  }
});

test("a wrong key or none says what to set, and never opens another key's copy", async () => {
  const { hevy, account, use, home } = await start();
  fill(account, 1);
  await use('get-workouts');
  const wrong = await connect({ ...hevy.env, HEVY_API_KEY: 'wrong' }, { home });
  await expect(wrong.use('get-workouts')).rejects.toThrow(/401: InvalidApiKey.*HEVY_API_KEY/);
  await expect((await connect({}, { home })).use('get-workouts')).rejects.toThrow(
    /HEVY_API_KEY.*workout_data.csv/,
  );
});

test('events show edits and deletions, and a large page still fits', async () => {
  const { account, use } = await start();
  fill(account, 101);
  const [id] = account.workouts.keys();
  account.deleteWorkout(id);
  expect(await use('get-workout-events', { since: '2020-01-01' })).toMatchObject({
    events: { 0: { type: 'deleted', id }, 1: { type: 'updated' } },
    has_more: true,
  });
  const page = await use('get-workouts', { limit: 100 });
  expect([page.workouts.length, page.notes]).toEqual([100, [expect.stringContaining('left out')]]);
});

test('a count that fails does not discard the sync', async () => {
  const { hevy, account, use } = await start();
  fill(account, 12);
  hevy.interference = ({ url }, proceed) =>
    url.pathname.endsWith('count') ? new Answer(500, '') : proceed();
  expect((await use('get-workouts')).total).toBe(12);
});

test('a copy that was saved while the clock was fast is not taken for fresh', async () => {
  let shiftMs = 8 * 3_600_000;
  const { hevy, use } = await start({}, { now: () => Date.now() + shiftMs });
  await use('get-body-measurements');
  shiftMs = 0;
  hevy.requests.length = 0;
  await use('get-body-measurements');
  expect(hevy.requests.map(({ url }) => String(url)).join()).toContain('body_measurements');
});
