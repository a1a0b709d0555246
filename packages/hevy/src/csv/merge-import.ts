// Decides what a new CSV replaces among the workouts that were imported before.
import { groupBy, partition, sumBy } from 'es-toolkit';
import type { Workout } from '../api/shapes.ts';
import { startDate, startKey } from './workouts.ts';

export interface CsvFile {
  /** Oldest first. */
  workouts: Workout[];
  hasUnreadableRows: boolean;
}

export function countSets(workouts: Workout[]): number {
  return sumBy(workouts, ({ exercises }) => sumBy(exercises, ({ sets }) => sets.length));
}

export function oldestFirst(workouts: Workout[]): Workout[] {
  return workouts.toSorted((a, b) => a.id.localeCompare(b.id));
}

/** What was done, which an edit of the title or the time leaves alone. */
export function setsKey({ exercises }: Workout): string {
  return JSON.stringify(exercises.map(({ title, sets }) => [title, sets]));
}

export function dateAndSetsKey(workout: Workout): string {
  return `${startDate(workout)} ${setsKey(workout)}`;
}

function wholeFileWins(old: Workout[], workouts: Workout[]): (workout: Workout) => boolean {
  const starts = workouts.map(startKey);
  const first = starts[0] ?? '';
  const last = starts.at(-1) ?? '';
  // A new time for the file's first or last workout can leave its old copy outside the file's span.
  const oldStarts = new Set(old.map(startKey));
  const ends = [...workouts.slice(0, 1), ...workouts.slice(-1)];
  const moved = ends.filter((workout) => !oldStarts.has(startKey(workout))).map(dateAndSetsKey);
  return (workout) => {
    const start = startKey(workout);
    return (start >= first && start <= last) || moved.includes(dateAndSetsKey(workout));
  };
}

function damagedFileWins(old: Workout[], workouts: Workout[]): (workout: Workout) => boolean {
  const oldByStart = groupBy(old, startKey);
  const newByStart = groupBy(workouts, startKey);
  return (workout) => {
    const start = startKey(workout);
    return countSets(newByStart[start] ?? []) >= countSets(oldByStart[start] ?? []);
  };
}

/** A file that was read whole replaces everything between its dates. A damaged one can only add. */
export function mergeImport(old: Workout[], { workouts, hasUnreadableRows }: CsvFile) {
  const fileWins = hasUnreadableRows
    ? damagedFileWins(old, workouts)
    : wholeFileWins(old, workouts);
  const [replaced, kept] = partition(old, fileWins);
  const replacements = workouts.filter(fileWins);
  return { workouts: oldestFirst([...kept, ...replacements]), replaced, replacements };
}

/** The workouts that these files give, when they are imported in this order. */
export function mergeAll(files: CsvFile[]): Workout[] {
  return files.reduce<Workout[]>((old, file) => mergeImport(old, file).workouts, []);
}
