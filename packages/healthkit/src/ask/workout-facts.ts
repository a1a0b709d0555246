// Reads from the tables what the analysis of a workout needs.
import * as z from 'zod';
import { MOST_PARTS } from '../analysis/workout/analyze.ts';
import {
  detailsSchema,
  effortSchema,
  lapSchema,
  ratingSchema,
  totalsSchema,
  type Workout,
  type WorkoutFacts,
  zoneSchema,
} from '../analysis/workout/facts.ts';
import type { DistanceUnit } from '../analysis/workout/units.ts';
import { quoteText } from '../db/quote.ts';
import { heartRatesSql, ratingsSql, zonesSql } from '../query/measures/inside-sql.ts';
import type { RunSql } from '../sandbox/protocol.ts';

/** A result has at most 1,000 rows and 32,000 characters, so long series are thinned to fit. */
const MOST_SAMPLES = 900;
const MOST_PAUSES = 500;
const MOST_OUTLINE_POINTS = 120;
const MOST_SIMILAR = 20;
const SIMILAR_WITHIN = 0.2;

export async function rowsOf<Row extends z.ZodType>(runSql: RunSql, sql: string, row: Row) {
  const { columns, rows } = await runSql(sql);
  return rows.map((cells) =>
    row.parse(Object.fromEntries(columns.map((name, at) => [name, cells[at]]))),
  );
}

const startOf = ({ start_date }: Workout) => `TIMESTAMP ${quoteText(start_date)}`;
const rowOf = ({ id }: Workout) => `(FROM workouts WHERE id = ${quoteText(id)})`;
const isOf = ({ id }: Workout) => `workout_id = ${quoteText(id)}`;

const lapsSql = (workout: Workout, kind: string, most: number) => `
  SELECT start_s AS start, end_s AS "end", distance_km AS km, avg_heart_rate AS bpm, power_w, stroke, swolf
  FROM workout_laps WHERE ${isOf(workout)} AND kind = ${quoteText(kind)} ORDER BY number LIMIT ${most}`;

/** Evenly spaced points of the route, with its first and its last. */
const routeSql = (workout: Workout, columns: string, most: number) => `
  SELECT ${columns} FROM (
    SELECT *, row_number() OVER (ORDER BY time, distance_km) - 1 AS position, count(*) OVER () AS points
    FROM route_points WHERE ${isOf(workout)} AND distance_km IS NOT NULL)
  WHERE position % ceil(points / ${most}) = 0 OR position = points - 1 ORDER BY position`;

const thinnedRatesSql = (workout: Workout) => `
  SELECT min(second) AS time, round(avg(bpm), 1) AS bpm FROM ${heartRatesSql(rowOf(workout))}
  GROUP BY floor(second / ${Math.ceil(workout.elapsed_s / MOST_SAMPLES) || 1}) ORDER BY time`;

const effortsSql = (workout: Workout) => `
  SELECT workout_id, distance_km, seconds, basis, rank() OVER (PARTITION BY distance_km ORDER BY seconds) AS rank,
    count(*) OVER same AS out_of, min(seconds) OVER same AS fastest_seconds
  FROM best_efforts WHERE type = ${quoteText(workout.type)}
  WINDOW same AS (PARTITION BY distance_km) QUALIFY ${isOf(workout)} ORDER BY distance_km`;

function similarSql(workout: Workout): string {
  const column = workout.distance_km ? 'distance_km' : 'duration_min';
  const length = workout[column] ?? 0;
  return `SELECT duration_min, distance_km, avg_heart_rate FROM workouts
    WHERE type = ${quoteText(workout.type)} AND start_date < ${startOf(workout)}
      AND coalesce(is_indoor, false) = ${workout.is_indoor ?? false}
      AND abs(${column} - ${length}) <= ${length * SIMILAR_WITHIN}
    ORDER BY start_date DESC, id LIMIT ${MOST_SIMILAR}`;
}

const figure = z.number().nullable();
const trackPointSchema = z.object({ time: z.number(), km: z.number(), elevation: figure });
const placeSchema = z.object({ lat: z.number(), lon: z.number() });
const heartRateSchema = z.object({ time: z.number(), bpm: z.number() });

export async function readWorkoutFacts(
  runSql: RunSql,
  workout: Workout,
  { unit, maxHeartRate }: { unit: DistanceUnit; maxHeartRate: number | undefined },
): Promise<WorkoutFacts> {
  const read = <Row extends z.ZodType>(sql: string, row: Row) => rowsOf(runSql, sql, row);
  const lapsOf = (kind: string, most = MOST_PARTS + 1) =>
    read(lapsSql(workout, kind, most), lapSchema);
  const [details] = await read(
    `SELECT * EXCLUDE (zones, heart_rates) FROM (SELECT 1) LEFT JOIN workout_details ON ${isOf(workout)}`,
    z.unknown(),
  );
  const [rating] = await read(`FROM ${ratingsSql(rowOf(workout))}`, ratingSchema);
  const zones = `FROM ${zonesSql(rowOf(workout), maxHeartRate)} ORDER BY zone LIMIT ${MOST_PARTS}`;
  const along = `epoch(time - ${startOf(workout)}) AS time, round(distance_km, 4) AS km, round(elevation_m, 1) AS elevation`;
  return {
    workout,
    details: detailsSchema.parse(details),
    laps: {
      splits: await lapsOf(unit),
      laps: await lapsOf('lap'),
      intervals: await lapsOf('interval'),
      pauses: await lapsOf('pause', MOST_PAUSES),
    },
    track: await read(routeSql(workout, along, MOST_SAMPLES), trackPointSchema),
    places: await read(routeSql(workout, 'lat, lon', MOST_OUTLINE_POINTS), placeSchema),
    heartRates: await read(thinnedRatesSql(workout), heartRateSchema),
    efforts: await read(effortsSql(workout), effortSchema),
    rating,
    similar: await read(similarSql(workout), totalsSchema),
    zones: await read(zones, zoneSchema),
    isMaximumConfigured: maxHeartRate !== undefined,
  };
}
