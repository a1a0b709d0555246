import { KNOWN_TYPES, SLEEP_TYPE } from './types.ts';

/** `HKQuantityTypeIdentifierStepCount` is `StepCount`; a workout's name starts with `Workout`. */
export function shortType(identifier: string): string {
  return identifier
    .replace(/^HK(?:(?:Quantity|Category|Correlation)TypeIdentifier|DataType)/, '')
    .replace(/^HKWorkoutActivityType/, 'Workout');
}

/** The earliest exports wrote an enumeration's number in place of its name. */
const NUMBERED_VALUES = new Map([
  [SLEEP_TYPE, ['InBed', 'Asleep', 'Awake', 'AsleepCore', 'AsleepDeep', 'AsleepREM']],
  ['AppleStandHour', ['Stood', 'Idle']],
]);

export function shortCategory(type: string, value: string): string {
  if (/^\d$/.test(value)) return NUMBERED_VALUES.get(type)?.[Number(value)] ?? value;
  const member = value.replace(/^HKCategoryValue/, '');
  return member.startsWith(type) && member !== type ? member.slice(type.length) : member;
}

/** `HeartRateVariabilitySDNN` is `heart rate variability sdnn`. */
export function wordsOf(type: string): string {
  return type
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/([A-Z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase();
}

/** Known types by their names in lower case. */
export const BY_LETTERS = new Map(
  [...KNOWN_TYPES.keys()].map((type) => [type.toLowerCase(), type]),
);
