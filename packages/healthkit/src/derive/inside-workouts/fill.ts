// Fills the tables of what happened inside each workout.
import { chunk, groupBy, meanBy, round } from 'es-toolkit';
import type { Exclusion } from '../../catalog/exclusions.ts';
import { MINUTE } from '../../catalog/seconds.ts';
import { type Cell, type Database, insertRows } from '../../db/duckdb.ts';
import { NumberWriter } from '../../db/number-columns.ts';
import { type GivenDetails, readGivenDetails } from '../../formats/auto-export/workout-details.ts';
import type { RecordedWorkout } from '../../formats/recorded.ts';
import { joinPoints, type RoutePoints } from '../../formats/route-points.ts';
import { type WorkoutDetails, workoutDetailsSchema } from '../../formats/workout-details.ts';
import { bestEfforts } from './best-efforts.ts';
import { climbOf, isElevation } from './climb.ts';
import { figuresOf } from './figures.ts';
import { allLapsOf, type Lap } from './laps.ts';
import type { Inside } from './recorded.ts';
import { type MeasuredRoute, measureRoute } from './route.ts';
import { PARTS_OF_A_DEGREE, UNKNOWN } from './schema.ts';
import { activeSeconds, pausesOf, type Span } from './spans.ts';
import { withRoutes } from './with-routes.ts';

/** A row of `workouts`, with what was recorded inside it. */
type Workout = RecordedWorkout & Inside & { id: string; date: string; start_date: string };
type Row = Record<string, Cell | undefined>;

const MOST_HEART_RATES = 900;
const NO_DETAILS: WorkoutDetails = { statistics: [], events: [], zones: [] };

function lapRows({ id, start_s }: Workout, laps: Lap[], pauses: Span[]): Row[] {
  return Object.values(groupBy(laps, ({ kind }) => kind)).flatMap((ofKind) =>
    ofKind.map(({ start, end, ...lap }, index) => ({
      ...lap,
      workout_id: id,
      number: index + 1,
      start_s: start - start_s,
      end_s: round(end - start_s, 1),
      seconds: round(activeSeconds(start, end, lap.kind === 'pause' ? [] : pauses), 1),
    })),
  );
}

/** As pairs of seconds from the start and beats a minute. The app at times sends those after the end. */
function heartRatesJson({ start_s, end_s }: Workout, given: GivenDetails | undefined) {
  const during = (given?.heartRates ?? [])
    .filter(({ time }) => time > start_s - MINUTE && time < end_s)
    .sort((a, b) => a.time - b.time);
  if (during.length === 0) return undefined;
  const pairs = chunk(during, Math.ceil(during.length / MOST_HEART_RATES)).map((rates) => [
    Math.max((rates[0]?.time ?? 0) - start_s, 0),
    round(
      meanBy(rates, ({ bpm }) => bpm),
      1,
    ),
  ]);
  return JSON.stringify(pairs);
}

const hasFigures = ({ workout_id: _id, ...figures }: Row) =>
  Object.values(figures).some((figure) => figure !== undefined);

function insideOf(workout: Workout, exportedPoints: RoutePoints[]) {
  const { id: workout_id, date, type } = workout;
  const { statistics, events, zones } = workout.details
    ? workoutDetailsSchema.parse(JSON.parse(workout.details))
    : NO_DETAILS;
  const given = workout.given ? readGivenDetails(workout.given) : undefined;
  const pauses = pausesOf(events, workout.end_s);
  const points = exportedPoints.length > 0 ? joinPoints(exportedPoints) : given?.points;
  const route = points && measureRoute(points, workout, pauses);
  const laps = allLapsOf(workout, events, pauses);
  return {
    route,
    laps: lapRows(workout, laps, pauses),
    efforts: bestEfforts(workout, route, laps).map(
      (effort): Row => ({ ...effort, workout_id, date, type, seconds: round(effort.seconds, 1) }),
    ),
    details: {
      workout_id,
      ...figuresOf(workout, statistics, given),
      route: route?.state,
      zones: zones.length > 0 ? JSON.stringify(zones) : undefined,
      heart_rates: heartRatesJson(workout, given),
      route_climb_m: route && climbOf(route.points.elevations),
    },
  };
}

/** A route keeps the clock of its start, so that its times rise even while the clocks change. */
function writePoints(
  writer: NumberWriter,
  number: number,
  workout: Workout,
  { points, metres }: MeasuredRoute,
) {
  const offset = Date.parse(`${workout.start_date}Z`) / 1000 - workout.start_s;
  const { times, lats, lons, elevations } = points;
  for (let at = 0; at < times.length; at++) {
    const elevation = elevations[at] ?? 0;
    writer.put(number).put((times[at] ?? 0) + offset);
    writer.put((lats[at] ?? 0) * PARTS_OF_A_DEGREE).put((lons[at] ?? 0) * PARTS_OF_A_DEGREE);
    writer.put(isElevation(elevation) ? elevation * 100 : UNKNOWN);
    writer.put(metres ? (metres[at] ?? 0) * 100 : UNKNOWN).endRow();
  }
}

export async function fillInsideWorkouts(
  database: Database,
  recorded: string,
  workouts: Workout[],
  { exclude, signal }: { exclude: readonly Exclusion[]; signal: AbortSignal },
): Promise<void> {
  const reading = await database.connect();
  const connection = await database.connect();
  const writer = await NumberWriter.open(connection, 'derived', 'points');
  const routed: { number: number; workout_id: string }[] = [];
  const insides: Omit<ReturnType<typeof insideOf>, 'route'>[] = [];
  for await (const { workout, pieces } of withRoutes(reading, recorded, workouts)) {
    signal.throwIfAborted();
    const { route, ...inside } = insideOf(workout, pieces);
    insides.push(inside);
    if (!route) continue;
    writePoints(writer, routed.length, workout, route);
    routed.push({ number: routed.length, workout_id: workout.id });
  }
  writer.close();
  await insertRows(connection, ['derived', 'routed_workouts'], routed);
  // With the routes hidden, what is left would pass for the person's records.
  const efforts = exclude.includes('routes') ? [] : insides.flatMap((inside) => inside.efforts);
  await insertRows(connection, ['main', 'best_efforts'], efforts);
  await insertRows(
    connection,
    ['main', 'workout_laps'],
    insides.flatMap(({ laps }) => laps),
  );
  await insertRows(
    connection,
    ['main', 'workout_details'],
    insides.map(({ details }) => details).filter(hasFigures),
  );
}
