import { isPlainObject } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import type { Connection } from '../db/duckdb.ts';
import { quoteText } from '../db/quote.ts';

/** Others can switch on logging or profiling, or run SQL that this check has not seen. */
const HARMLESS_TABLE_FUNCTIONS = new Set([
  'range',
  'generate_series',
  'unnest',
  'repeat',
  'json_each',
  'json_tree',
  'duckdb_columns',
  'duckdb_tables',
  'duckdb_views',
  'pragma_table_info',
]);

const parsedSchema = z.object({
  error_type: z.string().optional(),
  error_message: z.string().optional(),
  statements: z.array(z.unknown()).default([]),
});
const functionSchema = z.object({ function_name: z.string() });

const ONLY_SELECT = 'Only one SELECT statement is allowed.';
/** Without the list, DuckDB makes two statements of it, and the first creates a type. */
const LIST_PIVOT_VALUES =
  'PIVOT needs its values listed after IN, as in: ' +
  "PIVOT daily ON type IN ('StepCount', 'HeartRate') USING avg(value) GROUP BY date";
const PIVOT = /\bpivot(_wider)?\b/i;

/** The verdict depends only on the text, so SQL that passed without leave to read files passes again. */
const passed = new LRUCache<string, true>({ max: 500 });

/** Every object in a parse tree. A queue and not recursion, since SQL can be nested very deeply. */
function* nodesOf(tree: unknown): Generator<Record<string, unknown>> {
  const queue = [tree];
  for (const node of queue) {
    if (typeof node !== 'object' || node === null) continue;
    for (const child of Object.values(node)) queue.push(child);
    if (isPlainObject(node)) yield node;
  }
}

function checkNode(node: Record<string, unknown>, mayReadFiles: boolean): void {
  // A WITH clause can hold an INSERT, an UPDATE or a DELETE.
  const writes = typeof node.type === 'string' && node.type.endsWith('_QUERY_NODE');
  if (writes) throw new Error(ONLY_SELECT);
  if (node.type !== 'TABLE_FUNCTION' || mayReadFiles) return;
  const name = functionSchema.safeParse(node.function).data?.function_name ?? '';
  if (!HARMLESS_TABLE_FUNCTIONS.has(name.toLowerCase())) {
    throw new Error(`The table function ${name}() is not allowed. Select from the tables.`);
  }
}

/** Throws unless DuckDB's own parser sees exactly one SELECT that only reads. */
export async function assertOneSelect(connection: Connection, sql: string, mayReadFiles: boolean) {
  if (passed.get(sql)) return;
  if (sql.includes('\0')) throw new Error('The SQL contains a NUL character.');
  const serialised = await connection.runAndReadAll(
    `SELECT json_serialize_sql(${quoteText(sql)}, skip_null := true, skip_empty := true) AS tree`,
  );
  const parsed = parsedSchema.parse(JSON.parse(String(serialised.value(0, 0))));
  if (parsed.error_type === 'parser') throw new Error(`Parser Error: ${parsed.error_message}`);
  if (parsed.error_type && PIVOT.test(sql)) throw new Error(`${ONLY_SELECT} ${LIST_PIVOT_VALUES}`);
  if (parsed.statements.length !== 1) throw new Error(ONLY_SELECT);
  for (const node of nodesOf(parsed.statements)) checkNode(node, mayReadFiles);
  if (!mayReadFiles) passed.set(sql, true);
}
