import { VitalsError } from '@vitals/core';
import type { Exercise, Template, TrainingSet } from '../api/shapes.ts';
import { POUNDS_PER_KG } from '../units.ts';
import type { ExerciseEdit, SetEdit } from './inputs.ts';

/** Finds the template for a name or an id, looking first among the exercises given. */
export type Resolve = (name: string, among: Exercise[]) => Pick<Template, 'id' | 'title'>;

const refuse = (message: string, next?: string) => new VitalsError('input', message, { next });

const BLANK_SET: TrainingSet = {
  type: 'normal',
  weight_kg: null,
  reps: null,
  distance_meters: null,
  duration_seconds: null,
  custom_metric: null,
  rpe: null,
  rep_range: null,
};

const BLANK_EXERCISE: Exercise = {
  title: '',
  exercise_template_id: '',
  notes: null,
  superset_id: null,
  rest_seconds: null,
  sets: [],
};

export function kilograms({
  weightKg,
  weightLbs,
}: Pick<SetEdit, 'weightKg' | 'weightLbs'>): number | undefined {
  if (weightLbs === undefined) return weightKg;
  const kg = weightLbs / POUNDS_PER_KG;
  if (weightKg !== undefined && Math.abs(weightKg - kg) > 0.05) {
    throw refuse(`weightKg ${weightKg} and weightLbs ${weightLbs} differ.`, 'Give one of them.');
  }
  return kg;
}

function mergeSet(old: TrainingSet, edit: SetEdit, notes: string[]): TrainingSet {
  const kept = <Value>(name: NonNullable<SetEdit['clear']>[number], value: Value) =>
    edit.clear?.includes(name) ? null : value;
  const { repRange } = edit;
  if (repRange && repRange.start > repRange.end) throw refuse('A repRange starts above its end.');
  let reps = edit.reps ?? kept('reps', old.reps);
  const isOutside =
    repRange &&
    edit.reps === undefined &&
    (reps === null || reps < repRange.start || reps > repRange.end);
  if (isOutside) {
    reps = repRange.start;
    notes.push(
      'reps was filled with the start of repRange, since the app can show a range alone as blank.',
    );
  }
  return {
    type: edit.type ?? old.type,
    weight_kg: kilograms(edit) ?? kept('weight', old.weight_kg),
    reps,
    distance_meters: edit.distanceMeters ?? kept('distanceMeters', old.distance_meters),
    duration_seconds: edit.durationSeconds ?? kept('durationSeconds', old.duration_seconds),
    custom_metric: edit.customMetric ?? kept('customMetric', old.custom_metric),
    rpe: edit.rpe ?? kept('rpe', old.rpe),
    rep_range: repRange ?? kept('repRange', old.rep_range),
  };
}

function mergeSets(
  { title, sets: old }: Exercise,
  edits: SetEdit[],
  notes: string[],
): TrainingSet[] {
  if (old.length > 0 && edits.some(({ index }) => index === undefined)) {
    throw refuse(
      `${title} has ${old.length} sets, so it is unclear which are meant.`,
      `Give each an index: 0 to ${old.length - 1} edits or removes that set, ${old.length} adds one.`,
    );
  }
  const sets: (TrainingSet | undefined)[] = [...old];
  for (const [position, edit] of edits.entries()) {
    const index = edit.index ?? position;
    if (index > sets.length - (edit.remove ? 1 : 0)) throw refuse(`${title} has no set ${index}.`);
    sets[index] = edit.remove ? undefined : mergeSet(sets[index] ?? BLANK_SET, edit, notes);
  }
  const remaining = sets.filter((set) => set !== undefined);
  if (remaining.length === 0)
    throw refuse(`${title} would have no sets.`, 'Give it sets, or remove it.');
  return remaining;
}

function mergeExercise(old: Exercise, edit: ExerciseEdit, notes: string[]): Exercise {
  return {
    ...old,
    notes: edit.notes === undefined ? old.notes : edit.notes.trim() ? edit.notes : null,
    superset_id: edit.supersetId === undefined ? old.superset_id : edit.supersetId,
    rest_seconds: edit.restSeconds ?? old.rest_seconds,
    sets: edit.sets || old.sets.length === 0 ? mergeSets(old, edit.sets ?? [], notes) : old.sets,
  };
}

/** Which of the old exercises an edit is about. Past their end, it is a new one. */
function targetOf(old: Exercise[], edit: ExerciseEdit, id: string | undefined): number {
  if (edit.index !== undefined) return edit.index;
  const [first, second] = old.flatMap((exercise, index) =>
    exercise.exercise_template_id === id ? [index] : [],
  );
  if (second === undefined) return first ?? old.length;
  throw refuse(
    `"${edit.exercise}" is there more than once, at ${first} and ${second}.`,
    'Give its index.',
  );
}

/** Applies edits to a list of exercises. Indexes refer to the list as it was before any of them. */
export function mergeExercises(
  old: Exercise[],
  edits: ExerciseEdit[],
  resolve: Resolve,
  notes: string[],
): Exercise[] {
  const slots: { exercise: Exercise; edit?: ExerciseEdit }[] = old.map((exercise) => ({
    exercise,
  }));
  for (const edit of edits) {
    const among = edit.index === undefined ? old : old.slice(edit.index, edit.index + 1);
    const template = edit.exercise === undefined ? undefined : resolve(edit.exercise, among);
    const index = targetOf(old, edit, template?.id);
    const slot = index < old.length ? slots[index] : undefined;
    if (slot?.edit)
      throw refuse(
        `Two entries edit ${slot.exercise.title}.`,
        `To add it again, give index ${old.length}.`,
      );
    if (!slot && (!template || edit.remove)) {
      throw refuse(
        `There is no exercise ${edit.exercise ?? edit.index ?? 'named in an entry'} to change.`,
        'Give its name or index.',
      );
    }
    if (slot && template && template.id !== slot.exercise.exercise_template_id) {
      throw refuse(
        `Index ${index} is ${slot.exercise.title}, not ${template.title}.`,
        'To swap it, use replaceWith.',
      );
    }
    const other = edit.replaceWith ? resolve(edit.replaceWith, []) : slot ? undefined : template;
    const base = {
      ...(slot?.exercise ?? BLANK_EXERCISE),
      ...(other && { title: other.title, exercise_template_id: other.id }),
      // New sets for another exercise must not inherit the old one's weights.
      ...(other && edit.sets && { sets: [] }),
    };
    slots[slot ? index : slots.length] = { exercise: mergeExercise(base, edit, notes), edit };
  }

  const remaining = slots.filter(({ edit }) => !edit?.remove);
  const ordered = remaining.filter(({ edit }) => edit?.moveTo === undefined);
  const moved = remaining.filter((slot) => !ordered.includes(slot));
  for (const slot of moved.sort((a, b) => (a.edit?.moveTo ?? 0) - (b.edit?.moveTo ?? 0))) {
    ordered.splice(slot.edit?.moveTo ?? 0, 0, slot);
  }
  if (ordered.length === 0 && old.length > 0)
    throw refuse('That would leave no exercises, which Hevy refuses.');
  return ordered.map(({ exercise }) => exercise);
}
