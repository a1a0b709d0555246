// What a writer of SQL is told about a database, whether that is a model or the caller.
import { STRENGTH_TABLES } from '../catalog/tables.ts';
import type { QueryConfig } from '../config.ts';
import type { Target } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';

const STRENGTH_HINTS = STRENGTH_TABLES.flatMap(({ hints = [] }) => hints);

/** One CREATE TABLE statement for each table that SQL can name. */
export async function tableDefinitions(
  sandbox: Sandbox,
  target: Target,
  signal: AbortSignal,
): Promise<string[]> {
  const sql = `
    SELECT table_name, string_agg(column_name || ' ' || data_type, ', ' ORDER BY column_index)
    FROM duckdb_columns() WHERE schema_name = 'main' AND NOT internal AND database_name IN (current_database(), 'temp')
      ${target.alias ? "AND table_name <> 'health'" : ''}
    GROUP BY table_name ORDER BY table_name`;
  const { rows } = await sandbox.runnerFor(target, signal)(sql);
  return rows.map(([table, columns]) => `CREATE TABLE ${table} (${columns});`);
}

export function schemaHints(config: QueryConfig, target: Target): string[] {
  const hints = config.semantic_layer.static_context;
  return target.strengthPath ? [...hints, ...STRENGTH_HINTS] : hints;
}

export async function schemaText(
  sandbox: Sandbox,
  config: QueryConfig,
  { target, contents }: { target: Target; contents: string[] },
  signal: AbortSignal,
): Promise<string> {
  const tables = await tableDefinitions(sandbox, target, signal);
  return [...tables, ...contents, ...schemaHints(config, target)].join('\n');
}
