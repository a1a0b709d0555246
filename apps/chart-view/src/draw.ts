import { Chart } from 'chart.js';
import { outlineShape } from './outline.ts';
import { chartHeight, plot } from './plot.ts';
import type { View } from './protocol.ts';

function drawOutline({ chart }: Pick<View, 'chart'>): void {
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
  canvas.parentElement?.style.setProperty('height', `${chartHeight(chart)}px`);
  plot(canvas, chart, theme);
}
