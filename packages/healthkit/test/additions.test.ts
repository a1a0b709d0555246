import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeZip } from '@vitals/demo';
import { temporaryFolder } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { exportTables } from '../src/ingest/export-tables.ts';
import { at, body, stepBuckets } from './auto-export-support.ts';
import { PHONE, quantity, sleep, span, startServer, steps, workout } from './support.ts';

const totals = (rows) =>
  rows(
    "SELECT (SELECT round(sum(value), 6) FROM health WHERE type = 'StepCount'), (SELECT round(sum(value), 6) FROM daily WHERE type = 'StepCount')",
  );

describe('Health Auto Export', () => {
  test.each([
    [
      'fractions are added before rounding',
      [stepBuckets(['10:01', 1.566], ['10:02', 0.238])],
      1.804,
    ],
    [
      'a larger resend replaces its bucket',
      [stepBuckets(['00:00', 4000, 'Watch']), stepBuckets(['00:00', 6000, 'Watch|iPhone'])],
      6000,
    ],
    [
      'a late, smaller one does not',
      [stepBuckets(['00:00', 6000]), stepBuckets(['00:00', 4000])],
      6000,
    ],
    ['sending twice changes nothing', Array(2).fill(stepBuckets(['09:00', 5], ['10:00', 7])), 12],
    [
      'overlapping windows join up',
      [stepBuckets(['09:00', 5], ['10:00', 7]), stepBuckets(['10:00', 9], ['11:00', 1])],
      15,
    ],
    [
      "a day's bucket replaces its hours",
      [stepBuckets(['09:00', 5], ['10:00', 7]), stepBuckets(['00:00', 20])],
      20,
    ],
  ])('%s', async (_name, bodies, total) => {
    const { push, rows } = await startServer();
    for (const one of bodies) await push(one);
    expect(await totals(rows)).toEqual([[total, total]]);
  });

  test.each([
    ['the same hour', stepBuckets(['10:00', 900]), 1000],
    ['a later hour too', stepBuckets(['10:00', 900], ['15:00', 300]), 1300],
    ['the whole day', stepBuckets(['00:00', 5000]), 5000],
  ])(
    'over an export, %s never counts twice, and survives the next export',
    async (_name, pushed, total) => {
      const { load, push, rows } = await startServer();
      await load(steps(1000, '10:00', '10:10'));
      await push(pushed);
      expect(await totals(rows)).toEqual([[total, total]]);
      await load(steps(1000, '10:00', '10:10'), steps(1, '2025-03-01 10:00'));
      expect(await totals(rows)).toEqual([[total + 1, total + 1]]);
    },
  );

  test('names, units, percent, 12-hour dates, ranges and pairs', async () => {
    const { push, rows, ask } = await startServer();
    const date = '2025-03-10 3:04:05\u202fPM -0700';
    const metrics = [
      { name: 'blood_oxygen_saturation', units: '%', data: [{ date, qty: 99 }] },
      { name: 'active_energy', units: 'kJ', data: [{ date, qty: 418.4 }] },
      { name: 'protein', units: 'g', data: [{ date, qty: 30, source: null }] },
      { name: 'heart_rate', units: 'count/min', data: [{ date, Min: 50, Avg: 70, Max: 160 }] },
      { name: 'blood_pressure', units: 'mmHg', data: [{ date, systolic: 120, diastolic: 80 }] },
      {
        name: 'mindful_minutes',
        units: 'min',
        data: [
          { date, qty: 12 },
          { date: 'soon', qty: 1 },
        ],
      },
    ];
    expect(
      (await push(JSON.stringify({ data: { metrics, symptoms: [{}] } }))).skipped,
    ).toHaveLength(2);
    expect(Object.fromEntries(await rows('SELECT type, round(value, 6) FROM daily'))).toEqual({
      OxygenSaturation: 99,
      ActiveEnergyBurned: 100,
      DietaryProtein: 30,
      HeartRate: 70,
      BloodPressureSystolic: 120,
      BloodPressureDiastolic: 80,
      MindfulSession: 12,
    });
    expect(await rows('SELECT DISTINCT start_date FROM health')).toEqual([['2025-03-10T22:04:05']]);
    expect((await ask('highest heart rate')).rows[0][0]).toBe(160);
  });

  const night = { sleepStart: at('23:00', '09'), sleepEnd: at('07:00') };
  test.each([
    ['the old summary', [{ ...night, asleep: 7.5, inBed: 8 }], null],
    ['a summary with stages', [{ ...night, asleep: 7.5, core: 4.5, deep: 1, rem: 2 }], 120],
    [
      'the current summary',
      [{ date: '2025-03-10', totalSleep: 7.5, asleep: 0.5, core: 4, deep: 1, rem: 2 }],
      120,
    ],
    [
      'intervals',
      [
        { startDate: at('23:30', '09'), endDate: at('05:00'), value: 'Core' },
        { startDate: at('05:00'), endDate: at('07:00'), value: 'REM' },
      ],
      120,
    ],
  ])("sleep as %s is one night, which gives way to the export's", async (_name, data, rem) => {
    const { push, load, rows } = await startServer();
    for (const _ of [1, 2]) await push(body('sleep_analysis', 'hr', ...data));
    expect(await rows('SELECT date, asleep_min, rem_min FROM sleep')).toEqual([
      ['2025-03-10', 450, rem],
    ]);
    await load(sleep('AsleepCore', '2025-03-09 23:00', '07:00'));
    expect(await rows('SELECT asleep_min, value FROM sleep, daily')).toEqual([[480, 480]]);
  });

  test('workouts of both versions, once each', async () => {
    const { push, load, rows } = await startServer();
    const kcal = (qty) => ({ qty, units: 'kcal' });
    const workouts = [
      {
        name: 'Running',
        start: at('08:00'),
        end: at('08:30'),
        activeEnergy: kcal(300),
        distance: { qty: 2, units: 'mi' },
        route: [{ lat: 1, lon: 2 }],
      },
      {
        id: 'a',
        name: 'Indoor Cycling',
        start: at('18:00'),
        end: at('19:00'),
        duration: 3000,
        activeEnergy: [kcal(1), kcal(2)],
      },
      { name: 'Laufen', start: at('12:00'), end: at('13:00') },
    ];
    await load(workout('Running', span('12:00', '13:00')));
    for (const _ of [1, 2]) await push(JSON.stringify({ data: { workouts } }));
    expect(
      await rows(
        'SELECT type, duration_min, round(distance_km, 2), energy_kcal, start_lat FROM health ORDER BY start_date',
      ),
    ).toEqual([
      ['WorkoutRunning', 30, 3.22, 300, 1],
      ['WorkoutRunning', 60, null, null, null],
      ['WorkoutCycling', 50, null, 3, null],
    ]);
  });
});

