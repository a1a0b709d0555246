// Turns recorded points into a route with the distance covered at each.
import { range } from 'es-toolkit';
import { MINUTE } from '../../catalog/seconds.ts';
import type { RecordedWorkout } from '../../formats/recorded.ts';
import { pickPoints, type RoutePoints, slicePoints } from '../../formats/route-points.ts';
import { limitsOf } from './activities.ts';
import { activeSeconds, type Span } from './spans.ts';

const METRES_PER_DEGREE = 111_195;
const RADIANS_PER_DEGREE = Math.PI / 180;
/** A route may start a little before its workout. Points beyond that are another workout's. */
const SLACK_SECONDS = MINUTE;
/** With more impossible steps than this, the other coordinates cannot be trusted either. */
const MOST_IMPOSSIBLE_SHARE = 0.2;
/** Sound routes are within 3% of the workout's own distance. */
const LONGEST_RATIO = 1.25;
const SHORTEST_SCALED_RATIO = 0.9;
/** A longer step is a gap, in which more was covered than the straight line shows. */
const LONGEST_STEP_SECONDS = 30;
const WHOLE_SHARE = 0.98;

export interface MeasuredRoute {
  points: RoutePoints;
  /** From the start to each point. Undefined where neither places nor speeds can be trusted. */
  metres: Float64Array | undefined;
  /** What the measured lengths were multiplied by, to fit the workout's own distance. */
  scale: number;
  state: 'whole' | 'partial' | 'damaged';
}

/** What lies between each point and the one before. A length is in metres. */
interface Steps {
  /** A jump counts at the speed that was recorded for it, or not at all. */
  byPlace: Float64Array;
  bySpeed: Float64Array;
  /** The points that nobody could have reached from the one before. */
  jumps: Set<number>;
  /** Outside pauses and gaps. */
  recordedSeconds: number;
}

type Place = { lat: number; lon: number };

/** In metres. The places of one route are so near each other that the earth is flat between them. */
export function offsetBetween(from: Place, to: Place): { east: number; north: number } {
  const difference = to.lon - from.lon;
  // The short way round, where a route crosses the date line.
  const degreesEast = difference - 360 * Math.round(difference / 360);
  return {
    east: degreesEast * Math.cos(from.lat * RADIANS_PER_DEGREE) * METRES_PER_DEGREE,
    north: (to.lat - from.lat) * METRES_PER_DEGREE,
  };
}

function stepsOf(points: RoutePoints, pauses: Span[], topSpeed: number): Steps {
  const { times, lats, lons, speeds } = points;
  const placeAt = (at: number) => ({ lat: lats[at] ?? 0, lon: lons[at] ?? 0 });
  const byPlace = new Float64Array(times.length);
  const bySpeed = new Float64Array(times.length);
  const jumps = new Set<number>();
  let recordedSeconds = 0;
  for (let at = 1; at < times.length; at++) {
    const start = times[at - 1] ?? 0;
    const end = times[at] ?? 0;
    const seconds = end - start;
    const active = activeSeconds(start, end, pauses);
    const { east, north } = offsetBetween(placeAt(at - 1), placeAt(at));
    const metres = Math.sqrt(east * east + north * north);
    const recordedSpeed = speeds[at] ?? 0;
    const speed = recordedSpeed >= 0 && recordedSpeed <= topSpeed ? recordedSpeed : 0;
    // Times are whole seconds, so a step of 0 s took up to one.
    if (metres > topSpeed * Math.max(seconds, 1)) {
      jumps.add(at);
      byPlace[at] = speed * active;
    } else {
      byPlace[at] = seconds > 0 ? (metres * active) / seconds : metres;
    }
    if (active > LONGEST_STEP_SECONDS) continue;
    bySpeed[at] = speed * active;
    recordedSeconds += active;
  }
  return { byPlace, bySpeed, jumps, recordedSeconds };
}

function sumOf(lengths: Float64Array): number {
  let sum = 0;
  for (const length of lengths) sum += length;
  return sum;
}

/** The workout's own distance is the better figure, but a part must not be stretched to it. */
function scaledToTotal(lengths: Float64Array, total: number, isWhole: boolean) {
  const ratio = total > 0 ? sumOf(lengths) / total : 1;
  const isScaled = ratio > 1 || (isWhole && ratio >= SHORTEST_SCALED_RATIO);
  const scale = isScaled ? 1 / ratio : 1;
  const metres = new Float64Array(lengths.length);
  let covered = 0;
  for (let at = 0; at < lengths.length; at++) {
    covered += (lengths[at] ?? 0) * scale;
    metres[at] = covered;
  }
  return { metres, scale };
}

function isInOrder(times: Float64Array): boolean {
  for (let at = 1; at < times.length; at++) {
    if ((times[at] ?? 0) < (times[at - 1] ?? 0)) return false;
  }
  return true;
}

function inOrderOfTime(points: RoutePoints): RoutePoints {
  const { times } = points;
  if (isInOrder(times)) return points;
  const positions = range(times.length).sort((a, b) => (times[a] ?? 0) - (times[b] ?? 0));
  return pickPoints(points, positions);
}

function pointsDuring(recorded: RoutePoints, { start_s, end_s }: RecordedWorkout): RoutePoints {
  const points = inOrderOfTime(recorded);
  const first = points.times.findIndex((time) => time >= start_s - SLACK_SECONDS);
  const last = points.times.findLastIndex((time) => time <= end_s + SLACK_SECONDS);
  return slicePoints(points, first < 0 ? points.times.length : first, last + 1);
}

/** A stray point is one that is both reached and left by a jump. */
function withoutStrays(points: RoutePoints, jumps: Set<number>): RoutePoints {
  const kept = range(points.times.length).filter((at) => !(jumps.has(at) && jumps.has(at + 1)));
  return pickPoints(points, kept);
}

/** `recorded` may come from several files, in any order. */
export function measureRoute(
  recorded: RoutePoints,
  workout: RecordedWorkout,
  pauses: Span[],
): MeasuredRoute | undefined {
  const { type, start_s, end_s, distance_km } = workout;
  const { topSpeed } = limitsOf(type);
  const all = pointsDuring(recorded, workout);
  if (all.times.length === 0) return undefined;

  const allSteps = stepsOf(all, pauses, topSpeed);
  const { jumps } = allSteps;
  const isScattered = jumps.size > MOST_IMPOSSIBLE_SHARE * all.times.length;
  const points = isScattered || jumps.size === 0 ? all : withoutStrays(all, jumps);
  const steps = points === all ? allSteps : stepsOf(points, pauses, topSpeed);
  const { byPlace, bySpeed, recordedSeconds } = steps;

  const total = (distance_km ?? 0) * 1000;
  const isTooLong = (lengths: Float64Array) => total > 0 && sumOf(lengths) > LONGEST_RATIO * total;
  const isWhole = recordedSeconds >= WHOLE_SHARE * activeSeconds(start_s, end_s, pauses);

  if (!isScattered && !isTooLong(byPlace)) {
    return {
      points,
      ...scaledToTotal(byPlace, total, isWhole),
      state: isWhole ? 'whole' : 'partial',
    };
  }
  const isUsable = sumOf(bySpeed) > 0 && !isTooLong(bySpeed);
  return {
    points,
    ...(isUsable ? scaledToTotal(bySpeed, total, isWhole) : { metres: undefined, scale: 1 }),
    state: 'damaged',
  };
}
