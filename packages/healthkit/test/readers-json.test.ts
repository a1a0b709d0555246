import { fileURLToPath } from 'node:url';
import { VitalsError } from '@vitals/core';
import { build } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { activityOf, saysIndoor } from '../src/catalog/activity-names.ts';
import { typeOfMetric } from '../src/catalog/metric-names.ts';
import { sleepCategory } from '../src/catalog/sleep-stages.ts';
import { typesOfKind } from '../src/catalog/types.ts';
import { readAutoExport } from '../src/formats/auto-export/auto-export.ts';
import { at, metric, read, rowsOf, seconds } from './readers-support.ts';

const named = (name, ...dates) => metric(name, 'count', ...dates.map((date) => ({ date, qty: 1 })));
const timed = (name, ...times) => named(name, ...times.map((time) => at(time)));
const daily = (name, ...days) => named(name, ...days.map((day) => at('00:00', day)));
const steps = (...times) => timed('step_count', ...times);

describe('bucket size', () => {
  test.each([
    ['seconds', [steps('09:00:20', '09:01')], undefined, ['sample']],
    ['minutes', [steps('09:00', '09:01')], undefined, ['minute']],
    ['a lone hour in a file', [steps('09:00')], undefined, ['hour']],
    ['a lone midnight in a file', [steps('00:00')], undefined, ['day']],
    ['a lone hour with Default', [steps('09:00')], 'Default', ['minute']],
    ['a lone midnight with Default', [steps('00:00')], 'Default', ['minute']],
    ['hours with Default', [steps('09:00', '10:00')], 'Default', ['hour']],
    ['midnight with Hours', [steps('00:00')], 'Hours', ['hour']],
    ['midnight with Minutes', [steps('00:00')], 'minutes', ['minute']],
    ['a day that starts at 01:00', [steps('01:00')], 'Days', ['day']],
    ['hours that belie Days', [steps('09:00', '10:00')], 'Days', ['hour']],
    ['samples that belie Days', [steps('09:00:20')], 'Days', ['sample']],
    ['a meal', [timed('protein', '12:00')], undefined, ['minute']],
    ['a weight', [timed('weight_body_mass', '07:00')], undefined, ['minute']],
    ['a meal with Hours', [timed('protein', '12:00')], 'Hours', ['hour']],
    ['a meal among hours', [steps('09:00'), timed('protein', '12:00')], '', ['hour', 'hour']],
    [
      'a rare metric among minutes',
      [steps('09:01'), timed('flights_climbed', '00:00')],
      undefined,
      ['minute', 'minute'],
    ],
    [
      'days beside a weight with its own time',
      [steps('00:00'), timed('weight_body_mass', '07:13:05')],
      undefined,
      ['day', 'sample'],
    ],
  ])('%s', (_name, metrics, aggregation, grains) => {
    expect(read({ metrics }, { aggregation }).slices.map(({ grain }) => grain)).toEqual(grains);
  });

  test.each([
    ['Days', '00:00', '04-08T00:00', 86_400, true],
    ['Hours', '00:00', '04-07T22:00', 3600, false],
    ['Minutes', '00:05', '04-07T22:05', 0, false],
  ])('the span of %s', (aggregation, time, start, length, isLocal) => {
    expect(rowsOf(read({ metrics: [steps(time)] }, { aggregation }))).toMatchObject([
      { date: '2025-04-08', start: seconds(start), end: seconds(start) + length, isLocal },
    ]);
  });

  test('points with a span are samples, and both devices are kept', () => {
    const point = { date: at('09:00'), start: at('09:00'), end: at('09:10') };
    const data = [
      { ...point, qty: 700, source: 'Watch' },
      { ...point, qty: 650, source: 'Ring' },
    ];
    expect(rowsOf(read({ metrics: [metric('step_count', 'count', ...data)] }))).toMatchObject([
      { grain: 'sample', value: 700, source_name: 'Watch', end: seconds('04-08T07:10') },
      { grain: 'sample', value: 650, source_name: 'Ring' },
    ]);
  });

  const mondays = ['03-24', '03-31', '04-07'];
  test.each([
    [[steps('00:00')], 'Weeks'],
    [[steps('00:00')], 'months'],
    [[steps('00:00')], 'Years'],
    [[daily('step_count', ...mondays)], undefined],
    [[daily('step_count', '01-01', '02-01', '03-01')], 'Default'],
  ])('long buckets are refused (%#)', (metrics, aggregation) => {
    expect(() => read({ metrics }, { aggregation })).toThrow(
      expect.objectContaining({ next: expect.stringContaining('Time Grouping') }),
    );
  });

  test.each([
    [[daily('weight_body_mass', ...mondays)], undefined],
    [[daily('alcohol_consumption', ...mondays)], undefined],
    [[daily('swimming_distance', ...mondays), daily('step_count', '04-01', '04-02')], undefined],
    [[daily('swimming_distance', ...mondays)], 'Days'],
  ])('a weekly habit is not (%#)', (metrics, aggregation) => {
    expect(read({ metrics }, { aggregation }).slices[2]).toMatchObject({ grain: 'day' });
  });

  test.each([
    ['Since Last Sync', 'since-last-sync'],
    ['sinceLastSync', 'since-last-sync'],
    ['Default', 'whole-days'],
    ['Previous 7 Days', 'whole-days'],
    ['Custom', 'unknown'],
    [undefined, 'unknown'],
  ])('the period %s', (period, range) => {
    expect(read({}, { period }).range).toBe(range);
  });
});

