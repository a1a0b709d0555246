// The shape of a report: sections with rows, the same for every kind.
import { chartSchema, dateSchema } from '@vitals/core';
import * as z from 'zod';
import { tableGapSchema } from '../../store/table-gaps.ts';

const REPORT_KINDS = ['doctor', 'year'] as const;

export const reportArgumentsSchema = z.strictObject({
  kind: z.enum(REPORT_KINDS).optional(),
  start_date: dateSchema.optional(),
  end_date: dateSchema.optional(),
});
export type ReportArguments = z.output<typeof reportArgumentsSchema>;

const rowSchema = z.object({
  name: z.string(),
  /** Null where it is unknown, or not one exact number. */
  value: z.number().nullable(),
  unit: z.string().nullable(),
  /** The figure as people say it. */
  text: z.string(),
  detail: z.string().optional(),
  /** The days, readings or record that it rests on. */
  basis: z.string(),
});
export type Row = z.output<typeof rowSchema>;

const sectionSchema = z.object({
  title: z.string(),
  status: z.enum(['recorded', ...tableGapSchema.shape.status.options]),
  rows: z.array(rowSchema),
  notes: z.array(z.string()),
  chart: z.optional(chartSchema),
});
export type Section = z.output<typeof sectionSchema>;

export const reportSchema = z.object({
  kind: z.enum(REPORT_KINDS),
  title: z.string(),
  period: z.object({ start_date: z.string(), end_date: z.string(), days: z.number() }),
  sections: z.array(sectionSchema),
  notes: z.array(z.string()),
});
export type Report = z.output<typeof reportSchema>;
