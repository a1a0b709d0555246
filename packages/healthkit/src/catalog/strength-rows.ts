// The rows of the strength tables. Each field has its DuckDB type, from which tables.ts takes the columns.
import { mapValues } from 'es-toolkit';
import * as z from 'zod';

const LARGEST_INTEGER = 2 ** 31 - 1;

const sqlTypes = z.registry<{ sqlType: string }>();

function column<Schema extends z.ZodType>(sqlType: string, schema: Schema): Schema {
  sqlTypes.add<z.ZodType>(schema, { sqlType });
  return schema;
}

/** DuckDB refuses a whole file for half an emoji, which an app leaves where it cuts a text. */
const wellFormed = z.string().overwrite((value) => value.replace(/\p{Surrogate}/gu, '\uFFFD'));

const text = column('VARCHAR', wellFormed);
const optionalText = column('VARCHAR', wellFormed.nullable());
const date = column('DATE', z.iso.date());
const timestamp = column('TIMESTAMP', z.iso.datetime({ local: true }));
const flag = column('BOOLEAN', z.boolean());
// A number that its column cannot hold is unknown, and costs the log nothing else.
const double = column('DOUBLE', z.number().nullable().catch(null));
const integer = column(
  'INTEGER',
  z.number().min(-LARGEST_INTEGER).max(LARGEST_INTEGER).nullable().catch(null),
);

export const strengthWorkoutSchema = z.object({
  workout_id: text,
  date,
  title: text,
  start_date: timestamp,
  end_date: timestamp,
  duration_min: double,
  sets: integer,
  volume_kg: double,
  in_apple_health: flag,
  notes: optionalText,
});

export const strengthSetSchema = z.object({
  workout_id: text,
  date,
  exercise: text,
  muscle_group: optionalText,
  set_type: text,
  weight_kg: double,
  reps: integer,
  estimated_1rm_kg: double,
  volume_kg: double,
  rpe: double,
  exercise_order: integer,
  set_order: integer,
  duration_s: double,
  distance_km: double,
  notes: optionalText,
  start_date: timestamp,
  is_assisted: flag,
});

/** What a training log gives. It cannot know what Apple Health has. */
export const strengthRowsSchema = z.object({
  workouts: z.array(strengthWorkoutSchema.omit({ in_apple_health: true })),
  sets: z.array(strengthSetSchema),
});
export type StrengthRows = z.output<typeof strengthRowsSchema>;

export function columnsOf({ shape }: z.ZodObject): Record<string, string> {
  return mapValues(shape, (field, name) => {
    const registered = sqlTypes.get(field);
    if (!registered) throw new Error(`The column ${name} has no DuckDB type.`);
    return registered.sqlType;
  });
}
