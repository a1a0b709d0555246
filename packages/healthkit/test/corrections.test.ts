// Which of several deliveries counts, and what the reply says.
import { element } from '@vitals/demo';
import { describe, expect, test } from 'vitest';
import { checkHealthkit } from '../src/index.ts';
import { at, body, sleepBody, stepBuckets, water, workoutsBody } from './auto-export-support.ts';
import { quantity, span, startServer, steps, workout } from './support.ts';

const VALUES = 'SELECT round(value, 6) FROM daily ORDER BY date';
const madeAt = (value) => element('ExportDate', { value });
const weights = (...pairs) =>
  body('weight_body_mass', 'kg', ...pairs.map(([time, qty]) => ({ date: at(time), qty })));
const stepSamples = (...samples) =>
  body(
    'step_count',
    'count',
    ...samples.map(([time, qty, source]) => ({ date: `2025-03-10 ${time} +0000`, qty, source })),
  );
const MINUTES = { aggregation: 'Minutes' };
const WHOLE_DAYS = { aggregation: 'Minutes', period: 'Default' };
const ONLY_NEW = { aggregation: 'Minutes', period: 'Since Last Sync' };

test.each([
  [
    'a typo gives way to its correction',
    MINUTES,
    [water(['09:30', 25_000]), water(['09:30', 250])],
    250,
  ],
  [
    'a day resent without a weight loses it',
    {},
    [weights(['07:01', 800], ['07:04', 80]), weights(['07:04', 80])],
    80,
  ],
  [
    'also if it came by itself, where pushes hold whole days',
    WHOLE_DAYS,
    [weights(['07:01', 800]), weights(['07:04', 80])],
    80,
  ],
  [
    'a drink goes once its neighbours are repeated without it, though those pushes are alike',
    {},
    [water(['11:10', 700]), ...Array(7).fill(water(['09:30', 250], ['12:30', 300]))],
    550,
  ],
  [
    'drinks that are pushed one by one add up',
    {},
    [water(['09:30', 250]), water(['11:10', 300])],
    550,
  ],
  [
    'a resend of the last drink alone loses no other',
    ONLY_NEW,
    [water(['09:30', 250], ['11:10', 300]), water(['11:10', 300])],
    550,
  ],
  [
    'a lone point on the hour is no bucket',
    { aggregation: 'Default' },
    [
      ['10:00', 100],
      ['10:07', 40],
      ['10:19', 30],
      ['10:31', 60],
      ['10:58', 120],
    ].map((point) => stepBuckets(point)),
    350,
  ],
  [
    'steps that Health has moved between minutes count once',
    WHOLE_DAYS,
    [
      stepBuckets(['09:01', 10], ['10:01', 100], ['10:03', 20]),
      stepBuckets(['09:01', 10], ['10:01', 60], ['10:02', 65], ['10:04', 5]),
    ],
    140,
  ],
  [
    'a window that opens inside an hour keeps the earlier, whole hour',
    { aggregation: 'Hours' },
    [stepBuckets(['09:00', 500], ['10:00', 700]), stepBuckets(['09:00', 100], ['10:00', 1200])],
    1700,
  ],
  [
    'a day sent in two batches is whole',
    WHOLE_DAYS,
    [stepBuckets(['08:01', 30]), stepBuckets(['18:01', 500])],
    530,
  ],
  [
    'seconds and then minutes count once',
    {},
    [
      stepSamples(['08:00:17', 110], ['08:01:48', 90]),
      stepBuckets(['08:00', 110], ['08:01', 30], ['08:02', 60]),
    ],
    200,
  ],
  [
    'minutes and then seconds count once',
    {},
    [stepBuckets(['08:01', 110], ['08:02', 90]), stepSamples(['08:01:17', 110], ['08:02:48', 90])],
    200,
  ],
  [
    'steps that were typed in are corrected',
    MINUTES,
    [stepBuckets(['08:01', 50_000, 'Health']), stepBuckets(['08:01', 5000, 'Health'])],
    5000,
  ],
  [
    'also in French, and in a bucket that they share with a device',
    MINUTES,
    [stepBuckets(['08:01', 50_020, 'Watch|Santé']), stepBuckets(['08:01', 5020, 'Watch|Santé'])],
    5020,
  ],
  [
    "typed steps that a resent day lacks go, and a device's higher figure stays",
    WHOLE_DAYS,
    [
      stepBuckets(['08:01', 50_000, 'ヘルスケア'], ['09:01', 500, 'Watch']),
      stepBuckets(['09:01', 400, 'Watch']),
    ],
    500,
  ],
  [
    'an app with Health in its name is no typist',
    WHOLE_DAYS,
    [stepBuckets(['08:01', 500, 'Health Mate']), stepBuckets(['08:01', 50, 'Health Mate'])],
    500,
  ],
  [
    'a number of falls is corrected',
    MINUTES,
    [10, 1].map((qty) => body('number_of_times_fallen', 'count', { date: at('08:01'), qty })),
    1,
  ],
  [
    'so is a swim that was typed in',
    MINUTES,
    [15_000, 1500].map((qty) =>
      body('swimming_distance', 'm', { date: at('08:01'), qty, source: 'Health' }),
    ),
    1.5,
  ],
  [
    'a few minutes do not replace their hour',
    {},
    [
      stepBuckets(['09:00', 1], ['10:00', 1000]),
      stepBuckets(['10:50', 100], ['10:55', 50], ['11:05', 2000]),
    ],
    3001,
  ],
])('%s', async (_name, headers, bodies, value) => {
  const { push, rows } = await startServer();
  for (const one of bodies) await push(one, headers);
  expect(await rows(VALUES)).toEqual([[value]]);
});

