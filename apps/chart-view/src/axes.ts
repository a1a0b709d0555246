// The scales of a chart: one along the bottom, and one for each panel.
import type { Chart } from '@vitals/core/chart';
import type { ChartOptions, Scale } from 'chart.js';
import type { THEMES } from './colours.ts';
import { areDates, dateInFull, dateTicks } from './dates.ts';
import { hasBars, type Panel } from './panels.ts';
import { type Quantity, quantityOf } from './quantities.ts';

const DATE_LABEL_WIDTH_PX = 64;
const X_LABEL_GAP_PX = 24;
/** Up to this many names all get a label, slanted if need be. */
const MOST_NAMES = 40;
const LONGEST_NAME_CHARS = 32;
const MOST_STEPS = { alone: 7, inPanel: 4 };
/** Of a panel's height: the gap above it, which holds its name. */
const GAP_SHARE = 0.28;

type Colours = (typeof THEMES)['light'];
type Scales = NonNullable<ChartOptions<'line'>['scales']>;
type Axis = NonNullable<Scales[string]>;

export interface XAxis {
  scale: Axis;
  /** Points are placed by their x as a number, and not one after the other. */
  isLinear: boolean;
  /** A tooltip's heading for the point at this index. */
  heading(index: number): string;
}

function titleOf(text: string, colours: Colours) {
  return { display: text !== '', text, color: colours.text };
}

function ticksOf(quantity: Quantity, span: number, mostSteps: number, colours: Colours) {
  return {
    color: colours.text,
    stepSize: quantity.step(span / mostSteps),
    maxTicksLimit: mostSteps + 3,
    callback: (value: string | number) => quantity.tick(Number(value)),
  };
}

function linearAxis({ x, x_label, kind }: Chart, colours: Colours): XAxis {
  const numbers = x.map(Number);
  const quantity = quantityOf(x_label);
  const span = Math.max(...numbers) - Math.min(...numbers);
  const isScatter = kind === 'scatter';
  const scale: Axis = {
    type: 'linear',
    bounds: isScatter ? 'ticks' : 'data',
    grid: { color: colours.grid, drawOnChartArea: isScatter },
    title: titleOf(quantity.title, colours),
    ticks: { ...ticksOf(quantity, span, MOST_STEPS.alone, colours), maxRotation: 0 },
  };
  const heading = (index: number) => `${quantity.words}: ${quantity.text(Number(x[index]))}`;
  return { scale, isLinear: true, heading };
}

function dateAxis(dates: string[], name: string, colours: Colours): XAxis {
  let labels = new Map<number, string[]>();
  const scale: Axis = {
    type: 'category',
    stacked: true,
    grid: { color: colours.grid, drawOnChartArea: false, offset: false },
    // Only weeks need saying, since their labels look like days.
    title: titleOf(name === 'week' ? name : '', colours),
    // Chart.js would skip ticks after they are labelled, and lose those that name the year.
    afterBuildTicks(axis: Scale) {
      const most = Math.max(Math.floor(axis.width / DATE_LABEL_WIDTH_PX), 2);
      labels = dateTicks(dates, name, most);
      axis.ticks = [...labels.keys()].map((value) => ({ value }));
    },
    ticks: {
      color: colours.text,
      maxRotation: 0,
      autoSkip: false,
      callback: (index) => labels.get(Number(index)),
    },
  };
  return {
    scale,
    isLinear: false,
    heading: (index) => dateInFull(dates[index] ?? '', dates, name),
  };
}

function shortened(name: string): string {
  return name.length > LONGEST_NAME_CHARS ? `${name.slice(0, LONGEST_NAME_CHARS - 1)}…` : name;
}

function namedAxis(labels: string[], name: string, colours: Colours): XAxis {
  const isHour = (label: string) => name === 'hour' && /^\d\d?$/.test(label);
  const heading = (index: number) => {
    const label = labels[index] ?? '';
    return isHour(label) ? `${label.padStart(2, '0')}:00` : label;
  };
  const skipping = { maxRotation: 0, autoSkipPadding: X_LABEL_GAP_PX };
  const showsAll = labels.length <= MOST_NAMES && name !== 'hour';
  const scale: Axis = {
    type: 'category',
    stacked: true,
    grid: { display: false },
    title: titleOf(quantityOf(name).title, colours),
    ticks: {
      color: colours.text,
      ...(showsAll ? { autoSkip: false } : skipping),
      callback: (index) => shortened(heading(Number(index))),
    },
  };
  return { scale, isLinear: false, heading };
}

export function xAxisOf(chart: Chart, panels: Panel[], colours: Colours): XAxis {
  const labels = chart.x.map(String);
  const areNumbers = labels.every((label) => label !== '' && Number.isFinite(Number(label)));
  const isMeasured =
    areNumbers && !panels.some(hasBars) && !['year', 'hour'].includes(chart.x_label);
  if (chart.kind === 'scatter' || isMeasured) return linearAxis(chart, colours);
  const axisOf = areDates(labels) ? dateAxis : namedAxis;
  const axis = axisOf(labels, chart.x_label, colours);
  // Without the offset, the first and last bars are cut in half.
  return { ...axis, scale: { ...axis.scale, offset: panels.some(hasBars) || labels.length === 1 } };
}

/** Every height that the axis must reach. */
function heightsIn(panel: Panel): number[] {
  const { kind, series } = panel;
  const drawn = series.flatMap(({ values, band }) => [
    ...values,
    ...(band?.low ?? []),
    ...(band?.high ?? []),
  ]);
  const stackAt = (index: number) =>
    series.reduce((total, { values }) => total + (values[index] ?? 0), 0);
  const stacks =
    kind === 'stacked' ? (series[0]?.values.map((_value, index) => stackAt(index)) ?? []) : [];
  return [...drawn, ...stacks, ...(hasBars(panel) ? [0] : [])].filter((value) => value !== null);
}

function yAxis(panel: Panel, mostSteps: number, colours: Colours): Axis {
  const heights = heightsIn(panel);
  const low = heights.length > 0 ? Math.min(...heights) : 0;
  const high = heights.length > 0 ? Math.max(...heights) : 1;
  const areWhole = heights.every(Number.isInteger);
  return {
    type: 'linear',
    position: 'left',
    stacked: panel.kind === 'stacked',
    beginAtZero: hasBars(panel),
    suggestedMin: low,
    suggestedMax: high,
    grid: { color: colours.grid },
    border: { display: false },
    ticks: {
      ...ticksOf(panel.quantity, high - low, mostSteps, colours),
      // There is no half a workout.
      precision: areWhole ? 0 : undefined,
      autoSkip: false,
    },
  };
}

export function yAxesOf(panels: Panel[], colours: Colours): Scales {
  const [only, second] = panels;
  if (only && !second) {
    const title = titleOf(only.quantity.title, colours);
    return { [only.id]: { ...yAxis(only, MOST_STEPS.alone, colours), title } };
  }
  const scales: Scales = {};
  for (const [index, panel] of panels.entries()) {
    // Chart.js stacks axes by weight, and has no gap between them but an empty axis.
    scales[`${panel.id}gap`] = {
      type: 'linear',
      position: 'left',
      stack: 'panels',
      stackWeight: GAP_SHARE,
      weight: -2 * index,
      grid: { display: false },
      border: { display: false },
      ticks: { display: false },
    };
    scales[panel.id] = {
      ...yAxis(panel, MOST_STEPS.inPanel, colours),
      stack: 'panels',
      weight: -2 * index - 1,
    };
  }
  return scales;
}