describe('metrics', () => {
  test.each(['2025-04-08 3:04:05\u202fPM -0330', '2025-04-08 午後3:04:05 -0330'])(
    'units, percentages, ranges and pairs at %s',
    (date) => {
      const delivery = read({
        metrics: [
          metric('blood_oxygen_saturation', '%', { date, qty: 97 }),
          metric('active_energy', 'kJ', { date, qty: '836.8' }),
          metric('heart_rate', 'count/s', { date, Min: 1, Avg: 1.5, Max: 2 }),
          metric('blood_pressure', 'mmHg', { date, systolic: 118, diastolic: 76 }),
          metric('cycling_distance', 'leagues', { date, qty: 2 }),
        ],
      });
      expect(rowsOf(delivery)).toMatchObject([
        { type: 'OxygenSaturation', value: 0.97, unit: '%' },
        { type: 'ActiveEnergyBurned', value: expect.closeTo(200), unit: 'kcal' },
        { type: 'HeartRate', value: 90, metadata: '{"min":60,"max":120}' },
        { type: 'BloodPressureSystolic', value: 118 },
        { type: 'BloodPressureDiastolic', value: 76 },
        { type: 'DistanceCycling', value: 2, unit: 'leagues' },
      ]);
      expect(delivery.phoneClock).toEqual({ instant: seconds('04-08T18:34:05'), offset: -12_600 });
    },
  );

  test.each([
    ['number_of_time_fallen', 'NumberOfTimesFallen'],
    ['under_water_temperature', 'WaterTemperature'],
    ['under_water_depth', 'UnderwaterDepth'],
    ['forced_expiratory_volume', 'ForcedExpiratoryVolume1'],
    ['vo2_max', 'VO2Max'],
    ['dietary_monounsaturated_fat', 'DietaryFatMonounsaturated'],
    ['Stair Speed: Up', 'StairAscentSpeed'],
    ['Weight/Body Mass', 'BodyMass'],
    ['brand_new', 'BrandNew'],
  ])('%s is %s', (name, type) => {
    expect(typeOfMetric(name)).toBe(type);
  });

  test('events get times within their bucket', () => {
    const date = at('00:00');
    const delivery = read({
      metrics: [
        metric('apple_stand_hour', 'count', { date, qty: 2 }),
        metric('mindful_minutes', 'min', { date, qty: 12 }),
        metric('sexual_activity', 'count', { date, Unspecified: 1, 'Protection Used': 1 }),
      ],
    });
    const midnight = seconds('04-08T00:00');
    const rows = rowsOf(delivery);
    expect(rows.map(({ type, start, end }) => [type, start - midnight, end - midnight])).toEqual([
      ['AppleStandHour', 0, 3600],
      ['AppleStandHour', 3600, 7200],
      ['MindfulSession', 0, 720],
      ['SexualActivity', 0, 1],
      ['SexualActivity', 1, 2],
    ]);
    expect(rows[0]).toMatchObject({ category: 'Stood', metadata: '{"bucket":"day"}' });
  });

  test.each([
    ['apple_stand_hour', 2, []],
    ['headache', 1001, []],
    ['mindful_minutes', 75, [3600]],
  ])('%s of %d in an hour is reported', (name, qty, lengths) => {
    const metrics = [metric(name, '', { date: at('09:00'), qty })];
    const delivery = read({ metrics }, { aggregation: 'Hours' });
    expect(rowsOf(delivery).map(({ start, end }) => end - start)).toEqual(lengths);
    expect(delivery.unread).toMatchObject([{ type: typeOfMetric(name), date: '2025-04-08' }]);
  });

  test('what is not read is kept, with its type and date', () => {
    const point = { date: at('09:00'), qty: 'many' };
    const { unread } = read({
      metrics: [metric('step_count', 'count', point, null)],
      workouts: [{ name: 'Yoga', start: at('09:00') }],
      symptoms: [{ name: 'Headache', start: at('09:00') }],
      ecg: [],
    });
    expect(unread).toMatchObject([
      { type: 'StepCount', date: '2025-04-08', given: JSON.stringify(point) },
      { type: 'StepCount', date: null },
      { type: 'Workout', date: '2025-04-08' },
      { type: 'Headache', reason: 'symptoms: Vitals has no table for it' },
    ]);
  });
});

