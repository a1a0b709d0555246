import { expect, test } from 'vitest';
import { chartConfig } from '../src/chart-config.ts';
import { outlineShape } from '../src/outline.ts';

const STEPS = {
  title: 'Steps',
  kind: 'line',
  x_label: 'date',
  x: ['2025-03-10', '2025-03-11'],
  series: [{ name: 'steps (count)', values: [5, null] }],
};

test('one series keeps its gaps, names the axis and needs no legend', () => {
  expect(chartConfig(STEPS, 'light')).toMatchObject({
    type: 'line',
    data: { labels: STEPS.x, datasets: [{ label: 'steps', data: [5, null] }] },
    options: {
      plugins: { legend: { display: false } },
      scales: { y: { title: { text: 'steps' } } },
    },
  });
});

test('stacked series become bars in different colours, on an axis of hours', () => {
  const series = [
    { name: 'deep (hr)', values: [1, 2] },
    { name: 'rem (hr)', values: [2, 1] },
  ];
  const config = chartConfig({ ...STEPS, kind: 'stacked', series }, 'light');
  expect(config).toMatchObject({
    type: 'bar',
    options: {
      plugins: { legend: { display: true } },
      scales: { x: { stacked: true }, y: { stacked: true } },
    },
  });
  expect(config.options.scales.y.ticks.callback(7.5)).toBe('7 h 30');
  const [deep, rem] = config.data.datasets;
  expect(deep.backgroundColor).not.toBe(rem.backgroundColor);
});

test('a scatter chart pairs each value with its x as a number', () => {
  const config = chartConfig({ ...STEPS, kind: 'scatter', x: ['7.5', 8] }, 'light');
  expect(config.data.datasets[0].data).toEqual([
    { x: 7.5, y: 5 },
    { x: 8, y: null },
  ]);
});

test.each([
  ['line', 120, 3],
  ['line', 121, 1.5],
  ['scatter', 121, 3],
])('a %s chart of %d points has dots of radius %d', (kind, count, radius) => {
  const values = Array.from({ length: count }, (_, index) => index);
  const x = values.map((index) => `day ${index}`);
  const config = chartConfig({ ...STEPS, kind, x, series: [{ name: 'n', values }] }, 'light');
  expect(config.data.datasets[0].pointRadius).toBe(radius);
});

test('the theme sets the colour of the text', () => {
  expect(chartConfig(STEPS, 'dark').options.color).not.toBe(
    chartConfig(STEPS, 'light').options.color,
  );
});

test('panels give each series an axis of its own', () => {
  const series = ['pace', 'heart rate'].map((name) => ({ name, values: [1] }));
  const chart = { title: '', kind: 'line', x_label: '', x: [0], series, has_panels: true };
  const { data, options } = chartConfig(chart, 'light');
  expect(data.datasets.map(({ yAxisID }) => yAxisID)).toEqual(['y', 'y1']);
  expect(options.scales.y1.stack).toBe(options.scales.y.stack);
});

test('an outline has north at the top, and fits its box', () => {
  expect(outlineShape({ east: [0, 50], north: [0, 100] })).toEqual({
    viewBox: '-5 -105 60 110',
    points: '0,0 50,-100',
  });
});
