// The tables that hold data as it was recorded. They are a stored format: a change here needs a
// migration. The large one holds numbers only: instants are seconds since 1970, and NaN is no value.
import { createTableSql, tablesOf } from '../catalog/tables.ts';
import { RECORDED_CLINICAL_SCHEMA } from './recorded-clinical.ts';
import { WORKOUT_DETAILS_SCHEMA } from './workout-details.ts';

export const RECORDED_SCHEMA = `
CREATE SCHEMA stored;
${RECORDED_CLINICAL_SCHEMA}
CREATE TABLE stored.series (id INTEGER, type VARCHAR, unit VARCHAR, category VARCHAR,
  source_name VARCHAR, device VARCHAR, is_manual BOOLEAN);
CREATE TABLE stored.metadata (id INTEGER, entries VARCHAR);
CREATE TABLE stored.records (series INTEGER, value DOUBLE, start_s BIGINT, end_s BIGINT,
  metadata INTEGER);
CREATE TABLE stored.workouts (type VARCHAR, start_s BIGINT, end_s BIGINT, duration_min DOUBLE,
  distance_km DOUBLE, energy_kcal DOUBLE, source_name VARCHAR, device VARCHAR, is_manual BOOLEAN,
  start_lat DOUBLE, start_lon DOUBLE, avg_heart_rate DOUBLE, max_heart_rate DOUBLE,
  elevation_m DOUBLE, is_indoor BOOLEAN, metadata VARCHAR);
CREATE TABLE stored.beat_lists (start_s BIGINT, end_s BIGINT, source_name VARCHAR, bpm SMALLINT[],
  clock_ms INTEGER[]);
${WORKOUT_DETAILS_SCHEMA}
CREATE TABLE stored.nights (dated_s BIGINT, start_s BIGINT, end_s BIGINT, asleep_min DOUBLE,
  in_bed_min DOUBLE, core_min DOUBLE, deep_min DOUBLE, rem_min DOUBLE, awake_min DOUBLE,
  source_name VARCHAR);
${tablesOf('recorded').map(createTableSql).join('\n')}
`;