describe('Simple Health Export CSV', () => {
  const row = (source, product, value) =>
    `HKQuantityTypeIdentifierStepCount,${source},1,"${product}",,${at('10:00')},${at('10:10')},count,${value}`;
  const STEPS = [
    'type,sourceName,sourceVersion,productType,device,startDate,endDate,unit,value',
    row('Mine', 'Watch7,2', 100.5),
    row('Other', 'iPhone16,1', 950),
  ].join('\n');

  test.each([
    ['a plain file', STEPS],
    ['sep= and CRLF', `sep=,\r\n${STEPS.replaceAll('\n', '\r\n')}\r\n`],
    [
      'UTF-16, semicolons and decimal commas',
      Buffer.from(`\ufeffTitle\n${STEPS.replace(/,(?!\d")/g, ';').replace('.5', ',5')}`, 'utf16le'),
    ],
  ])('%s, twice', async (_name, content) => {
    const { importFile, rows } = await startServer();
    for (const _ of [1, 2]) await importFile(content);
    expect(await totals(rows)).toEqual([[100.5, 100.5]]);
  });

  test('a zip with categories and workouts', async () => {
    const { importPath, rows } = await startServer();
    const zip = join(temporaryFolder(), 'all.zip');
    await writeZip(zip, {
      'HealthAll/HKCategoryTypeIdentifierSleepAnalysis_1.csv': `type,sourceName,startDate,endDate,value\nHKCategoryTypeIdentifierSleepAnalysis,W,${at('00:00')},${at('06:00')},asleepDeep`,
      'HealthAll/HKWorkoutActivityTypeSwimming_1.csv': `sourceName,startDate,endDate,duration,durationUnit,totalEnergyBurned,totalDistance\nW,${at('10:00')},${at('11:00')},1800,sec,96.5 kcal,800 m`,
    });
    await importPath(zip);
    expect(
      await rows(
        'SELECT deep_min, type, duration_min, energy_kcal, distance_km FROM sleep, workouts',
      ),
    ).toEqual([[360, 'WorkoutSwimming', 30, 96.5, 0.8]]);
  });
});

