import type { Chart } from '@vitals/core/chart';

/** Of the longer side, so that the line is not cut at the edge. */
const MARGIN_SHARE = 0.05;

/** A route as the attributes of an SVG and its polyline: to scale, with north at the top. */
export function outlineShape({ east, north }: NonNullable<Chart['outline']>) {
  const down = north.map((metres) => 0 - metres);
  const left = Math.min(...east);
  const top = Math.min(...down);
  const width = Math.max(...east) - left;
  const height = Math.max(...down) - top;
  const margin = Math.max(width, height, 1) * MARGIN_SHARE;
  return {
    viewBox: [left - margin, top - margin, width + 2 * margin, height + 2 * margin].join(' '),
    points: east.map((x, at) => `${x},${down[at]}`).join(' '),
  };
}
