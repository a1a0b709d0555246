// Finds the workout that `analyze_workout` is asked about.

import { compact } from 'es-toolkit';
import * as z from 'zod';
import { type Workout, workoutSchema } from '../analysis/workout/facts.ts';
import type { WorkoutPick } from '../analysis/workout/picks.ts';
import { quoteText } from '../db/quote.ts';
import type { Facts } from '../query/facts.ts';
import { ELAPSED_SECONDS } from '../query/measures/inside-sql.ts';
import { canBeInHevy } from '../query/measures/tables.ts';
import { IS_POSSIBLE_WORKOUT } from '../query/measures/workouts.ts';
import { activitiesNamed } from '../query/names.ts';
import { fromWhere } from '../query/sql/clauses.ts';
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

function typesOf({ activity }: WorkoutChoice, facts: Facts): string[] {
  return activity === undefined ? [] : activitiesNamed([activity], facts);
}

function dateTests({ date, start_date, end_date }: WorkoutChoice): string[] {
  return compact([
    date && `date = ${quoteText(date)}`,
    start_date && `date >= ${quoteText(start_date)}`,
    end_date && `date <= ${quoteText(end_date)}`,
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

/** Someone who lifts without the Watch would otherwise get an old workout as their last. */
async function laterInHevyNotes(runSql: RunSql, choice: WorkoutChoice, found: Workout | undefined) {
  const isLater = found ? [`start_date > ${quoteText(found.start_date)}`] : [];
  const tests = ['NOT in_apple_health', ...dateTests(choice), ...isLater];
  const sql = `SELECT date ${fromWhere('strength_workouts', tests)} ORDER BY start_date DESC LIMIT 1`;
  const [later] = await rowsOf(runSql, sql, z.object({ date: z.string() }));
  if (!later) return [];
  return [
    `Hevy alone has a later workout, on ${later.date}. For its sets, list strength_sets with query_metrics.`,
  ];
}

/** The notes say how it was picked. */
export async function findWorkout(runSql: RunSql, choice: WorkoutChoice, facts: Facts) {
  const { workout_id, date } = choice;
  const types = typesOf(choice, facts);
  const ranking = rankingOf(choice);
  const tests = compact([
    workout_id && `id = ${quoteText(workout_id)}`,
    types.length > 0 && `type IN (${types.map(quoteText).join(', ')})`,
    ...dateTests(choice),
    ...(ranking?.tests ?? []),
  ]);
  const order = compact([ranking?.order, 'start_date DESC', 'id']);
  const sql = `SELECT *, ${ELAPSED_SECONDS} AS elapsed_s ${fromWhere('workouts', tests)}
    ORDER BY ${order.join(', ')} LIMIT ${MOST_LISTED}`;
  const [workout, ...others] = await rowsOf(runSql, sql, workoutSchema);
  if (ranking) return { workout, notes: workout ? [`This is the ${ranking.words}.`] : [] };
  const mayBeInHevy = facts.strength && !workout_id && canBeInHevy(types);
  const ofHevy = mayBeInHevy ? await laterInHevyNotes(runSql, choice, workout) : [];
  return { workout, notes: [...ofHevy, ...(date ? othersNotes(others) : [])] };
}
