// Routes have millions of points, so they are kept as numbers, and `route_points` is a view.

export const ROUTES_SCHEMA = `
CREATE TABLE derived.routed_workouts (number INTEGER, workout_id VARCHAR);
CREATE TABLE derived.points (number INTEGER, local_s BIGINT, lat_e7 INTEGER, lon_e7 INTEGER,
  elevation_cm INTEGER, distance_cm BIGINT);`;

/** Whole numbers are stored several times as fast as fractions. This is about a centimetre. */
export const PARTS_OF_A_DEGREE = 1e7;
/** Stands for NULL, which a column of numbers cannot be given. */
export const UNKNOWN = -1e9;

/** The rows of `route_points`, from the derived tables of a database. */
export const routePointRows = (database: string): string => `
SELECT workout_id, make_timestamp(local_s * 1000000) AS time,
  lat_e7 / ${PARTS_OF_A_DEGREE} AS lat, lon_e7 / ${PARTS_OF_A_DEGREE} AS lon,
  nullif(elevation_cm, ${UNKNOWN}) / 100 AS elevation_m,
  nullif(distance_cm, ${UNKNOWN}) / 100000 AS distance_km
FROM ${database}.derived.points JOIN ${database}.derived.routed_workouts USING (number)`;

/** By table, the rows that deliveries add. What the export has of a workout is never replaced. */
export function deliveredWorkoutRows(inDays: string, hasExport: boolean): Record<string, string> {
  const added = (rows: string, exportedTable: string) => `FROM (${rows})
    WHERE workout_id IN (SELECT id FROM workouts WHERE ${inDays})
    ${hasExport ? `AND workout_id NOT IN (SELECT workout_id FROM exported.${exportedTable})` : ''}`;
  return {
    route_points: added(routePointRows('memory'), 'derived.routed_workouts'),
    best_efforts: added('FROM best_efforts', 'best_efforts'),
    workout_laps: added('FROM workout_laps', 'workout_laps'),
    workout_details: added('FROM workout_details', 'workout_details'),
  };
}
