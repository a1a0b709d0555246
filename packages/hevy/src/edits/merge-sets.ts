import { isEqual, isNotNil, partition, range } from 'es-toolkit';
import { isWorkingSet } from '../analytics/sets.ts';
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

const MOST_SETS = 100;
const ROUNDING_KG = 0.005;

const REPS_FILLED_NOTE =
  'reps was filled with the start of repRange, since the app can show a range alone as blank.';

/** A new range, given without reps, also sets the reps unless the old ones lie within it. */
function mergeReps(
  old: number | null,
  oldRange: TrainingSet['rep_range'],
  { reps, repRange }: SetEdit,
): Noted<number | null> {
  if (repRange && repRange.start > repRange.end) {
    throw invalidEdit('A repRange starts above its end.');
  }
  if (reps !== undefined) return { value: reps, notes: [] };
  if (!repRange || isEqual(repRange, oldRange)) return { value: old, notes: [] };
  const isInRange = old !== null && old >= repRange.start && old <= repRange.end;
  if (isInRange) return { value: old, notes: [] };
  return { value: repRange.start, notes: [REPS_FILLED_NOTE] };
}

/** Replies round weights, so one that comes back as it was read keeps its digits. */
function mergeWeight(old: number | null, given: number | undefined): number | null {
  if (given === undefined) return old;
  return old !== null && Math.abs(given - old) <= ROUNDING_KG ? old : given;
}

function mergeSet(old: TrainingSet, edit: SetEdit): Noted<TrainingSet> {
  const unlessCleared = <Value>(field: ClearableField, value: Value) =>
    edit.clear?.includes(field) ? null : value;
  const reps = mergeReps(unlessCleared('reps', old.reps), old.rep_range, edit);
  const set = {
    type: edit.type ?? old.type,
    weight_kg: mergeWeight(unlessCleared('weight', old.weight_kg), givenKilograms(edit)),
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

function refuseEditOfRemoved({ title }: Exercise, edits: SetEdit[]): void {
  const removed = edits.flatMap(({ remove, index }) => (remove ? (index ?? []) : []));
  const clash = removed.find((at) => edits.some(({ remove, index }) => !remove && index === at));
  if (clash === undefined) return;
  throw invalidEdit(
    `Set ${clash} of ${title} is both removed and edited.`,
    'Indexes mean the sets as they are before this call.',
  );
}

/** With an index, a count covers the sets from there on. */
const oneForEachSet = (edits: SetEdit[]): SetEdit[] =>
  edits.flatMap(({ count = 1, index, ...edit }) =>
    range(count).map((offset) => ({
      ...edit,
      index: index === undefined ? index : index + offset,
    })),
  );

/** Each new set starts from the old one in its place, or else from the last, whose RPE is its own. */
function replaceSets(old: TrainingSet[], edits: SetEdit[]): Noted<TrainingSet>[] {
  if (edits.length === 0) return old.map((value) => ({ value, notes: [] }));
  const straight = old.filter(({ type }) => type !== 'dropset');
  const extra = { ...(straight.at(-1) ?? BLANK_SET), type: 'normal', rpe: null };
  return edits.map((edit, at) => {
    const base = straight[at] ?? extra;
    return mergeSet(edit.reps === undefined ? base : { ...base, rep_range: null }, edit);
  });
}

/** "Make it 5 × 5" keeps the warm-ups, unless it gives its own, and the weights that it does not name. */
function replaceWorkingSets({ title, sets }: Exercise, edits: SetEdit[]): Noted<TrainingSet[]> {
  const [working, warmUps] = partition(sets, isWorkingSet);
  const [ofWork, ofWarmUps] = partition(edits, ({ type }) => type !== 'warmup');
  const merged = [...replaceSets(warmUps, ofWarmUps), ...replaceSets(working, ofWork)];
  const note = `The sets of ${title} were replaced, and keep what was not given.`;
  return {
    value: merged.map(({ value }) => value),
    notes: [note, ...merged.flatMap(({ notes }) => notes)],
  };
}

export function mergeSets(exercise: Exercise, given: SetEdit[]): Noted<TrainingSet[]> {
  const edits = oneForEachSet(given);
  if (edits.length > MOST_SETS)
    throw invalidEdit(`${exercise.title} would have over ${MOST_SETS} sets.`);
  const isScheme =
    given.some(({ count }) => count) &&
    edits.every(({ index, remove }) => index === undefined && !remove);
  if (isScheme && exercise.sets.length > 0) return replaceWorkingSets(exercise, edits);
  requireIndexes(exercise, edits);
  refuseEditOfRemoved(exercise, edits);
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
