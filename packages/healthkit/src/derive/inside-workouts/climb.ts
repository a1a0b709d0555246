/** In metres, above or below the sea. */
const HIGHEST_ELEVATION = 20_000;
/** GPS heights wander by about this much, in metres, on level ground. */
const SMALLEST_CLIMB = 2;

export const isElevation = (metres: number): boolean => Math.abs(metres) < HIGHEST_ELEVATION;

/** The sum of a route's rises, in metres. Undefined where it has no heights. */
export function climbOf(elevations: Float64Array): number | undefined {
  let level = elevations.find(isElevation) ?? 0;
  let heights = 0;
  let climb = 0;
  for (const height of elevations) {
    if (!isElevation(height)) continue;
    heights++;
    if (Math.abs(height - level) < SMALLEST_CLIMB) continue;
    climb += Math.max(height - level, 0);
    level = height;
  }
  return heights < 2 ? undefined : climb;
}
