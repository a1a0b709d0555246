import { Random } from '@vitals/demo';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { associationOf } from '../src/analysis/patterns/association.ts';
import { beyondChance } from '../src/analysis/patterns/chance.ts';
import { dateAgo, NEW_WATCH, night, overDays, reading, trendOf, use } from './analysis-support.ts';
import { APP, span, startServer, WATCH, workout } from './support.ts';

const draws = new Random(7);
const caffeineMg = range(201).map(() => draws.pick([100, 300]));
const runs = range(201).map(() => draws.chance(0.3));

const server = await startServer();
await server.load(
  ...overDays(200, (ago, random) => {
    const isWeekend = ago % 7 === 3 || ago % 7 === 4;
    const steps = random.around(isWeekend ? 14_000 : 8000, 3000);
    const watch = ago < 100 ? NEW_WATCH : WATCH;
    const asleep = random.around(isWeekend ? 520 : 450, 50) - (caffeineMg[ago + 1] > 200 ? 30 : 0);
    const pulse = random.around(ago < 100 ? 65 : 55, 3) + (runs[ago + 1] ? 3 : 0);
    return [
      night(ago, asleep),
      reading('DietaryCaffeine', caffeineMg[ago], 'mg', ago, APP),
      reading('StepCount', steps, 'count', ago),
      reading('DistanceWalkingRunning', steps / 1300, 'km', ago),
      reading('ActiveEnergyBurned', steps / 20, 'kcal', ago),
      reading('RestingHeartRate', pulse, 'count/min', ago, watch),
      reading('HeartRateVariabilitySDNN', random.around(ago < 100 ? 70 : 40, 9), 'ms', ago, watch),
      reading('BodyMass', random.around(80, 1, 1) + ago / 40, 'kg', ago, APP),
      ...(ago < 10 ? [reading('DietaryWater', random.int(900, 2500), 'mL', ago, APP)] : []),
      ...(runs[ago]
        ? [workout('Running', span(`${dateAgo(ago)} 17:00`, `${dateAgo(ago)} 17:40`))]
        : []),
    ];
  }),
);
const find = (args) => use(server, 'find_patterns', args);

test("a day's caffeine is found in the following night, and the weekend's steps are not", async () => {
  const { findings, tested, factors, notes } = await find({ measure: 'sleep' });
  expect(findings).toHaveLength(1);
  const [finding] = findings;
  expect(finding).toMatchObject({ factor: 'DietaryCaffeine', lag_days: 1, unit: 'min', days: 199 });
  expect(finding.low).toBeLessThan(-30);
  expect(finding.high).toBeGreaterThan(-30);
  expect(finding.high).toBeLessThan(-15);
  expect(finding.text).toMatch(
    /^After days with over \d+ mg of caffeine, [\d.]+ min less sleep \([\d.]+ to [\d.]+\)\.$/,
  );
  expect(factors).toContain('StepCount');
  expect(tested).toBe(factors.length);
  expect(notes.join(' ')).toContain('Not tested: DietaryWater');
});

test('an activity can be the factor, and a new Watch makes no pattern', async () => {
  const { findings, notes } = await find({ measure: 'resting heart rate', factor: 'running' });
  expect(findings).toMatchObject([
    { factor: 'workout_duration (Running)', lag_days: 1, threshold: 0 },
  ]);
  expect(findings[0].effect).toBeCloseTo(3, 0);
  expect(notes.join(' ')).toContain(`The device changed on ${dateAgo(99)}`);
  expect((await find({ measure: 'hrv' })).findings).toEqual([]);
});

test('finding nothing says what could have been missed', async () => {
  const reply = await find({ measure: 'sleep', factor: 'steps' });
  expect(reply.findings).toEqual([]);
  expect(reply.unclear[0].low).toBeLessThan(0);
  expect(reply.unclear[0].high).toBeGreaterThan(0);
  expect(reply.summary).toContain(`under about ${reply.could_have_missed} min`);
});

test('what is related by definition is not tried', async () => {
  expect((await find({ measure: 'steps' })).factors).not.toContain('ActiveEnergyBurned');
  await expect(find({ measure: 'steps', factor: 'DistanceWalkingRunning' })).rejects.toThrow(
    'by definition',
  );
});

test('too few days are said to be', async () => {
  const reply = await find({ measure: 'sleep', start_date: dateAgo(10) });
  expect(reply).toMatchObject({ tested: 0, findings: [], could_have_missed: null });
  expect(reply.summary).toContain('too few days');
});

test.each([
  [{ measure: 'macros' }, 'DietaryProtein, DietaryCarbohydrates'],
  [{ measure: 'sleep', activity: 'Running' }, 'applies to nothing'],
  [{ measure: 'sleep', start_date: '2025-02-01', end_date: '2025-01-01' }, 'after end_date'],
])('%o is refused', async (args, cause) => {
  await expect(find(args)).rejects.toThrow(cause);
});

test('a trend has its interval and direction', async () => {
  const { change_low, change_high, direction } = await trendOf(server, 'weight');
  expect(direction).toBe('fell');
  expect(change_low).toBeLessThan(-199 / 40);
  expect(change_high).toBeGreaterThan(-199 / 40);
  expect((await trendOf(server, 'steps')).direction).toBe('no clear change');
});

test('a new Watch is no trend', async () => {
  const { change, direction, notes } = await trendOf(server, 'hrv');
  expect(direction).toBe('no clear change');
  expect(Math.abs(change)).toBeLessThan(5);
  expect(notes).toMatch(new RegExp(`changed on ${dateAgo(99)}, from .*Watch7,2.* to .*Watch8,1`));
});

test('an association equals the same steps done with matrices in numpy and scipy', () => {
  const factorOn = (day) => ((day * 37) % 23) + (day % 7 === 5 ? 4 : 0);
  const measureOn = (day) => 400 - 0.9 * factorOn(day - 1) + ((day * day * 13) % 31) + 0.2 * day;
  const days = range(100, 220).filter((day) => (day - 100) % 11 !== 5);
  const measure = days.map((day) => ({ day, value: measureOn(day) }));
  const factor = range(90, 230).map((day) => ({ day, value: factorOn(day) }));
  const found = associationOf(measure, factor, 1);
  expect(found.slope).toBeCloseTo(-0.7551673215023282, 8);
  expect(found.standardError).toBeCloseTo(0.14544545526755429, 8);
  expect(found.degrees).toBeCloseTo(56.032716847520874, 6);
  expect(found.chance / 1.0210710928862552e-6).toBeCloseTo(1, 4);
});

test("Holm's procedure stops at the first test that is not clear", () => {
  const tests = [0.016, 0.0001, 0.02, 0.009].map((chance) => ({ chance }));
  expect(beyondChance(tests)).toEqual([{ chance: 0.0001 }, { chance: 0.009 }]);
});
