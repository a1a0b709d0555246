import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  ScatterController,
  Tooltip,
} from 'chart.js';
import { chartConfig } from './chart-config.ts';
import { outlineShape } from './outline.ts';
import type { View } from './protocol.ts';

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

function drawOutline({ chart }: Pick<View, 'chart'>): void {
  document.body.classList.toggle('panels', chart?.has_panels === true);
  document.body.classList.toggle('outline', chart?.outline !== undefined);
  if (!chart?.outline) return;
  const { viewBox, points } = outlineShape(chart.outline);
  document.querySelector('svg')?.setAttribute('viewBox', viewBox);
  document.querySelector('polyline')?.setAttribute('points', points);
}

export function draw({ chart, theme }: View): void {
  const heading = document.querySelector('h1');
  const canvas = document.querySelector('canvas');
  if (!heading || !canvas) return;

  document.documentElement.style.colorScheme = theme;
  Chart.getChart(canvas)?.destroy();
  drawOutline({ chart });
  if (!chart) {
    heading.textContent = 'There is nothing to draw.';
    canvas.ariaLabel = null;
    return;
  }
  heading.textContent = chart.title;
  canvas.ariaLabel = `${chart.kind} chart of ${chart.series.map(({ name }) => name).join(', ')}`;
  new Chart(canvas, chartConfig(chart, theme));
}
