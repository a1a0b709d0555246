import { posix } from 'node:path';
import { decodeText } from '@vitals/core';
import pLimit from 'p-limit';
import type { BundledFile } from './bundle.ts';
import type { Tally } from './tally.ts';
import { parseNumber } from './values.ts';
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

/** Fills in where workouts started. Routes are looked up by name among `files`, never by path. */
export async function addStartPoints(
  workouts: WorkoutWithRoutes[],
  files: BundledFile[],
  skipped: Tally,
): Promise<void> {
  const keyOf = (path: string) => posix.basename(path).normalize();
  const byName = new Map(files.map((file) => [keyOf(file.name), file]));
  await pLimit(16).map(workouts, async ({ workout, routes }) => {
    for (const path of routes) {
      if (workout.start_lat !== null) break;
      const file = byName.get(keyOf(path));
      const point = file && (await firstPoint(file));
      if (point) [workout.start_lat, workout.start_lon] = point;
      else skipped.add(`Route: its GPX file ${file ? 'has no readable point' : 'is missing'}`);
    }
  });
}
