// What is tried against a measure, and on which day. Both are fixed before any figure is seen.
import { ANY_WORKOUT, isWorkoutType } from '../../catalog/types.ts';
import type { Facts } from '../../query/facts.ts';
import { HEALTH_MEASURES } from '../../query/measures/health.ts';
import { isOfEvents, isOfNights, type Measure } from '../../query/measures/measure.ts';
import { areRelated } from '../families.ts';
import { FEWEST_DIFFERING } from './association.ts';

export interface Subject {
  measure: Measure;
  activities?: string[] | undefined;
  exercises?: string[] | undefined;
}

/** Each further test makes all the others less sensitive, so of near twins only one is tried. */
const FIGURES = new Set([
  'sleep',
  'deep_sleep',
  'rem_sleep',
  'bedtime',
  'awakenings',
  'nap_time',
  'night_heart_rate',
  'night_hrv',
  'workout_duration',
  'strength_volume',
]);
const TWINS =
  /^(Distance|Apple(Stand|Move)|Basal|BodyMassIndex|LeanBodyMass|Walking|Running|Cycling|Stair|Swimming|PhysicalEffort|.*WorkoutEffort|HeartRate$|Height)/;
/** Apple dates these by their samples, though they are taken in the night. */
const TAKEN_ASLEEP = /^(AppleSleeping|RespiratoryRate$)/;
export const NIGHT_FIGURE_OF = new Map([
  ['RespiratoryRate', 'night_respiratory_rate'],
  ['AppleSleepingWristTemperature', 'night_wrist_temperature'],
]);
const THEIR_NIGHT_FIGURES = [...NIGHT_FIGURE_OF.values()];

function isTried({ name, types }: Measure): boolean {
  if (FIGURES.has(name) || THEIR_NIGHT_FIGURES.includes(name)) return true;
  return types[0] === name && !TWINS.test(name) && !TAKEN_ASLEEP.test(name);
}

/** `time_in_bed` stands in where a phone records nothing else of the night. */
export function factorsFor(target: Measure, facts: Facts, hasSleep: boolean): Subject[] {
  const available = HEALTH_MEASURES.available(facts);
  const measures = available.filter(
    (measure) => isTried(measure) || (measure.name === 'time_in_bed' && !hasSleep),
  );
  const activities = facts.types.filter(
    ({ type, days }) => isWorkoutType(type) && type !== ANY_WORKOUT && days >= FEWEST_DIFFERING,
  );
  const duration = available.find(({ name }) => name === 'workout_duration');
  return [
    ...measures.map((measure) => ({ measure })),
    ...activities.flatMap(({ type }) =>
      duration ? { measure: duration, activities: [type] } : [],
    ),
  ].filter(({ measure }) => !areRelated(measure, target));
}

/** How well a workout went is not settled by what was done the day before, though both are movement. */
const isPerformance = (measure: Measure) => isOfEvents(measure) && measure.kind === 'reading';

/**
 * How many days before the measure's date the factor is taken. A night has the date of waking, so it
 * follows the day before its date, and comes before the day of its date. A pair that is related by
 * definition has none.
 */
export function lagsOf(target: Measure, factor: Measure): number[] {
  if (target.name === factor.name) return [];
  if (areRelated(target, factor)) return isPerformance(target) ? [1] : [];
  if (isOfNights(factor)) return [0];
  return isOfNights(target) ? [1] : [0, 1];
}
