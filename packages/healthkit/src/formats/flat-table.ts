// Reads a table in the 12 columns of `health` that another tool made. Such tables hold raw,
// overlapping samples in mixed units, so they go through the same rules as an export.
import { messageOf, plural, VitalsError } from '@vitals/core';
import * as z from 'zod';
import { QUANTITY_KINDS, typesOfKind } from '../catalog/types.ts';
import { type Connection, select } from '../db/duckdb.ts';
import { quoteName, quoteText } from '../db/quote.ts';
import type { Findings } from './findings.ts';
import { FIRST_YEAR, LAST_YEAR } from './values.ts';

export interface FlatTable {
  path: string;
  /** The table's name in a DuckDB file. A Parquet file has none. */
  table?: string;
}

interface OpenedTable {
  /** What follows `FROM` to read it. */
  relation: string;
  columnTypes: Map<string, string>;
}

const REQUIRED_COLUMNS = ['type', 'value', 'unit', 'start_date', 'end_date'];
const TEXT_COLUMNS = ['type', 'unit', 'value_category', 'source_name'];
const NUMBER_COLUMNS = [
  'value',
  'duration_min',
  'distance_km',
  'energy_kcal',
  'start_lat',
  'start_lon',
];

/** `HKQuantityTypeIdentifierStepCount` becomes `StepCount`. */
const SHORT_TYPE = `regexp_replace(replace(type, 'HKWorkoutActivityType', 'Workout'),
  '^HK(\\w+TypeIdentifier|DataType)', '')`;
/** `HKCategoryValueSleepAnalysisInBed` becomes `InBed`. */
const SHORT_CATEGORY = `regexp_replace(value_category,
  '^HKCategoryValue(?:' || regexp_escape(${SHORT_TYPE}) || ')?(.)', '\\1')`;

const STORE_SERIES = `
  INSERT INTO stored.series
  SELECT row_number() OVER (), *, NULL, false FROM (
    SELECT DISTINCT type, unit, category, coalesce(source_name, '')
    FROM flat WHERE is_readable AND NOT is_workout)`;

/** Apple's percentages are fractions. A source with values above 1 was converted already. */
const STORE_RECORDS = `
  INSERT INTO stored.records
  SELECT series.id,
    CASE
      WHEN flat.category IS NOT NULL THEN 'NaN'::DOUBLE
      WHEN flat.unit = '%' AND EXISTS (
        FROM flat AS other
        WHERE other.unit = '%' AND other.value > 1 AND other.type = flat.type
          AND other.source_name IS NOT DISTINCT FROM flat.source_name) THEN value / 100
      ELSE value
    END,
    start_s, end_s, 0
  FROM flat JOIN stored.series AS series
    ON series.type = flat.type
    AND series.unit IS NOT DISTINCT FROM flat.unit
    AND series.category IS NOT DISTINCT FROM flat.category
    AND series.source_name = coalesce(flat.source_name, '')
  WHERE is_readable AND NOT is_workout`;

const STORE_WORKOUTS = `
  INSERT INTO stored.workouts BY NAME
  SELECT type, start_s, end_s, start_lat, start_lon,
    coalesce(duration_min, (end_s - start_s) / 60) AS duration_min,
    nullif(distance_km, 0) AS distance_km,
    nullif(energy_kcal, 0) AS energy_kcal,
    coalesce(source_name, '') AS source_name,
    false AS is_manual
  FROM flat WHERE is_readable AND is_workout`;

const columnSchema = z.object({ column_name: z.string(), column_type: z.string() });

