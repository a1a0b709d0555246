// Draws on any canvas: the page's, or the one behind a PNG.
import type { Chart as ChartData } from '@vitals/core/chart';
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartItem,
  type ChartOptions,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  ScatterController,
  Tooltip,
} from 'chart.js';
import { chartConfig, type Theme } from './chart-config.ts';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  ScatterController,
  Tooltip,
);

export { THEMES } from './colours.ts';
export { chartHeight } from './panels.ts';

export function setFontFamily(family: string): void {
  Chart.defaults.font.family = family;
}

export function plot(
  canvas: ChartItem,
  chart: ChartData,
  theme: Theme,
  options: ChartOptions = {},
) {
  const config = chartConfig(chart, theme);
  return new Chart(canvas, { ...config, options: { ...config.options, ...options } });
}
