// One workout in detail. The answer of `analyze_workout`.
import { Temporal, VitalsError } from '@vitals/core';
import { analyzeWorkout } from '../analysis/workout/analyze.ts';
import type { Workout } from '../analysis/workout/facts.ts';
import type { Analysis } from '../analysis/workout/reply.ts';
import type { DistanceUnit } from '../analysis/workout/units.ts';
import { activityOf } from '../catalog/activity-names.ts';
import { isWorkoutType } from '../catalog/types.ts';
import type { HealthState } from './database.ts';
import { findWorkouts, readWorkoutFacts } from './workout-facts.ts';

interface WorkoutRequest {
  workout_id?: string | undefined;
  date?: string | undefined;
  activity?: string | undefined;
  unit?: DistanceUnit | undefined;
}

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

export async function findWorkoutAnalysis(
  { runSql, notesFor, facts: { units, maxHeartRate } }: HealthState,
  { workout_id, date, activity, unit = units === 'us' ? 'mi' : 'km' }: WorkoutRequest,
): Promise<Analysis> {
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
    maxHeartRate,
  });
  const analysis = analyzeWorkout(facts, unit);
  const day = Temporal.PlainDate.from(workout.date);
  const general = notesFor('FROM workouts, workout_laps, route_points', [{ from: day, to: day }]);
  return {
    ...analysis,
    notes: [...othersNote(date ? others : []), ...analysis.notes, ...general],
  };
}
