import type { Measure } from './measure.ts';
import { WORKING_SETS } from './tables.ts';

const lifted = { table: WORKING_SETS, types: [] };
const HEAVIEST_LIFT_KG = 1200;
const IS_POSSIBLE_SET = `weight_kg <= ${HEAVIEST_LIFT_KG}`;
const load = {
  ...lifted,
  kind: 'reading',
  unit: 'kg',
  overSets: 'max',
  better: 'higher',
  isPossible: IS_POSSIBLE_SET,
  ignoresImpossible: true,
} as const;
const work = { ...lifted, kind: 'amount', overSets: 'sum' } as const;

export const STRENGTH_FIGURES: Measure[] = [
  {
    ...lifted,
    name: 'hevy_workouts',
    label: 'workouts',
    about:
      'Those with a working set. workouts means these where exercises or muscle groups are named',
    kind: 'tally',
    unit: 'count',
    value: '1',
    overSets: 'avg',
  },
  {
    ...lifted,
    name: 'hevy_duration',
    label: 'duration',
    about:
      'Of the whole workout. workout_duration means this where exercises or muscle groups are named',
    kind: 'amount',
    unit: 'min',
    value: 'workout_min',
    overSets: 'avg',
    join: 'LEFT JOIN (SELECT workout_id, duration_min AS workout_min FROM strength_workouts) USING (workout_id)',
    note: 'A duration is that of the whole workout, with its other exercises.',
  },
  {
    ...work,
    name: 'strength_volume',
    label: 'volume',
    about: "Weight times reps of Hevy's working sets. Each strength figure is per workout",
    words: 'volume, tonnage, training volume, lifting volume, volume lifted',
    unit: 'kg',
    value: 'volume_kg',
    isPossible: IS_POSSIBLE_SET,
    isTestedByDay: true,
  },
  {
    ...work,
    name: 'strength_sets',
    label: 'sets',
    about: 'A list of one day, or of the newest few workouts, spells out each set',
    words: 'sets, working sets',
    unit: 'count',
    value: '1',
    isTestedByDay: true,
  },
  {
    ...work,
    name: 'strength_reps',
    label: 'reps',
    words: 'reps, repetitions',
    unit: 'count',
    value: 'reps',
    note: "strength_reps adds up a workout's sets. top_reps has its best set.",
  },
  {
    ...lifted,
    name: 'top_reps',
    label: 'top reps',
    about: 'The most in one set',
    words: 'reps in a set, reps in 1 set, reps in a single set',
    kind: 'reading',
    unit: 'count',
    value: 'reps',
    overSets: 'max',
    better: 'higher',
    standIn: { name: 'top_hold' },
  },
  {
    ...lifted,
    name: 'top_hold',
    label: 'top hold',
    about: 'The longest timed set, as of a plank',
    kind: 'reading',
    unit: 's',
    value: 'nullif(duration_s, 0)',
    overSets: 'max',
    better: 'higher',
  },
  {
    ...load,
    name: 'top_weight',
    label: 'top weight',
    words: 'top set, working weight',
    value: 'CASE WHEN NOT is_assisted THEN nullif(weight_kg, 0) END',
    standIn: { name: 'top_reps' },
  },
  {
    ...load,
    name: 'estimated_1rm',
    label: 'estimated 1rm',
    words: '1rm, e1rm, 1 rep max, estimated 1 rep max, 1 rm, estimated max',
    value: 'estimated_1rm_kg',
  },
  {
    ...lifted,
    name: 'rpe',
    label: 'rpe',
    kind: 'reading',
    unit: 'count',
    value: 'rpe',
    overSets: 'avg',
  },
];