test('a reply counts what was stored, replaced and kept out', async () => {
  const { push } = await startServer();
  const hours = { aggregation: 'Hours' };
  const first = await push(stepBuckets(['09:00', 500], ['10:00', 700]), hours);
  expect(first).toMatchObject({ records: 2, replaced: 0, kept_out: [] });
  expect(await push(stepBuckets(['09:00', 40], ['10:00', 800], ['11:00', 5]), hours)).toMatchObject(
    {
      records: 2,
      replaced: 1,
      kept_out: [{ reason: expect.stringContaining('the higher total stays'), count: 1 }],
    },
  );
});

describe('beside an export', () => {
  const drink = quantity('DietaryWater', 750, 'mL', span('08:00'));

  test('it wins on a day that had ended, before or after the push', async () => {
    const { push, load, rows } = await startServer();
    await push(water(['09:30', 25_000]));
    await load(madeAt('2025-03-20 09:00:00 +0000'), drink);
    expect(await rows(VALUES)).toEqual([[750]]);
    expect(await push(water(['15:30', 100], ['15:30', 200, 11]))).toMatchObject({
      records: 1,
      kept_out: [{ reason: expect.stringContaining('Apple export'), count: 1 }],
    });
    expect(await rows(VALUES)).toEqual([[750], [200]]);
    expect(await rows('SELECT count(*), sum(value) FROM health')).toEqual([[2, 950]]);
  });

  test('on its last day it wins over what came before it was made, and no more', async () => {
    let time = Date.parse('2025-03-10T09:35Z');
    const { push, load, rows } = await startServer({ now: () => time });
    await push(water(['09:30', 25_000]));
    time = Date.parse('2025-03-10T16:00Z');
    await load(madeAt('2025-03-10 12:00:00 +0000'), drink);
    await push(water(['15:30', 100]));
    expect(await rows(VALUES)).toEqual([[850]]);
  });

  test('a push leaves the other days and types as they are', async () => {
    const { push, load, rows } = await startServer();
    await load(
      steps(10, '2025-03-09 10:00'),
      steps(20, '10:00'),
      drink,
      workout('Yoga', span('06:00', '07:00')),
    );
    await push(stepBuckets(['15:01', 5]));
    await push(workoutsBody({ name: 'Hiking', start: at('12:00'), end: at('12:30') }));
    expect(await rows('SELECT type, value FROM daily')).toEqual([
      ['DietaryWater', 750],
      ['StepCount', 10],
      ['StepCount', 25],
      ['WorkoutHiking', 30],
      ['WorkoutYoga', 60],
    ]);
    expect(await rows('SELECT count(*) FROM health')).toEqual([[6]]);
  });
});

