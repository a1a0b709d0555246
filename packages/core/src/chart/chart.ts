// Shared with the browser view, so it imports nothing of Node's.
import * as z from 'zod/mini';

export const CHART_URI = 'ui://vitals/chart';
export const CHART_KINDS = ['line', 'bar', 'stacked', 'scatter'] as const;

export const chartSchema = z.object({
  title: z.string(),
  kind: z.enum(CHART_KINDS),
  x_label: z.string(),
  x: z.array(z.union([z.string(), z.number()])),
  /** A null is a gap. Each name has its unit. */
  series: z.array(z.object({ name: z.string(), values: z.array(z.nullable(z.number())) })),
  /** Each series has an axis of its own, one above the other. */
  has_panels: z.optional(z.boolean()),
  /** A route's shape, in metres from its start. */
  outline: z.optional(z.object({ east: z.array(z.number()), north: z.array(z.number()) })),
});
export type Chart = z.output<typeof chartSchema>;
