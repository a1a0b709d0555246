import { Temporal } from '@vitals/core';
import { element, exportChunks, metadata, simulateLife } from '@vitals/demo';
import { beforeAll, describe, expect, test } from 'vitest';
import { withDatabase } from '../src/db/duckdb.ts';
import { deriveRmssd, intervalMs } from '../src/derive/beats.ts';
import { LocalTime } from '../src/derive/local-time.ts';
import { DERIVED_SCHEMA } from '../src/derive/schema.ts';
import { at, body, sleepBody } from './auto-export-support.ts';
import { inMemory } from './in-memory.ts';
import { APP, PHONE, quantity, sleep, span, startServer, WATCH } from './support.ts';

const SDNN = 'HeartRateVariabilitySDNN';

/** Intervals of 1,000 and 1,200 ms in turn, a hole, and then 750 ms twice. The hour ends among them. */
const BEATS = [
  [60, '59', '57', '00'],
  [50, '59', '58', '20'],
  [60, '59', '59', '20'],
  [50, '00', '00', '40'],
  [60, '00', '01', '40'],
  [80, '00', '05', '00'],
  [80, '00', '05', '75'],
];
/** Four changes of 200 ms, and one of none. */
const RMSSD = Math.sqrt((4 * 200 ** 2) / 5);

const beat = (bpm, time) => element('InstantaneousBeatsPerMinute', { bpm, time });
const beatsIn = (clock) => BEATS.map(([bpm, ...parts]) => beat(bpm, clock(...parts)));
const US_BEATS = beatsIn((m, s, f) => `${m === '59' ? 12 : 1}:${m}:${s}.${f} AM`);
const hrv = (value, time, beats, source = WATCH) =>
  quantity(SDNN, value, 'ms', span(time), source, [
    element('HeartRateVariabilityMetadataList', {}, beats),
  ]);

const heart = (value, time) => quantity('HeartRate', value, 'count/min', span(time));
const pressure = (systolic, diastolic, time, source = APP) => [
  quantity('BloodPressureSystolic', systolic, 'mmHg', span(time), source),
  quantity('BloodPressureDiastolic', diastolic, 'mmHg', span(time), source),
];

function flow(date, level, mark?, when = span(`${date} 12:00`)) {
  const attributes = {
    type: 'HKCategoryTypeIdentifierMenstrualFlow',
    ...PHONE,
    ...when,
    value: `HKCategoryValue${level}`,
  };
  const children = mark === undefined ? [] : [metadata('HKMenstrualCycleStart', mark)];
  return element('Record', attributes, children);
}
const bled = (date, mark?) => flow(date, 'VaginalBleedingMedium', mark);

describe('beat lists', () => {
  const { load, rows } = inMemory();

  test('every clock form gives the RMSSD of the neighbouring beats', async () => {
    const inArabic = (text) => text.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
    const clocks = [
      (m, s, f) => `${m === '59' ? 23 : '00'}:${m}:${s},${f}`,
      (m, s, f) => (m === '59' ? `11:${m}:${s}.${f}\u202fAM` : `12:${m}:${s}.${f}\u202fPM`),
      (m, s, f) => `3:${m}:${s}.${f}0 p. m.`,
      (m, s, f) => `下午3:${m}:${s}.${f}`,
      (m, s, f) => `03.${m}.${s},${f}`,
      (m, s, f) => `03.${m}.${s}.${f}`,
      (m, s, f) => `03 h ${m} min ${s},${f} s`,
      (m, s, f) => `오전 3시 ${Number(m)}분 ${Number(s)}.${f}초`,
      (m, s, f) => inArabic(`3:${m}:${s}٫${f} ص`),
    ];
    await load(...clocks.map((clock, index) => hrv(50, `0${index}:00`, beatsIn(clock))));
    expect(await rows('SELECT rmssd_ms FROM derived.beat_rmssd')).toEqual(
      clocks.map(() => [expect.closeTo(RMSSD)]),
    );
  });

  test("the stored beats of a generated export give each record's own SDNN", async () => {
    const lastDay = Temporal.PlainDate.from('2025-03-12');
    const life = simulateLife({ lastDay, zone: 'UTC', days: 8, isFull: true });
    await load(...[...exportChunks(life, 'UTC')].filter((text) => text.includes(SDNN)));
    const [[lists, worstError]] = await rows(`
      SELECT count(*), max(abs(list_stddev_samp([${intervalMs('rate')} FOR rate IN bpm]) - value))
      FROM stored.beat_lists JOIN stored.records USING (start_s)`);
    expect(lists).toBeGreaterThan(10);
    // The rates are whole numbers. In real lists, nine in ten are this close.
    expect(worstError).toBeLessThan(2.3);
  });
});

