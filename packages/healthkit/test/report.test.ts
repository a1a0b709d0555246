import { describe, expect, test } from 'vitest';
import { copyOf, env, importedServer } from './clinical-export.ts';
import {
  APP,
  category,
  PHONE,
  quantity,
  sleep,
  span,
  startServer,
  steps,
  workout,
} from './support.ts';

const MARCH = { start_date: '2025-03-01', end_date: '2025-03-10' };
const at = (day, time = '08:00') => `2025-03-${String(day).padStart(2, '0')} ${time}`;
const later = (start, minutes) =>
  new Date(Date.parse(`${start}Z`) + minutes * 60_000).toISOString().slice(0, 16).replace('T', ' ');

const half = (name, value, time) =>
  quantity(`BloodPressure${name}`, value, 'mmHg', span(time), APP);
const pair = (upper, lower, time) => [
  half('Systolic', upper, time),
  half('Diastolic', lower, time),
];
const glucose = (value, time, source = APP) =>
  quantity('BloodGlucose', value, 'mg/dL', span(time), source);
const sensor = (value, start, count, step, source = APP) =>
  Array.from({ length: count }, (_, n) => glucose(value, later(start, n * step), source));

async function reportOf(server, args) {
  const { data, isError, text } = await server.call('get_report', args);
  expect(isError, text).toBeFalsy();
  const section = (title) => data.sections.find((one) => one.title === title);
  const rows = (title) =>
    section(title).rows.map(({ name, text, detail, basis }) =>
      [name, text, detail, basis].filter(Boolean).join(' | '),
    );
  return { ...data, section, rows };
}

async function serverWith(elements, options = {}) {
  const server = await startServer(options);
  await server.load(...elements.flat());
  return server;
}

const server = await serverWith([
  [60, 62, 400, 67].map((bpm, n) =>
    quantity('RestingHeartRate', bpm, 'count/min', span(at(n + 1))),
  ),
  quantity('BodyMass', 80, 'kg', span(at(2))),
  pair(130, 84, at(1, '07:00')),
  pair(140, 90, at(2, '07:00')),
  pair(121, 76, at(2, '20:00')),
  pair(113, 70, at(3, '14:00')),
  pair(900, 80, at(4, '07:00')),
  half('Systolic', 200, at(5, '07:00')),
  // Two hours at 100, which a second app has too, and six at 200 from a slower sensor.
  sensor(100, at(1), 24, 5),
  sensor(100, at(1), 24, 5, PHONE),
  sensor(200, at(2), 24, 15),
  [glucose(50, at(5)), glucose(180.16, at(5, '08:05')), glucose(300, at(6))],
  category('HighHeartRateEvent', 'HKCategoryValueNotApplicable', span('2025-02-01 10:00')),
  [12_000, 10_000, 11_000, 500, 15_000].map((count, n) =>
    steps(count, at(n + 1), at(n + 1, '09:00')),
  ),
  [5, 8].map((km, n) =>
    workout('Running', span(at(n + 3, '17:00'), at(n + 3, '17:50')), {
      duration: 50,
      durationUnit: 'min',
      totalDistance: km,
      totalDistanceUnit: 'km',
    }),
  ),
  quantity('HeartRate', 70, 'count/min', span(at(11))),
]);

