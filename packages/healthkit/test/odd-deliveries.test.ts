// Deliveries from another zone, and with values that no phone should send.
import { element } from '@vitals/demo';
import { expect, test } from 'vitest';
import { remove } from '../src/ingest/imports.ts';
import { at, body, sleepBody, stepBuckets, workoutsBody } from './auto-export-support.ts';
import { quantity, span, startServer, steps } from './support.ts';

const { signal } = new AbortController();
const DAILY = 'SELECT type, value, unit FROM daily ORDER BY ALL';
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('whole days from a phone in another zone replace only the days that it sent', async () => {
  const { push, rows } = await startServer();
  const drinksOn = (...days) =>
    body(
      'dietary_water',
      'mL',
      ...days.flatMap((day) => [
        { date: `2025-03-${day} 08:10:00 -0800`, qty: 100 },
        { date: `2025-03-${day} 19:10:00 -0800`, qty: 200 },
      ]),
    );
  const headers = { aggregation: 'Minutes', period: 'Default' };
  await push(drinksOn(13, 14), headers);
  await push(drinksOn(14, 15), headers);
  expect(await rows('SELECT sum(value) FROM daily')).toEqual([[900]]);
});

test("a night that is two days after the phone's date is found, and can be removed", async () => {
  const { push, rows, store } = await startServer({ env: { VITALS_TIMEZONE: 'Pacific/Auckland' } });
  const night = { startDate: '2025-03-01 22:30:00 -0800', endDate: '2025-03-02 06:00:00 -0800' };
  await push(sleepBody({ ...night, value: 'Core' }));
  expect(await rows('SELECT date, asleep_min FROM sleep')).toEqual([['2025-03-03', 450]]);
  expect(await remove(store, { from: '2025-03-03' }, signal)).toContain('1 record');
});

test('a unit that cannot be converted stays out of `daily`, also on days of its own', async () => {
  const { push, rows } = await startServer();
  await push(body('weight_body_mass', 'kg', { date: at('10:01', 10), qty: 80 }));
  const reply = await push(body('weight_body_mass', '斤', { date: at('10:01', 20), qty: 160 }));
  expect(reply.warnings.join()).toContain('left out of `daily`: BodyMass in 斤');
  expect(await rows(DAILY)).toEqual([['BodyMass', 80, 'kg']]);
});

test("the export's drink is taken off two apps' hour once", async () => {
  const { load, push, rows } = await startServer();
  const exported = quantity('DietaryWater', 100, 'mL', span('10:02'));
  await load(element('ExportDate', { value: at('10:05') }), exported);
  const drinks = [
    { date: at('10:00'), qty: 300, source: 'Bottle' },
    { date: at('10:00'), qty: 200, source: 'Diary' },
  ];
  await push(body('dietary_water', 'mL', ...drinks), { aggregation: 'Hours', period: 'Default' });
  expect(await rows(DAILY)).toEqual([['DietaryWater', 500, 'mL']]);
});

test.each([
  ['impossibly large', { date: at('10:02'), qty: 1e308 }],
  ['spans over 366 days', { start: '1925-03-10 10:00:00 +0000', end: at('10:02'), qty: 5 }],
  ['unreadable', { date: '2025-03-10 10:02:00 +9999', qty: 5 }],
])('a point that is %s is reported, and the rest counts', async (reason, point) => {
  const { push, rows } = await startServer();
  const reply = await push(body('step_count', 'count', { date: at('10:01'), qty: 7 }, point));
  expect(reply.skipped).toEqual([{ reason: expect.stringContaining(reason), count: 1 }]);
  expect(await rows(DAILY)).toEqual([['StepCount', 7, 'count']]);
});

test("a NUL in a metric's name stays text", async () => {
  const { load, push, rows } = await startServer();
  await load(steps(5, '10:00'));
  await push(body('od\0d', 'count', { date: at('11:01'), qty: 1 }));
  expect(await rows(DAILY)).toEqual([
    ['Od\0d', 1, 'count'],
    ['StepCount', 5, 'count'],
  ]);
});

test.each([
  ['devices and apps', stepBuckets(...times(501, (index) => ['10:01', 1, `App ${index}`]))],
  [
    'workouts on one day',
    workoutsBody(...times(501, () => ({ name: 'Run', start: at('10:00'), end: at('10:01') }))),
  ],
  [
    'sleep summaries on one day',
    sleepBody(...times(501, () => ({ date: at('00:00'), asleep: 1 }))),
  ],
])('over 500 %s are refused', async (what, content) => {
  const { push } = await startServer();
  await expect(push(content)).rejects.toThrow(`over 500 ${what}`);
});
