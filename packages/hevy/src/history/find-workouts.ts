// Picks workouts by an exercise, or by words of their title or notes.
import { uniq } from 'es-toolkit';
import type { Noted } from '../api/noted.ts';
import type { Template, Workout } from '../api/shapes.ts';
import type { Catalog } from './catalog.ts';
import { resolveExercise, trainedExercisesNamed } from './resolve-exercise.ts';
import { hasWords } from './text-search.ts';

/** A search need not choose: "squat" means each kind that was trained. */
function exercisesMeant(catalog: Catalog, name: string): Template[] {
  const variants = catalog.withTitleInAnyEquipment(name).filter(({ sessions }) => sessions > 0);
  const trained = uniq([...trainedExercisesNamed(catalog, name), ...variants]);
  if (trained.length > 0) return trained.map(({ template }) => template);
  return [resolveExercise(catalog, name, 'analysis').value];
}

export function withExercise(
  workouts: Workout[],
  catalog: Catalog,
  name: string,
): Noted<Workout[]> {
  const templates = exercisesMeant(catalog, name);
  const ids = new Set(templates.map(({ id }) => id));
  const value = workouts.filter(({ exercises }) =>
    exercises.some(({ exercise_template_id }) => ids.has(exercise_template_id)),
  );
  const titles = templates.map(({ title }) => title).join('; ');
  return { value, notes: [`"${name}" was read as: ${titles}.`] };
}

/** The notes on exercises that have the words, each after its exercise's title. */
export function matchingNotes({ exercises }: Workout, search: string): string[] {
  return exercises
    .filter(({ notes }) => notes && hasWords(notes, search))
    .map(({ title, notes }) => `${title}: ${notes}`);
}

export function mentions(workout: Workout, search: string): boolean {
  const own = [workout.title, workout.description ?? ''];
  return own.some((text) => hasWords(text, search)) || matchingNotes(workout, search).length > 0;
}
