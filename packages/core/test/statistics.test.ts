// The expected values of the first four tests are from scipy and numpy.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  autocorrelation,
  criticalT,
  fittedChange,
  normalScore,
  quantile,
  twoSidedChance,
} from '../src/statistics/index.ts';

test.each([
  [2, 10, 0.07338803477074037],
  [-3.5, 47.3, 0.0010253930055589872],
  [5.2, 280, 3.8520668907090894e-7],
  [0.4, 3, 0.7159351539743701],
])('t of %d with %d degrees has its chance', (t, degrees, chance) => {
  expect(twoSidedChance(t, degrees) / chance).toBeCloseTo(1, 5);
});

test.each([
  [0.05, 10, 2.2281388519862753],
  [0.03, 4, 3.2976297278907047],
  [0.00075, 250.5, 3.4126668643445717],
  [0.04, 7, 2.5167524241332697],
])('a chance of %d with %d degrees has its t', (chance, degrees, t) => {
  expect(criticalT(chance, degrees)).toBeCloseTo(t, 5);
});

test('quantiles and normal scores', () => {
  expect(normalScore(0.001)).toBeCloseTo(-3.09023231, 6);
  expect(normalScore(0.975)).toBeCloseTo(1.95996398, 6);
  expect(quantile([3, 1, 4, 1, 5, 9, 2, 6], 0.15)).toBeCloseTo(1.05);
  expect(quantile([3, 1, 4, 1, 5, 9, 2, 6], 0.95)).toBeCloseTo(7.95);
});

const dated = (values, days = values.keys()) =>
  [...days].map((day, at) => ({ day, value: values[at] }));

test('days that do not resemble their neighbours get the interval of a plain regression', () => {
  const values = [5, 7.1, 5.2, 8, 6.1, 8.4, 6.3, 9.2, 7, 9.5];
  const fit = fittedChange(dated(values, [0, 1, 2, 4, 5, 6, 7, 9, 10, 11]));
  expect(fit.perDay).toBeCloseTo(0.2827586206896551, 9);
  expect(fit.change).toBeCloseTo(3.1103448275862062, 9);
  expect(fit.interval.high - fit.change).toBeCloseTo(3.085630525355166, 5);
});

test('a gap is not closed up for the autocorrelation', () => {
  const steps = [0, 2, 4, 6].map((step) => ({ step, value: 1 }));
  expect(autocorrelation(steps, 1)).toBe(0);
  expect(autocorrelation(steps, 2)).toBeCloseTo(3 / 5);
});

const overAYear = (valueOn) => dated(Array.from({ length: 365 }, (_, day) => valueOn(day)));

test.each([
  ['a constant', () => 0.1, 'no clear change'],
  ['a season', (day) => Math.sin((2 * Math.PI * day) / 365), 'no clear change'],
  ['a line', (day) => 80 - day / 100, 'fell'],
  ['a rise that slows', (day) => Math.sqrt(day), 'rose'],
])('%s', (_, valueOn, direction) => {
  expect(fittedChange(overAYear(valueOn)).direction).toBe(direction);
});

test('a jump between eras is no change', () => {
  const days = overAYear((day) => (day < 180 ? 50 : 60) + (day % 3));
  expect(fittedChange(days).direction).toBe('rose');
  const fit = fittedChange(days.map((one) => ({ ...one, era: Number(one.day >= 180) })));
  expect(fit.direction).toBe('no clear change');
  expect(fit.change).toBeCloseTo(0, 0);
});

test('few days give a line without an interval, and one day none', () => {
  expect(fittedChange(dated([1, 2, 4]))).toMatchObject({
    change: 3,
    direction: 'too few days to tell',
  });
  expect(fittedChange(dated([1, 2], [5, 5]))).toBeUndefined();
});

test('a change of unit or of the first date changes no verdict', () => {
  const values = fc.array(fc.integer({ min: 0, max: 1000 }), { minLength: 4, maxLength: 120 });
  const isUnchanged = fc.property(values, (found) => {
    const fit = fittedChange(dated(found));
    const moved = dated(found).map(({ day, value }) => ({
      day: day + 20_000,
      value: 2 * value + 32,
    }));
    const other = fittedChange(moved);
    expect(other.direction).toBe(fit.direction);
    expect(other.interval.low).toBeCloseTo(2 * fit.interval.low, 4);
    expect(fit.interval.low).toBeLessThanOrEqual(fit.change);
  });
  fc.assert(isUnchanged, { seed: 1, numRuns: 100 });
});
