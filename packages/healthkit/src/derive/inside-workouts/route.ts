// Turns recorded points into a route with the distance covered at each.
import { sum } from 'es-toolkit';
import { MINUTE } from '../../catalog/seconds.ts';
import type { RecordedWorkout } from '../../formats/recorded.ts';
import type { RoutePoint } from '../../formats/workout-details.ts';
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
  points: RoutePoint[];
  /** From the start to each point. Undefined where neither places nor speeds can be trusted. */
  metres: number[] | undefined;
  /** What the measured lengths were multiplied by, to fit the workout's own distance. */
  scale: number;
  state: 'whole' | 'partial' | 'damaged';
}

/** From one point to the next. */
interface Step {
  seconds: number;
  /** The part of `seconds` outside pauses. */
  active: number;
  /** NaN where nobody could have gone so far. */
  metres: number;
  /** As recorded. NaN where it is unknown or impossible. */
  speed: number;
}

type Place = Pick<RoutePoint, 'lat' | 'lon'>;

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

function stepsOf(points: RoutePoint[], pauses: Span[], topSpeed: number): Step[] {
  return points.map((to, index) => {
    const from = points[Math.max(index - 1, 0)] ?? to;
    const seconds = to.time - from.time;
    const { east, north } = offsetBetween(from, to);
    const metres = Math.sqrt(east * east + north * north);
    // Times are whole seconds, so a step of 0 s took up to one.
    const isPossible = metres <= topSpeed * Math.max(seconds, 1);
    return {
      seconds,
      active: activeSeconds(from.time, to.time, pauses),
      metres: isPossible ? metres : Number.NaN,
      speed: to.speed >= 0 && to.speed <= topSpeed ? to.speed : Number.NaN,
    };
  });
}

const isImpossible = (step: Step | undefined) => Number.isNaN(step?.metres);

/** A jump counts at the speed that was recorded for it, or not at all. */
function byPlace({ seconds, active, metres, speed }: Step): number {
  if (Number.isNaN(metres)) return (speed || 0) * active;
  return seconds > 0 ? (metres * active) / seconds : metres;
}

const bySpeed = ({ active, speed }: Step) =>
  active > LONGEST_STEP_SECONDS ? 0 : (speed || 0) * active;

/** The workout's own distance is the better figure, but a part must not be stretched to it. */
function scaledToTotal(lengths: number[], total: number, isWhole: boolean) {
  const ratio = total > 0 ? sum(lengths) / total : 1;
  const isScaled = ratio > 1 || (isWhole && ratio >= SHORTEST_SCALED_RATIO);
  const scale = isScaled ? 1 / ratio : 1;
  let covered = 0;
  const metres = lengths.map((length) => {
    covered += length * scale;
    return covered;
  });
  return { metres, scale };
}

/** `recorded` may come from several files, in any order. */
export function measureRoute(
  recorded: RoutePoint[],
  workout: RecordedWorkout,
  pauses: Span[],
): MeasuredRoute | undefined {
  const { type, start_s, end_s, distance_km } = workout;
  const { topSpeed } = limitsOf(type);
  const all = recorded
    .filter(({ time }) => time >= start_s - SLACK_SECONDS && time <= end_s + SLACK_SECONDS)
    .sort((a, b) => a.time - b.time);
  if (all.length === 0) return undefined;

  const allSteps = stepsOf(all, pauses, topSpeed);
  const impossible = allSteps.filter(isImpossible).length;
  const isScattered = impossible > MOST_IMPOSSIBLE_SHARE * all.length;
  const isStray = (index: number) =>
    isImpossible(allSteps[index]) && isImpossible(allSteps[index + 1]);
  const points = isScattered || impossible === 0 ? all : all.filter((_, index) => !isStray(index));
  const steps = points === all ? allSteps : stepsOf(points, pauses, topSpeed);

  const total = (distance_km ?? 0) * 1000;
  const isTooLong = (lengths: number[]) => total > 0 && sum(lengths) > LONGEST_RATIO * total;
  const recordedSeconds = sum(
    steps.map(({ active }) => (active > LONGEST_STEP_SECONDS ? 0 : active)),
  );
  const isWhole = recordedSeconds >= WHOLE_SHARE * activeSeconds(start_s, end_s, pauses);

  const ofPlaces = steps.map(byPlace);
  if (!isScattered && !isTooLong(ofPlaces)) {
    return {
      points,
      ...scaledToTotal(ofPlaces, total, isWhole),
      state: isWhole ? 'whole' : 'partial',
    };
  }
  const ofSpeeds = steps.map(bySpeed);
  const isUsable = sum(ofSpeeds) > 0 && !isTooLong(ofSpeeds);
  return {
    points,
    ...(isUsable ? scaledToTotal(ofSpeeds, total, isWhole) : { metres: undefined, scale: 1 }),
    state: 'damaged',
  };
}
