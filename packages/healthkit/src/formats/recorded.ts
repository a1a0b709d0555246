import { z } from 'zod';
import { type Connection, insertRows, openAppender } from '../db/duckdb.ts';
import { NumberWriter } from '../db/number-columns.ts';

const origin = {
  source_name: z.string(),
  device: z.string().nullable(),
  is_manual: z.boolean(),
};
export type Origin = z.output<z.ZodObject<typeof origin>>;

/** All the text that a run of records shares. */
export const seriesSchema = z.object({
  type: z.string(),
  unit: z.string().nullable(),
  category: z.string().nullable(),
  ...origin,
});
export type Series = z.output<typeof seriesSchema>;

const figure = z.number().nullable();
export const recordedWorkoutSchema = z.object({
  type: z.string(),
  start_s: z.number(),
  end_s: z.number(),
  duration_min: z.number(),
  distance_km: figure,
  energy_kcal: figure,
  ...origin,
  start_lat: figure,
  start_lon: figure,
  avg_heart_rate: figure,
  max_heart_rate: figure,
  elevation_m: figure,
  is_indoor: z.boolean().nullable(),
  metadata: z.string().nullable(),
});
export type RecordedWorkout = z.output<typeof recordedWorkoutSchema>;

type RingFigure =
  | `move_${'kcal' | 'goal_kcal' | 'min' | 'goal_min'}`
  | `exercise_${'min' | 'goal_min'}`
  | `stand_${'hours' | 'goal_hours'}`;
export type Rings = { date: string } & Record<RingFigure, number | null>;

export interface RecordSink {
  /** Gives the number by which records refer to the series. */
  addSeries(series: Series): number;
  /** Takes a JSON object. Numbers start at 1, as 0 means no metadata. */
  addMetadata(entries: string): number;
  addRecord(series: number, value: number, start: number, end: number, metadata: number): void;
}

export interface RowSink extends RecordSink {
  addWorkouts(workouts: RecordedWorkout[]): Promise<void>;
}

export interface RecordedWriter extends RowSink {
  connection: Connection;
  addRings(days: Rings[]): Promise<void>;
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

/** Fills the tables that hold data as it was recorded. */
export async function openRecordedWriter(connection: Connection): Promise<RecordedWriter> {
  const series = await openAppender(connection, 'stored', 'series');
  const metadata = await openAppender(connection, 'stored', 'metadata');
  const records = await NumberWriter.open(connection, 'stored', 'records');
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
    addWorkouts: (workouts) => insertRows(connection, ['stored', 'workouts'], workouts),
    addRings: (days) => insertRows(connection, ['main', 'activity_rings'], days),
    close() {
      if (!isOpen) return;
      isOpen = false;
      series.close();
      metadata.close();
      records.close();
    },
  };
}
