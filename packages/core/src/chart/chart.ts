// Shared with the browser view, so it imports nothing of Node's.
import * as z from 'zod/mini';

export const CHART_URI = 'ui://vitals/chart';
export const CHART_KINDS = ['line', 'bar', 'stacked', 'scatter'] as const;
export const CHART_THEMES = ['light', 'dark'] as const;
export type ChartTheme = (typeof CHART_THEMES)[number];

/** One for each `x`. A null is a gap. */
const valuesSchema = z.array(z.nullable(z.number()));

const seriesSchema = z.object({
  /** It ends in the unit, as "weight (kg)" does. The unit "clock" is minutes after midnight. */
  name: z.string(),
  values: valuesSchema,
  /** The name and unit of its axis, which it shares with the series that name the same. */
  axis: z.optional(z.string()),
  /** Given where it is not the chart's. */
  kind: z.optional(z.enum(CHART_KINDS)),
  /** The usual range, which is shaded behind the values. */
  band: z.optional(z.object({ low: valuesSchema, high: valuesSchema })),
});

export const chartSchema = z.object({
  title: z.string(),
  kind: z.enum(CHART_KINDS),
  x_label: z.string(),
  x: z.array(z.union([z.string(), z.number()])),
  series: z.array(seriesSchema),
  /** Vertical lines, such as at a change of device. */
  marks: z.optional(z.array(z.object({ x: z.string(), label: z.string() }))),
  /** The axes are one above the other. A series that names none has its own. */
  has_panels: z.optional(z.boolean()),
  /** A route's shape, in metres from its start. */
  outline: z.optional(z.object({ east: z.array(z.number()), north: z.array(z.number()) })),
});
export type Chart = z.output<typeof chartSchema>;
