import * as z from 'zod';
import { type Connection, type Database, insertRows, select } from '../db/duckdb.ts';
import { NumberWriter, readNumbers } from '../db/number-columns.ts';
import { GRAINS, type SleepSummary } from '../formats/delivery.ts';
import type { Findings } from '../formats/findings.ts';
import { seriesSchema } from '../formats/recorded.ts';
import { deriveRmssd } from './beats.ts';
import { deriveCycleMarks } from './cycle-marks.ts';
import { type DailyInput, fillDaily } from './daily.ts';
import { fillInsideWorkouts } from './inside-workouts/fill.ts';
import { exportedWorkouts, workoutId } from './inside-workouts/recorded.ts';
import { dateText, type LocalTime, timestampText } from './local-time.ts';
import type { WriteReading } from './overlap.ts';
import { NEGATIVE_AMOUNT, ReadingSettler } from './readings.ts';
import type { Rules } from './rules.ts';
import { settleSleep } from './sleep.ts';
import { planTracks, type Track, trackWarnings } from './tracks.ts';
import { WatchWear } from './wear.ts';
import { type LayeredWorkout, withoutDuplicates } from './workouts.ts';

export interface DeriveInput extends DailyInput {
  /** The database with the recorded tables. `derived.routes` marks the series of deliveries. */
  recorded: string;
  /** What deliveries hold beside their samples. */
  workouts?: LayeredWorkout[];
  summaries?: SleepSummary[];
}

/** What the rules left out or did not understand. */
export type Derived = Pick<Findings, 'skipped' | 'warnings'>;

const seriesInUseSchema = seriesSchema.extend({
  id: z.number(),
  records: z.number(),
  last_s: z.number(),
  longest_s: z.number(),
  layer: z.number(),
  grain: z.enum(GRAINS),
});

async function deriveTracks(connection: Connection, recorded: string, { rankOf }: Rules) {
  // Where only some days are derived, the export's series come with their usage over all days.
  await connection.run(`
    INSERT INTO derived.usage
    FROM (SELECT series AS id, count(*), max(end_s), max(end_s - start_s)
      FROM ${recorded}.stored.records GROUP BY ALL)
    ANTI JOIN derived.usage USING (id)`);
  const series = await select(
    connection,
    `SELECT * REPLACE (coalesce(layer, 0) AS layer, coalesce(grain, 'sample') AS grain)
    FROM ${recorded}.stored.series JOIN derived.usage USING (id) LEFT JOIN derived.routes USING (id)`,
    seriesInUseSchema,
  );
  const { tracks, mapping } = planTracks(series, rankOf);
  await connection.run(
    'CREATE TABLE derived.mapping (series INTEGER, track INTEGER, scale DOUBLE, shift DOUBLE)',
  );
  await insertRows(connection, ['derived', 'mapping'], mapping);
  await insertRows(connection, ['derived', 'tracks'], tracks);
  return tracks;
}

/** Converted values are rounded far below any sensor's precision, so that 0.255 is 25.5 exactly. */
const samplesInOrder = (recorded: string) => `
  SELECT track::DOUBLE, CASE WHEN scale = 1 AND shift = 0 THEN value
    ELSE round(value * scale + shift, 10) END AS converted, start_s::DOUBLE, end_s::DOUBLE
  FROM ${recorded}.stored.records JOIN derived.mapping USING (series)
  ORDER BY track, start_s, end_s, converted`;

/** Fills `derived.readings` and `sleep`. */
async function deriveReadings(
  database: Database,
  { recorded, summaries = [] }: DeriveInput,
  tracks: Track[],
  time: LocalTime,
  signal: AbortSignal,
) {
  const { connection } = database;
  const readings = await NumberWriter.open(connection, 'derived', 'readings');
  const wear = new WatchWear(time);
  const write: WriteReading = (track, value, start, end) => {
    readings.put(track.id).put(value).put(time.at(start)).put(time.atInZoneOf(start, end)).endRow();
    wear.note(track, start);
  };
  const settler = new ReadingSettler(time, write);

  const chunks = readNumbers(await database.connect(), samplesInOrder(recorded));
  for await (const [ids, values, starts, ends] of chunks) {
    signal.throwIfAborted();
    ids?.forEach((id, row) => {
      const track = tracks[id];
      if (track) settler.add(track, values?.[row] ?? 0, starts?.[row] ?? 0, ends?.[row] ?? 0);
    });
  }
  const settled = settler.finish();

  const sleep = settleSleep(settled.sleepSpans, summaries, time);
  for (const { track, start, end } of sleep.pieces) write(track, Number.NaN, start, end);
  readings.close();
  await insertRows(connection, ['main', 'sleep'], sleep.rows);
  await insertRows(connection, ['derived', 'wear'], wear.rows());
  return settled;
}

/** Fills `workouts`, and gives the number of duplicates that it left out. */
async function deriveWorkouts(
  database: Database,
  input: DeriveInput,
  { time, rankOf, exclude }: Rules,
  signal: AbortSignal,
) {
  const connection = await database.connect();
  const exported = await exportedWorkouts(connection, input.recorded);
  const all = [...exported.map((workout) => ({ ...workout, layer: 0 })), ...(input.workouts ?? [])];
  const identified = all.map((workout) => ({ ...workout, id: workoutId(workout) }));
  const rows = withoutDuplicates(identified, rankOf).map((workout) => ({
    ...workout,
    date: dateText(time.at(workout.start_s)),
    start_date: timestampText(time.at(workout.start_s)),
    end_date: timestampText(time.atInZoneOf(workout.start_s, workout.end_s)),
  }));
  await insertRows(connection, ['main', 'workouts'], rows);
  await fillInsideWorkouts(database, input.recorded, rows, { exclude, signal });
  return all.length - rows.length;
}

/** Fills the tables of `DERIVED_SCHEMA` from recorded rows, settling overlap, units and time. */
export async function deriveTables(
  database: Database,
  input: DeriveInput,
  rules: Rules,
  signal: AbortSignal,
): Promise<Derived> {
  const { connection } = database;
  const { time } = rules;
  const tracks = await deriveTracks(connection, input.recorded, rules);

  // The workouts are settled while DuckDB sorts the records.
  const workouts = deriveWorkouts(database, input, rules, signal);
  const readings = deriveReadings(database, input, tracks, time, signal);
  // If one fails, the other must end before the caller closes the database.
  await Promise.allSettled([workouts, readings]);
  const duplicates = await workouts;
  const { repeats, negatives, shares } = await readings;
  await connection.run('DROP TABLE derived.mapping');
  await deriveRmssd(connection, input.recorded, time);
  await deriveCycleMarks(connection, input.recorded, tracks, time);

  const sharedDays = shares.map(({ track, start }) => ({
    type: track.type,
    date: dateText(time.at(start)),
  }));
  const { unmeasuredDays } = await fillDaily(connection, input, sharedDays);
  const skipped = [
    { reason: 'Identical sample from one source: counted once', count: repeats },
    { reason: NEGATIVE_AMOUNT, count: negatives },
    { reason: 'Workout recorded twice: counted once', count: duplicates },
    {
      reason: 'Day with only a trace of a sample that spans many days: left out of `daily`',
      count: unmeasuredDays,
    },
  ];
  return { skipped: skipped.filter(({ count }) => count > 0), warnings: trackWarnings(tracks) };
}
