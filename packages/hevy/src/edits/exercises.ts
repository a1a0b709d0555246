// Looks up the names in a list of edits, and applies the edits.
import { VitalsError } from '@vitals/core';
import { compact, uniq } from 'es-toolkit';
import type { Noted } from '../api/noted.ts';
import type { Exercise, Template } from '../api/shapes.ts';
import { Catalog } from '../history/catalog.ts';
import { isImportedId } from '../history/imported.ts';
import { AmbiguousName, resolveExercise, SEARCH_ADVICE } from '../history/resolve-exercise.ts';
import type { TrainingLog } from '../history/training-log.ts';
import type { SyncContext } from '../history/workout-sync.ts';
import type { ExerciseEdit } from './inputs.ts';
import { meantBy, mergeExercises } from './merge-exercises.ts';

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

/** Whether the name means one of the exercises that are already in the record. */
function isPresent(name: string, present: Catalog, all: Catalog): boolean {
  if (hasExactly(present, name) || hasInAnyEquipment(present, name)) return true;
  if (hasExactly(all, name) || hasInAnyEquipment(all, name)) return false;
  if (present.withGymName(name).length > 0) return true;
  if (present.search(name).length === 0) return false;
  refuseIfOthersFitBetter(name, present, all);
  return true;
}

/** "bench press" means the bench press that is already there, whatever else the person trains. */
export function resolveForEdit(name: string, among: Exercise[], all: Catalog): Noted<Template> {
  // With their templates, exercises that have titles in another language answer to English too.
  const templates = among.flatMap(({ exercise_template_id: id }) => all.get(id)?.template ?? []);
  const present = new Catalog(templates, [{ exercises: among }]);
  if (isPresent(name, present, all)) return resolveExercise(present, name, 'writing');

  const resolved = resolveExercise(all, name, 'writing');
  const { id, title } = resolved.value;
  if (!isImportedId(id)) return resolved;
  throw new VitalsError('not_found', `${title} is known only from the imported file.`, {
    next: SEARCH_ADVICE,
  });
}

function failureOf(name: string | undefined, among: Exercise[], all: Catalog) {
  try {
    if (name) resolveForEdit(name, among, all);
    return undefined;
  } catch (error) {
    if (error instanceof VitalsError) return error;
    throw error;
  }
}

/** Throws one error for all the names that fail, so that one more call can correct them all. */
function checkNames(old: Exercise[], edits: ExerciseEdit[], all: Catalog): void {
  const failures = compact(
    edits.flatMap(({ exercise, index, replaceWith }) => [
      failureOf(exercise, meantBy(old, index), all),
      failureOf(replaceWith, [], all),
    ]),
  );
  const [first] = failures;
  if (!first) return;
  const message = uniq(failures.map((failure) => failure.message)).join('\n');
  const next = uniq(compact(failures.map((failure) => failure.next))).join(' ');
  const isAmbiguous = failures.some((failure) => failure instanceof AmbiguousName);
  if (isAmbiguous) throw new AmbiguousName('input', message, { next });
  throw new VitalsError(first.kind, message, { next });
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
    checkNames(old, edits, catalog);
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
