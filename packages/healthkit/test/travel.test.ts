import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Temporal, zonedTime } from '@vitals/core';
import { element, exportChunks, metadata, simulateLife, writeZip } from '@vitals/demo';
import { exportXml, temporaryFolder } from '@vitals/testkit';
import { sumBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { remove } from '../src/ingest/take-back.ts';
import { body } from './auto-export-support.ts';
import { ecgFile } from './clinical-support.ts';
import { APP, quantity, span, startServer, steps, WATCH, workout } from './support.ts';

const LONDON = 'Europe/London';
const TOKYO = 'Asia/Tokyo';

/** Times such as `03-09 14:00` are of 2025, and in UTC. */
const utc = (text) => `2025-${text}`;
const madeAt = (time, offset = '+0000') =>
  element('ExportDate', { value: `2025-${time}:00 ${offset}` });
const night = (start, end, zone, source = WATCH, more = []) =>
  element(
    'Record',
    {
      type: 'HKCategoryTypeIdentifierSleepAnalysis',
      ...source,
      ...span(utc(start), utc(end)),
      value: 'HKCategoryValueSleepAnalysisAsleepCore',
    },
    [metadata('HKTimeZone', zone), ...more],
  );
const walk = (count, at) => steps(count, utc(at), utc(at));
const pulse = (at, source = WATCH) => quantity('HeartRate', 60, 'count/min', span(utc(at)), source);

const TRIP = [
  madeAt('03-20 12:00'),
  night('03-01 23:00', '03-02 07:00', LONDON),
  night('03-03 14:00', '03-03 22:00', TOKYO),
  // The Watch was not worn for the next two nights.
  night('03-06 14:00', '03-06 22:00', TOKYO),
  night('03-07 23:00', '03-08 07:00', LONDON),
  night('03-10 23:00', '03-11 07:00', 'Europe/Lisbon'),
  // None of these is believed.
  night('03-10 23:10', '03-11 07:10', 'America/Denver', APP),
  night('03-13 23:00', '03-14 07:00', TOKYO, WATCH, [metadata('HKWasUserEntered', 1)]),
  night('03-15 23:00', '03-16 07:00', "Mars/O'lympus"),
  walk(6000, '03-04 09:00'),
  walk(7000, '03-04 23:00'),
  walk(100, '03-20 11:00'),
  workout('TraditionalStrengthTraining', span(utc('03-04 22:30'), utc('03-04 23:30'))),
  ...['03-04 14:10', '03-04 14:50', '03-04 15:10'].map((at) => pulse(at)),
  pulse('03-06 05:00', APP),
  // 14:30 in Tokyo, and again in London.
  ...['03-07 05:30', '03-07 14:30'].map((at) => pulse(at)),
];

const CLOCKS = "date::TEXT, strftime(start_date, '%H:%M'), strftime(end_date, '%H:%M')";
const FIRST_NIGHT = `SELECT ${CLOCKS} FROM sleep WHERE date BETWEEN '2025-03-03' AND '2025-03-04'`;
const IN_TOKYO = [['2025-03-04', '23:00', '07:00']];
const IN_LONDON = [['2025-03-03', '14:00', '22:00']];
const dailyOf = (type) =>
  `SELECT strftime(date, '%d'), value FROM daily WHERE type = '${type}' ORDER BY date`;

const inLondon = (options = {}) =>
  startServer({ env: { VITALS_TIMEZONE: LONDON, VITALS_TODAY: '2025-03-23' }, ...options });

/** A log with one workout, at the time of Apple's in Tokyo. */
const strength = {
  isSetUp: async () => true,
  async read({ clock }) {
    const start = '2025-03-04T22:31:00Z';
    const lifted = {
      workout_id: 'a',
      title: 'Legs',
      date: clock(start, start).slice(0, 10),
      start_date: clock(start, start),
      end_date: clock('2025-03-04T23:31:00Z', start),
      notes: null,
    };
    return {
      rows: { workouts: [lifted], sets: [] },
      notes: [],
      findExercises: () => [],
      muscleGroups: [],
    };
  },
};

test('a week in Tokyo has local days and clock times, in every table and for pushes', async () => {
  const now = () => Date.parse('2025-03-22T10:00:00Z');
  const server = await inLondon({ now, replace: { strength } });
  const { rows, push, call, home } = server;
  expect((await server.load(...TRIP)).warnings).toEqual([]);

  expect(await rows(FIRST_NIGHT)).toEqual(IN_TOKYO);
  expect(await rows('SELECT count(*) FROM sleep WHERE is_nap')).toEqual([[0]]);
  expect(await rows(dailyOf('StepCount'))).toEqual([
    ['04', 6000],
    ['05', 7000],
    ['20', 100],
  ]);
  expect(await rows(`SELECT ${CLOCKS} FROM workouts`)).toEqual([['2025-03-05', '07:30', '08:30']]);
  expect(await rows(`SELECT ${CLOCKS}, in_apple_health FROM strength_workouts`)).toEqual([
    ['2025-03-05', '07:31', '08:31', true],
  ]);
  const DAYS = "SELECT strftime(date, '%d'), timezone, is_complete, watch_hours FROM days";
  expect(await rows(`${DAYS} WHERE timezone <> '${LONDON}' OR NOT is_complete`)).toEqual([
    ['03', TOKYO, true, 0],
    ['04', TOKYO, true, 1],
    ['05', TOKYO, true, 1],
    ['06', TOKYO, true, 0],
    ['07', TOKYO, true, 2],
    ['20', LONDON, false, null],
  ]);

  const notesFor = async (start_date, end_date) => {
    const { data } = await call('query_metrics', { measures: ['StepCount'], start_date, end_date });
    return data.notes.filter((note) => note.includes('time zone'));
  };
  expect(await notesFor('2025-03-01', '2025-03-04')).toEqual([
    'The period spans time zones, and days and clock times are local: Asia/Tokyo from 2025-03-03 to 2025-03-07, otherwise Europe/London. A day of travel is not 24 hours long.',
  ]);
  expect(await notesFor('2025-03-04', '2025-03-05')).toEqual([expect.stringContaining(TOKYO)]);
  expect(await notesFor('2025-03-08', '2025-03-20')).toEqual([]);
  expect((await call('run_sql', { sql: FIRST_NIGHT })).text).toContain('spans time zones');

  const glass = { date: '2025-03-05 07:00:00 +0900', qty: 250 };
  expect((await push(body('dietary_water', 'mL', glass))).warnings).toEqual([]);
  await push(body('step_count', 'count', { date: '2025-03-05 08:00:00 +0900', qty: 7000 }));
  expect(await rows(dailyOf('DietaryWater'))).toEqual([['05', 250]]);
  expect(await rows("SELECT sum(value) FROM daily WHERE type = 'StepCount'")).toEqual([[13_100]]);
  const beats = (...times) =>
    body(
      'heart_rate',
      'count/min',
      ...times.map((at) => ({ date: `2025-${at}:00 +0000`, Avg: 60, source: 'Apple Watch' })),
    );
  await push(beats('03-20 13:05', '03-20 14:05', '03-22 09:05'));
  await push(beats('03-21 00:00'), { aggregation: 'Days' });
  expect(await rows(`${DAYS} WHERE date >= '2025-03-19'`)).toEqual([
    ['19', LONDON, true, 0],
    ['20', LONDON, true, 2],
    ['21', LONDON, true, null],
    ['22', LONDON, false, 1],
  ]);

  const worn = await server.ask('how long did I wear my watch yesterday');
  expect(worn.rows).toEqual([[1, '1 h 00']]);
  const inAll = await server.ask(
    'how many hours did I wear my Apple Watch from March 4 to March 7',
  );
  expect(inAll.rows.flat()).toContain(4);
  expect(inAll.notes).toContainEqual(expect.stringContaining('spans time zones'));

  const day = { type: 'DietaryWater', from: '2025-03-05', to: '2025-03-05' };
  await remove(server.store, day, new AbortController().signal);
  expect(await rows(dailyOf('DietaryWater'))).toEqual([]);

  const staysHome = await inLondon({ home, config: { travel: false } });
  expect(await staysHome.rows(FIRST_NIGHT)).toEqual(IN_LONDON);
  expect(await staysHome.rows('SELECT DISTINCT timezone FROM days')).toEqual([[LONDON]]);
});

test('one night abroad counts, also in an export that was stored without its offset', async () => {
  const { load, rows, home } = await inLondon();
  await load(madeAt('03-20 12:00'), night('03-03 14:00', '03-03 22:00', TOKYO));
  expect(await rows(FIRST_NIGHT)).toEqual(IN_TOKYO);

  const onPurpose = await startServer({ home, env: { VITALS_TIMEZONE: 'Europe/Paris' } });
  expect(await onPurpose.rows(FIRST_NIGHT)).toEqual([['2025-03-03', '15:00', '23:00']]);

  const path = join(home, 'health', '1', 'manifest.json');
  const manifest = JSON.parse(readFileSync(path, 'utf8'));
  manifest.findings.exportOffset = undefined;
  writeFileSync(path, JSON.stringify(manifest));
  onPurpose.store.cache.clear();
  expect(await (await inLondon({ home })).rows(FIRST_NIGHT)).toEqual(IN_TOKYO);
});

test('a push counts although the clock showed its time before, in the zone that was left', async () => {
  const { load, push, rows } = await inLondon();
  await load(
    madeAt('03-04 16:00'),
    night('03-03 14:00', '03-03 22:00', TOKYO),
    walk(500, '03-04 14:00'),
  );
  await push(body('step_count', 'count', { date: '2025-03-04 18:05:00 +0000', qty: 40 }));
  expect(await rows(dailyOf('StepCount'))).toEqual([['04', 540]]);
});

test("the demo's trip keeps each day's steps and bedtime", async () => {
  const zone = 'America/Chicago';
  const lastDay = Temporal.PlainDate.from('2025-10-15');
  const life = simulateLife({ lastDay, zone, days: 78, hasTrip: true }).slice(0, 12);
  const { importFile, rows } = await startServer({ env: { VITALS_TIMEZONE: zone } });
  await importFile([...exportChunks(life, zone)].join(''));

  expect(await rows('SELECT count(DISTINCT timezone) FROM days')).toEqual([[2]]);
  expect(await rows("SELECT value FROM daily WHERE type = 'StepCount' ORDER BY date")).toEqual(
    life.map(({ walks }) => [sumBy(walks, (one) => one.steps)]),
  );
  const bedtimes = life.flatMap(({ night: [first], zone }) =>
    first ? [[zonedTime(first.start * 1000, zone).hour]] : [],
  );
  expect(await rows('SELECT hour(start_date) FROM sleep WHERE NOT is_nap')).toEqual(bedtimes);
});

test('ECGs, routes, best efforts and blood pressure are on the clock of the trip', async () => {
  const points = [0, 1, 2, 3, 4, 5].map((minute) =>
    element('Location', {
      date: `2025-03-05 22:0${minute}:00 +0000`,
      latitude: 35 + minute * 0.002,
      longitude: 139,
    }),
  );
  const run = workout('Running', span(utc('03-05 22:00'), utc('03-05 22:05')), {}, [
    element('WorkoutRoute', {}, points),
  ]);
  const pressure = Object.entries({ Systolic: 120, Diastolic: 80 }).map(([half, value]) =>
    quantity(`BloodPressure${half}`, value, 'mmHg', span(utc('03-05 22:00'))),
  );
  const zip = join(temporaryFolder(), 'export.zip');
  await writeZip(zip, {
    'export.xml': exportXml(...TRIP, run, ...pressure),
    'electrocardiograms/ecg.csv': ecgFile({ recorded: '2025-03-05 22:00:00 +0000' }),
  });
  const server = await inLondon();
  await server.importPath(zip);

  const morning = '2025-03-06T07:00:00';
  const sql = `SELECT (SELECT recorded_at FROM ecgs), (SELECT min(time) FROM route_points),
    (SELECT time FROM blood_pressure), (SELECT date FROM best_efforts)`;
  expect(await server.rows(sql)).toEqual([[morning, morning, morning, '2025-03-06']]);
  const { data } = await server.call('analyze_workout', { date: '2025-03-06' });
  expect(JSON.stringify(data)).toContain(morning);
  expect(data.notes.join()).toContain(TOKYO);
});
