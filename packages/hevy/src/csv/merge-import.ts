// Decides what a new CSV replaces among the workouts that were imported before.
import { VitalsError } from '@vitals/core';
import { groupBy, partition, sumBy } from 'es-toolkit';
import type { Workout } from '../api/shapes.ts';
import { startKey } from './workouts.ts';

/** A loss up to the larger of these can come from deleting a workout or two in the app. */
const TRUSTED_LOSS = { share: 0.1, sets: 30 };

export interface NewFile {
  workouts: Workout[];
  /** Its oldest and its newest workout. */
  first: Workout;
  last: Workout;
  hasUnreadableRows: boolean;
}

export function countSets(workouts: Workout[]): number {
  return sumBy(workouts, ({ exercises }) => sumBy(exercises, ({ sets }) => sets.length));
}

export function oldestFirst(workouts: Workout[]): Workout[] {
  return workouts.toSorted((a, b) => a.id.localeCompare(b.id));
}

function checkLoss(replaced: Workout[], replacements: Workout[]): void {
  const setsBefore = countSets(replaced);
  const lost = setsBefore - countSets(replacements);
  if (lost <= Math.max(setsBefore * TRUSTED_LOSS.share, TRUSTED_LOSS.sets)) return;
  throw new VitalsError(
    'input',
    `The file has ${lost} fewer sets than were imported for its dates, so it may be filtered.`,
    { next: 'Nothing changed. If that is right, import again with --replace.' },
  );
}

/** A file that was read whole replaces everything between its dates. A damaged one can only add. */
export function mergeImport(old: Workout[], file: NewFile, { allowLoss }: { allowLoss: boolean }) {
  const oldByStart = groupBy(old, startKey);
  const newByStart = groupBy(file.workouts, startKey);

  function fileWins(workout: Workout): boolean {
    const start = startKey(workout);
    if (file.hasUnreadableRows) {
      return countSets(newByStart[start] ?? []) >= countSets(oldByStart[start] ?? []);
    }
    return start >= startKey(file.first) && start <= startKey(file.last);
  }

  const [replaced, kept] = partition(old, fileWins);
  const replacements = file.workouts.filter(fileWins);
  if (!allowLoss) checkLoss(replaced, replacements);
  return {
    workouts: oldestFirst([...kept, ...replacements]),
    added: file.workouts.filter((workout) => !oldByStart[startKey(workout)]).length,
    removed: replaced.filter((workout) => !newByStart[startKey(workout)]).length,
  };
}
