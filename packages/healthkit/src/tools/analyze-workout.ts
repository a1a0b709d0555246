import {
  CHART_URI,
  dateSchema,
  defineTool,
  READS_LOCAL_DATA,
  Temporal,
  VitalsError,
} from '@vitals/core';
import { z } from 'zod';
import { analyzeWorkout } from '../analysis/workout/analyze.ts';
import type { Workout } from '../analysis/workout/facts.ts';
import { analysisSchema } from '../analysis/workout/reply.ts';
import type { HealthDatabase } from '../ask/health-database.ts';
import { findWorkouts, readWorkoutFacts } from '../ask/workout-facts.ts';
import { activityOf } from '../catalog/activity-names.ts';
import { isWorkoutType } from '../catalog/types.ts';
import type { HealthkitConfig } from '../config.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';

const LONGEST_ARGUMENT = 80;
const text = z.string().trim().min(1).max(LONGEST_ARGUMENT).optional();

function typeOf(activity: string | undefined): string | undefined {
  if (activity === undefined || isWorkoutType(activity)) return activity;
  const type = activityOf(activity);
  if (type) return type;
  throw new VitalsError('input', `"${activity}" is not a known activity.`, {
    next: 'Use a name such as running, cycling or swimming, or a type from the workouts table.',
  });
}

function othersNote(others: Workout[]): string[] {
  const listed = others.map(({ id, type, start_date }) => `${id} (${type}, ${start_date})`);
  return listed.length > 0
    ? [`This is the day's last match. Before it came ${listed.join(', ')}.`]
    : [];
}

export const analyzeWorkoutTool = (
  database: HealthDatabase,
  sandbox: Sandbox,
  config: HealthkitConfig,
) =>
  defineTool({
    name: 'analyze_workout',
    title: 'Analyze one workout',
    description:
      'One Apple Health workout in detail: splits, heart-rate zones, intervals, laps, best efforts, ' +
      'elevation, cadence, similar workouts and a chart. Takes the latest that matches. ' +
      'workout_id is workouts.id. For many workouts, use query_metrics.',
    input: z.strictObject({
      workout_id: text,
      date: dateSchema.optional(),
      activity: text,
      unit: z.enum(['km', 'mi']).optional(),
    }),
    output: analysisSchema,
    annotations: READS_LOCAL_DATA,
    view: CHART_URI,
    async handler(
      { workout_id, date, activity, unit = config.units === 'us' ? 'mi' : 'km' },
      { signal },
    ) {
      const { target, notesFor } = await database.state(signal);
      const runSql = sandbox.runnerFor(target, signal);
      const [workout, ...others] = await findWorkouts(runSql, {
        id: workout_id,
        date,
        type: typeOf(activity),
      });
      if (!workout) {
        throw new VitalsError(
          'not_found',
          ['No Apple Health workout matches.', ...notesFor('FROM workouts')].join(' '),
          {
            next: 'List them with run_sql: SELECT id, date, type FROM workouts ORDER BY date DESC',
          },
        );
      }
      const facts = await readWorkoutFacts(runSql, workout, {
        unit,
        maxHeartRate: config.max_heart_rate,
      });
      const analysis = analyzeWorkout(facts, unit);
      const day = Temporal.PlainDate.from(workout.date);
      const general = notesFor('FROM workouts, workout_laps, route_points', [
        { from: day, to: day },
      ]);
      return {
        ...analysis,
        notes: [...othersNote(date ? others : []), ...analysis.notes, ...general],
      };
    },
  });
