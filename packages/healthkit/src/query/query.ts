// The typed query. An assistant fills it in for `query_metrics`, and English is read into it.
import { dateSchema } from '@vitals/core';
import * as z from 'zod';
import type { Dimension } from './measures/measure.ts';
import { SPANS, type Span, WEEKDAYS } from './periods.ts';

export const AGGREGATES = [
  'total',
  'mean',
  'median',
  'min',
  'max',
  'range',
  'stddev',
  'count',
  'days',
  'share',
  'latest',
  'list',
  'trend',
  'streak',
] as const;
export type Aggregate = (typeof AGGREGATES)[number];

export type Grouping = Span | 'weekday' | Dimension;

const MOST_MEASURES = 8;
const MOST_TESTS = 4;
const MOST_NAMES = 20;
const LONGEST_LAG_DAYS = 366;

const name = z.string().trim().min(1).max(100);
const names = z.array(name).max(MOST_NAMES);
const timeOfDay = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, 'expected a time as HH:MM');

const bound = { op: z.enum(['>', '>=', '<', '<=', '=']), value: z.number() };
const comparison = {
  ...bound,
  unit: name.optional(),
  of_mean: z.boolean().optional(),
  negate: z.boolean().optional(),
};

const filterSchema = z.strictObject({ measure: name.optional(), ...comparison });
export type Filter = z.output<typeof filterSchema>;

const conditionSchema = z.strictObject({
  measure: name,
  ...z.object(comparison).partial().shape,
  activities: names.optional(),
  exercises: names.optional(),
  lag_days: z.int().min(-LONGEST_LAG_DAYS).max(LONGEST_LAG_DAYS).optional(),
});
export type Condition = z.output<typeof conditionSchema>;

/** What the two sides of a comparison can differ in. */
const side = {
  start_date: dateSchema.optional(),
  end_date: dateSchema.optional(),
  weekdays: z.array(z.enum(WEEKDAYS)).min(1).optional(),
  start_time: timeOfDay.optional(),
  end_time: timeOfDay.optional(),
  activities: names.optional(),
  conditions: z.array(conditionSchema).max(MOST_TESTS).optional(),
};
const sideSchema = z.strictObject(side);
export type QuerySide = z.output<typeof sideSchema>;

export const querySchema = z.strictObject({
  measures: z.array(name).min(1).max(MOST_MEASURES),
  aggregate: z
    .enum(AGGREGATES)
    .optional()
    .describe('Omit for the usual one. days, share, streak: of days that pass the filters'),
  group_by: z
    .enum([...SPANS, 'weekday', 'hour', 'source', 'activity', 'exercise', 'muscle_group'])
    .optional(),
  per: z.enum(SPANS).optional().describe('Makes a total or count a rate, as in runs per week'),
  ...side,
  start_time: side.start_time.describe('HH:MM'),
  activities: side.activities.describe('Such as Running, Cycling, Strength'),
  conditions: side.conditions.describe(
    'Keep days by another measure. lag_days 1: it happened the day before. Sleep defaults to the night after',
  ),
  exercises: names.optional(),
  muscle_groups: names.optional(),
  indoor: z.boolean().optional(),
  near: name.optional().describe('City where workouts began'),
  filters: z
    .array(filterSchema)
    .max(MOST_TESTS)
    .optional()
    .describe(
      'Keep days, readings or workouts by a measure, by default the first. Clock times: 23.5',
    ),
  any_filter: z.boolean().optional().describe('Passing one filter is enough, as for over 130/80'),
  having: z
    .strictObject(bound)
    .optional()
    .describe('Keep groups by their first figure: weeks over 150 min'),
  compare_with: sideSchema.optional().describe('What differs in a second row'),
  order: z
    .enum(['highest', 'lowest', 'newest', 'oldest'])
    .optional()
    .describe('Ranks the groups, or else picks rows'),
  limit: z.int().min(1).max(1000).optional(),
  units: names.optional().describe('Such as mi, lb, hr, min/mi, degF'),
});

/** The log's questions can be grouped by more than `query_metrics` offers. */
export type Query = Omit<z.output<typeof querySchema>, 'group_by'> & {
  group_by?: Grouping | undefined;
};
