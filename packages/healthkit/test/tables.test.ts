import { readFileSync } from 'node:fs';
import { element, metadata, SOURCES } from '@vitals/demo';
import { exportXml, repositoryPath } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { TABLES } from '../src/catalog/tables.ts';
import { KNOWN_TYPES } from '../src/catalog/types.ts';
import { classesCsv, tablesMarkdown } from '../src/index.ts';
import { measuresMarkdown } from '../src/query/measures/listing.ts';
import { inMemory } from './in-memory.ts';
import {
  APP,
  category,
  PHONE,
  quantity,
  sleep,
  span,
  startServer,
  steps,
  WATCH,
  workout,
} from './support.ts';

const server = await startServer();
const { load, rows } = inMemory();
const TOTALS = 'SELECT (SELECT sum(value) FROM health), (SELECT sum(value) FROM daily)';

describe('overlap', () => {
  const manual = [metadata('HKWasUserEntered', 1)];
  test.each([
    [
      'both saw one walk',
      [steps(1000, '10:00', '10:10'), steps(950, '10:00', '10:10', PHONE)],
      1000,
    ],
    [
      'each saw its own',
      [steps(1000, '10:00', '10:10'), steps(3000, '15:00', '15:30', PHONE)],
      4000,
    ],
    [
      'the phone saw more',
      [steps(500, '10:00', '10:05'), steps(800, '10:00', '10:10', PHONE)],
      900,
    ],
    [
      'the Watch saw the middle',
      [steps(50, '10:04', '10:06'), steps(1000, '10:00', '10:10', PHONE)],
      850,
    ],
    ['an app ranks last', [steps(9, '10:00', '10:10', APP), steps(5, '10:00', '10:10', PHONE)], 5],
    [
      'a manual entry ranks first',
      [steps(7, '10:00', '10:10', APP, manual), steps(5, '10:00', '10:10')],
      7,
    ],
    ['a point is covered', [steps(100, '10:00', '10:10'), steps(5, '10:05', '10:05', PHONE)], 100],
    [
      'a Watch is known by its name',
      [
        steps(1, '10:00', '10:10', { sourceName: 'Apple\u00a0Watch' }),
        steps(5, '10:00', '10:10', PHONE),
      ],
      1,
    ],
    [
      'a sample is repeated',
      [steps(100, '10:00', '10:10'), steps(100, '10:00', '10:10', SOURCES.watch(99))],
      100,
    ],
  ])('%s', async (_name, records, total) => {
    await load(...records);
    expect(await rows(TOTALS)).toEqual([[total, total]]);
  });

  test('devices that differ only in their address are one source', async () => {
    const summary = await server.load(
      steps(1, '10:00', '10:10', SOURCES.watch(1)),
      steps(2, '10:05', '10:15', SOURCES.watch(2)),
    );
    expect(summary.sources).toEqual([{ name: WATCH.sourceName, records: 2 }]);
    expect(await server.rows('SELECT count(DISTINCT device), sum(value) FROM samples')).toEqual([
      [1, 3],
    ]);
    expect(await server.rows(TOTALS)).toEqual([[3, 3]]);
  });

  test('food and drink are only added up', async () => {
    const glass = (source) => quantity('DietaryWater', 250, 'mL', span('10:00'), source);
    await load(glass(APP), glass(APP), glass(PHONE));
    expect(await rows(TOTALS)).toEqual([[750, 750]]);
  });

  test.each([[['iphone']], [['sample iphone']]])(
    'source_order %j puts the phone first',
    async (source_order) => {
      const other = await startServer({ config: { source_order } });
      await other.load(steps(1000, '10:00', '10:10'), steps(950, '10:00', '10:10', PHONE));
      expect(await other.rows(TOTALS)).toEqual([[950, 950]]);
    },
  );
});

