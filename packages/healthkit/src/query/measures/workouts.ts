import { ANY_WORKOUT } from '../../catalog/types.ts';
import { type Measure, MINUTES_OF_A_DAY, minutesFromMidnight } from './measure.ts';
import { WORKOUTS, workoutCoverage } from './tables.ts';

/** Above the world's best, in km an hour, over any distance. */
const TOP_SPEED = `CASE type WHEN 'WorkoutRunning' THEN 40 WHEN 'WorkoutWalking' THEN 20
  WHEN 'WorkoutHiking' THEN 20 WHEN 'WorkoutSwimming' THEN 10 ELSE 150 END`;
const LONGEST_WORKOUT_MIN = 3 * MINUTES_OF_A_DAY;
export const IS_POSSIBLE_WORKOUT = `duration_min > 0 AND duration_min <= ${LONGEST_WORKOUT_MIN}
  AND coalesce(distance_km, 0) * 60 <= duration_min * ${TOP_SPEED}`;
const ifMoving = (sql: string) => `CASE WHEN distance_km > 0 THEN ${sql} END`;

/** Joined by date first, since a join on time alone would compare every sample with every workout. */
const SAMPLED_HEART_RATES = `LEFT JOIN (
  SELECT time, avg(value) AS sampled_mean, max(value) AS sampled_max
  FROM (SELECT DISTINCT start_date AS time, end_date AS until, unnest([date, end_date::DATE]) AS day
    FROM workouts WHERE avg_heart_rate IS NULL)
  JOIN health ON start_date::DATE = day AND start_date BETWEEN time AND until
  WHERE type = 'HeartRate' GROUP BY time) USING (time)`;

export const WITH_DETAILS = 'LEFT JOIN workout_details ON workout_id = id';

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

const workoutClock = (end: 'start' | 'end'): Measure => ({
  ...OF_A_WORKOUT,
  ...inHevyToo,
  name: `workout_${end}_time`,
  label: `${end} time`,
  about: "Where a day needs one figure, it is that of the day's last workout",
  kind: 'reading',
  unit: 'clock',
  value: minutesFromMidnight(`${end}_date`),
  goesByLastOfDay: true,
});

const MEAN_HEART_RATE: Measure = {
  ...OF_A_WORKOUT,
  name: 'workout_mean_heart_rate',
  label: 'mean heart rate',
  about: "The same, but the highest is a workout's mean",
  kind: 'reading',
  unit: 'count/min',
  value: 'coalesce(avg_heart_rate, sampled_mean)',
  join: SAMPLED_HEART_RATES,
};

const PEAK_HEART_RATE = 'coalesce(max_heart_rate, sampled_max)';

const OF_WHOLE_WORKOUTS = 'Each pace or speed is the mean of a whole workout, and not its peak.';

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
  {
    ...OF_A_WORKOUT,
    name: 'workout_energy_rate',
    label: 'energy',
    about: 'Energy per minute. A mean is weighted by duration',
    kind: 'reading',
    unit: 'kcal/min',
    value: 'energy_kcal / duration_min',
    weight: 'duration_min',
    ignoresImpossible: true,
  },
  {
    ...workoutAmount('elevation', 'coalesce(elevation_m, route_climb_m)', 'm'),
    about: "The climb: a workout's own figure, or else that of its route",
    join: WITH_DETAILS,
  },
  workoutClock('start'),
  workoutClock('end'),
  {
    ...MEAN_HEART_RATE,
    name: 'workout_heart_rate',
    label: 'heart rate',
    about: "A workout's own figure, or else that of the samples during it. The highest is a peak",
    high: PEAK_HEART_RATE,
    note: "A workout's heart rate is its mean, but a highest one is its peak. workout_mean_heart_rate ranks the means.",
  },
  MEAN_HEART_RATE,
  {
    ...MEAN_HEART_RATE,
    name: 'workout_peak_heart_rate',
    label: 'peak heart rate',
    about: "Each workout's highest, so that a mean is the usual peak",
    value: PEAK_HEART_RATE,
  },
  {
    ...OF_A_WORKOUT,
    name: 'pace',
    label: 'pace',
    about: 'Of runs, unless activities are named. Of swims alone, it is per 100 m or 100 yd',
    kind: 'reading',
    unit: 'min/km',
    value: ifMoving('duration_min / distance_km'),
    weight: 'distance_km',
    better: 'lower',
    ignoresImpossible: true,
    usualActivity: 'WorkoutRunning',
    recordNote: OF_WHOLE_WORKOUTS,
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
    recordNote: OF_WHOLE_WORKOUTS,
  },
];
