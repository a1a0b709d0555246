// Counts what an import adds, changes and removes, and refuses one that loses too much.
import { plural, VitalsError } from '@vitals/core';
import { groupBy, isEqual, sumBy } from 'es-toolkit';
import type { Workout } from '../api/shapes.ts';
import { DAY_MS } from '../api/units.ts';
import { countSets, dateAndSetsKey, setsKey } from './merge-import.ts';
import { startKey } from './workouts.ts';

/** A loss up to the larger of the count and the share can come from tidying up in the app. */
const TRUSTED_WORKOUT_LOSS = { count: 2, share: 0.05 };
const TRUSTED_SET_LOSS = { count: 30, share: 0.1 };

interface Likeness {
  keyOf(workout: Workout): string;
  /** For a key that different workouts can share. `alike` is how many do. */
  accepts?(before: Workout, after: Workout, alike: number): boolean;
}

function startAndExercisesKey(workout: Workout): string {
  return JSON.stringify([startKey(workout), workout.exercises.map(({ title }) => title)]);
}

function shiftMs(before: Workout, after: Workout): number {
  return Math.abs(Date.parse(after.start_time) - Date.parse(before.start_time));
}

/** A CSV has no ids. These are the ways to know a workout again after an edit, surest first. */
const LIKENESSES: Likeness[] = [
  { keyOf: ({ id }) => id },
  { keyOf: startAndExercisesKey },
  { keyOf: dateAndSetsKey },
  // Moved to another day. People repeat workouts, so a repeated one must also be near in time.
  {
    keyOf: setsKey,
    accepts: (before, after, alike) => alike === 1 || shiftMs(before, after) < DAY_MS,
  },
];

/** Pairs each workout with its new version, one to one. Both lists are oldest first. */
function pairUp(replaced: Workout[], replacements: Workout[]) {
  const unpairedBefore = new Set(replaced);
  const unpairedAfter = new Set(replacements);
  const pairs: { before: Workout; after: Workout }[] = [];
  for (const { keyOf, accepts = () => true } of LIKENESSES) {
    const afterByKey = groupBy([...unpairedAfter], keyOf);
    for (const [key, befores] of Object.entries(groupBy([...unpairedBefore], keyOf))) {
      const afters = afterByKey[key] ?? [];
      const alike = Math.max(befores.length, afters.length);
      for (const [position, before] of befores.entries()) {
        const after = afters[position];
        if (!after || !accepts(before, after, alike)) continue;
        pairs.push({ before, after });
        unpairedBefore.delete(before);
        unpairedAfter.delete(after);
      }
    }
  }
  return pairs;
}

export function countChanges(replaced: Workout[], replacements: Workout[]) {
  const pairs = pairUp(replaced, replacements);
  return {
    added: replacements.length - pairs.length,
    changed: pairs.filter(({ before, after }) => !isEqual(before, after)).length,
    removed: replaced.length - pairs.length,
    /** From the workouts that stay. Sets gained elsewhere do not make up for them. */
    lostSets: sumBy(pairs, ({ before, after }) =>
      Math.max(0, countSets([before]) - countSets([after])),
    ),
  };
}
export type Changes = ReturnType<typeof countChanges>;

function isTrusted(lost: number, total: number, limit: { count: number; share: number }): boolean {
  return lost <= Math.max(limit.count, total * limit.share);
}

function refusal(message: string): VitalsError {
  return new VitalsError('input', message, {
    next: 'Nothing changed. If that loss is meant, import again with --replace (in import_data, replace: true).',
  });
}

export function checkLoss({ removed, lostSets }: Changes, replaced: Workout[]): void {
  if (!isTrusted(removed, replaced.length, TRUSTED_WORKOUT_LOSS)) {
    throw refusal(
      `The file would remove ${plural(removed, 'workout')} imported for its dates, ` +
        "so it may be filtered or another person's.",
    );
  }
  if (!isTrusted(lostSets, countSets(replaced), TRUSTED_SET_LOSS)) {
    throw refusal(
      `The file has ${lostSets} fewer sets than were imported for its workouts, so it may be filtered.`,
    );
  }
}
