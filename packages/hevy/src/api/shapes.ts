// What Hevy sends, read tolerantly: its service and its documents have both changed often.
import { isRecord } from '@vitals/core';
import * as z from 'zod';

/** Older replies have some numbers as text, and an empty text for none. */
function numberFromText(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value.trim() === '' ? null : Number(value);
}

/** Older replies spell it `supersets_id`. */
function withSupersetId(exercise: unknown): unknown {
  if (!isRecord(exercise)) return exercise;
  return { ...exercise, superset_id: exercise.superset_id ?? exercise.supersets_id };
}

const figure = z.preprocess(numberFromText, z.number().nullable().default(null));
const text = z
  .string()
  .nullish()
  .transform((value) => value || null);
const id = z.union([z.string(), z.number()]).transform(String);
const instant = z.string().refine((value) => !Number.isNaN(Date.parse(value)), 'expected a time');
const title = text.transform((value) => value ?? '');

/** The types that Hevy documents. Any other is still read. */
export const SET_TYPES = ['warmup', 'normal', 'failure', 'dropset'] as const;

const setSchema = z.object({
  type: text.transform((value) => value ?? 'normal'),
  weight_kg: figure,
  reps: figure,
  distance_meters: figure,
  duration_seconds: figure,
  custom_metric: figure,
  rpe: figure,
  rep_range: z.object({ start: figure, end: figure }).nullable().default(null),
});
export type TrainingSet = z.output<typeof setSchema>;

const exerciseSchema = z.preprocess(
  withSupersetId,
  z.object({
    title,
    exercise_template_id: id,
    notes: text,
    superset_id: figure,
    rest_seconds: figure,
    sets: z.array(setSchema),
  }),
);
export type Exercise = z.output<typeof exerciseSchema>;

export const workoutSchema = z.object({
  id,
  title,
  description: text,
  routine_id: text,
  start_time: instant,
  end_time: instant,
  updated_at: text,
  exercises: z.array(exerciseSchema),
});
export type Workout = z.output<typeof workoutSchema>;

export const eventSchema = z.union([
  z.object({ type: z.literal('deleted'), id, deleted_at: text }),
  z.object({ type: z.enum(['updated', 'created']), workout: workoutSchema }),
]);
export type WorkoutEvent = z.output<typeof eventSchema>;

export const routineSchema = z.object({
  id,
  title,
  folder_id: figure,
  notes: text,
  updated_at: text,
  exercises: z.array(exerciseSchema),
});
export type Routine = z.output<typeof routineSchema>;

export const folderSchema = z.object({ id: z.coerce.number(), index: figure, title });

export const templateSchema = z.object({
  id,
  title,
  type: text,
  primary_muscle_group: text,
  secondary_muscle_groups: z.array(z.string()).catch([]),
  equipment: text,
  is_custom: z.boolean().catch(false),
});
export type Template = z.output<typeof templateSchema>;

export const userSchema = z.object({
  id: id.optional(),
  username: text,
  name: text,
  url: text,
  weight_unit: z.enum(['kg', 'lbs']).catch('kg'),
  distance_unit: z.enum(['kilometers', 'miles']).catch('kilometers'),
});
export type User = z.output<typeof userSchema>;
export type Units = Pick<User, 'weight_unit' | 'distance_unit'>;

/** Keeps unknown fields: a PUT erases what it omits, so they must be sent back too. */
export const measurementSchema = z.looseObject({ date: z.string() });

export const webhookSchema = z.object({ url: z.string(), auth_token: text });
