import { posix } from 'node:path';
import { decodeText, parseNumber } from '@vitals/core';
import pLimit from 'p-limit';
import type { BundledFile } from '../bundle/bundle.ts';
import type { Tally } from '../tally.ts';
import type { WorkoutWithRoutes } from './workout-reader.ts';

async function firstPoint(route: BundledFile): Promise<[number, number] | undefined> {
  // The caller reports a route without a start; one bad route must not cost the whole export.
  const head = await route.head().then(decodeText, () => '');
  const point = /<trkpt\s[^>]*>/.exec(head)?.[0] ?? '';
  const [lat, lon] = [/\slat\s*=\s*["']([^"']*)/, /\slon\s*=\s*["']([^"']*)/].map((name) =>
    parseNumber(name.exec(point)?.[1]),
  );
  return lat !== undefined && lon !== undefined && Math.abs(lat) <= 90 && Math.abs(lon) <= 180
    ? [lat, lon]
    : undefined;
}

/** Routes are looked up by name among the export's files, never by path. */
const keyOf = (path: string) => posix.basename(path).normalize();

type StartPoints = Map<string, [number, number] | undefined>;

export async function readStartPoints(
  files: BundledFile[],
  signal: AbortSignal,
): Promise<StartPoints> {
  const routes = files.filter(({ name }) => /\.gpx$/i.test(name));
  return new Map(
    await pLimit(4).map(
      routes,
      async (file) =>
        [keyOf(file.name), signal.aborted ? undefined : await firstPoint(file)] as const,
    ),
  );
}

export function addStartPoints(
  workouts: WorkoutWithRoutes[],
  points: StartPoints,
  skipped: Tally,
): void {
  for (const { workout, routes } of workouts) {
    for (const key of routes.map(keyOf)) {
      if (workout.start_lat !== null) break;
      const point = points.get(key);
      if (point) [workout.start_lat, workout.start_lon] = point;
      else
        skipped.add(
          `Route: its GPX file ${points.has(key) ? 'has no readable point' : 'is missing'}`,
        );
    }
  }
}
