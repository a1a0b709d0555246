import { expect, test } from 'vitest';
import {
  daysOutside,
  falseFindings,
  falseTrends,
  plantedFindings,
} from '../../src/calibration/rates.ts';

const SEED = 2;
/** Two standard errors of a share among so many people. */
const samplingError = (share, people) => 2 * Math.sqrt((share * (1 - share)) / people);

test.each([90, 365])('at most 5% of people get a false finding in %d days', (days) => {
  expect(falseFindings(300, days, SEED)).toBeLessThan(0.05 + samplingError(0.05, 300));
});

test('a planted correlation is found in at least 90% of people with a year', () => {
  expect(plantedFindings(200, 365, SEED)).toBeGreaterThanOrEqual(0.9);
});

test.each([30, 90, 365])('at most 6% of trends are called without a change in %d days', (days) => {
  expect(falseTrends(2000, days, SEED)).toBeLessThanOrEqual(0.06);
});

test.each([20, 90])('at most 6% of days are outside a range of %d days', (days) => {
  expect(daysOutside(300, days, SEED)).toBeLessThanOrEqual(0.06);
});
