import { z } from 'zod';

const RPE = [6, 7, 7.5, 8, 8.5, 9, 9.5, 10] as const;
const amount = z.number().min(0);
const whole = z.int().min(0);
export const textInput = z.string().max(5000);
export const nameInput = z.string().trim().min(1).max(255);

const setFields = {
  type: z.enum(['warmup', 'normal', 'failure', 'dropset']),
  weightKg: amount,
  weightLbs: amount,
  reps: whole,
  distanceMeters: amount,
  durationSeconds: whole,
  customMetric: amount,
};
const workoutSet = { ...setFields, rpe: z.literal(RPE) };
const routineSet = { ...setFields, repRange: z.strictObject({ start: whole, end: whole }) };
const workoutExercise = { notes: textInput, supersetId: whole.nullable() };
const routineExercise = { ...workoutExercise, restSeconds: whole };

const CLEARABLE_IN_SET = [
  'weight',
  'reps',
  'distanceMeters',
  'durationSeconds',
  'customMetric',
  'rpe',
  'repRange',
] as const;

function created<Own extends z.ZodRawShape, Set extends z.ZodRawShape>(own: Own, set: Set) {
  const exercise = z
    .strictObject(own)
    .partial()
    .extend({
      exercise: nameInput.describe('Name or id'),
      sets: z.array(z.strictObject(set).partial()).min(1).max(100),
    });
  return z.array(exercise).min(1).max(100);
}

function edited<Own extends z.ZodRawShape, Set extends z.ZodRawShape>(own: Own, set: Set) {
  const place = { index: whole, remove: z.boolean() };
  const sets = z
    .strictObject({ ...set, ...place, clear: z.array(z.enum(CLEARABLE_IN_SET)) })
    .partial();
  const exercise = z.strictObject({
    exercise: nameInput,
    ...place,
    moveTo: whole,
    ...own,
    replaceWith: nameInput,
    sets: z.array(sets).max(100),
  });
  return z.array(exercise.partial()).max(100).optional();
}

export const newWorkoutExercises = created(workoutExercise, workoutSet);
export const newRoutineExercises = created(routineExercise, routineSet);
export const workoutExerciseEdits = edited(workoutExercise, workoutSet);
export const routineExerciseEdits = edited(routineExercise, routineSet);

const anyEdits = edited(routineExercise, { ...workoutSet, ...routineSet });
export type ExerciseEdit = NonNullable<z.output<typeof anyEdits>>[number];
export type SetEdit = NonNullable<ExerciseEdit['sets']>[number];

export const EDIT_RULES =
  'Send only what changes; the rest stays. An exercises entry edits the one with that name or ' +
  '0-based index, or adds one. Its sets each need an index: an existing one edits, the next adds. ' +
  'Also: remove, moveTo, replaceWith (another exercise), clear (set fields).';
