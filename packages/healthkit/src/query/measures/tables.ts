// The rows behind the health measures.
import { isWorkoutType, NON_OCCURRENCES, SLEEP_TYPE } from '../../catalog/types.ts';
import { quoteText } from '../../db/quote.ts';
import {
  allData,
  type Extent,
  extentOfTypes,
  type Facts,
  isUnreadable,
  spanning,
} from '../facts.ts';
import { calendarSql } from '../periods.ts';
import type { Table } from './measure.ts';

const HEVY_ACTIVITY = 'WorkoutTraditionalStrengthTraining';

/** A longer sample is a whole day's total, which says nothing about its hours. */
export const HAS_TIME_OF_DAY = 'end_date - start_date < INTERVAL 12 HOUR';

const BY_TIME_AND_SOURCE = { hour: 'hour(time)', source: 'source_name' };

const ofType = (type: string) => `type = ${quoteText(type)}`;
const dailyRows = (type: string) => `FROM daily WHERE ${ofType(type)}`;

const impossibleDayList = (type: string, { impossibleDays }: Facts) =>
  impossibleDays?.get(type)?.map(quoteText).join(', ');

/** Something that was never recorded is unknown, and not zero. */
const ifRecorded = (facts: Facts, isWanted: (type: string) => boolean): Extent | undefined =>
  extentOfTypes(facts, isWanted) && facts.health;

export function dailyTable(type: string): Table {
  const sql = `(SELECT *, date AS time ${dailyRows(type)})`;
  return { row: 'day', sql: () => sql, hint: dailyRows(type) };
}

/** A day with an impossible reading is added up again from its other readings. */
export function readingDayTable(type: string, readings: Table): Table {
  const plain = dailyTable(type);
  function sql(facts: Facts): string {
    const days = impossibleDayList(type, facts);
    if (!days) return plain.sql(facts);
    return `(FROM ${plain.sql(facts)} WHERE date NOT IN (${days}) UNION ALL BY NAME
      SELECT date, date AS time, avg(value) AS value, min(value) AS min, max(value) AS max, count(*) AS samples
      FROM ${readings.sql(facts)} WHERE date IN (${days}) GROUP BY date)`;
  }
  return { ...plain, sql };
}

/** Leaves out the rows that fail a test. */
export function narrowed(table: Table, test: string | undefined): Table {
  return test ? { ...table, sql: (facts) => `(FROM ${table.sql(facts)} WHERE ${test})` } : table;
}

/** Leaves out the days on which a type has a total that no person has, such as 900,000 steps. */
export function withoutImpossibleDays(table: Table, type: string): Table {
  function sql(facts: Facts): string {
    const days = impossibleDayList(type, facts);
    return days ? `(FROM ${table.sql(facts)} WHERE date NOT IN (${days}))` : table.sql(facts);
  }
  return { ...table, sql };
}

/** Columns of `activity_rings`. */
export interface Ring {
  figure: string;
  goal: string;
}

const hasRings = (facts: Facts) => facts.hasRings;

/**
 * Apple's own figure for a ring stands in on the days that have no samples. An empty ring is zero
 * if it had a goal and the watch was worn.
 */
export function dailyOrRingTable(type: string, { figure, goal }: Ring): Table {
  const isKnown = `${figure} > 0 OR (${goal} > 0 AND move_kcal > 0)`;
  const sql = `(SELECT date, date AS time, coalesce(value, ${figure}) AS value
    FROM (${dailyRows(type)})
    FULL JOIN (FROM activity_rings WHERE ${isKnown}) USING (date))`;
  return { row: 'day', sql: () => sql, hint: dailyRows(type), hasRowsWithoutTypes: hasRings };
}

/** For alerts, symptoms and drinks: each day of the data, with zero where there was none. */
export function occurrenceTable(type: string): Table {
  const coverage = (facts: Facts) => ifRecorded(facts, (one) => one === type);
  const sql = (facts: Facts) => `(SELECT date, date AS time, coalesce(value, 0) AS value
    FROM ${calendarSql(coverage(facts))} LEFT JOIN (${dailyRows(type)}) USING (date))`;
  return { row: 'day', sql, coverage, hint: dailyRows(type) };
}

/** `unit` leaves out the samples that could not be converted. A counted type has none. */
export function sampleTable(type: string, row: 'sample' | 'reading', unit?: string): Table {
  const nonOccurrences = NON_OCCURRENCES.map(quoteText).join(', ');
  const test = unit
    ? `unit = ${quoteText(unit)}`
    : `coalesce(value_category, '') NOT IN (${nonOccurrences})`;
  const sql = `(SELECT *, start_date::DATE AS date, start_date AS time FROM health
    WHERE ${ofType(type)} AND ${test})`;
  return { row, sql: () => sql, dimensions: BY_TIME_AND_SOURCE };
}

