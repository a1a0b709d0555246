// The measures that are no HealthKit type. One entry in any of these lists reaches validation, SQL,
// English, `describe_data`, a model's prompt and the manual.

import { EFFORT_FIGURES } from './best-efforts.ts';
import { CYCLE_FIGURES } from './cycles.ts';
import { ENERGY_FIGURES } from './energy.ts';
import { FOOD_FIGURES, MACRO_SHARES } from './food.ts';
import { INSIDE_FIGURES, ZONE_FIGURES } from './inside-workouts.ts';
import type { Measure, MeasureGroup } from './measure.ts';
import { NIGHT_FIGURES } from './night-vitals.ts';
import { RING_FIGURES } from './rings.ts';
import { SLEEP_FIGURES } from './sleep.ts';
import { STRENGTH_FIGURES } from './strength.ts';
import { DAYS } from './tables.ts';
import { WATCH_WEAR } from './wear.ts';
import { WORKOUT_FIGURES } from './workouts.ts';

export const FIGURES: Measure[] = [
  ...SLEEP_FIGURES,
  ...NIGHT_FIGURES,
  ...CYCLE_FIGURES,
  ...WORKOUT_FIGURES,
  ...EFFORT_FIGURES,
  ...INSIDE_FIGURES,
  ...RING_FIGURES,
  ...ENERGY_FIGURES,
  ...FOOD_FIGURES,
  ...STRENGTH_FIGURES,
  WATCH_WEAR,
  {
    name: 'days',
    label: 'days',
    about: 'Each day of the data. With a negated condition on workouts, rest days',
    table: DAYS,
    types: [],
    kind: 'tally',
    unit: 'count',
    value: '1',
  },
];

const RING_NAMES = ['move', 'exercise', 'stand'];
const ringMembers = (name: string) => [`${name}_ring_value`, `${name}_goal`];
const ringGroup = (name: string, words: string): MeasureGroup => ({
  name: `${name}_ring`,
  members: [`${name}_ring_closed`, ...ringMembers(name)],
  flags: [`${name}_ring_closed`],
  words,
});

export const GROUPS: MeasureGroup[] = [
  {
    name: 'blood_pressure',
    members: ['BloodPressureSystolic', 'BloodPressureDiastolic'],
    words: 'bp, blood pressures',
  },
  {
    name: 'sleep_stages',
    members: ['core_sleep', 'deep_sleep', 'rem_sleep', 'awake_time'],
    words: 'stages, sleep breakdown, sleep phases, sleep stage',
  },
  {
    name: 'heart_rate_zones',
    members: ZONE_FIGURES.map(({ name }) => name),
    words: 'hr zones, training zones, each zone, each heart rate zone, each hr zone',
  },
  {
    name: 'macros',
    members: ['DietaryProtein', 'DietaryCarbohydrates', 'DietaryFatTotal', 'DietaryEnergyConsumed'],
    words: 'macronutrients, macro breakdown, macro split, nutrition',
  },
  {
    name: 'calorie_shares',
    members: MACRO_SHARES.map(({ name }) => name),
    words: 'macro percentages, macro ratio, macro ratios',
  },
  {
    name: 'daily_activity',
    members: ['StepCount', 'ActiveEnergyBurned', 'AppleExerciseTime'],
    words: 'active, activity level, activity levels, daily activity, how much did i move',
  },
  {
    name: 'rings',
    members: ['rings_closed', ...RING_NAMES.flatMap(ringMembers)],
    flags: ['rings_closed', ...RING_NAMES.map((name) => `${name}_ring_closed`)],
    words: 'activity rings, 3 rings, all 3 rings, ring',
  },
  ringGroup('move', 'red ring'),
  ringGroup('exercise', 'green ring'),
  ringGroup('stand', 'blue ring'),
];
