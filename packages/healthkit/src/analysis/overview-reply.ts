import * as z from 'zod';

const figure = z.number().nullable();
const periodSchema = z.object({ start_date: z.string(), end_date: z.string() });

const comparisonSchema = z.object({
  area: z.string(),
  name: z.string(),
  unit: z.string(),
  value: figure,
  days: z.number(),
  previous: figure,
  previous_days: z.number(),
  change: figure,
  /** Of this figure in earlier periods of the same length. */
  usual_low: figure,
  usual_high: figure,
});
export type Comparison = z.output<typeof comparisonSchema>;

export const overviewSchema = z.object({
  period: periodSchema,
  previous_period: periodSchema,
  figures: z.array(comparisonSchema),
  notes: z.array(z.string()),
});
export type Overview = z.output<typeof overviewSchema>;
