// The fastest stretch of each distance inside a workout, in elapsed time.
import { MINUTE } from '../../catalog/seconds.ts';
import { EFFORT_DISTANCES } from '../../catalog/workout-tables.ts';
import type { RecordedWorkout } from '../../formats/recorded.ts';
import { limitsOf } from './activities.ts';
import type { Lap } from './laps.ts';
import type { MeasuredRoute } from './route.ts';

/** A workout of which only the totals are known stands for a distance that it is this near to. */
export const LONGEST_WHOLE_RATIO = 1.1;
const AGREEING_SHARE = 0.03;
/** Sums of many steps are a little off, and a run of exactly 5 km must have its 5 km. */
const ROUNDING_METRES = 1e-6;

/** The distance covered at each time. Both rise, and are linear in between. */
interface Progress {
  times: Float64Array;
  metres: Float64Array;
}

export interface BestEffort {
  distance_km: number;
  seconds: number;
  basis: 'route' | 'splits' | 'average';
}

/** The least time of the stretches that end on a point, of those that take `least` or more. */
function fastestToAPoint({ times, metres }: Progress, length: number, least: number): number {
  const metresAt = (index: number) => metres[index] ?? Infinity;
  const timeAt = (index: number) => times[index] ?? Infinity;
  let best = Infinity;
  let before = 0;
  for (let end = 1; end < metres.length; end++) {
    const from = metresAt(end) - length + ROUNDING_METRES;
    if (from < metresAt(0)) continue;
    while (metresAt(before + 1) <= from) before++;
    const share = (from - metresAt(before)) / (metresAt(before + 1) - metresAt(before));
    const start = timeAt(before) + share * (timeAt(before + 1) - timeAt(before));
    const seconds = timeAt(end) - start;
    if (seconds >= least && seconds < best) best = seconds;
  }
  return best;
}

function backwards(values: Float64Array): Float64Array {
  const reversed = values.toReversed();
  for (let at = 0; at < reversed.length; at++) reversed[at] = -(reversed[at] ?? 0);
  return reversed;
}

function effortsAlong(
  progress: Progress | undefined,
  basis: BestEffort['basis'],
  topSpeed: number,
): BestEffort[] {
  if (!progress) return [];
  // The fastest stretch has one of its ends on a point, so both directions are tried.
  const reversed = { times: backwards(progress.times), metres: backwards(progress.metres) };
  const covered = (progress.metres.at(-1) ?? 0) + ROUNDING_METRES;
  const distances = Object.values(EFFORT_DISTANCES).filter((km) => km * 1000 <= covered);
  return distances.flatMap((km) => {
    const fastest = (along: Progress) => fastestToAPoint(along, km * 1000, (km * 1000) / topSpeed);
    const seconds = Math.min(fastest(progress), fastest(reversed));
    return seconds < Infinity ? { distance_km: km, seconds, basis } : [];
  });
}

/** A route that agrees with the workout's distance counts as it was measured, like any GPX file. */
function progressOfRoute(route: MeasuredRoute | undefined): Progress | undefined {
  if (!route?.metres) return undefined;
  const { points, metres, scale } = route;
  const agrees = Math.abs(scale - 1) <= AGREEING_SHARE;
  return {
    times: points.times,
    metres: agrees ? metres.map((covered) => covered / scale) : metres,
  };
}

function progressOfSplits(splits: Lap[]): Progress | undefined {
  if (!splits[0]) return undefined;
  const times = [splits[0].start];
  const metres = [0];
  for (const { end, distance_km } of splits) {
    times.push(end);
    metres.push((metres.at(-1) ?? 0) + (distance_km ?? 0) * 1000);
  }
  return { times: new Float64Array(times), metres: new Float64Array(metres) };
}

function effortsOfTotals(workout: RecordedWorkout, topSpeed: number): BestEffort[] {
  const total = workout.distance_km ?? 0;
  const elapsed = Math.max(workout.end_s - workout.start_s, workout.duration_min * MINUTE);
  if (total * 1000 > topSpeed * elapsed) return [];
  return Object.values(EFFORT_DISTANCES)
    .filter((km) => total >= km && total <= LONGEST_WHOLE_RATIO * km)
    .map((km) => ({ distance_km: km, seconds: (elapsed * km) / total, basis: 'average' }));
}

/** Each distance comes from the route if that has it, else from the splits, else from the totals. */
export function bestEfforts(
  workout: RecordedWorkout,
  route: MeasuredRoute | undefined,
  laps: Lap[],
): BestEffort[] {
  const { topEffortSpeed } = limitsOf(workout.type);
  if (!topEffortSpeed) return [];
  const splits = laps.filter(({ kind }) => kind === 'km');
  const candidates = [
    ...effortsAlong(progressOfRoute(route), 'route', topEffortSpeed),
    ...effortsAlong(progressOfSplits(splits), 'splits', topEffortSpeed),
    ...effortsOfTotals(workout, topEffortSpeed),
  ];
  const covered = Object.values(EFFORT_DISTANCES).filter((km) => km <= (workout.distance_km ?? km));
  return covered.flatMap((km) => candidates.find(({ distance_km }) => distance_km === km) ?? []);
}