describe('sleep', () => {
  const sleep = (...data) => read({ metrics: [metric('sleep_analysis', 'hr', ...data)] });
  const night = { date: at('00:00'), sleepStart: at('23:00', '04-07'), sleepEnd: at('06:00') };

  test.each([
    ['Core', 'Deep', 'REM', 'Awake', 'In Bed'],
    ['asleepCore', 'HKCategoryValueSleepAnalysisAsleepDeep', 'AsleepREM', 'awake', 'inBed'],
    ['Kern', 'Tief', 'REM', 'Wach', 'Im Bett'],
    ['Lent', 'Profond', 'Paradoxal', 'Éveillé', 'Au lit'],
    ['Núcleo', 'Profundo', 'REM', 'Despierto', 'Na Cama'],
    ['Nucleo', 'Diep', 'REM', 'Sveglio', 'A letto'],
    ['コア', '深い', 'レム', '覚醒', '就寝中'],
    ['核心', '深層', '快速动眼期', '清醒', '臥床'],
  ])('stages: %s, %s', (...names) => {
    expect(names.map(sleepCategory)).toEqual([
      'AsleepCore',
      'AsleepDeep',
      'AsleepREM',
      'Awake',
      'InBed',
    ]);
  });

  test('an unknown stage keeps its text', () => {
    const span = { startDate: at('23:00', '04-07'), endDate: at('01:00') };
    expect(rowsOf(sleep({ ...span, value: 'Tief' }, { ...span, value: 'Syvä' }))).toMatchObject([
      { category: 'AsleepDeep', date: '2025-04-07', grain: 'sample', end: seconds('04-07T23:00') },
      { category: 'Syvä' },
    ]);
  });

  test('every summary is kept as it came', () => {
    const nap = { ...night, sleepStart: at('14:00'), sleepEnd: at('14:30'), totalSleep: 0.5 };
    const { summaries } = sleep(
      { ...night, totalSleep: 15 },
      nap,
      { ...night, totalSleep: 0, asleep: 0, core: 0 },
      { date: '2025-04-09', asleep: 0.5, core: 4, deep: 1, rem: 1, inBed: null },
    );
    expect(summaries).toMatchObject([
      { date: '2025-04-08', asleep_min: 900, in_bed_min: null, core_min: null },
      { asleep_min: 30, start_s: seconds('04-08T12:00') },
      { asleep_min: null, in_bed_min: 420 },
      { date: '2025-04-09', asleep_min: 360, core_min: 240, start_s: null, end_s: null },
    ]);
  });

  test('a summary with an unreadable stage is not a short night', () => {
    expect(sleep({ ...night, core: 'lots', rem: 1 })).toMatchObject({
      summaries: [],
      unread: [{ type: 'SleepAnalysis', date: '2025-04-08' }],
    });
  });
});

