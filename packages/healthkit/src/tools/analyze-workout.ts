import { CHART_URI, dateSchema, defineTool, READS_LOCAL_DATA } from '@vitals/core';
import * as z from 'zod';
import { PICKS } from '../analysis/workout/picks.ts';
import { analysisSchema } from '../analysis/workout/reply.ts';
import type { HealthDatabase } from '../ask/health-database.ts';

const LONGEST_ARGUMENT = 80;
const text = z.string().trim().min(1).max(LONGEST_ARGUMENT).optional();

export const analyzeWorkoutTool = (database: HealthDatabase) =>
  defineTool({
    name: 'analyze_workout',
    title: 'Analyze one workout',
    description:
      'One Apple Health workout in detail: splits, heart-rate zones, intervals, laps, best efforts, ' +
      'elevation, cadence, similar workouts and a chart. Picks the latest that matches by default. ' +
      'workout_id is workouts.id. For many workouts, use query_metrics.',
    input: z.strictObject({
      workout_id: text,
      date: dateSchema.optional(),
      start_date: dateSchema.optional(),
      end_date: dateSchema.optional(),
      pick: z.enum(PICKS).optional(),
      activity: text,
      unit: z.enum(['km', 'mi']).optional(),
    }),
    output: analysisSchema,
    annotations: READS_LOCAL_DATA,
    view: CHART_URI,
    async handler(request, { signal }) {
      const { findWorkoutAnalysis } = await import('../ask/workout.ts');
      return findWorkoutAnalysis(await database.state(signal), request);
    },
  });
