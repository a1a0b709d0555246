import { meanBy, sumBy } from 'es-toolkit';
import { beforeEach, describe, expect, test } from 'vitest';
import { CALENDAR_RULES } from '../src/truth/calendar-rules.ts';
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

describe.each([false, true])('with the calendar rules %s', (isOn) => {
  const week = lastDays(7);
  beforeEach(() => {
    const committed = { ...CALENDAR_RULES };
    CALENDAR_RULES.areOn = isOn;
    return () => Object.assign(CALENDAR_RULES, committed);
  });

  test('the unfinished day is in totals and readings, and in means of amounts only without them', () => {
    expect(truth.mean(steps, week).value).toBe(meanBy(isOn ? week.slice(0, -1) : week, stepsOn));
    expect(truth.trend(steps, week).readings[0].days).toBe(isOn ? 5 : 6);
    expect(truth.total(steps, week).value).toBe(sumBy(week, stepsOn));
    expect(truth.mean(truth.resting, week).value).toBe(meanBy(week, (day) => day.restingHeartRate));
  });

  test('a week without a swim is zero only with them, and a rate is over every day', () => {
    const swims = truth.eachDay(truth.one, truth.swims);
    const { points } = truth.totalsBy('week', swims, ever);
    expect(points.some(({ value }) => value === 0)).toBe(isOn);
    expect(truth.per('week', swims, ever).value).toBeCloseTo(truth.swims(ever).length / 100);
  });
});
