import type { Chart } from '@vitals/core';
import * as z from 'zod';
import type { Answered } from '../query/run.ts';
import { columnInfoSchema } from '../query/sql/column-info.ts';
import { LIMITS, type Table, tableSchema } from '../sandbox/protocol.ts';

export const resultSchema = tableSchema.extend({
  row_count: z.int(),
  notes: z.array(z.string()),
  /** One for each column, unless a model or the caller wrote the SQL. */
  column_info: z.array(columnInfoSchema).optional(),
});
export type Result = z.output<typeof resultSchema>;

export const answerSchema = z.object({
  success: z.boolean(),
  ...resultSchema.shape,
  error: z.string().optional(),
  /** Given on failure, so that the calling assistant can write the SQL itself. */
  schema: z.string().optional(),
  /** Of a declined question: the part that was understood, as arguments for `query_metrics`. */
  draft: z.record(z.string(), z.unknown()).optional(),
  diagnostics: z.object({
    sql: z.string().nullable(),
    generator: z.string().nullable(),
    retry_count: z.int(),
    errors: z.array(z.object({ sql: z.string(), error: z.string() })),
    input_tokens: z.int(),
    output_tokens: z.int(),
    elapsed_ms: z.int(),
  }),
});
export type Answer = z.output<typeof answerSchema> & {
  /** Set where an analysis answered. Its rows are no series, so only its own chart can be drawn. */
  analysis?: { chart: Chart | undefined };
};

const TRUNCATED =
  `There is more: a result stops at ${LIMITS.rows} rows or ${LIMITS.chars} characters. ` +
  'Do not total these rows. Aggregate them, or ask for a shorter period.';

export function resultOf(table: Table, notes: string[]): Result {
  return {
    ...table,
    row_count: table.rows.length,
    notes: table.truncated ? [TRUNCATED, ...notes] : notes,
  };
}

export const resultOfQuery = ({ table, notes, columns }: Answered): Result => ({
  ...resultOf(table, notes),
  column_info: columns,
});

export function answerOf(result: Answered, elapsedMs: number): Answer {
  const noModel = { retry_count: 0, errors: [], input_tokens: 0, output_tokens: 0 };
  const diagnostics = { sql: result.sql, generator: 'planner', ...noModel, elapsed_ms: elapsedMs };
  return { success: true, ...resultOfQuery(result), diagnostics };
}
