// What Chart.js does not draw itself: bands, marks and the names of panels.
import type { Chart } from '@vitals/core/chart';
import { Chart as ChartJs, type Plugin } from 'chart.js';
import { faint } from './colours.ts';
import { areDates } from './dates.ts';
import type { Panel, Series } from './panels.ts';

const LINE_HEIGHT_PX = 15;
const TEXT_GAP_PX = 5;
const MARK_DASH = [4, 4];

interface Overlays {
  chart: Chart;
  panels: Panel[];
  /** What the x scale takes for the point at this index. */
  xValueAt(index: number): number;
  colourOf(series: Series): string;
  textColour: string;
}

const fontOf = (weight: string) => `${weight} 12px ${ChartJs.defaults.font.family}`;

/** The stretches in which both edges are known. */
function stretchesOf({ low, high }: NonNullable<Series['band']>) {
  const stretches: { index: number; low: number; high: number }[][] = [[]];
  for (const [index, bottom] of low.entries()) {
    const top = high[index] ?? null;
    if (bottom === null || top === null) stretches.push([]);
    else stretches.at(-1)?.push({ index, low: bottom, high: top });
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

function drawBand(
  { ctx, scales }: ChartJs,
  { id }: Panel,
  series: Series,
  overlays: Overlays,
): void {
  const { x, [id]: y } = scales;
  if (!series.band || !x || !y) return;
  const across = (index: number) => x.getPixelForValue(overlays.xValueAt(index));
  ctx.fillStyle = faint(overlays.colourOf(series));
  for (const stretch of stretchesOf(series.band)) {
    ctx.beginPath();
    for (const { index, high } of stretch) ctx.lineTo(across(index), y.getPixelForValue(high));
    for (const { index, low } of stretch.toReversed())
      ctx.lineTo(across(index), y.getPixelForValue(low));
    ctx.fill();
  }
}

/** A day that is not a label itself, as among weeks, belongs to the label before it. -1 if outside. */
function indexOfMark(x: Chart['x'], mark: string): number {
  const labels = x.map(String);
  if (labels.includes(mark) || !areDates(labels)) return labels.indexOf(mark);
  const next = labels.findIndex((label) => label > mark);
  return Math.max(next - 1, -1);
}

function drawMarks(
  { ctx, scales: { x }, chartArea }: ChartJs,
  { chart, xValueAt, textColour }: Overlays,
): void {
  if (!x) return;
  ctx.font = fontOf('normal');
  ctx.textAlign = 'left';
  ctx.textBaseline = 'top';
  ctx.fillStyle = textColour;
  ctx.strokeStyle = textColour;
  ctx.lineWidth = 1;
  ctx.setLineDash(MARK_DASH);
  const marks = (chart.marks ?? [])
    .map(({ x: at, label }) => ({ index: indexOfMark(chart.x, at), label }))
    .filter(({ index }) => index >= 0);
  const { top } = chartArea;
  for (const [row, { index, label }] of marks.entries()) {
    const across = x.getPixelForValue(xValueAt(index));
    ctx.beginPath();
    ctx.moveTo(across, top);
    ctx.lineTo(across, chartArea.bottom);
    ctx.stroke();
    const { width } = ctx.measureText(label);
    const fitsRight = across + TEXT_GAP_PX + width <= chartArea.right;
    const left = fitsRight ? across + TEXT_GAP_PX : across - TEXT_GAP_PX - width;
    // Each label has a row of its own, so that near marks stay readable.
    ctx.fillText(label, left, top + TEXT_GAP_PX + row * LINE_HEIGHT_PX);
  }
}

/** Above the panel, since a name that is turned sideways would be longer than its axis. */
function drawPanelNames(
  { ctx, scales, chartArea }: ChartJs,
  { panels, textColour }: Overlays,
): void {
  if (panels.length < 2) return;
  ctx.font = fontOf('bold');
  ctx.textAlign = 'left';
  ctx.textBaseline = 'bottom';
  ctx.fillStyle = textColour;
  for (const { id, quantity } of panels) {
    const top = scales[id]?.top ?? 0;
    ctx.fillText(quantity.title, chartArea.left, top - TEXT_GAP_PX, chartArea.width);
  }
}

export function overlaysPlugin(overlays: Overlays): Plugin {
  return {
    id: 'overlays',
    beforeDatasetsDraw(drawn) {
      drawn.ctx.save();
      for (const panel of overlays.panels) {
        for (const series of panel.series) drawBand(drawn, panel, series, overlays);
      }
      drawn.ctx.restore();
    },
    afterDatasetsDraw(drawn) {
      drawn.ctx.save();
      drawPanelNames(drawn, overlays);
      drawMarks(drawn, overlays);
      drawn.ctx.restore();
    },
  };
}
