import type { RoutePoint } from '../../formats/workout-details.ts';

/** In metres, above or below the sea. */
const HIGHEST_ELEVATION = 20_000;
/** GPS heights wander by about this much, in metres, on level ground. */
const SMALLEST_CLIMB = 2;

export const isElevation = (metres: number): boolean => Math.abs(metres) < HIGHEST_ELEVATION;

/** The sum of a route's rises, in metres. Undefined where it has no heights. */
export function climbOf(points: RoutePoint[]): number | undefined {
  const heights = points.map(({ elevation }) => elevation).filter(isElevation);
  if (heights.length < 2) return undefined;
  let level = heights[0] ?? 0;
  let climb = 0;
  for (const height of heights) {
    if (Math.abs(height - level) < SMALLEST_CLIMB) continue;
    climb += Math.max(height - level, 0);
    level = height;
  }
  return climb;
}