describe('time', () => {
  const { load: inParis, rows } = inMemory({ zone: 'Europe/Paris' });

  test("local time comes from the instant, not from the date's text", async () => {
    await inParis(steps(1, '2025-07-01 23:30:00 +0100'));
    expect(await rows('SELECT start_date, date, start_utc FROM health, daily, samples')).toEqual([
      ['2025-07-02T00:30:00', '2025-07-02', '2025-07-01T22:30:00'],
    ]);
  });

  test('a sample is split at local midnight in proportion', async () => {
    await inParis(steps(400, '22:50', '23:30'));
    expect(await rows('SELECT date, value FROM daily')).toEqual([
      ['2025-03-10', 100],
      ['2025-03-11', 300],
    ]);
  });

  test('a night across a clock change has its true length', async () => {
    await inParis(sleep('AsleepCore', '2025-03-29 22:00', '2025-03-30 05:00'));
    expect(await rows('SELECT start_date, end_date, asleep_min FROM sleep')).toEqual([
      ['2025-03-29T23:00:00', '2025-03-30T07:00:00', 420],
    ]);
  });

  test("the next import keeps the last one's zone", async () => {
    const other = await startServer({ env: { VITALS_TIMEZONE: '' } });
    await other.importFile(exportXml(steps(1, '10:00')), { timezone: 'Asia/Tokyo' });
    expect((await other.load(steps(1, '10:00'))).timezone).toBe('Asia/Tokyo');
  });

  test('another zone in the samples is pointed out', async () => {
    const { warnings } = await server.load(
      steps(1, '10:00', '10:01', WATCH, [metadata('HKTimeZone', 'Asia/Tokyo')]),
    );
    expect(warnings).toEqual([expect.stringContaining('--timezone Asia/Tokyo')]);
  });

  test('a date far in the future is kept, but is not where the data ends', async () => {
    const summary = await server.load(steps(1, '10:00'), steps(2, '2090-01-01 10:00'));
    expect(summary).toMatchObject({ records: 2, last_date: '2025-03-10' });
  });
});

describe('sleep', () => {
  const [eve, morning] = ['2025-03-09 23:00', '07:00'];
  const NIGHTS = 'SELECT date, is_nap, asleep_min FROM sleep';

  test('overlapping stages count once', async () => {
    await load(sleep('AsleepCore', eve, morning), sleep('AsleepREM', '02:00', '03:00'));
    expect(await rows('SELECT asleep_min, core_min, rem_min, deep_min FROM sleep')).toEqual([
      [480, 420, 60, 0],
    ]);
    expect(await rows("SELECT sum(date_diff('minute', start_date, end_date)) FROM health")).toEqual(
      [[480]],
    );
  });

  test('a night is dated by its morning, and a nap is apart', async () => {
    await load(sleep('Asleep', eve, morning), sleep('Asleep', '14:00', '14:40'));
    expect(await rows(NIGHTS)).toEqual([
      ['2025-03-10', false, 480],
      ['2025-03-10', true, 40],
    ]);
    expect(await rows('SELECT value FROM daily')).toEqual([[520]]);
  });

  test('hours awake in the night do not split it', async () => {
    await load(
      sleep('Asleep', '2025-03-09 21:30', '2025-03-09 23:30'),
      sleep('Asleep', '02:00', morning),
    );
    expect(await rows(NIGHTS)).toEqual([['2025-03-10', false, 420]]);
  });

  test('going back to sleep in the early morning is part of the night', async () => {
    await load(sleep('Asleep', eve, '05:00'), sleep('Asleep', '06:05', '08:30'));
    expect(await rows(NIGHTS)).toEqual([['2025-03-10', false, 505]]);
  });

  test("a shift worker's day sleep is a night", async () => {
    await load(sleep('Asleep', '09:00', '16:00'));
    expect(await rows(NIGHTS)).toEqual([['2025-03-10', false, 420]]);
  });

  test('stages come from one source, and time asleep from all', async () => {
    await load(
      sleep('AsleepUnspecified', eve, morning, APP),
      sleep('AsleepDeep', '01:00', '01:30', PHONE),
      sleep('AsleepCore', '00:00', '06:00'),
    );
    expect(await rows('SELECT asleep_min, core_min, deep_min, source_name FROM sleep')).toEqual([
      [480, 360, 0, WATCH.sourceName],
    ]);
  });

  test('with only time in bed, time asleep is unknown', async () => {
    await load(sleep('InBed', eve, morning, PHONE));
    expect(
      await rows('SELECT asleep_min, in_bed_min, (SELECT count(*) FROM daily) FROM sleep'),
    ).toEqual([[null, 480, 0]]);
  });
});

