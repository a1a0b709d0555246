// A CSV export has no templates, so an exercise's type and muscle group are guessed.
import type { Exercise, Template, TrainingSet } from '../api/shapes.ts';
import { musclesOf } from './movements.ts';

function guessType(name: string, sets: TrainingSet[]): string {
  const has = (field: keyof TrainingSet) => sets.some((set) => set[field]);
  if (/assist|asistid|unterstützt/.test(name)) return 'bodyweight_assisted';
  if (has('distance_meters')) {
    return has('weight_kg') ? 'short_distance_weight' : 'distance_duration';
  }
  if (!has('reps') && has('duration_seconds')) {
    return has('weight_kg') ? 'weight_duration' : 'duration';
  }
  if (/weighted|peso añadido|lastrad|lesté|gewichtet/.test(name)) return 'bodyweight_weighted';
  return has('weight_kg') ? 'weight_reps' : 'reps_only';
}

/** `performed` has each time that the exercise was done. The first gives the title. */
export function guessTemplate(id: string, performed: Exercise[]): Template {
  const title = performed[0]?.title ?? id;
  const name = title.toLowerCase();
  const sets = performed.flatMap((exercise) => exercise.sets);
  const [primary = null, ...secondary] = musclesOf(title);
  return {
    id,
    title,
    type: guessType(name, sets),
    primary_muscle_group: primary,
    secondary_muscle_groups: secondary,
    equipment: null,
    is_custom: false,
  };
}
