// The measures that are no HealthKit type. One entry here reaches validation, SQL, English,
// `describe_data`, a model's prompt and the manual.
import { ANY_WORKOUT, KNOWN_TYPES, SLEEP_TYPE } from '../../catalog/types.ts';
import type { Measure, MeasureGroup } from './measure.ts';
import {
  DAYS,
  ENERGY,
  NAPS,
  NIGHTS,
  nightReadingTable,
  RINGS,
  WORKING_SETS,
  WORKOUTS,
} from './tables.ts';

const MINUTES_OF_A_DAY = 1440;
const STAGED = '(core_min + deep_min + rem_min)';

const night = { table: NIGHTS, types: [SLEEP_TYPE] };
const minutes = { kind: 'amount', unit: 'min' } as const;
const percent = { kind: 'reading', unit: '%' } as const;

function stage(name: string, words: string): Measure[] {
  return [
    { ...night, ...minutes, name: `${name}_sleep`, label: name, value: `${name}_min`, words },
    {
      ...night,
      ...percent,
      name: `${name}_sleep_percent`,
      label: name,
      about: 'Of the sleep that has stages',
      value: `100 * ${name}_min / nullif(${STAGED}, 0)`,
      weight: STAGED,
      better: 'higher',
    },
  ];
}

/** Minutes from the midnight of waking, so that 23:30 and 00:30 average to midnight. */
function clock(name: string, column: string, words: string): Measure {
  const value = `date_diff('second', date::TIMESTAMP, ${column}) / 60`;
  return { ...night, name, label: name, kind: 'reading', unit: 'clock', value, words };
}

function duringSleep(name: string, type: string): Measure {
  const unit = KNOWN_TYPES.get(type)?.unit ?? '';
  return {
    name,
    label: name,
    about: `${type} during the night's sleep`,
    table: nightReadingTable(type, unit),
    types: [type, SLEEP_TYPE],
    kind: 'reading',
    unit,
    value: 'value',
    high: '"max"',
    low: '"min"',
  };
}

const SLEEP: Measure[] = [
  {
    ...night,
    ...minutes,
    name: 'sleep',
    label: 'asleep',
    about: 'Time asleep in a night, which has the date of waking',
    value: 'asleep_min',
    shownIn: 'hr',
    isPossible: `asleep_min BETWEEN 1 AND ${MINUTES_OF_A_DAY}`,
    standIn: { name: 'time_in_bed' },
  },
  {
    ...minutes,
    name: 'sleep_with_naps',
    label: 'asleep',
    about: "A night's sleep and that day's naps",
    words: 'sleep with naps, sleep including naps, sleep plus naps',
    table: {
      row: 'night',
      sql: () => '(SELECT date, date AS time, sum(asleep_min) AS value FROM sleep GROUP BY date)',
    },
    types: [SLEEP_TYPE],
    value: 'value',
    shownIn: 'hr',
    standIn: { name: 'time_in_bed' },
  },
  {
    ...night,
    ...minutes,
    name: 'time_in_bed',
    label: 'in bed',
    words: 'in bed, time in bed',
    value: 'in_bed_min',
    shownIn: 'hr',
  },
  ...stage('core', 'light sleep, core'),
  ...stage('deep', 'deep, slow wave'),
  ...stage('rem', 'rem'),
  {
    ...night,
    ...minutes,
    name: 'awake_time',
    label: 'awake',
    words: 'awake, time awake',
    value: 'awake_min',
    better: 'lower',
  },
  {
    ...night,
    ...percent,
    name: 'sleep_efficiency',
    label: 'sleep efficiency',
    about: 'Time asleep, of the time in bed or else of the time from falling asleep to waking',
    value: `100 * asleep_min / nullif(greatest(in_bed_min, date_diff('second', start_date, end_date) / 60), 0)`,
    better: 'higher',
  },
  clock(
    'bedtime',
    'start_date',
    `bedtimes, bed time, go to bed, went to bed, get to bed, going to bed, gone to bed, fall asleep,
    fell asleep, falling asleep, go to sleep, went to sleep, going to sleep`,
  ),
  clock(
    'wake_time',
    'end_date',
    `wake up, woke up, wake, woke, waking up, wake up time, wakeup time, waking time, get up, got up,
    getting up, wake times, wake up times, wakeup`,
  ),
  {
    name: 'naps',
    label: 'naps',
    words: 'nap, napped, napping',
    table: NAPS,
    types: [SLEEP_TYPE],
    kind: 'tally',
    unit: 'count',
    value: '1',
  },
  {
    ...minutes,
    name: 'nap_time',
    label: 'nap',
    table: NAPS,
    types: [SLEEP_TYPE],
    value: 'asleep_min',
  },
  duringSleep('night_heart_rate', 'HeartRate'),
  duringSleep('night_hrv', 'HeartRateVariabilitySDNN'),
  duringSleep('night_respiratory_rate', 'RespiratoryRate'),
  duringSleep('night_oxygen', 'OxygenSaturation'),
  duringSleep('night_wrist_temperature', 'AppleSleepingWristTemperature'),
];