test('a night on which the clocks go back is no more than fully efficient', async () => {
  const { load, rows } = inMemory({ zone: 'Europe/Paris' });
  await load(sleep('AsleepCore', '2024-10-26 21:00', '2024-10-27 06:00'));
  expect(await rows('SELECT efficiency_pct FROM night_vitals')).toEqual([[100]]);
});

test('an export that was stored without beat lists gives none', async () => {
  await withDatabase(':memory:', {}, async ({ connection }) => {
    await connection.run(DERIVED_SCHEMA);
    await deriveRmssd(connection, 'memory', new LocalTime('UTC'));
    expect((await connection.runAndReadAll('FROM derived.beat_rmssd')).getRows()).toEqual([]);
  });
});

describe('an export, and pushes after it', async () => {
  const server = await startServer({
    env: { VITALS_TODAY: '2025-03-29' },
    now: () => Date.parse('2025-03-29T12:00Z'),
  });
  let summary = null;
  const night = async (date, columns) =>
    (await server.rows(`SELECT ${columns} FROM night_vitals WHERE date = '${date}'`))[0];
  const flowBody = (...entries) =>
    JSON.stringify({
      data: {
        cycleTracking: entries.map(([day, value, isCycleStart]) => ({
          start: at('12:00', day),
          end: at('12:00', day),
          name: 'Menstrual Flow',
          value,
          isCycleStart,
        })),
      },
    });

  beforeAll(async () => {
    const wholeNight = span('2025-03-08 22:30', '2025-03-09 07:00');
    summary = await server.load(
      element('ExportDate', { value: at('08:00') }),
      sleep('InBed', '2025-03-08 22:00', '2025-03-09 08:00', PHONE),
      sleep('AsleepCore', '2025-03-08 23:00', '2025-03-09 01:00'),
      sleep('AsleepDeep', '2025-03-09 01:00', '2025-03-09 02:00'),
      sleep('Awake', '2025-03-09 02:00', '2025-03-09 02:10'),
      sleep('Awake', '2025-03-09 02:10', '2025-03-09 02:20'),
      sleep('AsleepREM', '2025-03-09 02:20', '2025-03-09 05:00'),
      sleep('AsleepCore', '2025-03-09 05:10', '2025-03-09 07:00'),
      sleep('Awake', '2025-03-09 07:00', '2025-03-09 07:10'),
      sleep('AsleepCore', '2025-03-09 14:00', '2025-03-09 15:00'),
      heart(90, '2025-03-08 22:30'),
      heart(60, '2025-03-08 23:30'),
      heart(50, '2025-03-09 04:00'),
      heart(70, '2025-03-09 14:30'),
      hrv(40, '2025-03-09 01:00', US_BEATS),
      hrv(60, '2025-03-09 03:00', [...US_BEATS.slice(0, 3), beat(0, '3:00:00.00'), beat(60, '')]),
      hrv(20, '2025-03-09 12:00', Array(1002).fill(US_BEATS[0])),
      ...['01:00', '02:00', '03:00'].map((time) => hrv(99, `2025-03-09 ${time}`, [], APP)),
      quantity('RespiratoryRate', 14, 'count/min', span('2025-03-09 03:00')),
      quantity('OxygenSaturation', 0.98, '%', span('2025-03-09 03:00')),
      quantity('OxygenSaturation', 0.92, '%', span('2025-03-09 04:00')),
      quantity('AppleSleepingWristTemperature', 95, 'degF', wholeNight),
      sleep('AsleepCore', '2025-03-09 23:00', '2025-03-10 07:00'),
      sleep('AsleepUnspecified', '2025-03-05 09:00', '2025-03-05 19:00', APP),
      heart(58, '2025-03-05 18:30'),

      ...pressure(120, 80, '2025-03-08 08:00'),
      ...pressure(140, 90, '2025-03-08 08:00', PHONE),
      ...pressure(118, 76, '2025-03-09 08:00'),
      ...pressure(124, 76, '2025-03-09 08:00'),
      pressure(150, 95, '2025-03-09 09:00')[0],

      // Without marks, and with one day not logged.
      ...['01', '02', '04', '08'].map((day) => flow(`2024-12-${day}`, 'MenstrualFlowLight')),
      flow('2024-12-20', 'MenstrualFlowNone'),
      flow('', 'VaginalBleedingHeavy', 1, span('2024-12-30 00:00', '2025-01-04 00:00')),
      bled('2025-01-16', 0),
      // From an app that marks every day.
      ...['28', '29', '30'].map((day) => bled(`2025-01-${day}`, 1)),
      flow('2025-01-31', 'VaginalBleedingNone', 0),
      bled('2025-02-25', 1),
    );

    const beats = (time, Avg, day) => ({ date: at(time, day), Min: Avg, Avg, Max: Avg });
    await server.push(
      body('heart_rate', 'count/min', beats('03:07', 48, 10), beats('03:07', 52, 12)),
    );
    await server.push(body('heart_rate', 'count/min', beats('00:00', 80, 14)), {
      aggregation: 'Days',
    });
    const totals = (day, from, until) => ({
      date: at('00:00', day),
      sleepStart: at(from, day),
      sleepEnd: at(until, day),
      totalSleep: 6,
      core: 4,
      deep: 1,
      rem: 1,
      awake: 2,
    });
    await server.push(sleepBody(totals(12, '00:00', '08:00'), totals(14, '05:00', '13:00')));
    const reading = (time, day) => ({ date: at(time, day), systolic: 130, diastolic: 85 });
    await server.push(body('blood_pressure', 'mmHg', reading('07:13', 11)));
    await server.push(body('blood_pressure', 'mmHg', reading('00:00', 13)), {
      aggregation: 'Days',
    });
    await server.push(flowBody([13, 'Light', false], [25, 'Heavy', true], [26, 'Light', false]));
    await server.push(flowBody([26, 'Light', false], [27, 'Light', false]));
    await server.push(flowBody([27, 'None', false], [28, 'Keine', false]));
  });

  test('a night has the readings taken in it, and the variability of one source', async () => {
    expect(await night('2025-03-09', '* EXCLUDE (date)')).toEqual([
      ...[55, 50, expect.closeTo(RMSSD), 14, 95, expect.closeTo(35)],
      ...[2, 75, 50, 60, 92, 98],
    ]);
  });

  test('a night by day has its readings, and no awakenings from a source that records none', async () => {
    expect(await night('2025-03-05', 'heart_rate, awakenings')).toEqual([58, null]);
  });

  test('beats that are unreadable or too many are counted', () => {
    expect(summary.skipped.filter(({ reason }) => reason.startsWith('Heartbeat'))).toEqual([
      { reason: 'Heartbeat: its list has over 1000', count: 2 },
      { reason: 'Heartbeat: its rate or time is unreadable', count: 2 },
    ]);
  });

  test('pushed readings reach exported and pushed nights, but a day’s mean does not', async () => {
    const sql = `SELECT heart_rate, awakenings, efficiency_pct FROM night_vitals WHERE date >= '2025-03-10' ORDER BY date`;
    expect(await server.rows(sql)).toEqual([
      [48, 0, 100],
      [52, null, 75],
      [null, null, 75],
    ]);
  });

  test('blood pressure is paired by time and source', async () => {
    const sql = 'SELECT day(date), hour(time), systolic, diastolic FROM blood_pressure';
    expect(await server.rows(sql)).toEqual([
      [8, 8, 120, 80],
      [8, 8, 140, 90],
      [9, 8, 118, 76],
      [9, 8, 124, 76],
      [11, 7, 130, 85],
      [13, null, 130, 85],
    ]);
  });

  test('cycles start at a mark or after a pause, and the last has no length', async () => {
    expect(await server.rows('FROM cycles')).toEqual([
      ['2024-12-01', 4, 29],
      ['2024-12-30', 5, 29],
      ['2025-01-28', 3, 28],
      ['2025-02-25', 1, 28],
      ['2025-03-25', 2, null],
    ]);
  });
});
