// The figures of an overview, and the SQL that sets each against the period before.
import type { Period } from '@vitals/core';

export interface Figure {
  area: string;
  name: string;
  unit: string;
  /** An SQL aggregate over `rows`. */
  aggregate: string;
  /** What follows FROM. The rows have a `date`. */
  rows: string;
}

const dailyMeanOf = (type: string) => ({
  aggregate: 'avg(value)',
  rows: `daily WHERE type = '${type}'`,
});

const nightsWith = (column: string) => `sleep WHERE NOT is_nap AND ${column} IS NOT NULL`;

const HEALTH_FIGURES: Figure[] = [
  { area: 'activity', name: 'steps a day', unit: 'count', ...dailyMeanOf('StepCount') },
  {
    area: 'activity',
    name: 'active energy a day',
    unit: 'kcal',
    ...dailyMeanOf('ActiveEnergyBurned'),
  },
  { area: 'activity', name: 'exercise a day', unit: 'min', ...dailyMeanOf('AppleExerciseTime') },
  {
    area: 'sleep',
    name: 'asleep a night',
    unit: 'hr',
    aggregate: 'avg(asleep_min) / 60',
    rows: nightsWith('asleep_min'),
  },
  {
    area: 'sleep',
    name: 'deep sleep a night',
    unit: 'min',
    aggregate: 'avg(deep_min)',
    rows: nightsWith('deep_min'),
  },
  {
    area: 'heart',
    name: 'resting heart rate',
    unit: 'count/min',
    ...dailyMeanOf('RestingHeartRate'),
  },
  {
    area: 'heart',
    name: 'heart rate variability',
    unit: 'ms',
    ...dailyMeanOf('HeartRateVariabilitySDNN'),
  },
];

const VOLUME_LIFTED: Figure = {
  area: 'training',
  name: 'volume lifted',
  unit: 'kg',
  aggregate: 'sum(volume_kg)',
  rows: 'strength_workouts',
};

const APPLE_WORKOUTS = 'SELECT date, duration_min FROM workouts';
const HEVY_ONLY_WORKOUTS =
  'SELECT date, duration_min FROM strength_workouts WHERE NOT in_apple_health';

function workoutFigures(workoutsSql: string): Figure[] {
  const rows = `(${workoutsSql})`;
  return [
    { area: 'training', name: 'workouts', unit: 'count', aggregate: 'nullif(count(*), 0)', rows },
    {
      area: 'training',
      name: 'time in workouts',
      unit: 'min',
      aggregate: 'sum(duration_min)',
      rows,
    },
  ];
}

export function overviewFigures(hasStrengthTables: boolean): Figure[] {
  if (!hasStrengthTables) return [...HEALTH_FIGURES, ...workoutFigures(APPLE_WORKOUTS)];
  const allWorkouts = `${APPLE_WORKOUTS} UNION ALL ${HEVY_ONLY_WORKOUTS}`;
  return [...HEALTH_FIGURES, ...workoutFigures(allWorkouts), VOLUME_LIFTED];
}

function valueAndDaysSql({ aggregate, rows }: Figure, { from, to }: Period): string {
  return `(SELECT round(${aggregate}, 2), count(DISTINCT date)
    FROM (FROM ${rows}) WHERE date BETWEEN '${from}' AND '${to}')`;
}

/** One row for each figure: its value and its days with data, in `period` and then in `before`. */
export function overviewSql(figures: Figure[], period: Period, before: Period): string {
  return figures
    .map((figure) => `FROM ${valueAndDaysSql(figure, period)}, ${valueAndDaysSql(figure, before)}`)
    .join(' UNION ALL ');
}
