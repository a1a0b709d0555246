// One workout in detail. The answer of `analyze_workout`.
import { Temporal, VitalsError } from '@vitals/core';
import { analyzeWorkout } from '../analysis/workout/analyze.ts';
import type { Analysis } from '../analysis/workout/reply.ts';
import type { DistanceUnit } from '../analysis/workout/units.ts';
import type { HealthState } from './database.ts';
import { findWorkout, type WorkoutChoice } from './workout-choice.ts';
import { readWorkoutFacts } from './workout-facts.ts';

interface WorkoutRequest extends WorkoutChoice {
  unit?: DistanceUnit | undefined;
}

export async function findWorkoutAnalysis(
  { runSql, notesFor, facts: known }: HealthState,
  { unit = known.units === 'us' ? 'mi' : 'km', ...choice }: WorkoutRequest,
): Promise<Analysis> {
  const { workout, notes } = await findWorkout(runSql, choice, known);
  if (!workout) {
    throw new VitalsError(
      'not_found',
      ['No Apple Health workout matches.', ...notes, ...notesFor('FROM workouts')].join(' '),
      {
        next: 'List them with run_sql: SELECT id, date, type FROM workouts ORDER BY date DESC',
      },
    );
  }
  const facts = await readWorkoutFacts(runSql, workout, {
    unit,
    maxHeartRate: known.maxHeartRate,
  });
  const analysis = analyzeWorkout(facts, unit);
  const day = Temporal.PlainDate.from(workout.date);
  const general = notesFor('FROM workouts, workout_laps, route_points', [{ from: day, to: day }]);
  return {
    ...analysis,
    notes: [...notes, ...analysis.notes, ...general],
  };
}