test("another app's two rows erase none of the sixty days between them", async () => {
  const { push, importFile, rows } = await startServer();
  const dateOf = (day) =>
    `${new Date(Date.UTC(2025, 0, day)).toISOString().slice(0, 10)} 00:00:00 +0000`;
  const days = Array.from({ length: 60 }, (_, day) => ({ date: dateOf(day + 2), qty: 5000 }));
  await push(body('step_count', 'count', ...days), { aggregation: 'Days' });
  const row = (day) =>
    `HKQuantityTypeIdentifierStepCount,Ring,${dateOf(day)},${dateOf(day)},count,10`;
  await importFile(['type,sourceName,startDate,endDate,unit,value', row(1), row(62)].join('\n'));
  expect(await rows('SELECT count(*), sum(value) FROM daily')).toEqual([[62, 300_020]]);
});

test('"Since Last Sync" with day buckets is named in the reply, the answers and the doctor', async () => {
  const { push, ask, dependencies } = await startServer();
  const setting = expect.stringContaining('Since Last Sync');
  const doctor = () => checkHealthkit({ ...dependencies, models: {} }, AbortSignal.abort(), '')[0];
  await push(water(['09:30', 250]));
  for (const qty of [3000, 2500, 4000]) {
    const reply = await push(stepBuckets(['00:00', qty]), {
      aggregation: 'Days',
      period: 'Since Last Sync',
    });
    expect(reply.warnings).toEqual([setting]);
  }
  expect((await ask('steps on March 10')).notes).toContainEqual(setting);
  expect((await ask('steps on March 9')).notes).not.toContainEqual(setting);
  expect((await ask('water on March 10')).notes).not.toContainEqual(setting);
  expect(await doctor()).toMatchObject({ ok: false, detail: setting });

  await push(stepBuckets(['00:00', 9500]), { aggregation: 'Days', period: 'Default' });
  expect((await ask('steps on March 10')).notes).not.toContainEqual(setting);
  expect(await doctor()).toMatchObject({ ok: true });
});

test('week buckets are refused, and nothing is stored', async () => {
  const { push, rows } = await startServer();
  await expect(
    push(stepBuckets(['00:00', 70_000]), { aggregation: 'Weeks' }),
  ).rejects.toMatchObject({ next: expect.stringContaining('Time Grouping') });
  await expect(rows('FROM daily')).rejects.toThrow('No health data');
});

