import { type Connection, insertRows, openAppender } from '../db/duckdb.ts';
import { NumberWriter } from '../db/number-columns.ts';
import type { BeatList, Rings, RowSink, Series } from './recorded.ts';
import type { RoutePoints } from './route-points.ts';

export interface RecordedWriter extends RowSink {
  connection: Connection;
  addRings(days: Rings[]): Promise<void>;
  addBeatLists(lists: BeatList[]): Promise<void>;
  addRoute(id: number, points: RoutePoints): void;
  close(): void;
}

/** Sync identifiers make metadata unique, so the memory of what was seen must be bounded. */
const MOST_REMEMBERED = 20_000;

/** Numbers things from 1, and calls `store` for each one that it does not remember. */
function numbered<Thing>(
  keyOf: (thing: Thing) => string,
  store: (id: number, thing: Thing) => void,
) {
  const ids = new Map<string, number>();
  let last = 0;
  return (thing: Thing): number => {
    const key = keyOf(thing);
    const known = ids.get(key);
    if (known) return known;
    if (ids.size >= MOST_REMEMBERED) ids.clear();
    ids.set(key, ++last);
    store(last, thing);
    return last;
  };
}

/** The lists come as text, which DuckDB casts far faster by the column than by the cell. */
async function insertBeatLists(connection: Connection, lists: BeatList[]): Promise<void> {
  if (lists.length === 0) return;
  await connection.run(`CREATE TEMP TABLE beat_texts AS
    SELECT * REPLACE (bpm::VARCHAR AS bpm, clock_ms::VARCHAR AS clock_ms) FROM stored.beat_lists LIMIT 0`);
  await insertRows(connection, ['main', 'beat_texts'], lists);
  await connection.run('INSERT INTO stored.beat_lists FROM beat_texts; DROP TABLE beat_texts');
}

/** Fills the tables that hold data as it was recorded. */
export async function openRecordedWriter(connection: Connection): Promise<RecordedWriter> {
  const series = await openAppender(connection, 'stored', 'series');
  const metadata = await openAppender(connection, 'stored', 'metadata');
  const records = await NumberWriter.open(connection, 'stored', 'records');
  const routePoints = await NumberWriter.open(connection, 'stored', 'route_points');
  let isOpen = true;
  return {
    connection,
    addSeries: numbered<Series>(
      (row) => JSON.stringify(row),
      (id, row) => series.add({ id, ...row }),
    ),
    addMetadata: numbered<string>(String, (id, entries) => metadata.add({ id, entries })),
    addRecord(seriesId, value, start, end, metadataId) {
      records.put(seriesId).put(value).put(start).put(end).put(metadataId).endRow();
    },
    async addWorkouts(workouts) {
      await insertRows(connection, ['stored', 'workouts'], workouts);
      await insertRows(connection, ['stored', 'workout_details'], workouts);
    },
    addRoute(id, { times, lats, lons, elevations, speeds }) {
      const ids = new Float64Array(times.length).fill(id);
      routePoints.putColumns([ids, times, lats, lons, elevations, speeds]);
    },
    addRings: (days) => insertRows(connection, ['main', 'activity_rings'], days),
    addBeatLists: (lists) => insertBeatLists(connection, lists),
    close() {
      if (!isOpen) return;
      isOpen = false;
      series.close();
      metadata.close();
      records.close();
      routePoints.close();
    },
  };
}
