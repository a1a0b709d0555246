import * as z from 'zod';

export const columnInfoSchema = z.object({
  name: z.string(),
  label: z.string(),
  unit: z.string().nullable(),
  /** A `key` says what a row is about, and a `text` repeats a value as people say it. */
  role: z.enum(['key', 'value', 'detail', 'text']),
  measure: z.string().optional(),
  aggregate: z.string().optional(),
});
export type ColumnInfo = z.output<typeof columnInfoSchema>;
