// Everyday questions that one typed call has to answer.
import { element } from '@vitals/demo';
import { describe, expect, test } from 'vitest';
import { dateAgo, liftingLog, night, overDays, reading, use } from './analysis-support.ts';
import { APP, category, quantity, sleep, span, startServer, workout } from './support.ts';

const at = (ago, start, end = start) => span(`${dateAgo(ago)} ${start}`, `${dateAgo(ago)} ${end}`);
const eaten = (type, value, unit, ago, time = '12:00') =>
  quantity(`Dietary${type}`, value, unit, at(ago, time), APP);
const macros = (ago, protein, carbs, fat) => [
  eaten('Protein', protein, 'g', ago),
  eaten('Carbohydrates', carbs, 'g', ago),
  eaten('FatTotal', fat, 'g', ago),
];
const pressure = (ago, time, systolic, diastolic) => [
  quantity('BloodPressureSystolic', systolic, 'mmHg', at(ago, time)),
  quantity('BloodPressureDiastolic', diastolic, 'mmHg', at(ago, time)),
];
const session = (activity, ago, minutes, km, kcal) =>
  workout(activity, at(ago, '17:00', `17:${minutes}`), {
    duration: minutes,
    durationUnit: 'min',
    ...(km && { totalDistance: km, totalDistanceUnit: 'km' }),
    totalEnergyBurned: kcal,
    totalEnergyBurnedUnit: 'kcal',
  });

const LIFTS = {
  2: { exercise: 'Deadlift', weight_kg: 140, reps: 2 },
  5: { exercise: 'Deadlift', weight_kg: 140, reps: 4 },
  7: { exercise: 'Squat', weight_kg: 100, reps: 5 },
  9: { exercise: 'Deadlift', weight_kg: 140, reps: 3 },
  10: { exercise: 'Plank', weight_kg: 0, reps: null, duration_s: 90 },
  12: { exercise: 'Deadlift', weight_kg: 120, reps: 8 },
};
const ELEMENTS = [
  ...macros(1, 100, 175, 100),
  ...macros(2, 100, 125, 0),
  eaten('Protein', 500, 'g', 3),
  eaten('Caffeine', 95, 'mg', 2, '16:30'),
  eaten('Caffeine', 126, 'mg', 1, '08:10'),
  eaten('Caffeine', 63, 'mg', 1, '14:30'),
  eaten('Caffeine', 63, 'mg', 0, '07:00'),
  ...pressure(1, '08:00', 135, 75),
  ...pressure(1, '20:00', 120, 70),
  ...pressure(2, '08:00', 125, 85),
  ...pressure(3, '08:00', 140, 90),
  ...pressure(4, '08:00', 130, 80),
  ...[12, 9, 12, 3, 12].map((flights, at) => reading('FlightsClimbed', flights, 'count', at + 1)),
  session('Running', 1, 20, 4, 200),
  session('Running', 3, 50, 8, 640),
  session('Running', 4, 55, 7, 410),
  session('Running', 20, 59, 10, 590),
  session('Swimming', 6, 30, 1.5, 240),
  category('MindfulSession', undefined, at(1, '07:00', '07:10')),
  category('MindfulSession', undefined, at(1, '21:00', '21:20')),
  sleep('InBed', `${dateAgo(2)} 22:35`, `${dateAgo(1)} 06:00`),
  night(1, 400),
  night(2, 400),
  ...[300, 500].map((kcal, at) =>
    element('ActivitySummary', {
      dateComponents: dateAgo(at + 1),
      activeEnergyBurned: kcal,
      activeEnergyBurnedGoal: 400,
      activeEnergyBurnedUnit: 'Cal',
    }),
  ),
  quantity('HeartRate', 120, 'count/min', at(1, '17:05')),
  quantity('HeartRate', 180, 'count/min', at(1, '17:10')),
  quantity('HeartRate', 160, 'count/min', at(3, '17:10')),
];
const server = await startServer({ replace: { strength: liftingLog(15, (ago) => LIFTS[ago]) } });
await server.load(...ELEMENTS);
const ask = (measure, query = {}) =>
  use(server, 'query_metrics', { measures: [measure], ...query });
const rowsOf = async (measure, query = {}) => (await ask(measure, query)).rows;

describe('lifts', () => {
  test('workouts with an exercise are counted, also as a rate', async () => {
    expect(await rowsOf('workouts', { exercises: ['Deadlift'] })).toEqual([[4]]);
    expect(await rowsOf('workouts', { exercises: ['Deadlift'], per: 'week' })).toEqual([[2]]);
    expect(await rowsOf('workouts', { group_by: 'exercise' })).toEqual([
      ['Deadlift', 4],
      ['Plank', 1],
      ['Squat', 1],
    ]);
  });

  test('the heaviest comes with its reps, of which the most settle a tie', async () => {
    const { columns, rows, notes } = await ask('top_weight', { exercises: ['Deadlift'] });
    expect(columns).toEqual(['max_top_weight_kg', 'date', 'reps']);
    expect(rows).toEqual([[140, dateAgo(5), 4]]);
    expect(notes.join(' ')).toContain('a tie at 140, with 2 more');
  });
});