describe('for a doctor', async () => {
  const { rows, section } = await reportOf(server, MARCH);

  test('readings say what they rest on, without the impossible one', () => {
    expect(rows('Resting heart rate').slice(0, 3)).toEqual([
      'Mean | 63 bpm | 3 of 10 days',
      'Lowest to highest | 60 to 67 bpm | 3 of 10 days',
      'Latest | 67 bpm | on 2025-03-04 | 1 reading',
    ]);
    expect(section('Resting heart rate').chart.series[0].values).toEqual([60, 62, null, 67]);
  });

  test('blood pressure is of whole, possible pairs', () => {
    expect(rows('Home blood pressure').slice(0, 4)).toEqual([
      'Mean of all readings | 126/80 mmHg | 4 readings on 3 days',
      'Morning mean (04:00 to 12:00) | 135/87 mmHg | 2 readings on 2 days',
      'Evening mean (18:00 to 24:00) | 121/76 mmHg | 1 reading on 1 day',
      'Highest systolic | 140/90 mmHg | on 2025-03-02 | 1 reading',
    ]);
  });

  test("a sensor's readings are weighted by time, and finger sticks are counted", () => {
    const values = section('Glucose').rows.map(({ value }) => value);
    // Eight of the period's 240 hours have sensor data.
    expect(values.slice(0, 7)).toEqual([175, 3.33, 0, 0, 25, 75, 0]);
    expect(values.slice(7)).toEqual([176.72, 1, 0, 1, 0, 1]);
    expect(section('Glucose').notes.join(' ')).toContain('asks for 14 days');
  });

  test('zero is told from missing', () => {
    expect(section('Heart alerts').rows.map(({ value }) => value)).toEqual([0, null, null]);
    expect(section('VO2max')).toMatchObject({ status: 'none recorded', rows: [] });
  });

  test('the default period is named, and a period never runs backwards or past today', async () => {
    const { period, notes } = await reportOf(server, { end_date: '2030-01-01' });
    expect(period).toEqual({ start_date: '2024-12-13', end_date: '2025-03-12', days: 90 });
    expect(notes[0]).toContain('the 90 days up to 2025-03-12');
    expect(notes.join(' ')).toContain('2025-03-11');
    expect((await server.call('get_report', { start_date: '2025-04-01' })).isError).toBe(true);
  });

  test('a period of centuries is still a small reply', async () => {
    for (const kind of ['doctor', 'year']) {
      const { sections } = await reportOf(server, { kind, start_date: '1900-01-01' });
      expect(JSON.stringify(sections).length).toBeLessThan(20_000);
    }
  });

  test("a phone's time in bed is not called sleep, and US units are followed", async () => {
    const night = sleep('InBed', at(1, '23:00'), at(2, '06:30'), PHONE);
    const weight = quantity('BodyMass', 80, 'kg', span(at(2)), PHONE);
    const phone = await serverWith([night, weight], { config: { units: 'us' } });
    const report = await reportOf(phone, MARCH);
    expect(report.rows('Sleep')[0]).toBe('In bed a night | 7 h 30 | 1 of 10 days');
    expect(report.rows('Weight')[0]).toBe('Mean | 176.4 lb | 1 of 10 days');
  });
});

describe('with clinical records', async () => {
  const clinic = await importedServer();

  test('they are in their own words', async () => {
    const { rows } = await reportOf(clinic.server, {});
    expect(rows('Age and sex')).toEqual([
      'Age | 45 or 46 | born in 1979 | Health profile',
      'Sex | female | Health profile',
    ]);
    expect(rows('Recent lab results')).toEqual(
      expect.arrayContaining([
        "Cholesterol, total | 212 mg/dL | lab's flag H; lab's range 100 - 199 | record of 2025-02-03",
        expect.stringMatching(/^eGFR \| > 60 mL\/min/),
      ]),
    );
    expect(rows('Medications')).toEqual([
      'Amoxicillin | stopped | record of 2021-01-02',
      'Loratadine | active | Once daily | record of 2020-01-02',
    ]);
    expect(rows('ECG classifications')).toContain(
      'Atrial Fibrillation | 1 | latest on 2025-03-09 | 2 recordings',
    );
  });

  test('excluded is told from not recorded', async () => {
    const config = { exclude: ['ecgs', 'clinical'] };
    const hiding = await startServer({ env, config, home: copyOf(clinic.server.home) });
    const { section } = await reportOf(hiding, {});
    for (const title of ['ECG classifications', 'Recent lab results', 'Medications']) {
      expect(section(title)).toMatchObject({ status: 'excluded', rows: [] });
    }
  });
});

test('a year has totals, records and streaks', async () => {
  const { rows, section } = await reportOf(server, { kind: 'year', ...MARCH });
  expect(rows('Activity totals')).toEqual(['Steps | 48,500 | 5 of 10 days']);
  expect(rows('Workouts')).toContain('Running | 2 | 1 h 40, 13 km | 10 of 10 days');
  expect(rows('Records')).toContain('Longest run | 8 km | on 2025-03-04 | 2 of 10 days');
  expect(rows('Longest streaks')).toEqual([
    '10,000 steps or more | 3 days | 2025-03-01 to 2025-03-03 | 5 of 10 days',
    'A workout | 2 days | 2025-03-03 to 2025-03-04 | 10 of 10 days',
  ]);
  expect(section('Lifts').status).toBe('not read');
});

test('a change has its direction and interval, and a new device is no part of it', async () => {
  const day = (n) => span(later('2025-01-01 08:00', n * 24 * 60));
  const scale = (sourceName) => ({ sourceName });
  // 50 g a day for 60 days, and a second scale that shows 3 kg more.
  const weights = Array.from({ length: 61 }, (_, n) => {
    const kg = 80 - 0.05 * n + 0.02 * (-1) ** n + (n < 30 ? 0 : 3);
    return quantity('BodyMass', kg, 'kg', day(n), scale(n < 30 ? 'Old scale' : 'New scale'));
  });
  const { section } = await reportOf(await serverWith(weights), {});
  const change = section('Weight').rows.at(-1);
  expect(change).toMatchObject({ text: 'fell', detail: expect.stringContaining('95% interval') });
  expect(change.value).toBeCloseTo(-3, 1);
  expect(section('Weight').notes.join(' ')).toContain('The device for weight changed');
});
