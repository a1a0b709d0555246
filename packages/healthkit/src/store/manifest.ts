import { z } from 'zod';
import { findingsSchema } from '../formats/findings.ts';

/** Raise this with any change that an earlier release could not read, and add a migration. */
export const FORMAT_VERSION = 1;

export const summarySchema = z.object({
  format: z.string(),
  records: z.number(),
  workouts: z.number(),
  nights: z.number(),
  ring_days: z.number(),
  first_date: z.string().nullable(),
  last_date: z.string().nullable(),
  timezone: z.string(),
  sources: z.array(z.object({ name: z.string(), records: z.number() })),
  skipped: z.array(z.object({ reason: z.string(), count: z.number() })),
  warnings: z.array(z.string()),
});
export type Summary = z.output<typeof summarySchema>;

export const presentTypeSchema = z.object({
  type: z.string(),
  kind: z.enum(['cumulative', 'dietary', 'discrete', 'timed', 'counted', 'sleep', 'workout']),
  unit: z.string(),
  days: z.number(),
  first_date: z.string(),
  last_date: z.string(),
});
export type PresentType = z.output<typeof presentTypeSchema>;

/** What a server needs to know about a dataset without opening its database. */
export const manifestSchema = z.object({
  format_version: z.literal(FORMAT_VERSION),
  imported_at: z.string(),
  /** The settings when the tables were built. A flag may have overridden the zone. */
  configured_zone: z.string().optional(),
  source_order: z.array(z.string()),
  findings: findingsSchema,
  /** Identifies the configured file, or the export, that the dataset was made from. */
  fingerprint: z.string().optional(),
  summary: summarySchema,
  types: z.array(presentTypeSchema),
});
export type Manifest = z.output<typeof manifestSchema>;
