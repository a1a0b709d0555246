import { posix } from 'node:path';
import type { BundledFile } from './bundle.ts';
import type { Tally } from './tally.ts';
import { parseNumber } from './values.ts';
import type { WorkoutWithRoutes } from './workout-reader.ts';
import { asUtf8 } from './xml/document.ts';
import { XmlTokenizer } from './xml/tokenizer.ts';

const HEAD_BYTES = 4096;

async function firstPoint(route: BundledFile): Promise<[number, number] | undefined> {
  let point: [number, number] | undefined;
  const tokenizer = new XmlTokenizer({
    open(tag) {
      if (point || tag.name !== 'trkpt') return;
      const [lat, lon] = [parseNumber(tag.raw('lat')), parseNumber(tag.raw('lon'))];
      if (Math.abs(lat) <= 90 && Math.abs(lon) <= 180) point = [lat, lon];
    },
    close() {},
  });
  try {
    for await (const chunk of asUtf8(route.read(HEAD_BYTES))) {
      tokenizer.write(chunk);
      if (point) break;
    }
  } catch {
    // The caller reports a route without a start; one bad route must not cost the whole export.
  }
  return point;
}

/** Fills in where workouts started. Routes are looked up by name among `files`, never by path. */
export async function addStartPoints(
  workouts: WorkoutWithRoutes[],
  files: BundledFile[],
  skipped: Tally,
): Promise<void> {
  const keyOf = (path: string) => posix.basename(path).normalize();
  const byName = new Map(files.map((file) => [keyOf(file.name), file]));
  for (const { workout, routes } of workouts) {
    for (const path of routes) {
      if (workout.start_lat !== null) break;
      const file = byName.get(keyOf(path));
      const point = file && (await firstPoint(file));
      if (point) [workout.start_lat, workout.start_lon] = point;
      else skipped.add(`Route: its GPX file ${file ? 'has no readable point' : 'is missing'}`);
    }
  }
}
