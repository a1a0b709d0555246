import { expect, test } from 'vitest';
import { chartFor } from '../src/tools/chart-layout.ts';

const chartOf = (...args) => chartFor(...args).chart;

test('a day without data is a gap, not a zero', () => {
  const { x, series } = chartOf('', {
    columns: ['weight_kg', 'date'],
    rows: [
      [81, '2025-03-06'],
      [80, '2025-03-04'],
    ],
  });
  expect([x, series]).toEqual([
    ['2025-03-04', '2025-03-05', '2025-03-06'],
    [{ name: 'weight (kg)', values: [80, null, 81] }],
  ]);
});

test('a total is not stacked on its stages, and a heart rate is not in hours', () => {
  const chart = (...columns) =>
    chartOf('', { columns: ['date', ...columns], rows: [['2025-03-10', 1, 2, 3]] });
  expect(chart('core_min', 'deep_min', 'asleep_min').kind).toBe('line');
  expect(chart('avg_hr', 'max_hr', 'hr_min').series.map(({ name }) => name)).toEqual([
    'avg hr',
    'max hr',
    'hr min',
  ]);
});

test('a chart of weight and steps has both', () => {
  const chart = chartOf('', {
    columns: ['date', 'weight_kg', 'steps'],
    rows: [['2025-03-10', 80, 9000]],
  });
  expect(chart.has_panels).toBe(true);
  expect(chart.series.map(({ axis }) => axis)).toEqual(['weight (kg)', 'steps']);
});

test('a stacked chart of week, muscle and sets has a series for each muscle', () => {
  const rows = [
    ['2025-03-03', 'chest', 8],
    ['2025-03-03', 'lats', 4],
    ['2025-03-10', 'chest', 6],
  ];
  expect(
    chartOf('', { columns: ['week', 'muscle', 'sets'], rows }, 'stacked').series,
  ).toMatchObject([
    { name: 'chest', values: [8, 6] },
    { name: 'lats', values: [4, null] },
  ]);
});

test('the smallest of many categories become "other", with a note', () => {
  const rows = [...'abcdefghi'].map((muscle, at) => ['2025-03-03', muscle, 9 - at]);
  const { chart, notes } = chartFor('', { columns: ['week', 'muscle', 'sets'], rows });
  expect(chart.series.at(-1)).toMatchObject({ name: 'other', values: [3] });
  expect(notes).toEqual(['In the chart, "other" is the sum of sets for h, i.']);
});

test('types, measures and columns are named as people say them', () => {
  const rows = [
    ['of WorkoutTraditionalStrengthTraining, over all the data', 1, 2],
    ['over all the data, on days without NumberOfAlcoholicBeverages', 3, 4],
  ];
  const columns = ['days_compared', 'per_week_step_count', 'mean_dietary_fat_total'];
  const { x, series } = chartOf('', { columns, rows });
  expect(x).toEqual(['traditional strength training', 'on days without alcoholic beverages']);
  expect(series.map(({ name }) => name)).toEqual(['steps per week', 'mean fat']);
});
