// Pushes that share a `session-id` header.
import { expect, test } from 'vitest';
import { at, sleepBody, stepBuckets, water, workoutsBody } from './auto-export-support.ts';
import { startServer } from './support.ts';

const TOTAL = 'SELECT sum(value) FROM daily';
const part = (session) => ({ aggregation: 'Hours', period: 'Default', session });
const MORNING = water(['08:00', 200], ['12:00', 300]);
const EVENING = water(['18:00', 400]);
const asleep = (from, to) => sleepBody({ value: 'Core', startDate: at(from), endDate: at(to) });
const night = (from, to, totalSleep) =>
  sleepBody({ sleepStart: at(from), sleepEnd: at(to), totalSleep });
const run = (id, hour) =>
  workoutsBody({ id, name: 'Running', start: at(`${hour}:00`), end: at(`${hour}:30`) });

test.each([
  ['typed entries add up', 'AA', [MORNING, EVENING], 900],
  ['a part that is sent twice counts once', 'AAAA', [MORNING, EVENING, EVENING, MORNING], 900],
  ['the next session replaces all parts', 'AAB', [MORNING, EVENING, water(['09:00', 50])], 50],
  ['a straggler loses to the next session', 'ABBA', [MORNING, MORNING, EVENING, EVENING], 900],
  ['sessions can overlap', 'ABAB', [MORNING, MORNING, EVENING, EVENING], 900],
  [
    'steps that moved from one part to the next count once',
    'ABB',
    [
      stepBuckets(['07:00', 1], ['08:00', 100], ['12:00', 50], ['18:00', 100]),
      stepBuckets(['07:00', 1], ['08:00', 60]),
      stepBuckets(['18:00', 200]),
    ],
    261,
  ],
  ['overlapping sleep is joined', 'AA', [asleep('00:00', '04:00'), asleep('03:00', '06:00')], 360],
  ['summaries stay', 'AA', [night('01:00', '07:00', 6), night('00:00', '07:00', 1)], 360],
  ['workouts add up', 'AA', [run('a', 10), run('b', 18)], 60],
])('%s', async (_name, sessions, bodies, total) => {
  const { push, rows } = await startServer();
  for (const [index, content] of bodies.entries()) await push(content, part(sessions[index]));
  expect(await rows(TOTAL)).toEqual([[total]]);
});

test('a reply counts what its own part replaced', async () => {
  const { push } = await startServer();
  await push(water(['08:00', 1], ['12:00', 2], ['18:00', 3]), part('A'));
  expect(await push(MORNING, part('B'))).toMatchObject({ records: 2, replaced: 3 });
  expect(await push(EVENING, part('B'))).toMatchObject({ records: 1, replaced: 0, kept_out: [] });
});

test('compaction keeps the parts of the last session, and no others', async () => {
  const { push, rows, store } = await startServer();
  for (const session of 'ABCDEF') {
    await push(MORNING, part(session));
    await push(EVENING, part(session));
    expect(await rows(TOTAL)).toEqual([[900]]);
  }
  const { delivered } = await store.folders.read();
  const kept = store.folders.deliveries.read(delivered.flatMap(({ chunks }) => chunks));
  expect(kept.map(({ slices }) => slices[0].rows.length)).toEqual([2, 1]);
});

test('a session outlasts a restart and a large part, but not an hour', async () => {
  let time = Date.parse('2025-03-10T19:00Z');
  const first = await startServer({ now: () => time });
  await first.push(MORNING, part('A'));
  const { push, rows } = await startServer({ now: () => time, home: first.home });
  await push(EVENING + ' '.repeat(5 * 1024 * 1024), part('A'));
  expect(await rows(TOTAL)).toEqual([[900]]);
  time += 2 * 3_600_000;
  await push(MORNING, part('A'));
  expect(await rows(TOTAL)).toEqual([[500]]);
});
