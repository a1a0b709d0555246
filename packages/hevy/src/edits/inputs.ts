// The arguments that describe exercises and sets, new or edited.
import * as z from 'zod';
import { SET_TYPES } from '../api/shapes.ts';

/** Far more exercises or sets than a workout has. It bounds the work of one call. */
const MAX_ITEMS = 100;
/** The ratings of perceived exertion that Hevy takes. There is no 6.5. */
const RPE = [6, 7, 7.5, 8, 8.5, 9, 9.5, 10];
/** Not an enum, since Gemini refuses one of numbers. */
const rpe = z
  .number()
  .refine((given) => RPE.includes(given), `expected one of ${RPE.join(', ')}`)
  .describe('6, or 7 to 10 in halves');
const amount = z.number().min(0);
const count = z.int().min(0);
export const textInput = z.string().max(5000);
export const nameInput = z.string().trim().min(1).max(255);

const anySet = {
  type: z.enum(SET_TYPES),
  weightKg: amount,
  weightLbs: amount,
  reps: count,
  distanceMeters: amount,
  durationSeconds: count,
  customMetric: amount,
};
const workoutSet = { ...anySet, rpe };
const routineSet = { ...anySet, repRange: z.strictObject({ start: count, end: count }) };
const workoutExercise = { notes: textInput, supersetId: count.nullable() };
const routineExercise = { ...workoutExercise, restSeconds: count };

const CLEARABLE_IN_SET = [
  'weight',
  'reps',
  'distanceMeters',
  'durationSeconds',
  'customMetric',
  'rpe',
  'repRange',
] as const;
export type ClearableField = (typeof CLEARABLE_IN_SET)[number];

function exerciseEditsInput<ExerciseFields extends z.ZodRawShape, SetFields extends z.ZodRawShape>(
  exerciseFields: ExerciseFields,
  setFields: SetFields,
) {
  const place = { index: count, remove: z.boolean() };
  const set = z
    .strictObject({
      ...setFields,
      ...place,
      count: z.int().min(1).max(MAX_ITEMS),
      clear: z.array(z.enum(CLEARABLE_IN_SET)),
    })
    .partial();
  const exercise = z.strictObject({
    exercise: nameInput.describe('Name or id'),
    ...place,
    moveTo: count,
    ...exerciseFields,
    replaceWith: nameInput,
    sets: z.array(set).max(MAX_ITEMS),
  });
  return z.array(exercise.partial()).max(MAX_ITEMS).optional();
}

const adjustmentInput = z
  .strictObject({
    exercise: nameInput,
    sets: z.array(count).max(MAX_ITEMS),
    addKg: z.number(),
    addLbs: z.number(),
    percent: z.number().min(-100).max(100),
    roundTo: z.number().min(0.1),
  })
  .partial();
export type Adjustment = z.output<typeof adjustmentInput>;

const adjustWeights = z
  .array(adjustmentInput)
  .max(MAX_ITEMS)
  .optional()
  .describe('Of all working sets, or the named ones. May be negative. Rounds to plates');

export const workoutRevision = {
  exercises: exerciseEditsInput(workoutExercise, workoutSet),
  adjustWeights,
};
export const routineRevision = {
  exercises: exerciseEditsInput(routineExercise, routineSet),
  adjustWeights,
};

/** Only for its type: the merge takes the edits of workouts and of routines alike. */
const anyEdits = exerciseEditsInput(routineExercise, { ...workoutSet, ...routineSet });
export type ExerciseEdit = NonNullable<z.output<typeof anyEdits>>[number];
export type SetEdit = NonNullable<ExerciseEdit['sets']>[number];

export const EDIT_RULES =
  'Send only what changes; the rest stays. An exercises entry edits the one with that name or ' +
  '0-based index, or adds one. Its sets each need an index: an existing one edits, the next ' +
  'adds; a count (5 × 5 is reps 5, count 5) with no index replaces the working sets. Also: remove, moveTo, replaceWith (another exercise), clear (set fields).';
