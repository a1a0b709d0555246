// What the page reads of the reply of `get_report`.
import { chartSchema } from '@vitals/core/chart';
import * as z from 'zod/mini';

const rowSchema = z.object({
  name: z.string(),
  text: z.string(),
  detail: z.optional(z.string()),
  basis: z.string(),
});
export type Row = z.output<typeof rowSchema>;

const sectionSchema = z.object({
  title: z.string(),
  status: z.string(),
  rows: z.array(rowSchema),
  notes: z.array(z.string()),
  chart: z.optional(chartSchema),
});
export type Section = z.output<typeof sectionSchema>;

export const reportSchema = z.object({
  title: z.string(),
  period: z.object({ start_date: z.string(), end_date: z.string() }),
  sections: z.array(sectionSchema),
  notes: z.array(z.string()),
});
