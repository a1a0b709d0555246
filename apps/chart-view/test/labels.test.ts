import { expect, test } from 'vitest';
import { chartConfig } from '../src/chart-config.ts';
import { dateInFull, dateTicks } from '../src/dates.ts';

test('dates read as people write them, with the year where it begins', () => {
  const ticks = dateTicks(['2024-12-30', '2024-12-31', '2025-01-01', '2025-01-02'], 'date', 8);
  expect([...ticks.values()]).toEqual([
    ['Dec 30', '2024'],
    ['Dec 31'],
    ['Jan 1', '2025'],
    ['Jan 2'],
  ]);
});

test('a month and a week are named as such', () => {
  expect(dateInFull('2025-02-01', ['2025-01-01', '2025-02-01'], 'month')).toBe('February 2025');
  expect(dateInFull('2025-02-03', ['2025-02-03'], 'week')).toBe('Week of Feb 3, 2025');
});

test('a band is in the legend and in the tooltip, as clock times for a bedtime', () => {
  const series = [{ name: 'bedtime (clock)', values: [-30], band: { low: [-90], high: [15] } }];
  const chart = { title: '', kind: 'line', x_label: 'date', x: ['2025-02-06'], series };
  const { data, options } = chartConfig(chart, 'light');
  expect(data.datasets.map(({ label }) => label)).toEqual(['bedtime', 'usual range']);
  expect(options.plugins.tooltip.callbacks.label({ datasetIndex: 0, dataIndex: 0 })).toBe(
    'bedtime: 23:30 (usually 22:30 to 00:15)',
  );
});
