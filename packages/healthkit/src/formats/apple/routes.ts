// Records each workout with its details and its whole route.
import { posix } from 'node:path';
import { uniq } from 'es-toolkit';
import type { BundledFile } from '../bundle/bundle.ts';
import { FileFaults } from '../file-faults.ts';
import type { Route } from '../point-list.ts';
import type { RecordedWriter } from '../recorded-writer.ts';
import type { ParsedGpx } from './gpx.ts';
import type { Parallelism } from './parse-in-parallel.ts';
import { parseRouteFiles } from './route-files.ts';
import type { WorkoutWithRoutes } from './workout-reader.ts';

export interface RouteOptions {
  signal: AbortSignal;
  inParallel: Parallelism | undefined;
  /** Keeps every place out: the routes, and where each workout started. */
  skipsRoutes: boolean;
}

/** What is left in memory of a route whose points are stored. */
interface StoredRoute {
  /** Undefined where no point has a time, so that only the start is known. */
  id: number | undefined;
  start: Route['start'];
}

export function isRoute(file: BundledFile): boolean {
  return /\.gpx$/i.test(file.name);
}

/** Routes are looked up by name among the export's files, never by the path that the XML gives. */
function routeName(path: string): string {
  return posix.basename(path).normalize();
}

/** Two routes that end in the same minute have one name, so a workout may name a file twice. */
const namesOf = ({ routes }: WorkoutWithRoutes) => uniq(routes.map(routeName));

function faultOf(parsed: ParsedGpx | undefined): string | undefined {
  if (!parsed) return 'It is unreadable or too large.';
  if (!parsed.start) return 'It has no readable point.';
  return parsed.isWhole ? undefined : 'It is damaged, and was read up to the fault.';
}

class RouteRecorder {
  readonly faults = new FileFaults('Route');
  private readonly byName = new Map<string, StoredRoute | undefined>();
  private count = 0;

  constructor(private readonly writer: RecordedWriter) {}

  addFile(name: string, parsed: ParsedGpx | undefined): void {
    const fault = faultOf(parsed);
    if (fault) this.faults.add(name, fault);
    this.byName.set(name, parsed && this.store(parsed));
  }

  /** Stores the points that the XML itself has, and gives them with those of the files. */
  routesOf(workout: WorkoutWithRoutes): StoredRoute[] {
    const names = namesOf(workout);
    for (const name of names) {
      if (!this.byName.has(name)) this.faults.add(name, 'The file is missing.');
    }
    const inline = workout.locations && this.store(workout.locations);
    const routes = [inline, ...names.map((name) => this.byName.get(name))];
    return routes.filter((route) => route !== undefined);
  }

  private store({ start, points, dropped }: Route): StoredRoute | undefined {
    if (dropped > 0)
      this.faults.skipped.add(
        'Route point: its place is unreadable, or it is over the limit',
        dropped,
      );
    if (!start) return undefined;
    if (points.times.length === 0) return { id: undefined, start };
    const id = ++this.count;
    this.writer.addRoute(id, points);
    return { id, start };
  }
}

/** Gives the routes of each workout, in the workouts' order. */
async function recordRoutes(
  workouts: WorkoutWithRoutes[],
  files: BundledFile[],
  writer: RecordedWriter,
  { signal, inParallel }: RouteOptions,
) {
  const byName = new Map(files.filter(isRoute).map((file) => [routeName(file.name), file]));
  const wanted = uniq(workouts.flatMap(namesOf)).flatMap((name) => byName.get(name) ?? []);
  const recorder = new RouteRecorder(writer);
  for await (const { file, parsed } of parseRouteFiles(wanted, inParallel)) {
    signal.throwIfAborted();
    recorder.addFile(routeName(file.name), parsed);
  }
  const routes = workouts.map((workout) => recorder.routesOf(workout));
  return { routes, faults: recorder.faults };
}

/** Gives what was left out. A damaged route never fails the import. */
export async function recordWorkouts(
  workouts: WorkoutWithRoutes[],
  files: BundledFile[],
  writer: RecordedWriter,
  options: RouteOptions,
): Promise<FileFaults | undefined> {
  const recorded = options.skipsRoutes
    ? undefined
    : await recordRoutes(workouts, files, writer, options);
  const rows = workouts.map(({ workout, details }, index) => {
    const routes = recorded?.routes[index] ?? [];
    const start = routes[0]?.start;
    const ids = routes.flatMap(({ id }) => id ?? []);
    return {
      ...workout,
      start_lat: start?.lat ?? null,
      start_lon: start?.lon ?? null,
      details,
      routes: ids.length > 0 ? JSON.stringify(ids) : null,
    };
  });
  await writer.addWorkouts(rows);
  return recorded?.faults;
}
