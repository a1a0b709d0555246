import { Temporal } from '@vitals/core';
import { Answer } from '@vitals/demo';
import { expect, test } from 'vitest';
import { connect, fill, start } from './support.ts';

const DAYS = 3 * 365;
const inAMinute = () => Date.now() + 60_000;

/** Refuses the requests after the first `count`, as for the rest of a minute. */
function allow(hevy, count, seconds = 45) {
  let left = count;
  hevy.requests.length = 0;
  hevy.interference = (_, proceed) =>
    left-- > 0 ? proceed() : new Answer(429, 'Slow down', { 'retry-after': String(seconds) });
}

async function weighedDaily() {
  const started = await start();
  const first = Temporal.PlainDate.from('2022-03-01');
  for (let days = 0; days < DAYS; days++) {
    started.account.measurements.set(first.add({ days }).toString(), { weight_kg: 80 });
  }
  await started.use('get-user-info');
  allow(started.hevy, 60);
  return started;
}

test.each([
  ['2023-06-01', [{ date: '2023-06-01', weight_kg: 80 }]],
  ['2020-01-01', []],
])('the measurements of %s take one request', async (date, expected) => {
  const { hevy, use } = await weighedDaily();
  const reply = await use('get-body-measurements', { startDate: date, endDate: date });
  expect(reply.body_measurements).toEqual(expected);
  expect(hevy.requests).toHaveLength(1);
});

test('a long list pauses at the limit, and another process goes on from its pages', async () => {
  const { hevy, home, call } = await weighedDaily();
  const { text } = await call('get-body-measurements', { limit: 1 });
  expect(text).toMatch(/429.*Wait 45 seconds.*\d+ of 110 pages are kept/s);
  const sent = hevy.requests.length;
  expect(sent).toBeLessThanOrEqual(64);

  expect((await call('get-routines')).text).toMatch(/429.*Wait \d+ seconds/);
  expect(hevy.requests).toHaveLength(sent);

  allow(hevy, 60);
  const later = await connect(hevy.env, { home, now: inAMinute });
  expect((await later.use('get-body-measurements', { limit: 1 })).total).toBe(DAYS);
});

test('a pause holds the reads and writes of another process too', async () => {
  const { hevy, home, call } = await start();
  const other = await connect(hevy.env, { home });
  await other.use('get-user-info');
  allow(hevy, 0);
  await call('get-routines');
  hevy.requests.length = 0;
  await expect(other.use('get-routines')).rejects.toThrow(/429.*Wait \d+ seconds/);
  await expect(other.use('create-routine-folder', { title: 'A' })).rejects.toThrow('429');
  expect(hevy.requests).toEqual([]);
});

test('kept pages are dropped when the list has changed', async () => {
  const { hevy, account, home, call } = await weighedDaily();
  await call('get-body-measurements');
  account.measurements.delete('2022-03-01');
  allow(hevy, Infinity);
  const later = await connect(hevy.env, { home, now: inAMinute });
  expect((await later.use('get-body-measurements')).total).toBe(DAYS - 1);
});

test('a short pause is waited out', async () => {
  const { hevy, use } = await weighedDaily();
  const times = [];
  hevy.interference = (_, proceed) => {
    times.push(performance.now());
    return times.length === 1 ? new Answer(429, '', { 'retry-after': '1' }) : proceed();
  };
  const reading = use('get-routines');
  await expect.poll(() => times.length).toBe(1);
  await Promise.all([reading, use('get-routine-folders')]);
  expect(times[1] - times[0]).toBeGreaterThan(950);
});

test('a first sync that meets the limit goes on from its pages', async () => {
  const { hevy, account, home, call } = await start();
  fill(account, 300);
  allow(hevy, 22);
  expect((await call('get-workouts')).text).toContain('429');
  allow(hevy, 22);
  const later = await connect(hevy.env, { home, now: inAMinute });
  expect((await later.use('get-workouts')).total).toBe(300);
});
