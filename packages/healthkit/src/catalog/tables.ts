// `stored` keeps what was imported, `derived` what the rules make of it, and `main` is public.
// Large tables hold numbers only: instants are seconds since 1970, and a missing value is NaN.

const timestamp = (seconds: string) => `make_timestamp(${seconds} * 1000000)`;

/** `database` is the prefix of an attached database, such as `base.`, or empty. */
export const sampleRows = (database: string): string => `
SELECT s.type, nullif(r.value, 'NaN'::DOUBLE) AS value, s.category AS value_category, s.unit,
  ${timestamp('r.start_s')} AS start_utc, ${timestamp('r.end_s')} AS end_utc,
  s.source_name, s.device, m.entries::JSON AS metadata
FROM ${database}stored.records r
JOIN ${database}stored.series s ON s.id = r.series
LEFT JOIN ${database}stored.metadata m ON m.id = r.metadata`;

const WORKOUT_ROWS = `
UNION ALL SELECT type, NULL, NULL, NULL, start_date, end_date, duration_min, distance_km,
  energy_kcal, source_name, start_lat, start_lon
FROM workouts`;

export const healthRows = (database: string, withWorkouts: boolean): string => `
SELECT t.type, nullif(r.value, 'NaN'::DOUBLE) AS value, t.category AS value_category, t.unit,
  ${timestamp('r.local_start_s')} AS start_date, ${timestamp('r.local_end_s')} AS end_date,
  NULL::DOUBLE AS duration_min, NULL::DOUBLE AS distance_km, NULL::DOUBLE AS energy_kcal,
  t.source_name, NULL::DOUBLE AS start_lat, NULL::DOUBLE AS start_lon
FROM ${database}derived.readings r JOIN ${database}derived.tracks t ON t.id = r.track${withWorkouts ? WORKOUT_ROWS : ''}`;

export const SCHEMA = `
CREATE SCHEMA stored;
CREATE TABLE stored.series (id INTEGER, type VARCHAR, unit VARCHAR, category VARCHAR,
  source_name VARCHAR, device VARCHAR, is_manual BOOLEAN);
CREATE TABLE stored.metadata (id INTEGER, entries VARCHAR);
CREATE TABLE stored.records (series INTEGER, value DOUBLE, start_s BIGINT, end_s BIGINT,
  metadata INTEGER);
CREATE TABLE stored.workouts (type VARCHAR, start_s BIGINT, end_s BIGINT, duration_min DOUBLE,
  distance_km DOUBLE, energy_kcal DOUBLE, source_name VARCHAR, device VARCHAR, is_manual BOOLEAN,
  start_lat DOUBLE, start_lon DOUBLE, avg_heart_rate DOUBLE, max_heart_rate DOUBLE,
  elevation_m DOUBLE, is_indoor BOOLEAN, metadata VARCHAR);

CREATE TABLE stored.nights (dated_s BIGINT, start_s BIGINT, end_s BIGINT, asleep_min DOUBLE,
  in_bed_min DOUBLE, core_min DOUBLE, deep_min DOUBLE, rem_min DOUBLE, awake_min DOUBLE,
  source_name VARCHAR);

CREATE SCHEMA derived;
CREATE TABLE derived.tracks (id INTEGER, type VARCHAR, kind VARCHAR, unit VARCHAR, category VARCHAR,
  source_name VARCHAR, in_daily BOOLEAN);
CREATE TABLE derived.readings (track INTEGER, value DOUBLE, local_start_s BIGINT,
  local_end_s BIGINT);

CREATE TABLE daily (date DATE, type VARCHAR, value DOUBLE, unit VARCHAR, min DOUBLE, max DOUBLE,
  samples INTEGER);
CREATE TABLE sleep (date DATE, is_nap BOOLEAN, start_date TIMESTAMP, end_date TIMESTAMP,
  asleep_min DOUBLE, in_bed_min DOUBLE, core_min DOUBLE, deep_min DOUBLE, rem_min DOUBLE,
  awake_min DOUBLE, source_name VARCHAR);
CREATE TABLE workouts (date DATE, type VARCHAR, start_date TIMESTAMP, end_date TIMESTAMP,
  duration_min DOUBLE, distance_km DOUBLE, energy_kcal DOUBLE, source_name VARCHAR,
  start_lat DOUBLE, start_lon DOUBLE, avg_heart_rate DOUBLE, max_heart_rate DOUBLE,
  elevation_m DOUBLE, is_indoor BOOLEAN);
CREATE TABLE activity_rings (date DATE, move_kcal DOUBLE, move_goal_kcal DOUBLE, move_min DOUBLE,
  move_goal_min DOUBLE, exercise_min DOUBLE, exercise_goal_min DOUBLE, stand_hours DOUBLE,
  stand_goal_hours DOUBLE);

CREATE VIEW samples AS ${sampleRows('')};
CREATE VIEW health AS ${healthRows('', true)};
`;