export const NIGHTS: Table = {
  row: 'night',
  sql: () => '(SELECT *, date AS time FROM sleep WHERE NOT is_nap)',
  hint: 'FROM sleep WHERE NOT is_nap',
  dimensions: { source: 'source_name' },
};

export const NIGHTS_WITH_NAPS: Table = {
  row: 'night',
  sql: () => '(SELECT date, date AS time, sum(asleep_min) AS value FROM sleep GROUP BY date)',
  includesNaps: true,
};

export const NAPS: Table = {
  row: 'nap',
  sql: () => '(SELECT *, coalesce(start_date, date) AS time FROM sleep WHERE is_nap)',
  dimensions: BY_TIME_AND_SOURCE,
  hint: 'FROM sleep WHERE is_nap',
  companions: ['nap_time'],
  coverage: (facts) => extentOfTypes(facts, (type) => type === SLEEP_TYPE),
  coveredDays: '(SELECT DISTINCT date FROM sleep)',
};

export const RINGS: Table = {
  row: 'day',
  sql: () => '(SELECT *, date AS time FROM activity_rings)',
  hint: 'FROM activity_rings',
  hasRowsWithoutTypes: hasRings,
};

const ENERGY_OF_ALL_DAYS: Table = {
  row: 'day',
  sql: () => `(SELECT date, date AS time,
      max(value) FILTER (type = 'ActiveEnergyBurned') + max(value) FILTER (type = 'BasalEnergyBurned') AS burned,
      max(value) FILTER (type = 'DietaryEnergyConsumed') AS eaten
    FROM daily WHERE type IN ('ActiveEnergyBurned', 'BasalEnergyBurned', 'DietaryEnergyConsumed')
      AND unit = 'kcal' GROUP BY date)`,
};
export const ENERGY = withoutImpossibleDays(ENERGY_OF_ALL_DAYS, 'ActiveEnergyBurned');

export const DAYS: Table = {
  row: 'day',
  sql: (facts) => `(SELECT date, date AS time FROM ${calendarSql(allData(facts))})`,
  coverage: allData,
  hasRowsWithoutTypes: () => true,
};

const APPLE_WORKOUTS = 'SELECT *, start_date AS time FROM workouts';
const HEVY_ONLY_WORKOUTS = `SELECT date, '${HEVY_ACTIVITY}' AS type, start_date, end_date,
  duration_min, 'Hevy' AS source_name, start_date AS time FROM strength_workouts WHERE NOT in_apple_health`;

export const canBeInHevy = (activities: string[]): boolean =>
  activities.length === 0 || activities.includes(HEVY_ACTIVITY);

const hasLog = ({ strength }: Facts) => strength !== undefined;
const appleWorkoutCoverage = (facts: Facts) => ifRecorded(facts, isWorkoutType);

/** While the log cannot be read, no day is known to be without lifting. */
export function workoutCoverage(facts: Facts, activities: string[]): Extent | undefined {
  const apple = appleWorkoutCoverage(facts);
  if (!canBeInHevy(activities)) return apple;
  return isUnreadable(facts.strength) ? undefined : spanning(apple, facts.strength);
}

/** Each workout once, whether Apple Health, Hevy or both have it. */
export const WORKOUTS: Table = {
  row: 'workout',
  sql: ({ strength }) =>
    strength
      ? `(${APPLE_WORKOUTS} UNION ALL BY NAME ${HEVY_ONLY_WORKOUTS})`
      : `(${APPLE_WORKOUTS})`,
  dimensions: { ...BY_TIME_AND_SOURCE, activity: 'type' },
  details: ['type'],
  companions: ['workout_duration', 'workout_distance', 'workout_energy'],
  coverage: appleWorkoutCoverage,
  hasRowsWithoutTypes: hasLog,
};

export const WORKING_SETS: Table = {
  row: 'set',
  sql: () => "(SELECT *, start_date AS time FROM strength_sets WHERE set_type <> 'warmup')",
  dimensions: {
    hour: 'hour(time)',
    exercise: 'exercise',
    muscle_group: "coalesce(muscle_group, 'unknown')",
  },
  hint: "FROM strength_sets WHERE set_type <> 'warmup'",
  details: ['exercise', 'reps'],
  coverage: ({ strength }) => spanning(strength),
  hasRowsWithoutTypes: hasLog,
};