describe('food and drink', () => {
  test('shares of energy are over the days that have all three macros', async () => {
    expect(await rowsOf('calorie_shares')).toEqual([[27.586, 41.379, 31.034]]);
  });

  test("one day's total comes with its entries", async () => {
    const { rows, notes } = await ask('caffeine', { aggregate: 'latest', end_date: dateAgo(1) });
    expect(rows).toEqual([[189, dateAgo(1)]]);
    expect(notes).toContain(`The entries of ${dateAgo(1)}: 126 mg at 08:10, 63 mg at 14:30.`);
  });

  test("the usual time of the last caffeine leaves out today's, which may not be the last", async () => {
    expect(await rowsOf('last_caffeine_time')).toEqual([['15:30']]);
    expect(await rowsOf('last_caffeine_time', { start_date: dateAgo(0) })).toEqual([['07:00']]);
  });
});

describe('readings over 130/80', () => {
  const filters = [
    { measure: 'systolic', op: '>', value: 130 },
    { measure: 'diastolic', op: '>', value: 80 },
  ];

  test('are those with either number, given any_filter', async () => {
    const query = { aggregate: 'count', filters, any_filter: true };
    expect(await rowsOf('blood_pressure', query)).toEqual([[3, 3]]);
    const listed = await rowsOf('blood_pressure', { ...query, aggregate: 'list' });
    expect(listed.map(([upper, lower]) => `${upper}/${lower}`)).toEqual([
      '140/90',
      '125/85',
      '135/75',
    ]);
  });

  test('need both otherwise, and the notes say so', async () => {
    const { rows, notes } = await ask('blood_pressure', { aggregate: 'count', filters });
    expect(rows).toEqual([[1, 1]]);
    expect(notes.join(' ')).toContain('set any_filter');
  });
});

describe('a tie', () => {
  test.each([
    { aggregate: 'max' },
    { order: 'highest', limit: 1 },
    { group_by: 'day', order: 'highest', limit: 1 },
  ])('is named for %j', async (query) => {
    const { notes } = await ask('FlightsClimbed', query);
    expect(notes).toContain(`There is a tie at 12, with 2 more: ${dateAgo(3)}, ${dateAgo(1)}.`);
  });

  test('is not named where all of it is shown', async () => {
    const { notes } = await ask('FlightsClimbed', { order: 'highest', limit: 3 });
    expect(notes.join(' ')).not.toContain('tie');
  });
});

describe('workouts', () => {
  test("the last one's heart rate comes with its peak", async () => {
    const [row] = await rowsOf('workout_heart_rate', { aggregate: 'latest' });
    expect(row).toEqual([150, `${dateAgo(1)}T17:00:00`, 180]);
  });

  test('energy per minute is that of all the minutes', async () => {
    expect(await rowsOf('workout_energy_rate', { group_by: 'activity' })).toEqual([
      ['WorkoutRunning', 10],
      ['WorkoutSwimming', 8],
    ]);
  });

  test.each([
    [{ pick: 'longest' }, 10],
    [{ pick: 'longest', start_date: dateAgo(10) }, 8],
    [{ pick: 'fastest' }, 4],
    [{ end_date: dateAgo(4) }, 7],
  ])('the run to analyse is picked by %j', async (choice, distance) => {
    const found = await use(server, 'analyze_workout', { activity: 'run', ...choice });
    expect(found.distance).toBe(distance);
  });

  test("a swim's pace is per 100 m, unless another unit is asked for", async () => {
    const swims = { activities: ['Swimming'] };
    expect(await ask('pace', swims)).toMatchObject({
      columns: ['mean_pace_min_per_100m', 'mean_pace_min_per_100m_text'],
      rows: [[2, '2:00']],
    });
    expect(await rowsOf('pace', { ...swims, units: ['min/km'] })).toEqual([[20, '20:00']]);
    const found = await use(server, 'analyze_workout', { activity: 'swim', unit: 'mi' });
    expect(found).toMatchObject({ pace_text: '1:50', units: { pace: 'min/100yd' } });
  });
});

describe('a count', () => {
  test.each([
    ['caffeine', {}, 4],
    ['caffeine', { start_time: '14:00' }, 2],
    ['MindfulSession', {}, 2],
  ])('of %s is that of its entries, with %j', async (measure, query, count) => {
    expect(await rowsOf(measure, { ...query, aggregate: 'count' })).toEqual([[count]]);
  });

  test('of days without logged food leaves out today', async () => {
    const conditions = [{ measure: 'DietaryProtein', negate: true }];
    expect(await rowsOf('days', { conditions, start_date: dateAgo(5) })).toEqual([[2]]);
  });
});

