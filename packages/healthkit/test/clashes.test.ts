import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportXml, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { at, body, stepBuckets } from './auto-export-support.ts';
import { category, quantity, sleep, span, startServer, steps } from './support.ts';

const csv = (type, ...rows) =>
  [
    'type,sourceName,startDate,endDate,unit,value',
    ...rows.map(([source, from, to, value]) =>
      [type, source, at(from), at(to), type.includes('Quantity') ? 'count' : '', value].join(),
    ),
  ].join('\n');
const dayOf = (name, units, qty) => body(name, units, { date: at('00:00'), qty });
const asleep = (source, from, to) =>
  body('sleep_analysis', 'hr', { source, startDate: at(from), endDate: at(to), value: 'Asleep' });
const meal = (time, qty) => body('dietary_energy', 'kcal', { date: at(time), qty });
const stood = (hour, value) =>
  category(
    'AppleStandHour',
    `HKCategoryValueAppleStandHour${value}`,
    span(`${hour}:00`, `${hour + 1}:00`),
  );
const wholeNight = body('sleep_analysis', 'hr', {
  date: '2025-03-10',
  sleepStart: at('22:30', '09'),
  sleepEnd: at('06:30'),
  totalSleep: 8,
});

test.each([
  [
    "a short sleep leaves another source's night",
    [asleep('App', '00:10', '07:00'), asleep('Watch', '03:00', '03:20')],
    410,
  ],
  ['a meal on the hour is no bucket', [meal('12:00', 700), meal('12:30', 200)], 900],
  [
    "a day's stand hours replace the real ones",
    [
      csv('HKCategoryTypeIdentifierAppleStandHour', ['W', '08:00', '09:00', 'stood']),
      dayOf('apple_stand_hour', 'count', 2),
    ],
    2,
  ],
  [
    "real sessions replace a day's minutes",
    [
      dayOf('mindful_minutes', 'min', 10),
      csv('HKCategoryTypeIdentifierMindfulSession', ['W', '07:00', '07:10', 'notApplicable']),
    ],
    10,
  ],
  [
    'two devices that saw one walk do not outweigh the day',
    [
      csv(
        'HKQuantityTypeIdentifierStepCount',
        ['Watch', '10:00', '11:00', 5000],
        ['iPhone', '10:00', '11:00', 4800],
      ),
      stepBuckets(['00:00', 9000]),
    ],
    9000,
  ],
  [
    'idle hours weigh nothing',
    [
      exportXml(stood(10, 'Idle'), stood(11, 'Idle'), stood(12, 'Stood')),
      dayOf('apple_stand_hour', 'count', 2),
    ],
    2,
  ],
  [
    'an evening fragment gives way to the night',
    [exportXml(sleep('AsleepCore', '2025-03-09 22:30', '2025-03-09 23:30')), wholeNight],
    480,
  ],
  [
    'so does a night that the export cuts off',
    [exportXml(sleep('AsleepCore', '2025-03-09 22:30', '02:00')), wholeNight],
    480,
  ],
  [
    "a day's mean replaces the export's unfinished day",
    [
      exportXml(quantity('HeartRate', 50, 'count/min', span('03:00'))),
      dayOf('heart_rate', 'count/min', 80),
    ],
    80,
  ],
  [
    'the hour in which the export ends keeps its rest',
    [
      exportXml(steps(5000, '08:00', '08:30'), steps(100, '10:00', '10:05')),
      stepBuckets(['10:00', 3000], ['11:00', 500]),
    ],
    8500,
  ],
])('%s', async (_name, files, value) => {
  const { push, importFile, rows } = await startServer();
  for (const file of [...files, files.at(-1)])
    await (file.startsWith('{') ? push : importFile)(file);
  expect(await rows('SELECT date, value FROM daily')).toEqual([['2025-03-10', value]]);
});

test('a resend just after a change of zone replaces its day', async () => {
  const { importFile, rows } = await startServer();
  await importFile(stepBuckets(['00:00', 5000]));
  await importFile(exportXml(quantity('BodyMass', 70, 'kg')), { timezone: 'America/New_York' });
  await importFile(stepBuckets(['00:00', 8000]));
  expect(await rows("SELECT date, value FROM daily WHERE type = 'StepCount'")).toEqual([
    ['2025-03-10', 8000],
  ]);
});

test('the zone of an addition holds without an export', async () => {
  const { importFile, rows } = await startServer({ env: { VITALS_TIMEZONE: '' } });
  await importFile(stepBuckets(['23:01', 5]), { timezone: 'Pacific/Kiritimati' });
  expect(await rows('SELECT start_date FROM health')).toEqual([['2025-03-11T13:01:00']]);
});

test.each([
  ["the export's", '', 'import that export again with --timezone Asia/Tokyo'],
  ['the configured', 'Europe/Paris', 'set VITALS_TIMEZONE'],
])('an addition says that its zone gave way to %s', async (_name, configured, advice) => {
  const { importFile } = await startServer({ env: { VITALS_TIMEZONE: configured } });
  await importFile(exportXml(steps(1, '10:00')), { timezone: 'Europe/Paris' });
  const file = 'Date,Step Count (count)\n2025-03-11 00:00:00,7200\n';
  expect((await importFile(file, { timezone: 'Europe/Paris' })).warnings).toEqual([]);
  const { warnings } = await importFile(file, { timezone: 'Asia/Tokyo' });
  expect(warnings).toEqual([expect.stringContaining(advice)]);
});

test('a workout with a translated name counts once', async () => {
  const { importFile, rows } = await startServer();
  const [start, end] = [at('08:00'), at('08:30')];
  await importFile(
    `type,sourceName,startDate,endDate\nHKWorkoutActivityTypeRunning,W,${start},${end}`,
  );
  await importFile(JSON.stringify({ data: { workouts: [{ name: 'Laufen', start, end }] } }));
  expect(await rows('SELECT type FROM workouts')).toEqual([['WorkoutRunning']]);
});

test('in a folder, an empty day is passed over, and a damaged one stops all', async () => {
  const { importPath, rows } = await startServer();
  const folder = temporaryFolder();
  const day = (number) => body('step_count', 'count', { date: at('00:00', number), qty: number });
  writeFileSync(join(folder, 'a.json'), day(10));
  writeFileSync(join(folder, 'b.json'), '{"data": {"metr');
  writeFileSync(join(folder, 'c.json'), day(12));
  await expect(importPath(folder)).rejects.toThrow('b.json');
  await expect(rows('FROM daily')).rejects.toThrow('No health data');
  writeFileSync(join(folder, 'b.json'), '{"data": {"metrics": []}}');
  expect(await importPath(folder)).toMatchObject({
    first_date: '2025-03-10',
    last_date: '2025-03-12',
    sources: [{ records: 2 }],
  });
  expect(await rows('SELECT sum(value) FROM daily')).toEqual([[22]]);
});

test('a negative amount stays out of the totals, and is reported', async () => {
  const { load, rows } = await startServer();
  const { skipped } = await load(steps(100, '10:00'), steps(-5000, '11:00'));
  expect(skipped).toEqual([{ reason: expect.stringContaining('Negative'), count: 1 }]);
  expect(await rows('SELECT value FROM daily')).toEqual([[100]]);
});
