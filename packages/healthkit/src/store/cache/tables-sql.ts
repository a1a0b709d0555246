// The SQL that puts the parts together, in an empty database, as the public tables.
import { join } from 'node:path';
import { HELPER_TABLES } from '../../catalog/joined-tables.ts';
import { createTableSql, type PublicTable, TABLES } from '../../catalog/tables.ts';
import { SLEEP_TYPE } from '../../catalog/types.ts';
import { attachSql, quoteText } from '../../db/quote.ts';
import { routePointRows } from '../../derive/inside-workouts/schema.ts';
import type { DayFacts } from '../../derive/joined/days.ts';
import { joinedRows } from '../../derive/joined/joined.ts';
import { dateOfDay } from '../../derive/local-time.ts';
import { ecgSampleRows, readingRows, sampleRows, WORKOUT_ROWS } from '../../derive/schema.ts';
import { WEAR_TYPE } from '../../derive/wear.ts';
import type { Cached } from './cache.ts';
import { type DeliveredPart, parquetFileOf } from './parts.ts';

export interface ExportFiles {
  recordedPath: string;
  tablesPath: string;
}

export const attachExportSql = ({ recordedPath, tablesPath }: ExportFiles): string =>
  attachSql(recordedPath, 'recorded') + attachSql(tablesPath, 'exported');

export interface Tables {
  sql: string;
  /** All that `sql`, or a query of the tables, reads. */
  files: string[];
}

interface Layout {
  /** The export's rows, where they are not simply its table of that name. */
  exported?: string;
  /** Where a part can stand in for the export's rows: the expressions for their type and day. */
  keys?: { type: string; date: string };
  /** A small table is copied into memory in this order. The others are views. */
  order?: string;
}

const BY_TYPE_AND_DATE = { type: 'type', date: 'date' };

const LAYOUTS: Record<string, Layout> = {
  health: { exported: readingRows('exported'), keys: { type: 'type', date: 'start_date' } },
  samples: { exported: sampleRows('recorded') },
  ecg_samples: { exported: ecgSampleRows('exported') },
  route_points: { exported: routePointRows('exported') },
  daily: { keys: BY_TYPE_AND_DATE, order: 'type, date' },
  workouts: { keys: BY_TYPE_AND_DATE, order: 'start_date' },
  sleep: { keys: { type: quoteText(SLEEP_TYPE), date: 'date' }, order: 'date, start_date' },
  'derived.wear': { keys: { type: quoteText(WEAR_TYPE), date: 'date' } },
};

function exportedRows(name: string, parts: Cached<DeliveredPart>[]): string {
  const { exported = `FROM exported.${name}`, keys } = LAYOUTS[name] ?? {};
  const overrides = parts.flatMap(({ value }) => value.overrides ?? []);
  if (!keys || overrides.length === 0) return exported;
  const isOverridden = overrides.map(
    ({ days: [first, last], types }) =>
      `(${keys.date} >= '${dateOfDay(first)}' AND ${keys.date} < '${dateOfDay(last + 1)}'
        AND ${keys.type} IN (${types.map(quoteText)}))`,
  );
  return `FROM (${exported}) WHERE NOT (${isOverridden.join(' OR ')})`;
}

const filesOf = (name: string, parts: Cached<DeliveredPart>[]) =>
  parts
    .filter(({ value }) => value.tables.includes(name))
    .map(({ folder }) => join(folder, parquetFileOf(name)));

function noRows({ columns }: PublicTable): string {
  const nulls = Object.entries(columns).map(([column, type]) => `NULL::${type} AS ${column}`);
  return `(SELECT ${nulls.join(', ')} LIMIT 0)`;
}

function rowsSql(table: PublicTable, hasExport: boolean, parts: Cached<DeliveredPart>[]): string {
  const { name } = table;
  const files = filesOf(name, parts);
  const selects = [hasExport ? exportedRows(name, parts) : noRows(table)];
  if (files.length > 0)
    selects.push(`FROM read_parquet([${files.map(quoteText)}], hive_partitioning = false)`);
  if (name === 'health') selects.push(WORKOUT_ROWS);
  return selects.join(' UNION ALL ');
}

function tableSql(table: PublicTable, hasExport: boolean, parts: Cached<DeliveredPart>[]): string {
  const { name } = table;
  const rows = rowsSql(table, hasExport, parts);
  const order = filesOf(name, parts).length > 0 && LAYOUTS[name]?.order;
  if (!order) return `CREATE VIEW ${name} AS ${rows};`;
  return `${createTableSql(table)} INSERT INTO ${name} FROM (${rows}) ORDER BY ${order};`;
}

export function tablesOfParts(
  exported: ExportFiles | undefined,
  parts: Cached<DeliveredPart>[],
  days: DayFacts,
): Tables {
  const attach = exported ? [attachExportSql(exported)] : [];
  // `health` reads `workouts`, so the views of the registry come last.
  const inOrder = [...HELPER_TABLES, ...TABLES].toSorted(
    (a, b) => Number(a.origin === 'view') - Number(b.origin === 'view'),
  );
  const hasExport = exported !== undefined;
  const joined = joinedRows(days);
  const tables = inOrder.map((table) => {
    const rows = joined[table.name];
    return rows ? `CREATE VIEW ${table.name} AS ${rows};` : tableSql(table, hasExport, parts);
  });
  return {
    sql: [...attach, 'CREATE SCHEMA derived;', ...tables].join('\n'),
    files: [
      ...(exported ? [exported.recordedPath, exported.tablesPath] : []),
      ...inOrder.flatMap(({ name }) => filesOf(name, parts)),
    ],
  };
}
