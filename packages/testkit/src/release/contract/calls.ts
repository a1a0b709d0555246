// Calls whose replies have as many of the optional fields as possible.

import * as z from 'zod';
import type { Call } from './tools.ts';

const PERIOD = { startDate: '2025-06-12', endDate: '2025-06-18' };
const FULL_SET = {
  weightKg: 50,
  reps: 8,
  distanceMeters: 20,
  durationSeconds: 30,
  customMetric: 1,
};
const GIRTHS = `neckCm shoulderCm chestCm leftBicepCm rightBicepCm leftForearmCm rightForearmCm
  abdomen waist hips leftThigh rightThigh leftCalf rightCalf`.split(/\s+/);

const recordSchema = z.object({ id: z.union([z.string(), z.number()]) });
const idOf = (record: unknown) => recordSchema.parse(record).id;

async function callWorkoutTools(call: Call): Promise<void> {
  const { workout } = await call('create-workout', {
    title: 'Evening',
    description: 'Short',
    startTime: '2025-06-16T18:00',
    endTime: '2025-06-16T19:00',
    exercises: [
      { exercise: 'Squat', notes: 'Deep', supersetId: 0, sets: [{ ...FULL_SET, rpe: 8 }] },
      { exercise: 'Treadmill', sets: [{ distanceMeters: 2000, durationSeconds: 700 }] },
    ],
  });
  const workoutId = idOf(workout);
  await call('update-workout', { workoutId, isPrivate: true, title: 'Late' });
  await call('get-workout', { workoutId });
  await call('get-workouts');
  await call('get-workout-count');
  await call('get-workout-events', { since: '2020-01-01' });
}

async function callRoutineTools(call: Call): Promise<void> {
  const { routine_folder } = await call('create-routine-folder', { title: 'Summer' });
  const folderId = idOf(routine_folder);
  await call('get-routine-folder', { folderId });
  await call('get-routine-folders');

  const sets = [{ ...FULL_SET, repRange: { start: 6, end: 8 } }];
  const { routine } = await call('create-routine', {
    title: 'Short',
    folderId,
    notes: 'Twice a week',
    exercises: [{ exercise: 'Squat', notes: 'Deep', supersetId: 0, restSeconds: 90, sets }],
  });
  const routineId = idOf(routine);
  await call('update-routine', { routineId, title: 'Shorter' });
  await call('get-routine', { routineId });
  await call('get-routines');
  await call('delete-routine', { routineId });
}

async function callExerciseTools(call: Call): Promise<void> {
  const { exercise_template } = await call('create-exercise-template', {
    title: 'Sandbag Carry',
    exerciseType: 'short_distance_weight',
    muscleGroup: 'full_body',
    equipment: 'other',
    otherMuscles: ['traps'],
  });
  await call('get-exercise-template', { exerciseTemplateId: idOf(exercise_template) });
  await call('get-exercise-templates');
  await call('search-exercise-templates', { query: 'bench' });
  for (const exercise of ['Bench Press (Barbell)', 'Squat', 'Pull Up', 'Plank', 'Treadmill']) {
    await call('get-exercise-stats', { exercise });
    await call('get-exercise-progress', { exercise, interval: 'session' });
    await call('get-exercise-history', { exercise });
  }
  await call('get-training-summary', PERIOD);
}

async function callAccountTools(call: Call): Promise<void> {
  const date = PERIOD.startDate;
  const girths = Object.fromEntries(GIRTHS.map((name) => [name, 40]));
  const weights = { weightKg: 80, leanMassKg: 64, fatPercent: 20 };
  await call('create-body-measurement', { date, ...weights, ...girths });
  await call('update-body-measurement', { date, weightKg: 79 });
  await call('get-body-measurements');
  await call('get-user-info');

  const webhook = { url: 'https://vitals.example.com/hevy/webhook', authToken: 'a'.repeat(20) };
  await call('create-webhook-subscription', webhook);
  await call('get-webhook-subscription');
  await call('delete-webhook-subscription');
}

async function callHealthTools(call: Call): Promise<void> {
  await call('describe_data');
  await call('query_data', { question: 'steps per day last week' });
  await call('query_logs', { question: 'success rate' });
  await call('run_sql', { sql: 'SELECT date, asleep_min FROM sleep' });
  await call('get_overview', { start_date: '2025-06-11', end_date: '2025-06-12' });
  await call('show_chart', { question: 'steps per day last week' });
}

/** Health Debug's tools are left out: their schemas name all but the backend's own `state`. */
export async function callTools(call: Call): Promise<void> {
  await callWorkoutTools(call);
  await callRoutineTools(call);
  await callExerciseTools(call);
  await callAccountTools(call);
  await callHealthTools(call);
}
