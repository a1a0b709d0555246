// Pairs workouts with their recorded routes, in one pass over millions of points.
import { maxBy, minBy, sortBy } from 'es-toolkit';
import * as z from 'zod';
import type { Connection } from '../../db/duckdb.ts';
import { readNumbers } from '../../db/number-columns.ts';
import { type RoutePoints, slicePoints } from '../../formats/route-points.ts';
import type { Inside } from './recorded.ts';

const routeIdsSchema = z.array(z.int());

const routeIdsOf = ({ routes }: Inside): number[] =>
  routes ? routeIdsSchema.parse(JSON.parse(routes)) : [];

/** Routes are stored whole and in the order of their ids, and so their pieces come. */
async function* readPieces(connection: Connection, recorded: string, ids: number[]) {
  if (ids.length === 0) return;
  const sql = `SELECT COLUMNS(*)::DOUBLE FROM ${recorded}.stored.route_points
    WHERE route BETWEEN ${minBy(ids, Number)} AND ${maxBy(ids, Number)}`;
  for await (const columns of readNumbers(connection, sql)) {
    const [routes, times, lats, lons, elevations, speeds] = columns;
    if (!(routes && times && lats && lons && elevations && speeds)) continue;
    const points = { times, lats, lons, elevations, speeds };
    let start = 0;
    while (start < routes.length) {
      const id = routes[start] ?? 0;
      const end = routes.lastIndexOf(id) + 1;
      yield { id, piece: slicePoints(points, start, end) };
      start = end;
    }
  }
}

/** Gives each workout as soon as its last route is read, and then forgets its points. */
export async function* withRoutes<Workout extends Inside>(
  connection: Connection,
  recorded: string,
  workouts: Workout[],
) {
  const listed = workouts.map((workout) => {
    const ids = routeIdsOf(workout);
    return { workout, ids, lastId: maxBy(ids, Number) ?? 0 };
  });
  const waiting = sortBy(listed, ['lastId']);
  // Two workouts may name one file.
  const lastUsers = new Map(waiting.flatMap((one) => one.ids.map((id) => [id, one.workout])));
  const routes = new Map([...lastUsers.keys()].map((id): [number, RoutePoints[]] => [id, []]));

  function* takeBefore(id: number) {
    for (let next = waiting[0]; next && next.lastId < id; next = waiting[0]) {
      waiting.shift();
      const { workout, ids } = next;
      yield { workout, pieces: ids.flatMap((one) => routes.get(one) ?? []) };
      for (const one of ids) {
        if (lastUsers.get(one) === workout) routes.delete(one);
      }
    }
  }

  for await (const { id, piece } of readPieces(connection, recorded, [...routes.keys()])) {
    yield* takeBefore(id);
    routes.get(id)?.push(piece);
  }
  yield* takeBefore(Infinity);
}
