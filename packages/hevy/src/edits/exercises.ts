// Looks up the names in a list of edits, and applies the edits.
import { VitalsError } from '@vitals/core';
import type { Noted } from '../api/noted.ts';
import type { Exercise, Template } from '../api/shapes.ts';
import { Catalog } from '../history/catalog.ts';
import { isImportedId } from '../history/imported.ts';
import { AmbiguousName, resolveExercise, SEARCH_ADVICE } from '../history/resolve-exercise.ts';
import type { TrainingLog } from '../history/training-log.ts';
import type { SyncContext } from '../history/workout-sync.ts';
import type { ExerciseEdit } from './inputs.ts';
import { mergeExercises } from './merge-exercises.ts';

const MAX_LISTED_ALTERNATIVES = 5;

function hasExactly(catalog: Catalog, name: string): boolean {
  return catalog.get(name) !== undefined || catalog.withTitle(name).length > 0;
}

function hasInAnyEquipment(catalog: Catalog, name: string): boolean {
  return catalog.withTitleInAnyEquipment(name).length > 0;
}

/** "db bench" must not edit the incline bench press that is there: the flat one fits it better. */
function refuseIfOthersFitBetter(name: string, present: Catalog, all: Catalog): void {
  const closest = all.closest(name);
  if (closest.length === 0 || closest.some(({ template }) => present.get(template.id))) return;
  const candidates = [...present.search(name), ...closest.slice(0, MAX_LISTED_ALTERNATIVES)];
  const titles = candidates.map(({ template }) => template.title).join('; ');
  throw new VitalsError('input', `"${name}" could be: ${titles}.`, { next: 'Give its full name.' });
}

/** "bench press" means the bench press that is already there, whatever else the person trains. */
export function resolveForEdit(name: string, among: Exercise[], all: Catalog): Noted<Template> {
  const present = new Catalog([], [{ exercises: among }]);
  const isFullName = hasExactly(all, name);
  const isPartialName = !isFullName && !hasInAnyEquipment(all, name);
  const isPartialMatch = isPartialName && present.search(name).length > 0;
  if (isPartialMatch) refuseIfOthersFitBetter(name, present, all);

  const isPresent =
    hasExactly(present, name) ||
    isPartialMatch ||
    (!isFullName && hasInAnyEquipment(present, name));
  if (isPresent) return resolveExercise(present, name, 'writing');

  const resolved = resolveExercise(all, name, 'writing');
  const { id, title } = resolved.value;
  if (!isImportedId(id)) return resolved;
  throw new VitalsError('not_found', `${title} is known only from the imported file.`, {
    next: SEARCH_ADVICE,
  });
}

/** Every name is checked here, before anything is sent to Hevy. */
export async function editExercises(
  log: TrainingLog,
  old: Exercise[],
  edits: ExerciseEdit[] | undefined,
  context: SyncContext,
): Promise<Noted<Exercise[]>> {
  if (!edits) return { value: old, notes: [] };
  const mergeUsing = (catalog: Catalog, catalogNotes: string[]) => {
    const merged = mergeExercises(old, edits, (name, among) =>
      resolveForEdit(name, among, catalog),
    );
    return { value: merged.value, notes: [...catalogNotes, ...merged.notes] };
  };
  // Fresh templates, or a partial match could hide an exercise that was just made in the app.
  const catalog = await log.catalog(context.signal, 0);
  try {
    return mergeUsing(catalog.value, catalog.notes);
  } catch (error) {
    if (!(error instanceof AmbiguousName)) throw error;
    // After a sync, the number of sessions may tell which one is meant.
    const history = await log.history(context);
    return mergeUsing(history.catalog, [...catalog.notes, ...history.notes]);
  }
}
