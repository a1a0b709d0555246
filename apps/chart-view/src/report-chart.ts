// Draws a chart once, at a fixed size: a browser does not wait for a redraw when it prints.
import type { Chart as ChartData } from '@vitals/core/chart';
import { Chart } from 'chart.js/auto';
import { chartConfig } from './chart-config.ts';

const SIZE_PX = { width: 680, height: 125, legend: 30 };
/** About 290 dots an inch on paper. */
const PIXEL_RATIO = 3;

Chart.defaults.font.size = 10;

export function chartCanvas(chart: ChartData): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.role = 'img';
  canvas.ariaLabel = `${chart.kind} chart of ${chart.series.map(({ name }) => name).join(', ')}`;
  canvas.width = SIZE_PX.width;
  canvas.height = SIZE_PX.height + (chart.series.length > 1 ? SIZE_PX.legend : 0);

  const config = chartConfig(chart, 'light');
  const options = {
    ...config.options,
    responsive: false,
    devicePixelRatio: PIXEL_RATIO,
    events: [],
    // Weight and VO2max are not measured daily, and would otherwise be loose dots.
    spanGaps: true,
    elements: { line: { borderWidth: 1 } },
  };
  // The caption already says what the bottom axis counts.
  const xTitle = options.scales?.x && 'title' in options.scales.x && options.scales.x.title;
  if (xTitle) xTitle.display = false;
  new Chart(canvas, { ...config, options });
  // Chart.js has set a size in pixels, which would overflow a phone's screen.
  canvas.removeAttribute('style');
  return canvas;
}
