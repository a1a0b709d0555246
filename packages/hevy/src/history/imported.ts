import { join } from 'node:path';
import { StoredJson } from '@vitals/core';
import { groupBy } from 'es-toolkit';
import { z } from 'zod';
import { type Template, userSchema, type Workout, workoutSchema } from '../api/shapes.ts';
import type { Copy, Slot } from './sync.ts';

export const IMPORTED_PREFIX = 'csv-';

const importedSchema = z.object({
  workouts: z.array(workoutSchema),
  units: userSchema.pick({ weight_unit: true, distance_unit: true }),
  /** The file names no zone. This is the one that it was last read in. */
  zone: z.string().optional(),
});

export const importedFile = (home: string) =>
  new StoredJson(join(home, 'hevy', 'imported.json'), importedSchema, { version: 1 });
export type ImportedFile = ReturnType<typeof importedFile>;

const MINUTE = 60_000;
const LARGEST_ZONE_SHIFT_MINUTES = 18 * 60;

function measured({ title, start_time, end_time }: Slot) {
  const start = Math.floor(Date.parse(start_time) / MINUTE);
  return {
    start,
    likeness: `${Math.floor(Date.parse(end_time) / MINUTE) - start} ${title.trim()}`,
  };
}

/** The file has whole minutes and no zone, so a twin may lie some quarter hours off. */
function withoutTwins(imported: Workout[], slots: Slot[]): Workout[] {
  const known = slots.map(measured);
  const own = imported.map((workout) => ({ workout, ...measured(workout) }));
  const [knownStarts, ownStarts] = [known, own].map(
    (list) => new Set(list.map(({ start }) => start)),
  );
  const strays = own.filter(({ start }) => !knownStarts?.has(start));
  const alike = groupBy(
    known.filter(({ start }) => !ownStarts?.has(start)),
    ({ likeness }) => likeness,
  );
  const pairs = strays
    .flatMap((stray) =>
      (alike[stray.likeness] ?? []).map((twin) => ({
        stray,
        twin,
        shift: Math.abs(twin.start - stray.start),
      })),
    )
    .filter(({ shift }) => shift <= LARGEST_ZONE_SHIFT_MINUTES && shift % 15 === 0);
  // Nearest first and one to one, or a workout would also swallow the next day's.
  const paired = new Set<object>();
  for (const { stray, twin } of pairs.sort((a, b) => a.shift - b.shift)) {
    if (!paired.has(stray) && !paired.has(twin)) paired.add(stray).add(twin);
  }
  return strays.filter((stray) => !paired.has(stray)).map(({ workout }) => workout);
}

/** The API's workouts, and those of the file that the API does not know, tied to templates by title. */
export function combine(
  copy: Copy | undefined,
  imported: Workout[],
  templates: Template[],
): Workout[] {
  if (!copy || imported.length === 0) return copy?.workouts ?? imported;
  const ids = new Map(templates.map(({ title, id }) => [title, id]));
  for (const { exercises } of copy.workouts) {
    for (const { title, exercise_template_id } of exercises) ids.set(title, exercise_template_id);
  }
  const extra = withoutTwins(imported, [...copy.workouts, ...copy.vacated]).map((workout) => ({
    ...workout,
    exercises: workout.exercises.map((exercise) => ({
      ...exercise,
      exercise_template_id: ids.get(exercise.title) ?? exercise.exercise_template_id,
    })),
  }));
  return [...copy.workouts, ...extra];
}
