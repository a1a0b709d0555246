// `derived` holds what the rules make of the recorded rows, and the public tables are in `main`.
import { HELPER_TABLES } from '../catalog/joined-tables.ts';
import { createTableSql, tablesOf } from '../catalog/tables.ts';
import { ROUTES_SCHEMA } from './inside-workouts/schema.ts';

/** Raise it with any change to what the rules give, so that every cache is built again. */
export const RULES_VERSION = 5;

export const DERIVED_SCHEMA = `
CREATE SCHEMA derived;
CREATE TABLE derived.ecg_ids (id INTEGER, recorded_at TIMESTAMP, sample_rate_hz DOUBLE);
CREATE VIEW derived.ecg_voltages AS SELECT 0 AS ecg, 0 AS position, 0::DOUBLE AS microvolts LIMIT 0;
CREATE TABLE derived.usage (id INTEGER, records BIGINT, last_s BIGINT, longest_s BIGINT);
CREATE TABLE derived.routes (id INTEGER, layer INTEGER, grain VARCHAR);
CREATE TABLE derived.tracks (id INTEGER, type VARCHAR, kind VARCHAR, unit VARCHAR, category VARCHAR,
  source_name VARCHAR, in_daily BOOLEAN);
${ROUTES_SCHEMA}
CREATE TABLE derived.readings (track INTEGER, value DOUBLE, local_start_s BIGINT,
  local_end_s BIGINT);
${HELPER_TABLES.map(createTableSql).join('\n')}
${tablesOf('derived').map(createTableSql).join('\n')}
`;

const timestamp = (seconds: string) => `make_timestamp(${seconds} * 1000000)`;

/** The rows of `samples`, from the recorded tables of a database. */
export const sampleRows = (database: string): string => `
SELECT s.type, nullif(r.value, 'NaN'::DOUBLE) AS value, s.category AS value_category, s.unit,
  ${timestamp('r.start_s')} AS start_utc, ${timestamp('r.end_s')} AS end_utc,
  s.source_name, s.device, m.entries::JSON AS metadata
FROM ${database}.stored.records r
JOIN ${database}.stored.series s ON s.id = r.series
LEFT JOIN ${database}.stored.metadata m ON m.id = r.metadata`;

/** The rows of `ecg_samples`, from the derived tables of a database. */
export const ecgSampleRows = (database: string): string => `
SELECT recorded_at, round(position / sample_rate_hz, 4) AS time_s, microvolts
FROM ${database}.derived.ecg_voltages JOIN ${database}.derived.ecg_ids ON id = ecg`;

/** The rows of `health` that are not workouts, from the derived tables of a database. */
export const readingRows = (database: string): string => `
SELECT t.type, nullif(r.value, 'NaN'::DOUBLE) AS value, t.category AS value_category, t.unit,
  ${timestamp('r.local_start_s')} AS start_date, ${timestamp('r.local_end_s')} AS end_date,
  NULL::DOUBLE AS duration_min, NULL::DOUBLE AS distance_km, NULL::DOUBLE AS energy_kcal,
  t.source_name, NULL::DOUBLE AS start_lat, NULL::DOUBLE AS start_lon
FROM ${database}.derived.readings r JOIN ${database}.derived.tracks t ON t.id = r.track`;

export const WORKOUT_ROWS = `
SELECT type, NULL, NULL, NULL, start_date, end_date, duration_min, distance_km, energy_kcal,
  source_name, start_lat, start_lon
FROM workouts`;
