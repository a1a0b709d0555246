import { CHART_URI, dateSchema, defineTool, READS_LOCAL_DATA } from '@vitals/core';
import * as z from 'zod';
import { baselinesSchema } from '../analysis/baselines/reply.ts';
import { overviewSchema } from '../analysis/overview-reply.ts';
import { patternsSchema } from '../analysis/patterns/reply.ts';
import type { HealthDatabase } from '../ask/health-database.ts';

const MOST_MEASURES = 16;
const name = z.string().trim().min(1).max(100);

export const getOverview = (database: HealthDatabase) =>
  defineTool({
    name: 'get_overview',
    title: 'Overview of a period',
    description:
      "A period's activity, sleep, heart, training and other recorded figures from Apple Health against the " +
      'period before and the usual range. Default: the last 7 days. Null means unknown. It interprets nothing.',
    input: z.strictObject({ start_date: dateSchema.optional(), end_date: dateSchema.optional() }),
    output: overviewSchema,
    annotations: READS_LOCAL_DATA,
    async handler(request, { signal }) {
      const { findOverview } = await import('../ask/analyses/overview.ts');
      return findOverview(await database.state(signal), request);
    },
  });

export const getBaselines = (database: HealthDatabase) =>
  defineTool({
    name: 'get_baselines',
    title: 'Is this usual for me?',
    description:
      "Whether a day's Apple Health figures are low, usual or high for this person. Default: the latest " +
      "night's vitals, sleep, activity, sleep_regularity and training_load (with Hevy). Takes any " +
      'measure of query_metrics. No medical range.',
    input: z.strictObject({
      date: dateSchema.optional(),
      measures: z.array(name).min(1).max(MOST_MEASURES).optional(),
      activity: name.optional(),
      exercise: name.optional(),
    }),
    output: baselinesSchema,
    annotations: READS_LOCAL_DATA,
    view: CHART_URI,
    async handler(request, { signal }) {
      const { findBaselines } = await import('../ask/analyses/baselines.ts');
      return findBaselines(await database.state(signal), request);
    },
  });

export const findPatternsTool = (database: HealthDatabase) =>
  defineTool({
    name: 'find_patterns',
    title: 'What goes with what?',
    description:
      'What goes with a measure of Apple Health or Hevy from day to day, allowing for chance, weekdays and drift. ' +
      'Tries everything recorded, or one factor (a measure or activity). Use it, not SQL correlations, for ' +
      '"does X affect Y". Default: a year. Shows no causes. For change over time, use the trend of query_metrics.',
    input: z.strictObject({
      measure: name,
      factor: name.optional(),
      activity: name.optional(),
      exercise: name.optional(),
      start_date: dateSchema.optional(),
      end_date: dateSchema.optional(),
    }),
    output: patternsSchema,
    annotations: READS_LOCAL_DATA,
    async handler(request, { signal }) {
      const { findPatterns } = await import('../ask/analyses/patterns.ts');
      return findPatterns(await database.state(signal), request);
    },
  });
