import * as z from 'zod';

/** How the measure differs on the days with more of a factor. */
const effectSchema = z.object({
  measure: z.string(),
  factor: z.string(),
  /** The factor was so many days before the measure's date. */
  lag_days: z.int(),
  /** The days with more are over it, in `factor_unit`. */
  threshold: z.number(),
  factor_unit: z.string(),
  effect: z.number(),
  low: z.number(),
  high: z.number(),
  unit: z.string(),
  days: z.int(),
  text: z.string(),
});
export type Effect = z.output<typeof effectSchema>;

export const patternsSchema = z.object({
  measure: z.string(),
  start_date: z.string(),
  end_date: z.string(),
  summary: z.string(),
  /** Each factor counts once for each lag. */
  tested: z.int(),
  findings: z.array(effectSchema),
  /** Of a named factor that is no finding: what the days show all the same. */
  unclear: z.array(effectSchema),
  /** In `unit`. A smaller effect of a typical factor would often have gone unnoticed. */
  could_have_missed: z.number().nullable(),
  unit: z.string(),
  /** The factors that were tested. */
  factors: z.array(z.string()),
  notes: z.array(z.string()),
});
export type Patterns = z.output<typeof patternsSchema>;
