import { meanBy, sumBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import * as truth from '../src/truth.ts';

const { during, ever, lastDays, steps, thisMonth } = truth;
const stepsOn = (day) => sumBy(day.walks, (walk) => walk.steps);

test.each([
  [
    during('2025-08'),
    during('2025-09'),
    'from 2025-08-01 to 2025-08-31',
    'from 2025-09-01 to 2025-09-30',
  ],
  [during('2025-08'), during('2025-09'), 'August 2025', 'last month'],
  [thisMonth, during('2024'), '2025-10-01 to 2025-10-31', '2024'],
  [
    truth.weekdays(ever),
    truth.weekends(ever),
    'on mon/tue/wed/thu/fri',
    'on Saturdays and Sundays',
  ],
  [truth.workoutDays(ever), truth.restDays(ever), 'days with workouts', 'days without workouts'],
])('each side of a comparison knows its own label: %#', (first, second, ...labels) => {
  const { sides } = truth.bothMeans(steps, first, second);
  expect(sides.map((side) => labels.map(side.isNamedBy))).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('a label with other dates names no side', () => {
  const { sides } = truth.bothMeans(steps, during('2025-08'), during('2025-09'));
  expect(sides[0].isNamedBy('from 2025-08-01 to 2025-09-30')).toBe(false);
});

describe('the calendar', () => {
  const week = lastDays(7);

  test('the unfinished day is in totals and readings, and not in means of amounts', () => {
    expect(truth.mean(steps, week).value).toBe(meanBy(week.slice(0, -1), stepsOn));
    expect(truth.trend(steps, week).readings[0].days).toBe(5);
    expect(truth.total(steps, week).value).toBe(sumBy(week, stepsOn));
    expect(truth.mean(truth.resting, week).value).toBe(meanBy(week, (day) => day.restingHeartRate));
  });

  test('a week without a swim is zero, and a rate is over every day', () => {
    const swims = truth.eachDay(truth.one, truth.swims);
    const { points } = truth.totalsBy('week', swims, ever);
    expect(points.some(({ value }) => value === 0)).toBe(true);
    expect(truth.per('week', swims, ever).value).toBeCloseTo(truth.swims(ever).length / 100);
  });
});
