// Reads a table in the 12 columns of `health` that another tool made. Such tables hold raw,
// overlapping samples in mixed units, so they go through the same rules as an export.
import { messageOf, plural, VitalsError } from '@vitals/core';
import { z } from 'zod';
import { QUANTITY_KINDS, typesOfKind } from '../catalog/types.ts';
import { type Connection, select } from '../db/duckdb.ts';
import { quoteName, quoteText } from '../db/quote.ts';
import type { Findings } from './findings.ts';
import { FIRST_YEAR, LAST_YEAR } from './values.ts';

const SHORT_TYPE = `regexp_replace(replace(type, 'HKWorkoutActivityType', 'Workout'),
  '^HK(\\w+TypeIdentifier|DataType)', '')`;

export interface FlatTable {
  path: string;
  /** The table's name in a DuckDB file. A Parquet file has none. */
  table?: string;
}

const REQUIRED_COLUMNS = ['type', 'value', 'unit', 'start_date', 'end_date'];

async function openFlatTable(connection: Connection, { path, table }: FlatTable) {
  const relation = table ? `given.${quoteName(table)}` : `read_parquet(${quoteText(path)})`;
  try {
    if (table) await connection.run(`ATTACH ${quoteText(path)} AS given (READ_ONLY)`);
    const described = z.object({ column_name: z.string(), column_type: z.string() });
    const rows = await select(connection, `DESCRIBE FROM ${relation}`, described);
    const columns = new Map(rows.map((row) => [row.column_name.toLowerCase(), row.column_type]));
    const missing = REQUIRED_COLUMNS.filter((name) => !columns.has(name));
    if (missing.length > 0) throw new Error(`it lacks the columns ${missing.join(', ')}`);
    return { relation, columns };
  } catch (cause) {
    const reason = messageOf(cause).split('\n')[0];
    throw new VitalsError('config', `${path} cannot be read as a health table: ${reason}.`, {
      next: 'Correct data_query.database in config.json.',
    });
  }
}

export async function readFlatTable(
  connection: Connection,
  source: FlatTable,
  zone: string,
): Promise<Findings> {
  const { relation, columns } = await openFlatTable(connection, source);
  const column = (name: string, type: string) =>
    `TRY_CAST(${columns.has(name) ? name : 'NULL'} AS ${type}) AS ${name}`;
  const instant = (name: string) => {
    const isInstant = columns.get(name)?.includes('TIME ZONE');
    const zoned = isInstant ? name : `timezone(${quoteText(zone)}, TRY_CAST(${name} AS TIMESTAMP))`;
    return `CASE WHEN year(${zoned}) BETWEEN ${FIRST_YEAR} AND ${LAST_YEAR} THEN epoch(${zoned}) END`;
  };
  const numbers = ['value', 'duration_min', 'distance_km', 'energy_kcal', 'start_lat', 'start_lon'];
  const texts = ['type', 'unit', 'value_category', 'source_name'];
  const quantities = typesOfKind(...QUANTITY_KINDS).map(quoteText);

  // DISTINCT, because such tables list the records inside a correlation twice.
  await connection.run(`
    CREATE TEMP TABLE flat AS
    SELECT *, starts_with(type, 'Workout') AND type NOT IN (${quantities}) AS is_workout,
      coalesce(type IS NOT NULL AND end_s >= start_s
        AND (isfinite(value) IS TRUE OR (value IS NULL AND type NOT IN (${quantities}))), false)
        AS is_readable,
      CASE WHEN value IS NULL OR value_category IS NOT NULL
        THEN coalesce(value_category, 'NotApplicable') END AS category
    FROM (SELECT * REPLACE (
        ${SHORT_TYPE} AS type,
        regexp_replace(value_category,
          '^HKCategoryValue(?:' || regexp_escape(${SHORT_TYPE}) || ')?(.)', '\\1') AS value_category) FROM (
      SELECT DISTINCT ${texts.map((name) => column(name, 'VARCHAR'))},
        ${numbers.map((name) => column(name, 'DOUBLE'))},
        ${instant('start_date')} AS start_s,
        CASE WHEN end_date IS NULL THEN start_s ELSE ${instant('end_date')} END AS end_s
      FROM ${relation}));

    INSERT INTO stored.series
    SELECT row_number() OVER (), *, NULL, false FROM (
      SELECT DISTINCT type, unit, category, coalesce(source_name, '')
      FROM flat WHERE is_readable AND NOT is_workout);

    -- Apple's percentages are fractions. A source with values above 1 was converted already.
    INSERT INTO stored.records
    SELECT s.id, CASE WHEN f.category IS NOT NULL THEN 'NaN'::DOUBLE
      WHEN f.unit = '%' AND EXISTS (FROM flat o WHERE o.unit = '%' AND o.value > 1
        AND o.type = f.type AND o.source_name IS NOT DISTINCT FROM f.source_name)
      THEN value / 100 ELSE value END, start_s, end_s, 0
    FROM flat f JOIN stored.series s ON s.type = f.type AND s.unit IS NOT DISTINCT FROM f.unit
      AND s.category IS NOT DISTINCT FROM f.category AND s.source_name = coalesce(f.source_name, '')
    WHERE is_readable AND NOT is_workout;

    INSERT INTO stored.workouts BY NAME
    SELECT type, start_s, end_s, coalesce(duration_min, (end_s - start_s) / 60) AS duration_min,
      nullif(distance_km, 0) AS distance_km, nullif(energy_kcal, 0) AS energy_kcal,
      coalesce(source_name, '') AS source_name, false AS is_manual, start_lat, start_lon
    FROM flat WHERE is_readable AND is_workout`);

  const [unreadable] = await select(
    connection,
    'SELECT count(*) AS rows FROM flat WHERE NOT is_readable',
    z.object({ rows: z.number() }),
  );
  await connection.run('DROP TABLE flat');
  const left = `${plural(unreadable?.rows ?? 0, 'row')} of ${source.path} had an unreadable type, value or date and is not counted.`;
  return {
    format: source.table ? 'DuckDB table' : 'Parquet file',
    skipped: [],
    warnings: unreadable?.rows ? [left] : [],
  };
}
