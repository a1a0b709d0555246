import { isNotNil } from 'es-toolkit';
import type { Noted } from '../api/noted.ts';
import type { Exercise, TrainingSet } from '../api/shapes.ts';
import type { ClearableField, SetEdit } from './inputs.ts';
import { givenKilograms, invalidEdit } from './values.ts';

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

const REPS_FILLED_NOTE =
  'reps was filled with the start of repRange, since the app can show a range alone as blank.';

/** A new range, given without reps, also sets the reps unless the old ones lie within it. */
function mergeReps(old: number | null, { reps, repRange }: SetEdit): Noted<number | null> {
  if (repRange && repRange.start > repRange.end) {
    throw invalidEdit('A repRange starts above its end.');
  }
  if (reps !== undefined) return { value: reps, notes: [] };
  if (!repRange) return { value: old, notes: [] };
  const isInRange = old !== null && old >= repRange.start && old <= repRange.end;
  if (isInRange) return { value: old, notes: [] };
  return { value: repRange.start, notes: [REPS_FILLED_NOTE] };
}

function mergeSet(old: TrainingSet, edit: SetEdit): Noted<TrainingSet> {
  const unlessCleared = <Value>(field: ClearableField, value: Value) =>
    edit.clear?.includes(field) ? null : value;
  const reps = mergeReps(unlessCleared('reps', old.reps), edit);
  const set = {
    type: edit.type ?? old.type,
    weight_kg: givenKilograms(edit) ?? unlessCleared('weight', old.weight_kg),
    reps: reps.value,
    distance_meters: edit.distanceMeters ?? unlessCleared('distanceMeters', old.distance_meters),
    duration_seconds:
      edit.durationSeconds ?? unlessCleared('durationSeconds', old.duration_seconds),
    custom_metric: edit.customMetric ?? unlessCleared('customMetric', old.custom_metric),
    rpe: edit.rpe ?? unlessCleared('rpe', old.rpe),
    rep_range: edit.repRange ?? unlessCleared('repRange', old.rep_range),
  };
  return { value: set, notes: reps.notes };
}

/** Without an index, a set could be meant either to replace one or to be added. */
function requireIndexes({ title, sets }: Exercise, edits: SetEdit[]): void {
  const count = sets.length;
  if (count === 0 || edits.every(({ index }) => index !== undefined)) return;
  throw invalidEdit(
    `${title} has ${count} sets, so it is unclear which are meant.`,
    `Give each an index: 0 to ${count - 1} edits or removes that set, ${count} adds one.`,
  );
}

export function mergeSets(exercise: Exercise, edits: SetEdit[]): Noted<TrainingSet[]> {
  requireIndexes(exercise, edits);
  // A removed set leaves a hole until the end, so that the other indexes keep their meaning.
  const sets: (TrainingSet | undefined)[] = [...exercise.sets];
  const notes: string[] = [];
  for (const [position, edit] of edits.entries()) {
    const index = edit.index ?? position;
    const highestIndex = edit.remove ? sets.length - 1 : sets.length;
    if (index > highestIndex) throw invalidEdit(`${exercise.title} has no set ${index}.`);
    if (edit.remove) {
      sets[index] = undefined;
      continue;
    }
    const merged = mergeSet(sets[index] ?? BLANK_SET, edit);
    sets[index] = merged.value;
    notes.push(...merged.notes);
  }
  const remaining = sets.filter(isNotNil);
  if (remaining.length === 0) {
    throw invalidEdit(`${exercise.title} would have no sets.`, 'Give it sets, or remove it.');
  }
  return { value: remaining, notes };
}