describe('having', () => {
  const weeks = { activities: ['Running'], group_by: 'week' };

  test("keeps the weeks whose total passes, in the answer's unit", async () => {
    const having = { op: '>', value: 7 };
    const { rows, notes } = await ask('workout_distance', { ...weeks, having, units: ['mi'] });
    expect(rows).toEqual([['2025-03-03', 9.321]]);
    expect(notes).toContain('By week, 1 of 4 groups passed.');
  });

  test('does not take a part of a week for a low one', async () => {
    const { rows, notes } = await ask('workouts', { ...weeks, having: { op: '<', value: 2 } });
    expect(rows).toEqual([['2025-02-24', 0]]);
    expect(notes).toContain('By week, 1 of 2 groups passed.');
  });

  test('is pointed to where a filter may have been meant for the week', async () => {
    const { notes } = await ask('workouts', { ...weeks, filters: [{ op: '>=', value: 2 }] });
    expect(notes.join(' ')).toContain('use having');
  });

  test('is refused without groups', async () => {
    const query = ask('workouts', { having: { op: '>', value: 1 } });
    await expect(query).rejects.toThrow('having needs group_by');
  });
});

test.each([
  ['workouts', { aggregate: 'share', activities: ['Running'] }, '4 of 11 workouts, or 36.4%'],
  [
    'systolic',
    { aggregate: 'share', filters: [{ op: '>', value: 130 }] },
    '2 of 5 readings, or 40%',
  ],
  ['MindfulSession', { aggregate: 'mean' }, 'Per session it is 15 min'],
  ['diastolic', { aggregate: 'min' }, `taken at ${dateAgo(1)}T20:00`],
  ['pace', { aggregate: 'min' }, 'the mean of a whole workout'],
])(
  'the notes on %s with %j give the other reading of the question',
  async (measure, query, text) => {
    expect((await ask(measure, query)).notes.join(' ')).toContain(text);
  },
);

test.each([
  ['workout_duration', { exercises: ['Squat'] }, 60],
  ['workouts', { activities: ['Cardio'] }, 5],
  ['DistanceSwimming', { aggregate: 'total' }, 1.5],
  ['sleep_latency', {}, 25],
  ['move_ring', { aggregate: 'share' }, 50],
  ['workout_heart_rate', { order: 'highest' }, 180],
  ['workout_mean_heart_rate', { order: 'highest' }, 160],
  ['top_weight', { exercises: ['Plank'] }, 90],
  [
    'workouts',
    { activities: ['Swimming'], filters: [{ measure: 'pace', op: '<', value: 2.1 }] },
    1,
  ],
])('%s with %j is %d', async (measure, query, figure) => {
  expect((await rowsOf(measure, query))[0][0]).toBe(figure);
});

test('the analysis of the last lift says that Hevy alone has one', async () => {
  const { text } = await server.call('analyze_workout', { activity: 'strength' });
  expect(text).toContain(`Hevy alone has a later workout, on ${dateAgo(2)}.`);
});

test.each([
  [
    { measures: ['pace'], activity: 'swimming' },
    { value: 2, unit: 'min/100m' },
  ],
  [{ measures: ['top_weight'], exercise: 'Squat' }, { value: 100 }],
])('a baseline is of the activity or exercise in %j', async (args, baseline) => {
  expect((await use(server, 'get_baselines', args)).baselines).toMatchObject([baseline]);
});

describe('patterns', async () => {
  const isLate = overDays(120, (_, random) => random.chance(0.5), 2);
  const life = await startServer();
  await life.load(
    ...overDays(119, (ago, random) => [
      workout('Yoga', at(ago, '06:00', '06:30')),
      workout('Running', isLate[ago] ? at(ago, '20:00', '21:00') : at(ago, '12:00', '13:00')),
      night(ago, 420, isLate[ago + 1] ? 23 : 22 + Number(random.chance(0.1))),
      eaten('Sodium', isLate[ago] ? 4000 : 2000, 'mg', ago),
      ...pressure(ago, '08:00', random.around(120, 3), random.around(isLate[ago + 1] ? 85 : 78, 3)),
    ]),
  );

  test("bedtime is tried against the end of the day's last workout", async () => {
    const args = { measure: 'bedtime', factor: 'workout_end_time' };
    const [finding] = (await use(life, 'find_patterns', args)).findings;
    expect(finding.threshold).toBeGreaterThanOrEqual(13);
    expect(finding.effect).toBeGreaterThan(45);
  });

  test('blood pressure is tried in both its numbers', async () => {
    const args = { measure: 'blood_pressure', factor: 'sodium' };
    expect(await use(life, 'find_patterns', args)).toMatchObject({
      tested: 4,
      findings: [{ measure: 'BloodPressureDiastolic', lag_days: 1 }],
    });
  });
});