async function openTable(connection: Connection, source: FlatTable): Promise<OpenedTable> {
  const { path, table } = source;
  const relation = table ? `given.${quoteName(table)}` : `read_parquet(${quoteText(path)})`;
  try {
    if (table) await connection.run(`ATTACH ${quoteText(path)} AS given (READ_ONLY)`);
    const columns = await select(connection, `DESCRIBE FROM ${relation}`, columnSchema);
    const columnTypes = new Map(
      columns.map((column) => [column.column_name.toLowerCase(), column.column_type]),
    );
    const missing = REQUIRED_COLUMNS.filter((name) => !columnTypes.has(name));
    if (missing.length > 0) throw new Error(`it lacks the columns ${missing.join(', ')}`);
    return { relation, columnTypes };
  } catch (cause) {
    const reason = messageOf(cause).split('\n')[0];
    throw new VitalsError('config', `${path} cannot be read as a health table: ${reason}.`, {
      next: 'Correct data_query.database in config.json.',
    });
  }
}

/** Selects every column in its proper type. What is missing or unreadable becomes NULL. */
function typedRowsSql({ relation, columnTypes }: OpenedTable, zone: string): string {
  const cast = (name: string, type: string) =>
    `TRY_CAST(${columnTypes.has(name) ? name : 'NULL'} AS ${type}) AS ${name}`;
  const seconds = (name: string) => {
    const hasZone = columnTypes.get(name)?.includes('TIME ZONE');
    const instant = hasZone ? name : `timezone(${quoteText(zone)}, TRY_CAST(${name} AS TIMESTAMP))`;
    const isPlausible = `year(${instant}) BETWEEN ${FIRST_YEAR} AND ${LAST_YEAR}`;
    return `CASE WHEN ${isPlausible} THEN epoch(${instant}) END`;
  };
  // DISTINCT, because such tables list the records inside a correlation twice.
  return `
    SELECT DISTINCT
      ${TEXT_COLUMNS.map((name) => cast(name, 'VARCHAR')).join(', ')},
      ${NUMBER_COLUMNS.map((name) => cast(name, 'DOUBLE')).join(', ')},
      ${seconds('start_date')} AS start_s,
      CASE WHEN end_date IS NULL THEN start_s ELSE ${seconds('end_date')} END AS end_s
    FROM ${relation}`;
}

/** Makes the table `flat`, which says of each row whether it is readable, and what it is. */
function createFlatSql(table: OpenedTable, zone: string): string {
  const quantities = typesOfKind(...QUANTITY_KINDS).map(quoteText);
  const isQuantity = `type IN (${quantities.join(', ')})`;
  const hasUsableValue = `(isfinite(value) IS TRUE OR (value IS NULL AND NOT ${isQuantity}))`;
  return `
    CREATE TEMP TABLE flat AS
    WITH typed AS (${typedRowsSql(table, zone)}),
    shortened AS (
      SELECT * REPLACE (${SHORT_TYPE} AS type, ${SHORT_CATEGORY} AS value_category) FROM typed)
    SELECT *,
      starts_with(type, 'Workout') AND NOT ${isQuantity} AS is_workout,
      coalesce(type IS NOT NULL AND end_s >= start_s AND ${hasUsableValue}, false) AS is_readable,
      CASE WHEN value IS NULL OR value_category IS NOT NULL
        THEN coalesce(value_category, 'NotApplicable') END AS category
    FROM shortened`;
}

async function warnOfUnreadableRows(connection: Connection, path: string): Promise<string[]> {
  const [unreadable] = await select(
    connection,
    'SELECT count(*) AS count FROM flat WHERE NOT is_readable',
    z.object({ count: z.number() }),
  );
  if (!unreadable?.count) return [];
  const rows = plural(unreadable.count, 'row');
  return [`${rows} of ${path} had an unreadable type, value or date and is not counted.`];
}

export async function readFlatTable(
  connection: Connection,
  source: FlatTable,
  zone: string,
): Promise<Findings> {
  const table = await openTable(connection, source);
  await connection.run(createFlatSql(table, zone));
  await connection.run(STORE_SERIES);
  await connection.run(STORE_RECORDS);
  await connection.run(STORE_WORKOUTS);
  const warnings = await warnOfUnreadableRows(connection, source.path);
  await connection.run('DROP TABLE flat');
  return { format: source.table ? 'DuckDB table' : 'Parquet file', skipped: [], warnings };
}