/** Above the world's best, in km an hour, over any distance. */
const TOP_SPEED = `CASE type WHEN 'WorkoutRunning' THEN 40 WHEN 'WorkoutWalking' THEN 20
  WHEN 'WorkoutHiking' THEN 20 WHEN 'WorkoutSwimming' THEN 10 ELSE 150 END`;
const LONGEST_WORKOUT_MIN = 3 * MINUTES_OF_A_DAY;
const IS_POSSIBLE_WORKOUT = `duration_min > 0 AND duration_min <= ${LONGEST_WORKOUT_MIN}
  AND coalesce(distance_km, 0) * 60 <= duration_min * ${TOP_SPEED}`;
const ifMoving = (sql: string) =>
  `CASE WHEN distance_km > 0 AND ${IS_POSSIBLE_WORKOUT} THEN ${sql} END`;

/** Joined by date first, since a join on time alone would compare every sample with every workout. */
const SAMPLED_HEART_RATES = `LEFT JOIN (
  SELECT time, avg(value) AS sampled_mean, max(value) AS sampled_max
  FROM (SELECT DISTINCT start_date AS time, end_date AS until, unnest([date, end_date::DATE]) AS day
    FROM workouts WHERE avg_heart_rate IS NULL)
  JOIN health ON start_date::DATE = day AND start_date BETWEEN time AND until
  WHERE type = 'HeartRate' GROUP BY time) USING (time)`;

const workout = { table: WORKOUTS, types: [ANY_WORKOUT], isPossible: IS_POSSIBLE_WORKOUT };
const workoutAmount = (label: string, value: string, unit: string): Measure => ({
  ...workout,
  name: `workout_${label}`,
  label,
  kind: 'amount',
  value,
  unit,
});

const WORKOUT_FIGURES: Measure[] = [
  {
    ...workout,
    name: 'workouts',
    label: 'workouts',
    about: 'Each once, whether Apple Health, Hevy or both have it',
    kind: 'tally',
    unit: 'count',
    value: '1',
    isPossible: undefined,
  },
  workoutAmount('duration', 'duration_min', 'min'),
  {
    ...workoutAmount('distance', 'distance_km', 'km'),
    standIn: { name: 'workout_duration', onlyForRecords: true },
  },
  workoutAmount('energy', 'energy_kcal', 'kcal'),
  workoutAmount('elevation', 'elevation_m', 'm'),
  {
    ...workout,
    name: 'workout_heart_rate',
    label: 'heart rate',
    about: "A workout's own figure, or else that of the samples during it",
    kind: 'reading',
    unit: 'count/min',
    value: 'coalesce(avg_heart_rate, sampled_mean)',
    high: 'coalesce(max_heart_rate, sampled_max)',
    join: SAMPLED_HEART_RATES,
  },
  {
    ...workout,
    name: 'pace',
    label: 'pace',
    about: 'Of runs, unless activities are named',
    kind: 'reading',
    unit: 'min/km',
    value: ifMoving('duration_min / distance_km'),
    weight: 'distance_km',
    better: 'lower',
    usualActivity: 'WorkoutRunning',
  },
  {
    ...workout,
    name: 'speed',
    label: 'speed',
    about: 'Of rides, unless activities are named',
    kind: 'reading',
    unit: 'km/hr',
    value: ifMoving('60 * distance_km / duration_min'),
    weight: 'duration_min',
    better: 'higher',
    usualActivity: 'WorkoutCycling',
  },
];

/** Null on a day without a goal. */
const reaches = (figure: string, goal: string) => `${figure} >= nullif(${goal}, 0)`;
/** Under 18, the Move ring counts minutes. */
const MOVE_CLOSED = `coalesce(${reaches('move_kcal', 'move_goal_kcal')}, ${reaches('move_min', 'move_goal_min')})`;
const EXERCISE_CLOSED = reaches('exercise_min', 'exercise_goal_min');
const STAND_CLOSED = reaches('stand_hours', 'stand_goal_hours');

const ring = { table: RINGS, types: [], kind: 'amount' as const };

function closed(name: string, test: string): Measure {
  const about = '1 on a day when closed, else 0';
  return {
    ...ring,
    name,
    label: name,
    about,
    unit: 'count',
    value: `(${test})::INTEGER`,
    isFlag: true,
  };
}

