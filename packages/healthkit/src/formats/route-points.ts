// An export has millions of points, so a route keeps each field as a column of numbers.
import { sumBy } from 'es-toolkit';

type Column = Float64Array<ArrayBuffer>;

/** The columns have one length. NaN is no value. */
export type RoutePoints = {
  /** In seconds since 1970. */
  times: Column;
  lats: Column;
  lons: Column;
  /** In metres. */
  elevations: Column;
  /** In metres a second. Apple writes -1 where it is unknown. */
  speeds: Column;
};

export const isOnEarth = (lat: number, lon: number): boolean =>
  Math.abs(lat) <= 90 && Math.abs(lon) <= 180;

export function pointsOf(columnOf: (field: keyof RoutePoints) => Column): RoutePoints {
  return {
    times: columnOf('times'),
    lats: columnOf('lats'),
    lons: columnOf('lons'),
    elevations: columnOf('elevations'),
    speeds: columnOf('speeds'),
  };
}

/** The points at those positions, in that order. */
export const pickPoints = (points: RoutePoints, positions: number[]): RoutePoints =>
  pointsOf((field) => Float64Array.from(positions, (at) => points[field][at] ?? Number.NaN));

export const slicePoints = (points: RoutePoints, start: number, end: number): RoutePoints =>
  pointsOf((field) => points[field].subarray(start, end));

export function joinPoints(parts: RoutePoints[]): RoutePoints {
  const length = sumBy(parts, ({ times }) => times.length);
  return pointsOf((field) => {
    const joined = new Float64Array(length);
    let filled = 0;
    for (const part of parts) {
      joined.set(part[field], filled);
      filled += part[field].length;
    }
    return joined;
  });
}
