// Groups a chart's series by the axis that they are measured on.
import type { Chart } from '@vitals/core/chart';
import { type Quantity, quantityOf, wordsAndUnit } from './quantities.ts';

const LEAST_HEIGHT_PX = 320;
const PANEL_HEIGHT_PX = 150;
/** For the legend and the x axis. */
const FRAME_HEIGHT_PX = 70;

export type Series = Chart['series'][number];

export interface Panel {
  /** The id of its scale. */
  id: string;
  quantity: Quantity;
  kind: Chart['kind'];
  series: Series[];
}

/** One series lends the axis its name. Several lend their unit: "hr" from "deep (hr)". */
function axisNameOf({ axis, name }: Series, chart: Chart): string {
  if (axis !== undefined) return axis;
  if (chart.has_panels || chart.series.length === 1) return name;
  const { unit } = wordsAndUnit(chart.series[0]?.name ?? '');
  return unit && `(${unit})`;
}

/** From top to bottom. */
export function panelsOf(chart: Chart): Panel[] {
  const names = new Set(chart.series.map((series) => axisNameOf(series, chart)));
  return [...names].map((name, index) => {
    const series = chart.series.filter((one) => axisNameOf(one, chart) === name);
    const id = index === 0 ? 'y' : `y${index}`;
    return { id, quantity: quantityOf(name), kind: series[0]?.kind ?? chart.kind, series };
  });
}

export const hasBars = ({ kind }: Panel): boolean => kind === 'bar' || kind === 'stacked';

export function chartHeight(chart: Chart): number {
  return Math.max(LEAST_HEIGHT_PX, panelsOf(chart).length * PANEL_HEIGHT_PX + FRAME_HEIGHT_PX);
}
