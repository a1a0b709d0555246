// Finds the workout that `analyze_workout` is asked about.
import { VitalsError } from '@vitals/core';
import { compact } from 'es-toolkit';
import { type Workout, workoutSchema } from '../analysis/workout/facts.ts';
import type { WorkoutPick } from '../analysis/workout/picks.ts';
import { activityOf } from '../catalog/activity-names.ts';
import { isWorkoutType } from '../catalog/types.ts';
import { quoteText } from '../db/quote.ts';
import { ELAPSED_SECONDS } from '../query/measures/inside-sql.ts';
import { IS_POSSIBLE_WORKOUT } from '../query/measures/workouts.ts';
import type { RunSql } from '../sandbox/protocol.ts';
import { rowsOf } from './workout-facts.ts';

export interface WorkoutChoice {
  workout_id?: string | undefined;
  date?: string | undefined;
  start_date?: string | undefined;
  end_date?: string | undefined;
  pick?: WorkoutPick | undefined;
  activity?: string | undefined;
}

const MOST_LISTED = 6;

function typeOf(activity: string): string {
  const type = isWorkoutType(activity) ? activity : activityOf(activity);
  if (type) return type;
  throw new VitalsError('input', `"${activity}" is not a known activity.`, {
    next: 'Use a name such as running, cycling or swimming, or a type from the workouts table.',
  });
}

function matchTests({ workout_id, date, start_date, end_date, activity }: WorkoutChoice): string[] {
  return compact([
    workout_id && `id = ${quoteText(workout_id)}`,
    date && `date = ${quoteText(date)}`,
    start_date && `date >= ${quoteText(start_date)}`,
    end_date && `date <= ${quoteText(end_date)}`,
    activity && `type = ${quoteText(typeOf(activity))}`,
  ]);
}

/** The distances of different activities do not compare. */
function rankingOf({ pick = 'latest', activity }: WorkoutChoice) {
  if (pick === 'latest') return undefined;
  if (pick === 'fastest') {
    const tests = [IS_POSSIBLE_WORKOUT, 'distance_km > 0'];
    return { tests, order: 'duration_min / distance_km', words: 'fastest match by mean pace' };
  }
  const tests = [IS_POSSIBLE_WORKOUT];
  if (!activity) return { tests, order: 'duration_min DESC', words: 'longest match by duration' };
  const words = 'longest match by distance, or without one by duration';
  return { tests, order: 'distance_km DESC NULLS LAST, duration_min DESC', words };
}

function othersNotes(others: Workout[]): string[] {
  const listed = others.map(({ id, type, start_date }) => `${id} (${type}, ${start_date})`);
  return listed.length > 0
    ? [`This is the day's last match. Before it came ${listed.join(', ')}.`]
    : [];
}

/** The notes say how it was picked. */
export async function findWorkout(runSql: RunSql, choice: WorkoutChoice) {
  const ranking = rankingOf(choice);
  const tests = [...matchTests(choice), ...(ranking?.tests ?? [])];
  const order = compact([ranking?.order, 'start_date DESC', 'id']);
  const sql = `SELECT *, ${ELAPSED_SECONDS} AS elapsed_s FROM workouts
    WHERE ${tests.join(' AND ') || 'true'} ORDER BY ${order.join(', ')} LIMIT ${MOST_LISTED}`;
  const [workout, ...others] = await rowsOf(runSql, sql, workoutSchema);
  if (ranking) return { workout, notes: [`This is the ${ranking.words}.`] };
  return { workout, notes: choice.date ? othersNotes(others) : [] };
}
