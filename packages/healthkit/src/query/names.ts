// Resolves the names in a query. Each refusal lists what is valid.
import { truncate } from '@vitals/core';
import { uniq } from 'es-toolkit';
import { activityOf } from '../catalog/activity-names.ts';
import { lettersOf } from '../catalog/letters.ts';
import { shortType } from '../catalog/names.ts';
import { ANY_WORKOUT, isWorkoutType, typesOfKind } from '../catalog/types.ts';
import { type Facts, isUnreadable, type StrengthFacts } from './facts.ts';
import { isOfSets, type Measure, type MeasureSet } from './measures/measure.ts';
import { InvalidQuery } from './refusal.ts';

const MOST_LISTED = 120;
const MOST_ALTERNATIVES = 4;
const LONGEST_QUOTE = 60;

/** Names that stand for several of Apple's activities. */
export const ACTIVITY_FAMILIES: Record<string, string[]> = {
  Strength: ['WorkoutTraditionalStrengthTraining', 'WorkoutFunctionalStrengthTraining'],
  Cardio: `Running Cycling Swimming Walking Hiking Elliptical Rowing StairClimbing JumpRope
    HighIntensityIntervalTraining MixedCardio`
    .split(/\s+/)
    .map((name) => ANY_WORKOUT + name),
  Skiing: ['WorkoutDownhillSkiing', 'WorkoutCrossCountrySkiing'],
  Dancing: [
    'WorkoutDance',
    'WorkoutCardioDance',
    'WorkoutSocialDance',
    'WorkoutDanceInspiredTraining',
  ],
};

/** Names that stand for several of Hevy's muscle groups. */
export const MUSCLE_FAMILIES: Record<string, string[]> = {
  legs: ['quadriceps', 'hamstrings', 'glutes', 'calves', 'abductors', 'adductors'],
  back: ['lats', 'upper_back', 'lower_back', 'traps'],
  arms: ['biceps', 'triceps', 'forearms'],
  quads: ['quadriceps'],
  abs: ['abdominals'],
};

const shortActivity = (type: string) => type.slice(ANY_WORKOUT.length);
export const quoted = (name: string): string => JSON.stringify(truncate(name, LONGEST_QUOTE));

const ACTIVITIES_BY_LETTERS = new Map<string, readonly string[]>([
  ...typesOfKind('workout').map((type) => [lettersOf(shortActivity(type)), [type]] as const),
  ...Object.entries(ACTIVITY_FAMILIES).map(([name, types]) => [lettersOf(name), types] as const),
  [lettersOf('StrengthTraining'), ACTIVITY_FAMILIES.Strength ?? []],
]);

export function measuresNamed(name: string, measures: MeasureSet, facts: Facts): Measure[] {
  const found = measures.find(name, facts);
  if (found.some(isOfSets) && !facts.strength) throw noTrainingLog();
  if (found.length > 0) return found;
  const names = measures.available(facts).map((measure) => measure.name);
  throw new InvalidQuery(
    `There is no measure ${quoted(name)}.`,
    `With data: ${names.slice(0, MOST_LISTED).join(', ')}.`,
  );
}

/** Whether a measure's name is an activity's type, such as `WorkoutRunning`. */
export function namesActivity(name: string): boolean {
  const type = shortType(name);
  return type !== ANY_WORKOUT && /^Workout[A-Z]/.test(type) && isWorkoutType(type);
}

export function activitiesNamed(names: string[], { types }: Facts): string[] {
  const present = types.map(({ type }) => type).filter(isWorkoutType);
  const typesOf = (name: string) => {
    const short = shortType(name).replace(/^Workout/, '');
    const known = ACTIVITIES_BY_LETTERS.get(lettersOf(short)) ?? activityOf(short);
    const found = known ?? present.find((type) => shortActivity(type) === short);
    if (found) return found;
    throw new InvalidQuery(
      `There is no activity ${quoted(name)}.`,
      `With data: ${present.map(shortActivity).join(', ') || 'none'}.`,
    );
  };
  return uniq(names.flatMap(typesOf));
}

const noTrainingLog = () =>
  new InvalidQuery(
    'Lifts come from Hevy, and no Hevy log is here yet.',
    'Run `vitals setup`, or import its CSV.',
  );

function strengthOf({ strength }: Facts): StrengthFacts {
  if (!strength) throw noTrainingLog();
  return strength;
}

/** Of several variants, the most trained is taken, since their weights do not compare. */
export function exercisesNamed(
  names: string[],
  facts: Facts,
): { titles: string[]; notes: string[] } {
  // Such a log has no rows under any name, and its notes say why.
  if (isUnreadable(facts.strength)) return { titles: names, notes: [] };
  const found = names.map((name) => {
    const log = strengthOf(facts);
    const [title, ...others] = log.findExercises(name);
    if (!title) {
      throw new InvalidQuery(
        `The Hevy log has no exercise like ${quoted(name)}.`,
        ['strength_sets with group_by exercise lists them.', ...log.notes].join(' '),
      );
    }
    const alternatives = others.slice(0, MOST_ALTERNATIVES).join(', ');
    if (!alternatives && lettersOf(name) === lettersOf(title)) return { title, notes: [] };
    const instead = alternatives && `, and not ${alternatives}`;
    return { title, notes: [`${quoted(name)} was taken as ${title}${instead}.`] };
  });
  return {
    titles: uniq(found.map(({ title }) => title)),
    notes: found.flatMap(({ notes }) => notes),
  };
}

export function muscleGroupsNamed(names: string[], facts: Facts): string[] {
  if (isUnreadable(facts.strength)) return names;
  const groupsOf = (name: string) => {
    const { muscleGroups } = strengthOf(facts);
    const isMeant = (group: string) => lettersOf(group) === lettersOf(name);
    const family = Object.entries(MUSCLE_FAMILIES).find(([one]) => isMeant(one))?.[1];
    const found = muscleGroups.find(isMeant) ?? family;
    if (found) return found;
    const valid = [...muscleGroups, ...Object.keys(MUSCLE_FAMILIES)].join(', ');
    throw new InvalidQuery(`The Hevy log has no muscle group ${quoted(name)}.`, `Valid: ${valid}.`);
  };
  return uniq(names.flatMap(groupsOf));
}
