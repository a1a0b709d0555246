// Describes an edit in lines such as `Squat (Barbell) sets[1] reps: 5 → 6`.
import { isRecord, truncate } from '@vitals/core';
import { isEqual, isNotNil, omit, union, zip } from 'es-toolkit';

type Fields = Record<string, unknown>;

/** These keep the reply short. */
const MAX_CHANGES = 60;
const MAX_VALUE_CHARS = 200;

function describeValue(value: unknown): string {
  return value === undefined ? 'none' : truncate(JSON.stringify(value), MAX_VALUE_CHARS);
}

/** Pairs exercises by template, so that removing the first is not a change to all the rest. */
function pairExercises(before: Fields[], after: Fields[]) {
  const unpaired = new Set(before);
  const pairs: { old: Fields | undefined; edited: Fields }[] = [];
  for (const edited of after) {
    const id = edited.exercise_template_id;
    const old = [...unpaired].find((exercise) => exercise.exercise_template_id === id);
    if (old) unpaired.delete(old);
    pairs.push({ old, edited });
  }
  return { pairs, removed: [...unpaired] };
}

function exerciseChanges(before: Fields[], after: Fields[]): string[] {
  const { pairs, removed } = pairExercises(before, after);
  const removals = removed.map(({ title }) => `removed ${title}`);
  const edits = pairs.flatMap(({ old, edited }) => {
    if (!old) return [`added ${edited.title}`];
    return fieldChanges(omit(old, ['index']), omit(edited, ['index']), String(edited.title));
  });

  const keptInNewOrder = pairs.map(({ old }) => old).filter(isNotNil);
  const keptInOldOrder = before.filter((exercise) => !removed.includes(exercise));
  const isReordered = keptInNewOrder.some((exercise, at) => exercise !== keptInOldOrder[at]);
  const titles = after.map(({ title }) => title);
  const reordering = isReordered ? [`order is now ${titles.join(', ')}`] : [];
  return [...removals, ...edits, ...reordering];
}

const withoutIndex = (item: unknown) => (isRecord(item) ? omit(item, ['index']) : item);

function listChanges(before: unknown[], after: unknown[], path: string): string[] {
  // The common end is dropped, or removing the first set would look like a change to every set.
  const old = before.map(withoutIndex);
  const edited = after.map(withoutIndex);
  while (old.length > 0 && edited.length > 0 && isEqual(old.at(-1), edited.at(-1))) {
    old.pop();
    edited.pop();
  }
  return zip(old, edited).flatMap(([from, to], at) => valueChanges(from, to, `${path}[${at}]`));
}

function fieldChanges(before: Fields, after: Fields, path: string): string[] {
  const keys = union(Object.keys(before), Object.keys(after));
  return keys.flatMap((key) =>
    valueChanges(before[key], after[key], path ? `${path} ${key}` : key),
  );
}

function valueChanges(before: unknown, after: unknown, path: string): string[] {
  if (Array.isArray(before) && Array.isArray(after)) {
    return path === 'exercises'
      ? exerciseChanges(before.filter(isRecord), after.filter(isRecord))
      : listChanges(before, after, path);
  }
  if (isRecord(before) && isRecord(after)) return fieldChanges(before, after, path);
  if (before === after) return [];
  return [`${path}: ${describeValue(before)} → ${describeValue(after)}`];
}

/** What differs between two records as replies show them, one line each. */
export function changesBetween(before: Fields, after: Fields): string[] {
  const changes = fieldChanges(before, after, '');
  const unlisted = changes.length - MAX_CHANGES;
  return unlisted > 0 ? [...changes.slice(0, MAX_CHANGES), `and ${unlisted} more`] : changes;
}
