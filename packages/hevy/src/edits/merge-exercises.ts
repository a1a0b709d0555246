import { partition, sortBy } from 'es-toolkit';
import type { Noted } from '../api/noted.ts';
import type { Exercise, Template } from '../api/shapes.ts';
import type { ExerciseEdit } from './inputs.ts';
import { mergeSets } from './merge-sets.ts';
import { editedText, invalidEdit } from './values.ts';

/** Finds the template for a name or an id, looking first among the exercises given. */
type Resolve = (name: string, among: Exercise[]) => Noted<Template>;

/** An exercise of the list, and the edit that was applied to it, if any. */
interface Item {
  exercise: Exercise;
  edit?: ExerciseEdit;
}

const BLANK_EXERCISE: Exercise = {
  title: '',
  exercise_template_id: '',
  notes: null,
  superset_id: null,
  rest_seconds: null,
  sets: [],
};

function withTemplate(exercise: Exercise, { id, title }: Template): Exercise {
  return { ...exercise, title, exercise_template_id: id };
}

/** The exercises that an edit's name is first looked for among. */
export const meantBy = (old: Exercise[], index: number | undefined): Exercise[] =>
  index === undefined ? old : old.slice(index, index + 1);

function resolveName(old: Exercise[], { exercise, index }: ExerciseEdit, resolve: Resolve) {
  if (exercise === undefined) return { value: undefined, notes: [] };
  return resolve(exercise, meantBy(old, index));
}

/** Which of the old exercises an edit is about. An index past their end means a new one. */
function targetIndex(old: Exercise[], edit: ExerciseEdit, named: Template | undefined): number {
  if (edit.index !== undefined) return edit.index;
  const [first, second] = old.flatMap((exercise, index) =>
    exercise.exercise_template_id === named?.id ? [index] : [],
  );
  if (second === undefined) return first ?? old.length;
  throw invalidEdit(
    `"${edit.exercise}" is there more than once, at ${first} and ${second}.`,
    'Give its index.',
  );
}

function newExercise(edit: ExerciseEdit, named: Template | undefined): Exercise {
  if (named && !edit.remove) return withTemplate(BLANK_EXERCISE, named);
  const wanted = edit.exercise ?? edit.index ?? 'named in an entry';
  throw invalidEdit(`There is no exercise ${wanted} to change.`, 'Give its name or index.');
}

function checkTarget(target: Item, index: number, named: Template | undefined, oldCount: number) {
  const { title, exercise_template_id } = target.exercise;
  if (target.edit) {
    throw invalidEdit(`Two entries edit ${title}.`, `To add it again, give index ${oldCount}.`);
  }
  if (named && named.id !== exercise_template_id) {
    const message = `Index ${index} is ${title}, not ${named.title}.`;
    throw invalidEdit(message, 'To swap it, use replaceWith.');
  }
}

function applyReplacement(old: Exercise, edit: ExerciseEdit, resolve: Resolve): Noted<Exercise> {
  if (!edit.replaceWith) return { value: old, notes: [] };
  const { value: template, notes } = resolve(edit.replaceWith, []);
  // New sets for another exercise must not inherit the old one's weights.
  const sets = edit.sets ? [] : old.sets;
  const hasWeights = sets.some(({ weight_kg }) => weight_kg);
  const kept = hasWeights ? [`${template.title} has the sets and weights of ${old.title}.`] : [];
  return { value: { ...withTemplate(old, template), sets }, notes: [...notes, ...kept] };
}

function mergeExercise(old: Exercise, edit: ExerciseEdit, resolve: Resolve): Noted<Exercise> {
  const { value: base, notes } = applyReplacement(old, edit, resolve);
  const sets = mergeSets(base, edit.sets ?? []);
  const exercise = {
    ...base,
    notes: editedText(base.notes, edit.notes),
    superset_id: edit.supersetId === undefined ? base.superset_id : edit.supersetId,
    rest_seconds: edit.restSeconds ?? base.rest_seconds,
    sets: sets.value,
  };
  return { value: exercise, notes: [...notes, ...sets.notes] };
}

/** Drops the removed exercises, and puts each moved one at its `moveTo`. */
function arrange(items: Item[]): Exercise[] {
  const remaining = items.filter(({ edit }) => !edit?.remove);
  const [ordered, moved] = partition(remaining, ({ edit }) => edit?.moveTo === undefined);
  const destination = ({ edit }: Item) => edit?.moveTo ?? 0;
  for (const item of sortBy(moved, [destination])) {
    ordered.splice(destination(item), 0, item);
  }
  return ordered.map(({ exercise }) => exercise);
}

/** Applies edits to a list of exercises. Indexes refer to the list as it was before any of them. */
export function mergeExercises(
  old: Exercise[],
  edits: ExerciseEdit[],
  resolve: Resolve,
): Noted<Exercise[]> {
  const existing: Item[] = old.map((exercise) => ({ exercise }));
  const added: Item[] = [];
  const notes: string[] = [];
  for (const edit of edits) {
    const named = resolveName(old, edit, resolve);
    const index = targetIndex(old, edit, named.value);
    const target = existing[index];
    if (target) checkTarget(target, index, named.value, old.length);
    const merged = mergeExercise(target?.exercise ?? newExercise(edit, named.value), edit, resolve);
    if (target) {
      existing[index] = { exercise: merged.value, edit };
    } else {
      added.push({ exercise: merged.value, edit });
    }
    notes.push(...named.notes, ...merged.notes);
  }

  const exercises = arrange([...existing, ...added]);
  if (exercises.length === 0 && old.length > 0) {
    throw invalidEdit('That would leave no exercises, which Hevy refuses.');
  }
  return { value: exercises, notes };
}
