import { countBy } from 'es-toolkit';
import type { Workout } from '../api/shapes.ts';
import type { MuscleGroups } from '../config.ts';
import { Catalog } from '../history/catalog.ts';

const MAX_NAMED_EXERCISES = 50;

/** The exercises whose titles do not tell their muscle group, with the most sets first. */
export function unknownMuscles(workouts: Workout[], assigned: MuscleGroups | undefined) {
  const catalog = new Catalog([], workouts, assigned);
  const titleOfEachSet = workouts
    .flatMap(({ exercises }) => exercises)
    .filter(({ exercise_template_id: id }) => !catalog.get(id)?.template.primary_muscle_group)
    .flatMap(({ title, sets }) => sets.map(() => title));
  const exercises = Object.entries(countBy(titleOfEachSet, (title) => title))
    .map(([title, sets]) => ({ title, sets }))
    .sort((a, b) => b.sets - a.sets);
  if (exercises.length === 0) return undefined;
  return {
    sets: titleOfEachSet.length,
    exercises: exercises.slice(0, MAX_NAMED_EXERCISES),
    next: 'To assign them, set hevy.muscle_groups in config.json, as in {"My Press": "chest"}.',
  };
}