test('a new zone or source order rebuilds the tables without the file', async () => {
  const { load, importFile, home } = await startServer();
  await load(steps(1000, '23:00', '23:10'), steps(950, '23:00', '23:10', PHONE));
  await importFile(body('flights_climbed', 'count', { date: at('00:00'), qty: 9 }));
  const changed = await startServer({
    home,
    config: { source_order: ['iphone'] },
    env: { VITALS_TIMEZONE: 'Asia/Tokyo' },
  });
  expect(await changed.rows('SELECT date, value FROM daily')).toEqual([
    ['2025-03-10', 9],
    ['2025-03-11', 950],
  ]);
});

test('exported CSV is safe in a spreadsheet, and exported Parquet serves the same totals', async () => {
  const { load, importFile, dependencies, rows } = await startServer();
  await load(
    steps(500, '10:00', '10:05'),
    steps(800, '10:00', '10:10', { sourceName: '=1+1' }),
    quantity('BodyFatPercentage', 0.255, '%'),
    quantity('WaterTemperature', -1, 'degC'),
  );
  await importFile(stepBuckets(['15:00', 7]));
  const folder = temporaryFolder();
  const { signal } = new AbortController();
  const write = (format) =>
    exportTables(dependencies, { folder, format, overwrite: false, signal });
  await write('csv');
  expect(readFileSync(join(folder, 'health.csv'), 'utf8')).toMatch(
    /^(?=.*,"?'=1\+1)(?=.*WaterTemperature,-1\.0,)/s,
  );
  await expect(write('csv')).rejects.toThrow('exists already');
  await write('parquet');
  const again = await startServer({
    config: { data_query: { database: { parquet_path: join(folder, 'health.parquet') } } },
  });
  const DAILY = 'SELECT date, type, value FROM daily ORDER BY ALL';
  expect(await again.rows(DAILY)).toEqual(await rows(DAILY));
});

test("an addition warns of an unknown unit, and of a zone that is not the phone's", async () => {
  const { importFile } = await startServer();
  const point = { date: '2025-03-10 6:04:05 PM -0800', qty: 1 };
  expect((await importFile(body('cycling_distance', 'leagues', point))).warnings).toEqual([
    expect.stringContaining('the phone was at -0800'),
    expect.stringContaining('leagues'),
  ]);
});

test('in a CSV, 1,234 follows the other numbers, and a missing column is named', async () => {
  const { importFile, rows } = await startServer();
  const row = (time, value) =>
    `HKQuantityTypeIdentifierDistanceCycling;W;${at(time)};${at(time)};km;${value}`;
  const csv = [
    'type;sourceName;startDate;endDate;unit;value',
    row('10:00', '1,234'),
    row('11:00', '2,5'),
  ].join('\n');
  await importFile(csv);
  expect(await rows('SELECT round(value, 6) FROM daily')).toEqual([[3.734]]);
  await expect(importFile(csv.replace('sourceName', 'who'))).rejects.toThrow(
    'no column sourcename',
  );
});
