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

test('a column in another unit is left out, with a note', () => {
  const table = { columns: ['date', 'distance_km', 'energy_kcal'], rows: [['2025-03-10', 5, 300]] };
  expect(chartFor('', table)).toMatchObject({
    chart: { series: [{ name: 'distance (km)' }] },
    notes: [expect.stringContaining('energy_kcal')],
  });
});
