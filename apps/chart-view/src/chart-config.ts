import type { Chart } from '@vitals/core/chart';
import type { ChartConfiguration } from 'chart.js';

const SERIES_COLOURS = ['#3b82f6', '#7c3aed', '#14b8a6', '#f59e0b', '#ef4444', '#64748b'];
const THEMES = {
  light: { text: '#475569', grid: '#e2e8f0' },
  dark: { text: '#cbd5e1', grid: '#334155' },
};
export type Theme = keyof typeof THEMES;

/** With more points than this, full-size dots would hide the line. */
const CROWDED_POINTS = 120;
const POINT_RADIUS = { normal: 3, crowded: 1.5 };
const X_LABEL_GAP_PX = 24;

/** One series lends the axis its name. Several lend their unit: "hr" from "deep (hr)". */
function yAxisLabel({ series }: Chart): string {
  const firstName = series[0]?.name ?? '';
  if (series.length <= 1) return firstName;
  return /\((.+)\)$/.exec(firstName)?.[1] ?? '';
}

const panelAxis = (index: number) => `y${index}`;

function datasetsOf({ kind, x, series, has_panels }: Chart) {
  const isScatter = kind === 'scatter';
  const isCrowded = !isScatter && (has_panels || x.length > CROWDED_POINTS);
  return series.map(({ name, values }, index) => ({
    label: name,
    ...(has_panels && { yAxisID: panelAxis(index) }),
    data: isScatter ? values.map((y, at) => ({ x: Number(x[at]), y })) : values,
    backgroundColor: SERIES_COLOURS[index],
    borderColor: SERIES_COLOURS[index],
    pointRadius: isCrowded ? POINT_RADIUS.crowded : POINT_RADIUS.normal,
  }));
}

/** Turns a tool's chart into the configuration that Chart.js draws. */
export function chartConfig(chart: Chart, theme: Theme): ChartConfiguration {
  const { text, grid } = THEMES[theme];
  const axis = (label: string) => ({
    stacked: chart.kind === 'stacked',
    grid: { color: grid },
    title: { display: true, text: label, color: text },
  });
  const yAxis = (label: string) => ({ ...axis(label), ticks: { color: text } });
  // Chart.js stacks axes from the bottom up, by weight.
  const panels = chart.series.map(({ name }, index) => [
    panelAxis(index),
    { ...yAxis(name), stack: 'panels', offset: true, weight: -index },
  ]);
  return {
    type: chart.kind === 'stacked' ? 'bar' : chart.kind,
    data: { labels: chart.x, datasets: datasetsOf(chart) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      color: text,
      interaction: { mode: chart.kind === 'scatter' ? 'nearest' : 'index', intersect: false },
      plugins: { legend: { display: chart.series.length > 1 } },
      scales: {
        x: {
          ...axis(chart.x_label),
          ticks: { color: text, maxRotation: 0, autoSkipPadding: X_LABEL_GAP_PX },
        },
        ...(chart.has_panels ? Object.fromEntries(panels) : { y: yAxis(yAxisLabel(chart)) }),
      },
    },
  };
}
