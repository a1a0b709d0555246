import { z } from 'zod';
import { dateText, LocalTime, timestampText } from '../catalog/local-time.ts';
import { type Connection, type Database, insertRows, select } from '../db/duckdb.ts';
import { NumberWriter, readNumbers } from '../db/number-columns.ts';
import type { Findings } from '../formats/findings.ts';
import { type Origin, recordedWorkoutSchema, seriesSchema } from '../formats/recorded.ts';
import { ReadingSettler, type WriteReading } from './readings.ts';
import { settleSleep } from './sleep.ts';
import { sourceRanker } from './source-rank.ts';
import { planTracks, type Track, trackWarnings } from './tracks.ts';
import { withoutDuplicates } from './workouts.ts';

export interface DeriveOptions {
  zone: string;
  sourceOrder: string[];
  signal: AbortSignal;
}

/** What the rules left out or did not understand. */
export type Derived = Pick<Findings, 'skipped' | 'warnings'>;

type Ranker = (origin: Origin) => number;

async function deriveTracks(connection: Connection, rankOf: Ranker): Promise<Track[]> {
  const series = await select(
    connection,
    `FROM stored.series JOIN (
      SELECT series AS id, count(*) AS records, max(end_s) AS last_s FROM stored.records GROUP BY ALL
    ) USING (id)`,
    seriesSchema.extend({ id: z.number(), records: z.number(), last_s: z.number() }),
  );
  const { tracks, mapping } = planTracks(series, rankOf);
  await connection.run(
    'CREATE TABLE derived.mapping (series INTEGER, track INTEGER, scale DOUBLE, shift DOUBLE)',
  );
  await insertRows(connection, ['derived', 'mapping'], mapping);
  await insertRows(connection, ['derived', 'tracks'], tracks);
  return tracks;
}

/** Gives the numbers of samples that it left out. */
async function deriveReadings(
  database: Database,
  tracks: Track[],
  time: LocalTime,
  signal: AbortSignal,
) {
  const { connection } = database;
  const readings = await NumberWriter.open(connection, 'derived', 'readings');
  const write: WriteReading = (track, value, start, end) =>
    readings.put(track.id).put(value).put(time.at(start)).put(time.at(end)).endRow();
  const settler = new ReadingSettler(time, write);

  // Converted values are rounded far below any sensor's precision, so that 0.255 is 25.5 exactly.
  const inOrder = `
    SELECT track::DOUBLE, CASE WHEN scale = 1 AND shift = 0 THEN value
      ELSE round(value * scale + shift, 10) END AS converted, start_s::DOUBLE, end_s::DOUBLE
    FROM stored.records JOIN derived.mapping USING (series)
    ORDER BY track, start_s, end_s, converted`;
  for await (const [ids, values, starts, ends] of readNumbers(await database.connect(), inOrder)) {
    signal.throwIfAborted();
    ids?.forEach((id, row) => {
      const track = tracks[id];
      if (track) settler.add(track, values?.[row] ?? 0, starts?.[row] ?? 0, ends?.[row] ?? 0);
    });
  }

  const sleep = settleSleep(settler.sleepSpans, time);
  for (const { track, start, end } of sleep.pieces) write(track, Number.NaN, start, end);
  readings.close();
  await insertRows(connection, ['main', 'sleep'], sleep.rows);
  return { repeats: settler.repeats, negatives: settler.negatives };
}

/** Gives the number of duplicates that it left out. */
async function deriveWorkouts(connection: Connection, rankOf: Ranker, time: LocalTime) {
  const recorded = await select(connection, 'FROM stored.workouts', recordedWorkoutSchema);
  const rows = withoutDuplicates(recorded, rankOf).map((workout) => ({
    ...workout,
    date: dateText(time.at(workout.start_s)),
    start_date: timestampText(time.at(workout.start_s)),
    end_date: timestampText(time.at(workout.end_s)),
  }));
  await insertRows(connection, ['main', 'workouts'], rows);
  return recorded.length - rows.length;
}

/** Fills all public tables but `daily` from the stored ones, settling overlap, units and time zones. */
export async function deriveTables(database: Database, options: DeriveOptions): Promise<Derived> {
  const { connection } = database;
  const time = new LocalTime(options.zone);
  const rankOf = sourceRanker(options.sourceOrder);
  const tracks = await deriveTracks(connection, rankOf);
  // The workouts are settled while DuckDB sorts the records.
  const workouts = deriveWorkouts(await database.connect(), rankOf, time);
  const readings = deriveReadings(database, tracks, time, options.signal);
  await Promise.allSettled([workouts, readings]);
  const [duplicates, { repeats, negatives }] = await Promise.all([workouts, readings]);
  await connection.run('DROP TABLE derived.mapping');
  const skipped = [
    { reason: 'Identical sample from one source: counted once', count: repeats },
    { reason: 'Negative amount: kept in `samples`, left out of totals', count: negatives },
    { reason: 'Workout recorded twice: counted once', count: duplicates },
  ];
  return { skipped: skipped.filter(({ count }) => count > 0), warnings: trackWarnings(tracks) };
}
