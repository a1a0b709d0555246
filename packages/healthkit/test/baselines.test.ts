import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { usualRange } from '../src/analysis/baselines/usual-range.ts';
import { dateAgo, NEW_WATCH, night, overDays, reading, use } from './analysis-support.ts';
import { span, startServer, WATCH, workout } from './support.ts';

const pulse = (value, ago, source = WATCH) =>
  reading('RestingHeartRate', value, 'count/min', ago, source);
const run = (ago, minutes) =>
  workout('Running', span(`${dateAgo(ago)} 17:00`, `${dateAgo(ago)} 18:30`), {
    duration: minutes,
    durationUnit: 'min',
  });

const server = await startServer();
await server.load(
  ...overDays(130, (ago, random) => [
    pulse(ago === 0 ? 75 : random.around(58, 4), ago),
    reading('HeartRateVariabilitySDNN', ago === 0 ? 15 : random.around(50, 12), 'ms', ago),
    reading('StepCount', ago === 0 ? 300 : random.around(9000, 3000), 'count', ago),
    reading('OxygenSaturation', 0.97, '%', ago),
    // Every other night is an hour later.
    night(ago, 480, 22 + (ago % 2)),
    ...(ago < 5 ? [reading('BodyMass', 80, 'kg', ago)] : []),
    ...(ago < 8 ? [reading('RespiratoryRate', 18, 'count/min', ago, NEW_WATCH)] : []),
    ...(ago >= 8 ? [reading('RespiratoryRate', random.around(14, 1, 1), 'count/min', ago)] : []),
    ...(ago % 7 === 1 ? [run(ago, ago === 1 ? 84 : 42)] : []),
  ]),
);
const baselineOf = async (measure, date) =>
  (await use(server, 'get_baselines', { measures: [measure], date })).baselines[0];

describe('by default', async () => {
  const reply = await use(server, 'get_baselines');
  const of = (name) => reply.baselines.find(({ measure }) => measure === name);

  test('each recorded measure is set against its own days', () => {
    expect(of('RestingHeartRate')).toMatchObject({ value: 75, status: 'high', days: 60 });
    expect(of('RestingHeartRate').low).toBeCloseTo(54, -1);
    expect(of('HeartRateVariabilitySDNN')).toMatchObject({ value: 15, status: 'low' });
    expect(of('sleep')).toMatchObject({ value: 8, unit: 'hr', status: 'usual' });
    expect(of('OxygenSaturation')).toMatchObject({ value: 97, status: 'usual' });
    expect(of('night_wrist_temperature')).toBeUndefined();
  });

  test('measures that are unusual together are named', () => {
    expect(reply.unusual_together).toEqual(['HeartRateVariabilitySDNN', 'RestingHeartRate']);
  });

  test('steps are those of the last day that is over', () => {
    expect(of('StepCount')).toMatchObject({ date: dateAgo(1), status: 'usual' });
  });

  test('nights that are always an hour apart have a regularity of 83.3', () => {
    expect(of('sleep_regularity')).toMatchObject({ value: 83.3, status: 'usual' });
  });

  test('the load of 7 days is set against that of 28', () => {
    // An effort of 5: one run of 84 minutes, and three earlier ones of 42.
    expect(reply.training_load).toEqual({
      last_7_days: 60,
      last_28_days: 38,
      change_percent: 60,
      cardio_7_days: 60,
      lifting_7_days: 0,
    });
    expect(of('training_load').status).toBe('high');
    expect(reply.notes.join(' ')).toContain('assumed to be 5 for 4');
  });
});

test('a day that is not over is not called low', async () => {
  const today = await baselineOf('steps', dateAgo(0));
  expect(today).toMatchObject({ value: 300, status: 'unknown' });
  expect(today.text).toContain('not over');
});

test('too few days give no range', async () => {
  expect(await baselineOf('weight')).toMatchObject({
    value: 80,
    low: null,
    status: 'unknown',
    days: 4,
  });
});

test('a new Watch with the old name starts afresh', async () => {
  const baseline = await baselineOf('RespiratoryRate');
  expect(baseline).toMatchObject({ value: 18, status: 'unknown', days: 7 });
  expect(baseline.text).toContain(`changed on ${dateAgo(7)}`);
  expect(await baselineOf('RespiratoryRate', dateAgo(8))).toMatchObject({
    status: 'usual',
    days: 60,
  });
});

test('a bedtime is a clock time', async () => {
  const baseline = await baselineOf('bedtime', dateAgo(1));
  expect(baseline).toMatchObject({ value: 23, unit: 'clock', status: 'usual' });
  expect(baseline.text).toMatch(/^23:00 is within the usual 2\d:\d\d to \d\d:\d\d/);
});

test('a named measure is drawn with its band, and the change of device', async () => {
  const { chart } = await use(server, 'get_baselines', { measures: ['RespiratoryRate'] });
  expect(chart.series[0].band.low[0]).toBeLessThan(14);
  expect(chart.series[0].band.low.at(-1)).toBeNull();
  expect(chart.marks).toEqual([{ x: dateAgo(7), label: 'New device' }]);
});

test('show_chart draws a question about what is usual, and refuses one without a chart', async () => {
  const { chart } = await use(server, 'show_chart', {
    question: 'is my resting heart rate high today',
  });
  expect(chart.series[0].values.at(-1)).toBe(75);
  expect(chart.series[0].band.high.at(-1)).toBeLessThan(65);
  await expect(use(server, 'show_chart', { question: 'how am I doing' })).rejects.toThrow(
    'no chart',
  );
});

test.each([
  [{ date: '2025-03-13' }, 'after today'],
  [{ measures: ['mood'] }, 'There is no measure "mood"'],
])('%o is refused', async (args, cause) => {
  await expect(use(server, 'get_baselines', args)).rejects.toThrow(cause);
});

test('the overview has usual ranges, and what else this person records', async () => {
  const { figures, notes } = await use(server, 'get_overview');
  const steps = figures.find(({ name }) => name === 'steps a day');
  expect(steps.usual_low).toBeGreaterThan(7000);
  expect(steps.usual_high).toBeLessThan(11_000);
  expect(figures.find(({ name }) => name === 'body mass')).toMatchObject({
    value: 80,
    usual_low: null,
  });
  expect(figures.filter(({ area }) => area === 'nutrition')).toEqual([]);
  expect(notes.join(' ')).toMatch(/The device changed .* can move respiratory rate/);
});

test('a range holds at least nine tenths of the values that it comes from', () => {
  const values = fc.array(fc.integer({ min: -50, max: 5000 }), { minLength: 21, maxLength: 60 });
  const holdsMost = fc.property(values, (earlier) => {
    const { low, high } = usualRange(earlier);
    const outside = earlier.filter((value) => value < low || value > high);
    expect(outside.length).toBeLessThanOrEqual(2 * Math.ceil(0.05 * earlier.length));
  });
  fc.assert(holdsMost, { seed: 1 });
});

test('a few days of illness do not widen the range', () => {
  const healthy = overDays(58, (_, random) => random.around(58, 4));
  expect(usualRange([...healthy, 80, 82]).high).toBeLessThan(65);
});