describe('sleep', () => {
  const NIGHTS = 'SELECT date, is_nap, asleep_min FROM sleep';
  const stage = (value, from, to) => ({
    value,
    startDate: at(from),
    endDate: at(to),
    source: 'Uhr',
  });
  const summary = (sleepStart, sleepEnd, totalSleep) => ({
    date: '2025-03-10',
    sleepStart,
    sleepEnd,
    totalSleep,
  });

  test.each([
    [
      'stages in German',
      [
        [
          stage('Kern', '00:00', '04:00'),
          stage('Tief', '04:00', '05:00'),
          stage('Wach', '05:00', '05:30'),
          stage('REM', '05:30', '06:30'),
        ],
      ],
      [['2025-03-10', false, 360]],
    ],
    [
      'a nap beside a night, and one alone',
      [
        [
          summary(at('00:00'), at('07:00'), 7),
          summary(at('14:00'), at('14:30'), 0.5),
          summary(at('15:00', 11), at('16:00', 11), 1),
        ],
      ],
      [
        ['2025-03-10', false, 420],
        ['2025-03-10', true, 30],
        ['2025-03-11', true, 60],
      ],
    ],
    [
      'two summaries that end on one date',
      [[summary(at('00:00'), at('06:00'), 6)], [summary(at('20:00'), at('23:45'), 3.5)]],
      [
        ['2025-03-10', false, 360],
        ['2025-03-10', true, 210],
      ],
    ],
    [
      'a night that is sent again from midnight on',
      [[summary(at('22:00', '09'), at('06:00'), 8)], [summary(at('00:00'), at('06:00'), 6)]],
      [['2025-03-10', false, 480]],
    ],
    [
      'a typed summary that is corrected',
      [
        [{ ...summary(at('22:00', '09'), at('11:00'), 13), source: 'Health' }],
        [{ ...summary(at('22:00', '09'), at('06:00'), 8), source: 'Health' }],
      ],
      [['2025-03-10', false, 480]],
    ],
    [
      'a typed interval that is corrected',
      [
        [{ ...stage('Asleep', '00:00', '13:00'), source: 'Salud' }],
        [{ ...stage('Asleep', '00:00', '08:00'), source: 'Salud' }],
      ],
      [['2025-03-10', false, 480]],
    ],
    [
      'a night that gains its stages',
      [
        [stage('Asleep', '00:00', '06:00')],
        [stage('Core', '00:00', '05:00'), stage('Awake', '05:00', '06:00')],
      ],
      [['2025-03-10', false, 300]],
    ],
    [
      'a night of the phone alone',
      [
        [
          {
            ...summary(at('00:00'), at('07:00'), 0),
            inBedStart: at('00:00'),
            inBedEnd: at('07:00'),
          },
        ],
      ],
      [['2025-03-10', false, null]],
    ],
  ])('%s', async (_name, pushes, nights) => {
    const { push, rows } = await startServer();
    for (const data of pushes) await push(sleepBody(...data));
    expect(await rows(NIGHTS)).toEqual(nights);
  });

  test('an unknown stage makes the night unknown, not short, and the answers say so', async () => {
    const { push, rows, ask, call } = await startServer();
    const unknown = expect.stringContaining('"Syvä" is not understood');
    const reply = await push(
      sleepBody(stage('Syvä', '00:00', '05:00'), stage('REM', '05:00', '07:00')),
    );
    expect(reply).toMatchObject({ nights: 1, warnings: [unknown] });
    expect(await rows(NIGHTS)).toEqual([['2025-03-10', false, null]]);
    expect((await ask('sleep this week')).notes).toContainEqual(unknown);
    const notesOf = async (sql) => (await call('run_sql', { sql })).data.notes;
    expect(await notesOf('FROM sleep')).toContainEqual(unknown);
    expect(await notesOf("FROM daily WHERE type = 'StepCount'")).not.toContainEqual(unknown);
    expect((await call('get_overview')).data.notes).toContainEqual(unknown);
  });

  test('a summary is cut to its span, and that is reported', async () => {
    const { push, rows, ask } = await startServer();
    const cut = expect.stringContaining('cut to that span');
    expect((await push(sleepBody(summary(at('00:00'), at('07:00'), 13)))).warnings).toEqual([cut]);
    expect(await rows(NIGHTS)).toEqual([['2025-03-10', false, 420]]);
    expect((await ask('sleep this week')).notes).toContainEqual(cut);
  });

  test("a CSV's summary counts its nights", async () => {
    const { importFile } = await startServer();
    const row = (from, to, value) =>
      `HKCategoryTypeIdentifierSleepAnalysis,W,${from},${to},${value}`;
    const lines = [
      row(at('23:00', '09'), at('03:00'), 'asleepCore'),
      row(at('03:00'), at('06:00'), 'asleepREM'),
    ];
    const csv = ['type,sourceName,startDate,endDate,value', ...lines].join('\n');
    expect(await importFile(csv)).toMatchObject({ records: 2, nights: 1 });
  });
});

