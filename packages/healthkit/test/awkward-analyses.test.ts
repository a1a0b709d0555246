import { describe, expect, test } from 'vitest';
import { areRelated } from '../src/analysis/families.ts';
import { dateAgo, liftingLog, night, overDays, reading, trendOf, use } from './analysis-support.ts';
import { PHONE, quantity, sleep, span, startServer, workout } from './support.ts';

const run = (ago, minutes) =>
  workout('Running', span(`${dateAgo(ago)} 17:00`, `${dateAgo(ago)} 17:50`), {
    duration: minutes,
    durationUnit: 'min',
    totalDistance: 5,
    totalDistanceUnit: 'km',
  });

const server = await startServer();
await server.load(
  ...overDays(120, (ago, random) => [
    reading('StepCount', ago === 20 ? 900_000 : 9000 - 10 * ago, 'count', ago),
    reading('HeartRate', ago === 0 ? 52 : random.around(75, 4), 'count/min', ago),
    night(ago, random.around(450, 40)),
    quantity(
      'RespiratoryRate',
      random.around(14, 1, 1),
      'count/min',
      span(`${dateAgo(ago)} 03:00`),
    ),
    ...(ago > 50 ? [reading('BodyMass', 80, 'kg', ago)] : []),
    ...(random.chance(0.6) ? [run(ago, random.around(30, 3))] : []),
  ]),
);
const baselines = (args) => use(server, 'get_baselines', args);

describe('a typo of 900,000 steps', () => {
  const note = `StepCount has an impossible total on ${dateAgo(20)}`;

  test('is no part of a trend', async () => {
    const trend = await trendOf(server, 'steps');
    expect(trend).toMatchObject({ trend: 70, change: 1180, direction: 'rose' });
    expect(trend.notes).toContain(note);
  });

  test("does not widen the overview's range", async () => {
    const { figures } = await use(server, 'get_overview');
    expect(figures[0].usual_high).toBeLessThan(10_000);
  });

  test.each([
    [{ aggregate: 'total' }, 17_600],
    [{ aggregate: 'mean' }, 8800],
    [{ aggregate: 'total', start_time: '08:00' }, 17_600],
    [{ aggregate: 'days', filters: [{ op: '>', value: 10_000 }] }, 0],
  ])('is left out of %j, and named', async (query, figure) => {
    const period = { start_date: dateAgo(21), end_date: dateAgo(19) };
    const answer = await use(server, 'query_metrics', { measures: ['steps'], ...period, ...query });
    expect(answer.rows).toEqual([[figure]]);
    expect(answer.notes.join(' ')).toContain(note);
  });

  test("is left out of the overview's figure, and named", async () => {
    const { figures, notes } = await use(server, 'get_overview', { start_date: dateAgo(25) });
    expect(figures[0].value).toBeLessThan(10_000);
    expect(notes.join(' ')).toContain(note);
  });
});

test("a morning's mean heart rate is not set against whole days", async () => {
  const reply = await baselines({ measures: ['HeartRate'], date: dateAgo(0) });
  expect(reply.baselines).toMatchObject([{ value: 52, status: 'unknown' }]);
});

test('a missing figure is explained', async () => {
  expect((await baselines({ measures: ['weight'] })).baselines[0].text).toContain(dateAgo(51));
  expect((await baselines({ date: '2020-01-01' })).notes[0]).toContain('None of the default');
});

test('a weekly figure is found in any spelling', async () => {
  expect((await baselines({ measures: ['Training load'] })).training_load).toBeDefined();
});

test("a run's pace is not tried against itself, or against that run's duration", async () => {
  const against = (factor) => use(server, 'find_patterns', { measure: 'pace', factor });
  await expect(against('pace')).rejects.toThrow('by definition');
  const { findings, unclear } = await against('workout_duration');
  expect([...findings, ...unclear]).toMatchObject([{ lag_days: 1 }]);
});

test('what is taken asleep is not tried against the day after it', async () => {
  const reply = await use(server, 'find_patterns', {
    measure: 'RespiratoryRate',
    factor: 'running',
  });
  expect(reply).toMatchObject({ measure: 'night_respiratory_rate', tested: 1 });
});

test("a phone's time in bed stands in for sleep", async () => {
  const phone = await startServer();
  await phone.load(
    ...overDays(30, (ago) =>
      sleep('InBed', `${dateAgo(ago + 1)} 23:00`, `${dateAgo(ago)} 07:00`, PHONE),
    ),
  );
  const reply = await use(phone, 'get_baselines', { measures: ['sleep'] });
  expect(reply.baselines).toMatchObject([{ measure: 'time_in_bed', value: 8, status: 'usual' }]);
});

describe('with Hevy going on after an export', async () => {
  const lifts = new Map([
    [1, { exercise: 'Curl', weight_kg: 15 }],
    [4, { exercise: 'Squat', weight_kg: 100 }],
  ]);
  const strength = liftingLog(140, (ago) => lifts.get(ago % 7));
  const lifter = await startServer({ replace: { strength } });
  await lifter.load(...overDays(140, (ago) => (ago < 10 ? [] : run(ago, 42))));

  test('the days without Apple Health are not taken for days without cardio', async () => {
    const reply = await use(lifter, 'get_baselines', { measures: ['training_load'] });
    expect(reply.baselines).toMatchObject([{ date: dateAgo(10), status: 'usual' }]);
    expect(reply.training_load).toMatchObject({ cardio_7_days: 210, change_percent: 0 });
    expect(reply.notes.join(' ')).toContain('later cardio is unknown');
  });

  test('with nothing to try, the days are not said to be too few', async () => {
    const { summary } = await use(lifter, 'find_patterns', { measure: 'strength_volume' });
    expect(summary).toContain('Nothing that is unrelated');
  });

  test('a curl is not set against squats', async () => {
    const reply = use(lifter, 'get_baselines', { measures: ['top_weight'] });
    await expect(reply).rejects.toThrow('does not compare across exercises');
  });
});

test.each([
  ['CrossCountrySkiingSpeed', 'workout_distance', true],
  ['SixMinuteWalkTestDistance', 'WalkingSpeed', true],
  ['watch_hours', 'sleep', true],
  ['VO2Max', 'LowCardioFitnessEvent', true],
  ['AtrialFibrillationBurden', 'IrregularHeartRhythmEvent', true],
  ['AppleSleepingBreathingDisturbances', 'SleepApneaEvent', true],
  ['ForcedVitalCapacity', 'ForcedExpiratoryVolume1', true],
  ['period_starts', 'MenstrualFlow', true],
  ['HypertensionEvent', 'BloodPressureSystolic', true],
  ['Fever', 'BodyTemperature', true],
  ['workout_temperature', 'pace', false],
  ['workout_heart_rate', 'night_heart_rate', false],
  ['DietaryCaffeine', 'sleep', false],
])('whether %s and %s are related by definition is %s', (one, other, isRelated) => {
  expect(areRelated({ name: one }, { name: other })).toBe(isRelated);
});
