// The tables are cached in parts: one for the export, and one for each period that has deliveries.
// This is what a server knows of a part without opening it.
import * as z from 'zod';
import { caveatSchema } from '../../derive/caveats.ts';
import { exportCoverageSchema } from '../../derive/choose/export-coverage.ts';
import { runSchema } from '../../derive/day-runs.ts';
import { presentTypeSchema, summarySchema } from '../summary.ts';

export const typeDaysSchema = presentTypeSchema
  .pick({ type: true, kind: true, unit: true })
  .extend({ days: z.array(runSchema) });
export type TypeDays = z.output<typeof typeDaysSchema>;

/** A name under which a lab test has results. */
export const labTestSchema = z.object({
  test: z.string().nullable(),
  loinc: z.string().nullable(),
  name: z.string().nullable(),
});
export type LabTest = z.output<typeof labTestSchema>;

export const exportPartSchema = exportCoverageSchema.extend({
  types: z.array(typeDaysSchema),
  ringDays: z.array(runSchema),
  summary: summarySchema,
  isInUsUnits: z.boolean(),
  /** The rows of each table that can be excluded, where it has any. */
  furtherRows: z.record(z.string(), z.number()),
  /** Whether it says where a workout started. */
  hasPlaces: z.boolean(),
  labTests: z.array(labTestSchema),
});
export type ExportPart = z.output<typeof exportPartSchema>;

export const EXPORT_TABLES_FILE = 'tables.duckdb';

export const deliveredPartSchema = z.object({
  /** For these days and types, its tables stand in for the export's. Absent if nothing counts. */
  overrides: z.object({ days: runSchema, types: z.array(z.string()) }).optional(),
  /** The public tables of which it has rows, each in a Parquet file of that name. */
  tables: z.array(z.string()),
  types: z.array(typeDaysSchema),
  sources: summarySchema.shape.sources,
  caveats: z.array(caveatSchema),
  hasUnreadEcgs: z.boolean(),
});
export type DeliveredPart = z.output<typeof deliveredPartSchema>;

export const parquetFileOf = (table: string): string => `${table}.parquet`;
