import * as z from 'zod';

export const MOST_SOURCES = 100;
export const LONGEST_SOURCE_NAME = 100;

export const reasonsSchema = z.array(z.object({ reason: z.string(), count: z.number() }));

/** What an import or a push holds. */
export const summarySchema = z.object({
  format: z.string(),
  records: z.number(),
  workouts: z.number(),
  nights: z.number(),
  ring_days: z.number(),
  first_date: z.string().nullable(),
  last_date: z.string().nullable(),
  timezone: z.string(),
  /** The devices and apps that recorded it. */
  sources: z.array(z.object({ name: z.string(), records: z.number() })),
  skipped: reasonsSchema,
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