describe('workouts', () => {
  const statistic = (type, figures) =>
    element('WorkoutStatistics', { type: `HKQuantityTypeIdentifier${type}`, ...figures });
  const hour = span('10:00', '11:00');
  const FIGURES = 'SELECT type, duration_min, distance_km, energy_kcal FROM health';

  test('statistics that an activity repeats count once', async () => {
    const statistics = [
      statistic('ActiveEnergyBurned', { sum: 418.4, unit: 'kJ' }),
      statistic('BasalEnergyBurned', { sum: 80, unit: 'Cal' }),
      statistic('DistanceSwimming', { sum: 1500, unit: 'm' }),
      statistic('HeartRate', { average: 130, maximum: 160, unit: 'count/min' }),
    ];
    const extras = [metadata('HKElevationAscended', '6575 cm'), metadata('HKIndoorWorkout', 1)];
    await load(
      workout('Swimming', hour, { duration: 50, durationUnit: 'min' }, [
        element('WorkoutActivity', hour, statistics),
        ...statistics,
        ...extras,
        steps(5, '10:00'),
      ]),
    );
    expect(await rows(FIGURES)).toEqual([['WorkoutSwimming', 50, 1.5, expect.closeTo(100)]]);
    expect(
      await rows('SELECT avg_heart_rate, max_heart_rate, elevation_m, is_indoor FROM workouts'),
    ).toEqual([[130, 160, 65.75, true]]);
  });

  test('older exports have totals as attributes, and 0 for none', async () => {
    const totals = {
      totalDistance: 0,
      totalDistanceUnit: 'mi',
      totalEnergyBurned: 300,
      totalEnergyBurnedUnit: 'kcal',
    };
    await load(workout('Yoga', hour, totals));
    expect(await rows(FIGURES)).toEqual([['WorkoutYoga', 60, null, 300]]);
  });

  test("an app's longer record never erases the Watch's", async () => {
    const watched = workout('Running', span('10:05', '10:50'), {
      totalDistance: 8,
      totalDistanceUnit: 'km',
    });
    const fromApp = (end) => workout('Running', span('10:00', end), { ...APP, device: undefined });
    await load(watched, fromApp('11:00'));
    expect(await rows('SELECT count(*), sum(distance_km) FROM workouts')).toEqual([[1, 8]]);
    await load(watched, fromApp('18:00'));
    expect(await rows('SELECT count(*), sum(distance_km) FROM workouts')).toEqual([[2, 8]]);
  });

  test('one workout from two sources counts once, with what either knew', async () => {
    const fromApp = { ...APP, device: undefined, totalDistance: 10, totalDistanceUnit: 'km' };
    await load(
      workout('Running', span('09:58', '11:00'), fromApp),
      workout('Running', hour),
      workout('Yoga', hour, fromApp),
      workout('Running', span('10:50', '12:00'), fromApp),
    );
    expect(await rows('SELECT type, duration_min, distance_km FROM workouts ORDER BY ALL')).toEqual(
      [
        ['WorkoutRunning', 60, 10],
        ['WorkoutRunning', 70, 10],
        ['WorkoutYoga', 60, 10],
      ],
    );
  });
});

describe('types and units', () => {
  test.each([
    ['DistanceCycling', 106, 'mi', 170.59, 'km'],
    ['ActiveEnergyBurned', 418.4, 'kJ', 100, 'kcal'],
    ['BodyFatPercentage', 0.255, '%', 25.5, '%'],
    ['BodyMass', 12, 'st', 76.2, 'kg'],
    ['Height', 6, 'ft', 182.88, 'cm'],
    ['BodyTemperature', 98.6, 'degF', 37, 'degC'],
    ['BloodGlucose', 5.5, 'mmol<180.1558800000541>/L', 99.09, 'mg/dL'],
    ['DietaryWater', 8, 'fl_oz_us', 236.59, 'mL'],
  ])('%s %d %s is %d %s', async (type, value, unit, converted, target) => {
    await load(quantity(type, value, unit));
    expect(await rows('SELECT round(value, 2), unit FROM health')).toEqual([[converted, target]]);
    expect(await rows('SELECT value, unit FROM samples')).toEqual([[value, unit]]);
  });

  test('unknown types and units are kept and reported, and never mixed into a total', async () => {
    const { warnings } = await load(
      quantity('Aura', 3, 'glow'),
      quantity('BodyMass', 80, 'kg'),
      quantity('BodyMass', 5, 'slug'),
    );
    expect(warnings.join()).toMatch(/Aura.*BodyMass in slug/);
    expect(await rows('SELECT type, value FROM daily')).toEqual([
      ['Aura', 3],
      ['BodyMass', 80],
    ]);
    expect(await rows('SELECT count(*) FROM health')).toEqual([[3]]);
  });

  test('a day holds the mean of readings, and the count or minutes of events', async () => {
    await load(
      quantity('HeartRate', 60, 'count/min'),
      quantity('HeartRate', 90, 'count/min', span('11:00')),
      category('AppleStandHour', 'HKCategoryValueAppleStandHourStood', span('10:00', '11:00')),
      category('AppleStandHour', 'HKCategoryValueAppleStandHourIdle', span('11:00', '12:00')),
      category(
        'AppleStandHour',
        'HKCategoryValueAppleStandHourStood',
        span('10:00', '11:00'),
        PHONE,
      ),
      category('Headache', 'HKCategoryValueSeverityNotPresent', span('10:00')),
      category('MindfulSession', undefined, span('10:00', '10:15')),
    );
    expect(await rows('SELECT type, value, min, max, samples FROM daily')).toEqual([
      ['AppleStandHour', 1, null, null, 2],
      ['Headache', 0, null, null, 1],
      ['HeartRate', 75, 60, 90, 2],
      ['MindfulSession', 15, null, null, 1],
    ]);
  });

  test('a blood pressure pair is read once', async () => {
    const pair = [
      quantity('BloodPressureSystolic', 120, 'mmHg'),
      quantity('BloodPressureDiastolic', 80, 'mmHg'),
    ];
    await load(
      element('Correlation', { type: 'HKCorrelationTypeIdentifierBloodPressure' }, pair),
      ...pair,
    );
    expect(await rows('SELECT value FROM samples ORDER BY 1')).toEqual([[80], [120]]);
  });

  test("rings keep Apple's figures, without placeholder days", async () => {
    const rings = (dateComponents) =>
      element('ActivitySummary', {
        dateComponents,
        activeEnergyBurned: 2092,
        activeEnergyBurnedUnit: 'kJ',
        appleStandHours: 11,
      });
    await load(rings('2025-03-10'), rings('1969-12-30'));
    expect(await rows('SELECT date, round(move_kcal), stand_hours FROM activity_rings')).toEqual([
      ['2025-03-10', 500, 11],
    ]);
  });

  test('classes.csv is current, with 121 quantities, the sleep goal, 70 categories and 84 activities', () => {
    expect(readFileSync(repositoryPath('configs/classes.csv'), 'utf8')).toBe(classesCsv());
    expect(KNOWN_TYPES.size).toBe(121 + 1 + 70 + 84);
  });
});