describe('workouts', () => {
  test.each([
    ['Outdoor Ausführen', 'WorkoutRunning', false],
    ['Innenräume Radfahren', 'WorkoutCycling', true],
    ['Extérieur Course', 'WorkoutRunning', false],
    ['Caminar en interiores', 'WorkoutWalking', true],
    ['Corrida ao ar livre', 'WorkoutRunning', false],
    ['Interno Esegui', 'WorkoutRunning', true],
    ['Buiten Wandelen', 'WorkoutWalking', false],
    ['屋内 ラン', 'WorkoutRunning', true],
    ['户外 骑行', 'WorkoutCycling', false],
    ['傳統肌力訓練', 'WorkoutTraditionalStrengthTraining', undefined],
    ['Pool Swim', 'WorkoutSwimming', undefined],
    ['Sonstige', 'WorkoutOther', undefined],
    ['Other', 'WorkoutOther', undefined],
    ['Juoksu', undefined, undefined],
    ['Effort Score', undefined, undefined],
  ])('%s', (name, type, isIndoor) => {
    expect([activityOf(name), saysIndoor(name)]).toEqual([type, isIndoor]);
  });

  test("no translation hides a type's own name", () => {
    const types = typesOfKind('workout');
    expect(types.map((type) => activityOf(type.replace('Workout', '')))).toEqual(types);
  });

  const run = { name: 'Juoksu', start: at('09:00:30'), end: at('09:30') };
  const workoutOf = (more) => read({ workouts: [{ ...run, ...more }] }).workouts[0];

  test('an unknown name is kept with all that came', () => {
    const more = {
      id: 'w1',
      duration: 1500,
      location: 'Outdoor',
      distance: { qty: 5000, units: 'm' },
      activeEnergy: [10, 20].map((qty) => ({ qty, units: 'kcal' })),
      route: [{ latitude: 60, longitude: 25 }, null],
    };
    expect(workoutOf(more)).toMatchObject({
      id: 'w1',
      type: 'WorkoutOther',
      duration_min: 25,
      distance_km: 5,
      energy_kcal: 30,
      start_lat: 60,
      is_indoor: false,
      metadata: '{"name":"Juoksu"}',
      given: JSON.stringify({ ...run, ...more }),
    });
  });

  const beats = (time, Avg) => ({ date: at(time), Avg, Max: Avg + 5 });
  test.each([
    [{ avgHeartRate: { qty: 140 }, heartRate: { avg: { qty: 1 }, max: { qty: 170 } } }, 140, 170],
    [{ heartRateData: [beats('09:00', 120), beats('09:10', 150), beats('09:31', 90)] }, 135, 155],
    [{ heartRateData: [beats('09:30', 90), beats('09:31', 80)] }, null, null],
  ])('heart rate (%#)', (more, avg_heart_rate, max_heart_rate) => {
    expect(workoutOf(more)).toMatchObject({ avg_heart_rate, max_heart_rate });
  });
});

test('each point gives its value at its instant, on the date written', () => {
  const point = fc.record({
    wall: fc.integer({ min: 0, max: 4e9 }),
    offset: fc.constantFrom('+0000', '-0800', '+0545', '+1400'),
    qty: fc.nat(),
  });
  fc.assert(
    fc.property(point, ({ wall, offset, qty }) => {
      const clock = new Date(wall * 1000).toISOString().slice(0, 19);
      const date = `${clock.replace('T', ' ')} ${offset}`;
      const metrics = [metric('step_count', 'count', { date, qty })];
      expect(rowsOf(read({ metrics }, { aggregation: 'Seconds' }))).toMatchObject([
        { value: qty, date: clock.slice(0, 10), start: Date.parse(clock + offset) / 1000 },
      ]);
    }),
  );
});

test('any entry is read or kept as unread', () => {
  const key = fc.constantFrom(
    ...'date start end startDate endDate sleepStart sleepEnd qty value name core route'.split(' '),
  );
  const value = fc.oneof(fc.jsonValue(), fc.constantFrom(at('09:00'), at('00:00'), 3));
  const entry = fc.oneof(fc.dictionary(key, value), fc.jsonValue());
  fc.assert(
    fc.property(entry, (one) => {
      const metrics = ['step_count', 'sleep_analysis'].map((name) => metric(name, 'hr', one));
      const delivery = read({ metrics, workouts: [one] });
      const { workouts, summaries, unread } = delivery;
      expect([...rowsOf(delivery), ...workouts, ...summaries, ...unread]).toHaveLength(3);
    }),
    { numRuns: 500 },
  );
});

test.each(['[', '[1,'])('JSON that nests %s deeply is refused', (opening) => {
  const text = `{"data":{"ecg":${opening.repeat(50_000)}1${']'.repeat(50_000)}}}`;
  expect(() => readAutoExport(Buffer.from(text))).toThrow(VitalsError);
});

test('the bundled reader holds no DuckDB, so a worker thread can load it', async () => {
  const entry = new URL('../src/formats/auto-export/auto-export.ts', import.meta.url);
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    bundle: true,
    write: false,
    platform: 'node',
    external: ['@duckdb/node-bindings'],
  });
  expect(outputFiles[0]?.text.includes('@duckdb')).toBe(false);
});
