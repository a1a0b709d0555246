import { expect, test } from 'vitest';
import { withoutJumps } from '../src/analysis/patterns/jumps.ts';
import { dateAgo, NEW_WATCH, overDays, reading, trendOf, use } from './analysis-support.ts';
import { body } from './auto-export-support.ts';
import { PHONE, sleep, startServer, WATCH } from './support.ts';

const RING = { sourceName: 'Ring' };
const NEW_PHONE = { ...PHONE, device: PHONE.device.replace('iPhone16,1', 'iPhone17,1') };

const asleep = (ago, from, to, source) =>
  sleep('AsleepCore', `${dateAgo(ago)} ${from}`, `${dateAgo(ago)} ${to}`, source);

const server = await startServer();
await server.load(
  ...overDays(200, (ago, random) => {
    const isOnNew = Math.floor(ago / 10) % 2 === 0;
    const hrv = random.around(isOnNew ? 65 : 50, 8) - ago / 10;
    const isWorn = ago >= 40 || ago < 5;
    const phone = ago < 100 ? NEW_PHONE : PHONE;
    return [
      reading('HeartRateVariabilitySDNN', hrv, 'ms', ago, isOnNew ? NEW_WATCH : WATCH),
      reading(
        'RespiratoryRate',
        random.around(14, 1, 1),
        'count/min',
        ago,
        ago % 2 ? WATCH : NEW_WATCH,
      ),
      reading('RestingHeartRate', random.around(58, 3), 'count/min', ago),
      ...(ago < 5 ? [reading('RestingHeartRate', 40, 'count/min', ago, RING)] : []),
      ...(isWorn ? [reading('StepCount', random.around(10_000, 1000), 'count', ago)] : []),
      reading('StepCount', random.around(5000, 1000), 'count', ago, phone),
      reading('FlightsClimbed', random.int(2, 9) + (ago < 100 ? 5 : 0), 'count', ago, phone),
      asleep(ago, '00:30', `07:${random.int(10, 59)}`, ago < 100 ? NEW_WATCH : WATCH),
      ...(ago < 50
        ? [asleep(ago, '01:00', '03:00', RING), asleep(ago, '03:10', '06:00', RING)]
        : []),
    ];
  }),
);
const baselineOf = async (measure, date) =>
  (await use(server, 'get_baselines', { measures: [measure], date })).baselines[0];

test('two Watches that are worn in turn each keep their own level', async () => {
  const { direction, change_low, change_high } = await trendOf(server, 'hrv');
  expect(direction).toBe('rose');
  expect(change_low).toBeLessThan(19.9);
  expect(change_high).toBeGreaterThan(19.9);
  expect(await baselineOf('hrv')).toMatchObject({ status: 'usual', days: 30 });
});

test('two Watches that swap every day are no change', async () => {
  expect((await trendOf(server, 'RespiratoryRate')).notes).not.toContain('device');
});

test("a ring that joins the Watch is a change, since a day's mean is of both", async () => {
  const baseline = await baselineOf('RestingHeartRate');
  expect(baseline).toMatchObject({ status: 'unknown', days: 4 });
  expect(baseline.text).toMatch(new RegExp(`changed on ${dateAgo(4)}, .*Ring`));
});

test('a ring whose nights are not used is no change, and a new Watch is', async () => {
  const { notes } = await trendOf(server, 'sleep');
  expect(notes).toContain(`changed on ${dateAgo(99)}`);
  expect(notes).not.toContain('Ring');
});

test('a Watch that is worn again takes up its old range', async () => {
  const baseline = await baselineOf('steps');
  expect(baseline).toMatchObject({ status: 'usual', days: 25 });
  expect(baseline.low).toBeGreaterThan(8000);
  expect((await trendOf(server, 'steps')).direction).toBe('no clear change');
});

test('a new phone is a change only for what the phone counts', async () => {
  const flights = await trendOf(server, 'flights');
  expect(flights.direction).toBe('no clear change');
  expect(flights.notes).toContain(`changed on ${dateAgo(99)}`);
  expect((await trendOf(server, 'steps')).notes).not.toContain(dateAgo(99));
});

test("pushes of the export's devices are no change, in any order of their names", async () => {
  const pushed = await startServer();
  await pushed.load(
    ...overDays(90, (ago) => (ago < 30 ? [] : reading('StepCount', 9000 + ago, 'count', ago))),
  );
  const names = [WATCH.sourceName, PHONE.sourceName];
  const days = overDays(30, (ago) => ({
    date: `${dateAgo(ago)} 00:00:00 +0000`,
    qty: 9000 + ago,
    source: (ago < 15 ? names : names.toReversed()).join('|'),
  }));
  await pushed.push(body('step_count', 'count', ...days), { aggregation: 'days' });
  expect((await trendOf(pushed, 'steps')).notes).not.toContain('device');
});

test('without jumps, days stay in order, and one odd day moves no other', () => {
  const days = [10, 10, 20, 20, 10, 9000].map((value, day) => ({ day, value }));
  const changes = [
    { day: 2, era: 1 },
    { day: 4, era: 0 },
  ];
  expect(withoutJumps(days, changes).map(({ value }) => value)).toEqual([0, 0, 0, 0, 0, 8990]);
});
