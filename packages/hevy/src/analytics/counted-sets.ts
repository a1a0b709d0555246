// Working sets with the muscles that they count for.
import { uniq, without } from 'es-toolkit';
import type { Exercise, Workout } from '../api/shapes.ts';
import type { Catalog } from '../history/catalog.ts';
import { isWorkingSet, volumeKg } from './sets.ts';

export const UNKNOWN_MUSCLE = 'unknown';

export function primaryMuscleOf({ exercise_template_id }: Exercise, catalog: Catalog): string {
  return catalog.get(exercise_template_id)?.template.primary_muscle_group ?? UNKNOWN_MUSCLE;
}

function countedSetsOf(exercise: Exercise, workoutId: string, catalog: Catalog) {
  const entry = catalog.get(exercise.exercise_template_id);
  const template = entry?.template;
  const muscleGroup = primaryMuscleOf(exercise, catalog);
  const secondary = without(uniq(template?.secondary_muscle_groups ?? []), muscleGroup);
  return exercise.sets.filter(isWorkingSet).map((set) => ({
    workoutId,
    templateId: exercise.exercise_template_id,
    title: template?.title ?? exercise.title,
    muscleGroup,
    secondary,
    isGuessed: entry?.isGuessed ?? false,
    kg: volumeKg(template, set),
    rpe: set.rpe,
  }));
}
export type CountedSet = ReturnType<typeof countedSetsOf>[number];

export function countedSets(workouts: Workout[], catalog: Catalog): CountedSet[] {
  return workouts.flatMap(({ id, exercises }) =>
    exercises.flatMap((exercise) => countedSetsOf(exercise, id, catalog)),
  );
}
