// Finds where each workout started, from the first point of its GPX file.
import { posix } from 'node:path';
import { decodeText, parseNumber } from '@vitals/core';
import pLimit from 'p-limit';
import type { BundledFile } from '../bundle/bundle.ts';
import type { RecordedWorkout } from '../recorded.ts';
import type { WorkoutWithRoutes } from './workout-reader.ts';

const FILES_AT_ONCE = 4;
const TRACK_POINT = /<trkpt\s[^>]*>/;
const LATITUDE = /\slat\s*=\s*["']([^"']*)/;
const LONGITUDE = /\slon\s*=\s*["']([^"']*)/;

interface Point {
  lat: number;
  lon: number;
}

/** By the route's file name. Undefined for a file that has no readable point. */
type StartPoints = Map<string, Point | undefined>;

export function isRoute(file: BundledFile): boolean {
  return /\.gpx$/i.test(file.name);
}

/** Routes are looked up by name among the export's files, never by the path that the XML gives. */
function routeName(path: string): string {
  return posix.basename(path).normalize();
}

async function readFirstPoint(route: BundledFile): Promise<Point | undefined> {
  // A damaged route is reported as having no point. It must not fail the whole import.
  const head = await route.head().then(decodeText, () => '');
  const tag = TRACK_POINT.exec(head)?.[0] ?? '';
  const lat = parseNumber(LATITUDE.exec(tag)?.[1]);
  const lon = parseNumber(LONGITUDE.exec(tag)?.[1]);
  const isOnEarth = Math.abs(lat) <= 90 && Math.abs(lon) <= 180;
  return isOnEarth ? { lat, lon } : undefined;
}

export async function readStartPoints(
  files: BundledFile[],
  signal: AbortSignal,
): Promise<StartPoints> {
  const entries = await pLimit(FILES_AT_ONCE).map(files.filter(isRoute), async (route) => {
    const point = signal.aborted ? undefined : await readFirstPoint(route);
    return [routeName(route.name), point] as const;
  });
  return new Map(entries);
}

/** Gives the workout the start of its first readable route, and says why earlier ones were not. */
export function withStartPoint(
  { workout, routes }: WorkoutWithRoutes,
  points: StartPoints,
): { workout: RecordedWorkout; skipped: string[] } {
  const skipped: string[] = [];
  if (workout.start_lat !== null) return { workout, skipped };
  for (const name of routes.map(routeName)) {
    const point = points.get(name);
    if (point) {
      return { workout: { ...workout, start_lat: point.lat, start_lon: point.lon }, skipped };
    }
    const fault = points.has(name) ? 'has no readable point' : 'is missing';
    skipped.push(`Route: its GPX file ${fault}`);
  }
  return { workout, skipped };
}
