// SQL can read all of a database that is attached, so a view hides nothing. What is excluded is
// hidden by working from a copy of the recorded rows that lacks it.
import * as z from 'zod';
import { type Exclusion, PLACE_COLUMNS } from '../../catalog/exclusions.ts';
import { isExcluded, TABLES, tablesOf } from '../../catalog/tables.ts';
import { select, withDatabase } from '../../db/duckdb.ts';
import { quoteName, quoteText } from '../../db/quote.ts';
import { databaseIn } from './manifest.ts';
import { buildSettingsIn } from './recorded-file.ts';

const storedTableSchema = z.object({
  schema_name: z.string(),
  table_name: z.string(),
  columns: z.array(z.string()),
});
type StoredTable = z.output<typeof storedTableSchema>;

const LIST_TABLES = `
  SELECT schema_name, table_name, list(column_name ORDER BY column_index) AS columns
  FROM duckdb_columns() WHERE database_name = 'original' GROUP BY ALL`;

/** Version 1 kept derived tables in the same file, and those are left behind. */
const isRecorded = ({ schema_name, table_name }: StoredTable) =>
  schema_name === 'stored' || tablesOf('recorded').some(({ name }) => name === table_name);

function copySql({ schema_name, table_name, columns }: StoredTable, exclude: readonly Exclusion[]) {
  const isEmptied = TABLES.some(
    (table) =>
      isExcluded(table, exclude) && [table.name, ...(table.storedIn ?? [])].includes(table_name),
  );
  const selected = columns.map((column) => {
    const isHidden = exclude.includes('routes') && PLACE_COLUMNS.includes(column);
    return isHidden ? `NULL::DOUBLE AS ${column}` : quoteName(column);
  });
  const name = `${quoteName(schema_name)}.${quoteName(table_name)}`;
  return `CREATE TABLE ${name} AS SELECT ${selected} FROM original.${name} WHERE ${!isEmptied};`;
}

/** Writes the copy as the database of `folder`. */
export function copyWithoutExcluded(
  originalPath: string,
  folder: string,
  exclude: readonly Exclusion[],
): Promise<void> {
  return withDatabase(databaseIn(folder), buildSettingsIn(folder), async ({ connection }) => {
    await connection.run(`ATTACH ${quoteText(originalPath)} AS original (READ_ONLY)`);
    const tables = await select(connection, LIST_TABLES, storedTableSchema);
    const copies = tables.filter(isRecorded).map((table) => copySql(table, exclude));
    await connection.run(`CREATE SCHEMA stored; ${copies.join('\n')} CHECKPOINT;`);
  });
}
