import { createHash } from 'node:crypto';
import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import {
  addTraining,
  element,
  everyOtherDay,
  exportChunks,
  HevyAccount,
  Random,
  simulateLife,
} from '../src/index.ts';

const zone = 'Europe/Paris';
// The clocks went back on October 26.
const lastDay = Temporal.PlainDate.from('2025-10-31');

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const lifeOf = (seed) => simulateLife({ lastDay, zone, days: 14, seed });
const exportOf = (seed) => [...exportChunks(lifeOf(seed), zone)].join('');

test('a seed always gives the same export, and another seed gives another', () => {
  // The evaluation's answers and the figures in the docs rest on this data.
  expect(sha256(exportOf(1))).toBe(
    'caa178cf118b65bf1960edd652f233845aa49cfd7bcee7d0cc42e0b88cfdc9c2',
  );
  expect(exportOf(2)).not.toBe(exportOf(1));
});

test('the training history is always the same', () => {
  const account = new HevyAccount();
  addTraining(account, everyOtherDay(lastDay, zone, 9));
  const bodies = [...account.workouts.values()].map(({ body }) => body);
  expect(bodies.at(-1).start_time).toBe('2025-10-30T06:45:00Z');
  expect(sha256(JSON.stringify(bodies))).toBe(
    'f7e0579a1af2de0c5235255a8467a08f5401f1f37200abe5b994c0c01d085e44',
  );
});

test('the export has a walk twice when both devices were carried', () => {
  const walks = lifeOf(1).flatMap((day) => day.walks);
  const seenTwice = walks.filter(({ carried }) => carried === 'both');
  expect(seenTwice.length).toBeGreaterThan(0);
  expect(exportOf(1).match(/IdentifierStepCount/g)).toHaveLength(walks.length + seenTwice.length);
});

test('random whole numbers reach both ends and nothing beyond', () => {
  const random = new Random(3);
  const drawn = Array.from({ length: 200 }, () => random.int(2, 5));
  expect(new Set(drawn)).toEqual(new Set([2, 3, 4, 5]));
});

test('an element escapes its attributes and leaves out the undefined ones', () => {
  expect(element('Record', { name: '<a & "b">', unit: undefined })).toBe(
    ' <Record name="&lt;a &amp; &quot;b&quot;&gt;"/>\n',
  );
});
