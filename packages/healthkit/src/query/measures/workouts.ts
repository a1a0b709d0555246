import { ANY_WORKOUT } from '../../catalog/types.ts';
import { EFFORT_DISTANCES } from '../../catalog/workout-tables.ts';
import { type Measure, MINUTES_OF_A_DAY } from './measure.ts';
import { WORKOUTS, workoutCoverage } from './tables.ts';

/** Above the world's best, in km an hour, over any distance. */
const TOP_SPEED = `CASE type WHEN 'WorkoutRunning' THEN 40 WHEN 'WorkoutWalking' THEN 20
  WHEN 'WorkoutHiking' THEN 20 WHEN 'WorkoutSwimming' THEN 10 ELSE 150 END`;
const LONGEST_WORKOUT_MIN = 3 * MINUTES_OF_A_DAY;
const IS_POSSIBLE_WORKOUT = `duration_min > 0 AND duration_min <= ${LONGEST_WORKOUT_MIN}
  AND coalesce(distance_km, 0) * 60 <= duration_min * ${TOP_SPEED}`;
const ifMoving = (sql: string) => `CASE WHEN distance_km > 0 THEN ${sql} END`;

/** Joined by date first, since a join on time alone would compare every sample with every workout. */
const SAMPLED_HEART_RATES = `LEFT JOIN (
  SELECT time, avg(value) AS sampled_mean, max(value) AS sampled_max
  FROM (SELECT DISTINCT start_date AS time, end_date AS until, unnest([date, end_date::DATE]) AS day
    FROM workouts WHERE avg_heart_rate IS NULL)
  JOIN health ON start_date::DATE = day AND start_date BETWEEN time AND until
  WHERE type = 'HeartRate' GROUP BY time) USING (time)`;

export const OF_A_WORKOUT = {
  table: WORKOUTS,
  types: [ANY_WORKOUT],
  isPossible: IS_POSSIBLE_WORKOUT,
};
/** Of a workout, Hevy knows only that it happened and how long it took. */
const inHevyToo = { coverage: workoutCoverage };
const workoutAmount = (label: string, value: string, unit: string): Measure => ({
  ...OF_A_WORKOUT,
  name: `workout_${label}`,
  label,
  kind: 'amount',
  value,
  unit,
});

const bestEffort = (name: string, distance: keyof typeof EFFORT_DISTANCES): Measure => ({
  ...OF_A_WORKOUT,
  name: `best_${name}`,
  label: `best ${distance}`,
  about: `The fastest ${distance} inside each run, unless activities are named. min gives the record`,
  kind: 'reading',
  unit: 's',
  value: `(SELECT min(seconds) FROM best_efforts effort
    WHERE effort.workout_id = id AND effort.distance_km = ${EFFORT_DISTANCES[distance]})`,
  better: 'lower',
  usualActivity: 'WorkoutRunning',
  effortKm: EFFORT_DISTANCES[distance],
  note: 'A workout with no route and no splits counts only if it is about that long, at its mean pace.',
});

export const WORKOUT_FIGURES: Measure[] = [
  {
    ...OF_A_WORKOUT,
    name: 'workouts',
    label: 'workouts',
    about: 'Each once, whether Apple Health, Hevy or both have it',
    kind: 'tally',
    unit: 'count',
    value: '1',
    isPossible: undefined,
    ...inHevyToo,
  },
  { ...workoutAmount('duration', 'duration_min', 'min'), ...inHevyToo },
  {
    ...workoutAmount('distance', 'distance_km', 'km'),
    standIn: { name: 'workout_duration', onlyForRecords: true },
  },
  workoutAmount('energy', 'energy_kcal', 'kcal'),
  workoutAmount('elevation', 'elevation_m', 'm'),
  {
    ...OF_A_WORKOUT,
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
    ...OF_A_WORKOUT,
    name: 'pace',
    label: 'pace',
    about: 'Of runs, unless activities are named',
    kind: 'reading',
    unit: 'min/km',
    value: ifMoving('duration_min / distance_km'),
    weight: 'distance_km',
    better: 'lower',
    ignoresImpossible: true,
    usualActivity: 'WorkoutRunning',
  },
  {
    ...OF_A_WORKOUT,
    name: 'speed',
    label: 'speed',
    about: 'Of rides, unless activities are named',
    kind: 'reading',
    unit: 'km/hr',
    value: ifMoving('60 * distance_km / duration_min'),
    weight: 'duration_min',
    better: 'higher',
    ignoresImpossible: true,
    usualActivity: 'WorkoutCycling',
  },
  bestEffort('1k', '1 km'),
  bestEffort('mile', 'mile'),
  bestEffort('5k', '5 km'),
  bestEffort('10k', '10 km'),
  bestEffort('half_marathon', 'half marathon'),
  bestEffort('marathon', 'marathon'),
];
