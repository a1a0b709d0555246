import { z } from 'zod';
import { LIMITS, type Table, tableSchema } from '../sandbox/protocol.ts';

export const resultSchema = tableSchema.extend({
  row_count: z.int(),
  notes: z.array(z.string()),
});
export type Result = z.output<typeof resultSchema>;

export const answerSchema = z.object({
  success: z.boolean(),
  ...resultSchema.shape,
  error: z.string().optional(),
  /** Given on failure, so that the calling assistant can write the SQL itself. */
  schema: z.string().optional(),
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
export type Answer = z.output<typeof answerSchema>;

const TRUNCATED =
  `There is more: a result stops at ${LIMITS.rows} rows or ${LIMITS.chars} characters. ` +
  'Do not total these rows. Aggregate in SQL, or ask for a shorter period.';

export function resultOf(table: Table, notes: string[]): Result {
  return {
    ...table,
    row_count: table.rows.length,
    notes: table.truncated ? [TRUNCATED, ...notes] : notes,
  };
}