function ringFigures(name: string, unit: string, column: string, goal: string): Measure[] {
  return [
    { ...ring, name: `${name}_ring_value`, label: `${name} ring`, unit, value: column },
    {
      ...ring,
      name: `${name}_goal`,
      label: `${name} goal`,
      unit,
      value: `nullif(${goal}, 0)`,
      kind: 'reading',
    },
  ];
}

const RING_FIGURES: Measure[] = [
  closed('rings_closed', `${MOVE_CLOSED} AND ${EXERCISE_CLOSED} AND ${STAND_CLOSED}`),
  closed('move_ring_closed', MOVE_CLOSED),
  closed('exercise_ring_closed', EXERCISE_CLOSED),
  closed('stand_ring_closed', STAND_CLOSED),
  ...ringFigures('move', 'kcal', 'move_kcal', 'move_goal_kcal'),
  ...ringFigures('exercise', 'min', 'exercise_min', 'exercise_goal_min'),
  ...ringFigures('stand', 'count', 'stand_hours', 'stand_goal_hours'),
];

const BURNED = ['ActiveEnergyBurned', 'BasalEnergyBurned'];
const energy = { table: ENERGY, kind: 'amount', unit: 'kcal' } as const;

const ENERGY_FIGURES: Measure[] = [
  {
    ...energy,
    name: 'total_energy',
    label: 'energy burned',
    about: 'Active and resting energy, on days that have both',
    words: `tdee, energy expenditure, total energy expenditure, total energy burned,
      total calories burned, total calorie burn, calories out`,
    types: BURNED,
    value: 'burned',
    standIn: { name: 'ActiveEnergyBurned' },
  },
  {
    ...energy,
    name: 'energy_balance',
    label: 'energy balance',
    about: 'Energy eaten less total energy, on days that have both',
    words: `calorie balance, net calories, calorie deficit, caloric deficit, deficit, calorie surplus,
      surplus, calories in vs out, calories in vs calories out`,
    types: [...BURNED, 'DietaryEnergyConsumed'],
    value: 'eaten - burned',
    note: 'Energy balance is eaten less burned, so a deficit is negative. Food that was not logged is missing.',
  },
];

const lifted = { table: WORKING_SETS, types: [] };
const HEAVIEST_LIFT_KG = 1200;
const load = {
  ...lifted,
  kind: 'reading',
  unit: 'kg',
  overSets: 'max',
  better: 'higher',
  isPossible: `coalesce(weight_kg, 0) <= ${HEAVIEST_LIFT_KG}`,
} as const;
const work = { ...lifted, kind: 'amount', overSets: 'sum' } as const;

const STRENGTH: Measure[] = [
  {
    ...work,
    name: 'strength_volume',
    label: 'volume',
    about: "Weight times reps of Hevy's working sets. Each strength figure is per workout",
    words: 'volume, tonnage, training volume, lifting volume, volume lifted, weight lifted',
    unit: 'kg',
    value: 'volume_kg',
    isTestedByDay: true,
  },
  {
    ...work,
    name: 'strength_sets',
    label: 'sets',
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
  },
  {
    ...load,
    name: 'top_weight',
    label: 'top weight',
    words: 'top set, working weight',
    value: 'CASE WHEN NOT is_assisted THEN nullif(weight_kg, 0) END',
    standIn: { name: 'strength_reps' },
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

export const FIGURES: Measure[] = [
  ...SLEEP,
  ...WORKOUT_FIGURES,
  ...RING_FIGURES,
  ...ENERGY_FIGURES,
  ...STRENGTH,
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

const ringMembers = (name: string) => [`${name}_ring_value`, `${name}_goal`];
const ringGroup = (name: string, words: string): MeasureGroup => ({
  name: `${name}_ring`,
  members: [`${name}_ring_closed`, ...ringMembers(name)],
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
    words: 'stages, sleep breakdown, sleep phases',
  },
  {
    name: 'macros',
    members: ['DietaryProtein', 'DietaryCarbohydrates', 'DietaryFatTotal', 'DietaryEnergyConsumed'],
    words: 'macronutrients, macro breakdown, macro split',
  },
  {
    name: 'daily_activity',
    members: ['StepCount', 'ActiveEnergyBurned', 'AppleExerciseTime'],
    words: 'active, activity level, activity levels',
  },
  {
    name: 'rings',
    members: ['rings_closed', ...['move', 'exercise', 'stand'].flatMap(ringMembers)],
    words: 'activity rings, 3 rings, all 3 rings, ring',
  },
  ringGroup('move', 'red ring'),
  ringGroup('exercise', 'green ring'),
  ringGroup('stand', 'blue ring'),
];