test.each(TABLES)('$name has the columns that the registry lists', async ({ name, columns }) => {
  await load(steps(1, '10:00'));
  const described = await rows(`SELECT column_name, column_type FROM (DESCRIBE ${name})`);
  expect(described).toEqual(Object.entries(columns));
});

test('docs/tables.md is current', () => {
  expect(readFileSync(repositoryPath('docs/tables.md'), 'utf8')).toContain(tablesMarkdown());
  expect(readFileSync(repositoryPath('docs/measures.md'), 'utf8')).toContain(measuresMarkdown());
});

describe('samples that say how much, but not when', () => {
  const { load, rows } = inMemory();
  const VALUES = 'SELECT date, round(value, 1) FROM daily';

  test.each([
    [9000, 9000],
    [8000, 8400],
  ])("a strap's day of %i beside a Watch's 8,400 steps gives %i", async (strap, total) => {
    const day = steps(strap, '2025-03-10 00:00', '2025-03-10 23:59', APP);
    await load(steps(8000, '08:00', '09:00'), steps(400, '18:00', '18:10'), day);
    expect(await rows(VALUES)).toEqual([['2025-03-10', total]]);
  });

  test('a trace that spans a week makes no measured days', async () => {
    const energy = (value, ...when) => quantity('ActiveEnergyBurned', value, 'kcal', span(...when));
    const { skipped } = await load(
      energy(0.2, '2025-03-02 12:00', '2025-03-08 12:00'),
      energy(500, '10:00', '11:00'),
    );
    expect(await rows(VALUES)).toEqual([['2025-03-10', 500]]);
    expect(skipped).toEqual([{ reason: expect.stringContaining('spans many days'), count: 7 }]);
  });

  test('sound levels are averaged as energy, over time', async () => {
    const level = (value, ...when) =>
      quantity('HeadphoneAudioExposure', value, 'dBASPL', span(...when));
    await load(level(60, '08:00', '08:45'), level(90, '09:00', '09:15'));
    // 10 log10(0.75 × 10^6 + 0.25 × 10^9)
    expect(await rows(VALUES)).toEqual([['2025-03-10', 84]]);
  });

  test('a source with stages decides when the person was awake', async () => {
    await load(
      sleep('AsleepCore', '00:00', '03:00'),
      sleep('Awake', '03:00', '03:40'),
      sleep('AsleepREM', '03:40', '06:00'),
      sleep('AsleepUnspecified', '00:00', '06:30', APP),
    );
    expect(await rows('SELECT asleep_min, awake_min FROM sleep')).toEqual([[350, 40]]);
  });
});
