import * as z from 'zod';

export const attemptSchema = z.object({
  request_id: z.string(),
  attempt_number: z.int(),
  /** Local time, like every other date that a question can reach. */
  timestamp: z.string(),
  client: z.string(),
  nlq: z.string(),
  sql: z.string().nullable(),
  success: z.boolean(),
  error_message: z.string().nullable(),
  row_count: z.int().nullable(),
  input_tokens: z.int(),
  output_tokens: z.int(),
  elapsed_ms: z.int(),
  sql_generator_llm: z.string().nullable(),
  sql_generating_llm_prompt: z.string().nullable(),
});
export type Attempt = z.output<typeof attemptSchema>;

export const ATTEMPT_COLUMNS = `request_id VARCHAR, attempt_number INTEGER, timestamp TIMESTAMP,
  client VARCHAR, nlq VARCHAR, sql VARCHAR, success BOOLEAN, error_message VARCHAR,
  row_count INTEGER, input_tokens INTEGER, output_tokens INTEGER, elapsed_ms INTEGER,
  sql_generator_llm VARCHAR, sql_generating_llm_prompt VARCHAR`;
