// What the wording of a question depends on in a measure.

import { KNOWN_TYPES, SLEEP_TYPE } from '../catalog/types.ts';
import { conversion } from '../catalog/units.ts';
import { INSIDE_FIGURES } from '../query/measures/inside-workouts.ts';
import { isOfEvents, type Measure } from '../query/measures/measure.ts';
import type { Token } from './token.ts';
import { isOneOf } from './token.ts';

export const ALCOHOL = 'NumberOfAlcoholicBeverages';

/** People know these from blood tests too. */
export const ALSO_LAB_VALUES =
  `Cholesterol Iron Sodium Potassium Calcium Magnesium Zinc Folate Chloride Copper
  VitaminA VitaminB6 VitaminB12 VitaminC VitaminD VitaminE VitaminK`
    .split(/\s+/)
    .map((nutrient) => `Dietary${nutrient}`);

/** Read so often that a list of readings is no answer. */
const FREQUENT = [
  'HeartRate',
  'BloodGlucose',
  'RespiratoryRate',
  'OxygenSaturation',
  'HeartRateVariabilitySDNN',
  'HeartRateVariabilityRMSSD',
  'WalkingSpeed',
  'WalkingStepLength',
  'WalkingAsymmetryPercentage',
  'WalkingDoubleSupportPercentage',
  'WalkingHeartRateAverage',
  'EnvironmentalAudioExposure',
  'HeadphoneAudioExposure',
];

/** Inside a workout, these mean the workout's own figure. */
export const IN_WORKOUTS = new Map([
  ['HeartRate', 'workout_heart_rate'],
  ['ActiveEnergyBurned', 'workout_energy'],
  ['total_energy', 'workout_energy'],
  ['workout_energy_rate', 'workout_energy_rate'],
  ['workout_peak_heart_rate', 'workout_peak_heart_rate'],
  ['RunningPower', 'workout_power'],
  ['heart_rate_zones', 'heart_rate_zones'],
  ...INSIDE_FIGURES.map(({ name }): [string, string] => [name, name]),
]);

export const isFrequent = ({ name }: Measure): boolean => FREQUENT.includes(name);

export const isTally = ({ kind }: Measure): boolean => kind === 'tally';

export const isClock = ({ unit }: Measure): boolean => unit === 'clock';

export const isPace = ({ unit }: Measure): boolean => conversion(unit, 'min/km') !== undefined;

export const isSpeed = ({ unit }: Measure): boolean => conversion(unit, 'km/hr') !== undefined;

/** In time or in space. */
export const hasLength = ({ unit }: Measure): boolean =>
  ['min', 'km'].some((base) => conversion(unit, base));

export const isOfWorkouts = ({ table }: Measure): boolean => table.row === 'workout';

export const isOfSleep = ({ types }: Measure): boolean => types[0] === SLEEP_TYPE;

export const isLoad = ({ overSets }: Measure): boolean => overSets === 'max';

export const isFood = ({ types }: Measure): boolean =>
  types.some((type) => KNOWN_TYPES.get(type)?.kind === 'dietary');

/** Whether a day can lack it, so that "days with it" needs no threshold. */
export const canHappen = (measure: Measure): boolean =>
  isOfEvents(measure) || measure.table.coverage !== undefined || measure.isFlag === true;

/** Beside a workout, "heart rate" and "calories" may be its own. */
export const isFigureOfWorkout = (token: Token): boolean =>
  isOneOf(token, 'burning', 'quantity') || (token.is === 'measure' && IN_WORKOUTS.has(token.name));
