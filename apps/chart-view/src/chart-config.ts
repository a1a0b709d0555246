import type { Chart, ChartTheme } from '@vitals/core/chart';
import type { ChartConfiguration, ChartDataset, ScriptableLineSegmentContext } from 'chart.js';
import { xAxisOf, yAxesOf } from './axes.ts';
import { colourOf, faint, THEMES } from './colours.ts';
import { overlaysPlugin } from './overlays.ts';
import { hasBars, type Panel, panelsOf, type Series } from './panels.ts';
import { wordsAndUnit } from './quantities.ts';

export type Theme = ChartTheme;

/** With more points than this, full-size dots would hide the line. */
const CROWDED_POINTS = 120;
const POINT_RADIUS = { normal: 3, crowded: 1.5 };
const LINE_WIDTH = { normal: 2, crowded: 1.25 };
const WIDEST_BAR_PX = 72;
const GAP_DASH = [2, 3];
const LEGEND_BOX_PX = 12;
const BAND_NAME = 'usual range';

/** A series in its panel, in the order of Chart.js's datasets. */
interface Drawn {
  series: Series;
  panel: Panel;
  colour: string;
}

/** The axis has the unit. A category's name keeps its brackets: "Squat (Barbell)". */
function nameOf({ series: { name, axis } }: Drawn): string {
  const { words, unit } = wordsAndUnit(name);
  return axis === undefined || wordsAndUnit(axis).unit === unit ? words : name;
}

function barStyle({ series, panel }: Drawn) {
  // Bars that share a stack share a place, also from panel to panel.
  const place = panel.kind === 'stacked' ? 0 : panel.series.indexOf(series);
  return { type: 'bar' as const, stack: String(place), maxBarThickness: WIDEST_BAR_PX };
}

function lineStyle({ panel }: Drawn, chart: Chart, isLinear: boolean) {
  if (panel.kind === 'scatter') return { pointRadius: POINT_RADIUS.normal };
  const density = chart.has_panels || chart.x.length > CROWDED_POINTS ? 'crowded' : 'normal';
  const isGap = ({ p0, p1 }: ScriptableLineSegmentContext) => p0.skip || p1.skip;
  const isTrace = isLinear && chart.x.length > CROWDED_POINTS;
  return {
    type: 'line' as const,
    pointRadius: isTrace ? 0 : POINT_RADIUS[density],
    borderWidth: LINE_WIDTH[density],
    borderJoinStyle: 'round' as const,
    // A dotted line leads the eye between weigh-ins, and still shows that nothing was measured.
    spanGaps: true,
    segment: {
      borderDash: (segment: ScriptableLineSegmentContext) =>
        isGap(segment) ? GAP_DASH : undefined,
    },
  };
}

function datasetOf(drawn: Drawn, chart: Chart, isLinear: boolean): ChartDataset {
  const { series, panel, colour } = drawn;
  const points = series.values.map((y, at) => ({ x: Number(chart.x[at]), y }));
  return {
    label: nameOf(drawn),
    yAxisID: panel.id,
    data: isLinear ? points : series.values,
    backgroundColor: colour,
    borderColor: colour,
    ...(hasBars(panel) ? barStyle(drawn) : lineStyle(drawn, chart, isLinear)),
  };
}

/** It has no points, and only gives the band its place in the legend. */
function bandKey({ colour }: Drawn): ChartDataset {
  return {
    type: 'line',
    label: BAND_NAME,
    data: [],
    backgroundColor: faint(colour),
    borderWidth: 0,
  };
}

function tooltipLine(drawn: Drawn | undefined, index: number): string {
  const value = drawn?.series.values[index] ?? null;
  if (!drawn || value === null) return '';
  const { tick, text } = drawn.panel.quantity;
  const low = drawn.series.band?.low[index] ?? null;
  const high = drawn.series.band?.high[index] ?? null;
  const line = `${nameOf(drawn)}: ${text(value)}`;
  return low === null || high === null ? line : `${line} (usually ${tick(low)} to ${tick(high)})`;
}

/** Turns a tool's chart into the configuration that Chart.js draws. */
export function chartConfig(chart: Chart, theme: Theme): ChartConfiguration {
  const colours = THEMES[theme];
  const panels = panelsOf(chart);
  const { scale, isLinear, heading } = xAxisOf(chart, panels, colours);
  const names = chart.series.map(({ name }) => name);
  const seriesColour = ({ name }: Series) => colourOf(name, names);
  const allDrawn = panels.flatMap((panel) =>
    panel.series.map((series) => ({ series, panel, colour: seriesColour(series) })),
  );
  const banded = allDrawn.find(({ series }) => series.band);
  const datasets = allDrawn.map((drawn) => datasetOf(drawn, chart, isLinear));
  if (banded) datasets.push(bandKey(banded));

  const overlays = overlaysPlugin({
    chart,
    panels,
    xValueAt: (index) => (isLinear ? Number(chart.x[index]) : index),
    colourOf: seriesColour,
    textColour: colours.text,
  });
  return {
    type: chart.kind === 'stacked' ? 'bar' : chart.kind,
    data: { labels: chart.x.map(String), datasets },
    plugins: [overlays],
    options: {
      animation: false,
      maintainAspectRatio: false,
      color: colours.text,
      interaction: { mode: chart.kind === 'scatter' ? 'nearest' : 'index', intersect: false },
      plugins: {
        legend: {
          display: datasets.length > panels.length,
          labels: {
            boxWidth: LEGEND_BOX_PX,
            // A category that is in several panels is listed once.
            filter: ({ text, datasetIndex }) =>
              datasets.findIndex(({ label }) => label === text) === datasetIndex,
          },
        },
        tooltip: {
          filter: ({ datasetIndex, dataIndex }) =>
            tooltipLine(allDrawn[datasetIndex], dataIndex) !== '',
          callbacks: {
            title: ([first]) => (first ? heading(first.dataIndex) : ''),
            label: ({ datasetIndex, dataIndex }) => tooltipLine(allDrawn[datasetIndex], dataIndex),
          },
        },
      },
      scales: { x: scale, ...yAxesOf(panels, colours) },
    },
  };
}