describe('workouts', () => {
  const times = { start: at('07:00'), end: at('07:45') };
  const pulse = { avgHeartRate: { qty: 141, units: 'bpm' } };

  test('one that is sent again keeps its best name and its heart rate', async () => {
    const { push, rows } = await startServer();
    await push(workoutsBody({ id: 'x', name: 'Other', ...times, ...pulse }));
    const reply = await push(workoutsBody({ id: 'x', name: 'Wandern', ...times }));
    expect(reply).toMatchObject({ workouts: 1, replaced: 1 });
    await push(workoutsBody({ id: 'x', name: 'Other', ...times }));
    expect(await rows('SELECT type, avg_heart_rate FROM workouts')).toEqual([
      ['WorkoutHiking', 141],
    ]);
  });

  describe('one that a later push lacks', () => {
    const run = (id, start, end, offset = '+0000') => ({
      id,
      name: 'Running',
      start: `2025-03-${start}:00 ${offset}`,
      end: `2025-03-${end}:00 ${offset}`,
    });
    const first = run('a', '10 02:00', '10 02:30');
    const other = run('b', '10 09:00', '10 09:30');
    const COUNT = 'SELECT count(*) FROM workouts';

    test('goes, and stays away whatever repeats the others', async () => {
      const { push, rows } = await startServer();
      await push(workoutsBody(first), WHOLE_DAYS);
      expect(await push(workoutsBody(other), WHOLE_DAYS)).toMatchObject({ replaced: 1 });
      expect(await push(workoutsBody(other), ONLY_NEW)).toMatchObject({ replaced: 1 });
      expect(await rows('SELECT hour(start_date) FROM workouts')).toEqual([[9]]);
    });

    test.each([
      ['holds only what is new', first, other, ONLY_NEW],
      ['does not say what it holds', first, other, {}],
      ['has none on its date', first, run('b', '11 09:00', '11 09:30'), WHOLE_DAYS],
      ['only reaches into its date', first, run('b', '10 23:50', '11 00:20'), WHOLE_DAYS],
      ['came after a flight west', first, run('b', '10 09:00', '10 09:30', '-0800'), WHOLE_DAYS],
      [
        "shares its date only on the server's clock",
        run('a', '09 18:00', '09 18:30', '-0800'),
        run('b', '10 09:00', '10 09:30', '-0800'),
        WHOLE_DAYS,
      ],
    ])('stays if that push %s', async (_name, earlier, later, headers) => {
      const { push, rows } = await startServer();
      await push(workoutsBody(earlier), WHOLE_DAYS);
      await push(workoutsBody(later), headers);
      expect(await rows(COUNT)).toEqual([[2]]);
    });
  });

  test('one that two devices recorded counts once', async () => {
    const { push, rows } = await startServer();
    const twin = { id: 'b', name: 'Running', start: at('07:01'), end: at('07:45'), ...pulse };
    await push(workoutsBody({ id: 'a', name: 'Running', ...times }, twin));
    expect(await rows('SELECT duration_min, avg_heart_rate FROM workouts')).toEqual([[45, 141]]);
  });

  test('an unknown name is kept, and named in the answers about workouts', async () => {
    const { push, ask } = await startServer();
    const unknown = expect.stringContaining('"Juoksu" is not understood');
    expect((await push(workoutsBody({ name: 'Juoksu', ...times }))).warnings).toEqual([unknown]);
    expect((await ask('how many runs this week')).notes).toContainEqual(unknown);
  });
});

test('one walk from two devices counts once', async () => {
  const { push, rows } = await startServer();
  const walk = (source, qty, start) => ({
    source,
    qty,
    date: at(start),
    start: at(start),
    end: at('10:20'),
  });
  await push(
    body('step_count', 'count', walk('Apple Watch', 2000, '10:00'), walk('Ring', 1900, '10:01')),
  );
  expect(await rows(VALUES)).toEqual([[2000]]);
});

test("named counts, and the app's CSV, reach the tables", async () => {
  const { push, importFile, rows } = await startServer();
  await push(
    body('sexual_activity', 'count', { date: at('00:00'), 'Protection Used': 2, Unspecified: 0 }),
  );
  await importFile('Date,Step Count (count),Weight/Body Mass (kg)\n2025-03-10 00:00:00,7200,\n');
  expect(await rows('SELECT type, value FROM daily')).toEqual([
    ['SexualActivity', 2],
    ['StepCount', 7200],
  ]);
});

test('a point that cannot be read shows in the answers about its type', async () => {
  const { push, ask } = await startServer();
  await push(
    body('step_count', 'count', { date: at('10:01'), qty: 5 }, { date: at('10:02'), qty: 'many' }),
  );
  expect((await ask('steps this week')).notes).toContainEqual(
    expect.stringMatching(/^On 2025-03-10: .* not counted/),
  );
});

test('a large push is read in a thread, with the same reply and the same errors', async () => {
  const { push, rows } = await startServer();
  const padding = ' '.repeat(5 * 1024 * 1024);
  await push(water(['09:30', 25_000]));
  expect(await push(water(['09:30', 250]) + padding)).toMatchObject({ records: 1, replaced: 1 });
  await expect(push(`{${padding}`)).rejects.toMatchObject({ kind: 'input' });
  expect(await rows(VALUES)).toEqual([[250]]);
});
