// The schemas of records in replies. A reply that fails its schema becomes an error, which after
// a write would hide that the write happened. So objects are loose, and a word that Hevy chooses,
// such as a set's type, is a string and never an enum.
import * as z from 'zod';

export const optionalText = z.string().optional();
export const optionalNumber = z.number().optional();
/** A number that Vitals computes. It is null if absurd data makes it overflow. */
export const computedNumber = z.number().nullable();
/** Vitals reads any other unit as kg. */
export const weightUnitOutput = z.enum(['kg', 'lbs']);

/** The fields of every write's reply. */
export const writeOutput = {
  dry_run: z.boolean(),
  changes: z.array(z.string()),
  /** Nothing was sent, since an earlier call had done it. */
  is_repeat: z.boolean().optional(),
};

export const setOutput = z.looseObject({
  index: optionalNumber,
  type: z.string(),
  weight_kg: optionalNumber,
  reps: optionalNumber,
  distance_meters: optionalNumber,
  duration_seconds: optionalNumber,
  custom_metric: optionalNumber,
  rpe: optionalNumber,
  rep_range: z.looseObject({ start: z.number().nullable(), end: z.number().nullable() }).optional(),
  weight_lbs: computedNumber.optional(),
});

/** On a page that is too large, an exercise has only `title` and `set_count`. */
const exerciseOutput = z.looseObject({
  index: optionalNumber,
  title: z.string(),
  exercise_template_id: optionalText,
  notes: optionalText,
  superset_id: optionalNumber,
  rest_seconds: optionalNumber,
  sets: z.array(setOutput).optional(),
  set_count: optionalNumber,
});

/** On a page that is larger still, `exercise_count` stands in for the exercises. */
const exercisesOutput = {
  exercises: z.array(exerciseOutput).optional(),
  exercise_count: optionalNumber,
};

/** A new workout has no id in a dry run, or if Hevy returned none. Nor has a new routine. */
export const workoutOutput = z.looseObject({
  id: optionalText,
  title: z.string(),
  description: optionalText,
  routine_id: optionalText,
  start_time: z.string(),
  end_time: z.string(),
  ...exercisesOutput,
});

export const routineOutput = z.looseObject({
  id: optionalText,
  title: z.string(),
  folder_id: optionalNumber,
  notes: optionalText,
  ...exercisesOutput,
});
