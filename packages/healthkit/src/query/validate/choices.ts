// Resolves which activities, exercises and muscle groups are meant.
import type { Facts } from '../facts.ts';
import type { Measure } from '../measures/measure.ts';
import { activitiesNamed, exercisesNamed, muscleGroupsNamed } from '../names.ts';
import type { Choice } from '../plan.ts';
import type { Query } from '../query.ts';
import { InvalidQuery } from '../refusal.ts';

type Given = Pick<Query, 'activities' | 'exercises' | 'muscle_groups'>;

/** The activity that is meant where none is named, such as running for a pace. */
export function usualActivities(measures: Measure[]): string[] {
  return measures.flatMap(({ usualActivity }) => usualActivity ?? []).slice(0, 1);
}

/** A choice that no measure has would be dropped without a word. */
function assertApplies(given: Given, measures: Measure[]): void {
  const names = measures.map(({ name }) => name).join(', ');
  if (given.activities?.length && !measures.some(({ table }) => table.dimensions?.activity)) {
    throw new InvalidQuery(
      `activities choose workouts, and do not apply to ${names}.`,
      'For during them, use workout_heart_rate, workout_energy or workout_distance. For their whole days, use conditions.',
    );
  }
  const choosesSets = given.exercises?.length || given.muscle_groups?.length;
  if (choosesSets && !measures.some(({ table }) => table.dimensions?.exercise)) {
    throw new InvalidQuery(
      `exercises and muscle_groups do not apply to ${names}.`,
      'Use a measure such as strength_volume or top_weight.',
    );
  }
}

export function choiceIn(given: Given, measures: Measure[], usual: string[], facts: Facts): Choice {
  assertApplies(given, measures);
  const { titles, notes } = exercisesNamed(given.exercises ?? [], facts);
  return {
    activities: given.activities?.length ? activitiesNamed(given.activities, facts) : usual,
    exercises: titles,
    muscleGroups: muscleGroupsNamed(given.muscle_groups ?? [], facts),
    notes,
  };
}
