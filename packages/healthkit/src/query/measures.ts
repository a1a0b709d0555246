// The semantic layer: for each thing that can be asked about, its table, its number and its unit.
import { wordsOf } from '../catalog/names.ts';
import { KNOWN_TYPES } from '../catalog/types.ts';
import { quoteText } from '../db/quote.ts';
import type { PresentType } from '../store/summary.ts';
import { Decline } from './decline.ts';
import { isOneDay } from './periods.ts';
import type { Plan, Quantity, SleepFigure, Subject } from './plan.ts';

/**
 * Where a subject's numbers are, as pieces of SQL. Steps are the column `value` of the table
 * `daily`, where `type = 'StepCount'`. Every table has a `date`.
 */
export interface Measure {
  table: string;
  /** Picks the subject's rows from the table. */
  where: string[];
  /** An expression that some of those rows lack, such as distance for yoga. They are left out. */
  required?: string;
  /** Orders the rows in time. */
  time: string;
  label: string;
  value: string;
  unit: string;
  /** Whether a total means something: it does for steps, and not for heart rate. */
  addsUp: boolean;
  /** Where a row stands for several readings, or is a ratio, these replace the plain forms. */
  mean?: string;
  max?: string;
  min?: string;
  /** The unit of an answer, where that is not `unit`: sleep is stored in minutes. */
  shownIn?: string;
  isLowerBetter?: boolean;
  /** A measurement such as weight, where "my weight" means the latest one. */
  isReading?: boolean;
  /** Read many times a day, so that days say nothing about "how many times". */
  isFrequent?: boolean;
  includesNaps?: boolean;
}

const FREQUENT_TYPES = /^(HeartRate|BloodGlucose|RespiratoryRate|\w+AudioExposure)$/;
const SLEEP_STAGES: SleepFigure[] = ['core', 'deep', 'rem'];
const STAGED_MINUTES = 'core_min + deep_min + rem_min';
/** Any other figure has a column of its own name, such as `deep_min`. */
const SLEEP_COLUMNS: Partial<Record<SleepFigure, string>> = {
  nap: 'asleep_min',
  stages: 'core_min',
};

const DAYS_WITH_DATA: Measure = {
  table: '(SELECT DISTINCT date FROM daily)',
  where: [],
  time: 'date',
  label: 'days',
  value: '1',
  unit: 'count',
  addsUp: true,
};

type WorkoutQuantity = Pick<Measure, 'value' | 'unit' | 'addsUp'> & Partial<Measure>;

const WORKOUT_QUANTITIES: Record<Quantity, WorkoutQuantity> = {
  distance: { value: 'distance_km', unit: 'km', addsUp: true },
  energy: { value: 'energy_kcal', unit: 'kcal', addsUp: true },
  duration: { value: 'duration_min', unit: 'min', addsUp: true },
  elevation: { value: 'elevation_m', unit: 'm', addsUp: true },
  pulse: {
    value: 'avg_heart_rate',
    max: 'max_heart_rate',
    unit: 'count/min',
    addsUp: false,
    label: 'heart rate',
  },
  pace: {
    value: 'duration_min / distance_km',
    mean: 'sum(duration_min) / sum(distance_km)',
    unit: 'min/km',
    addsUp: false,
    isLowerBetter: true,
  },
  speed: {
    value: '60 * distance_km / nullif(duration_min, 0)',
    mean: '60 * sum(distance_km) / sum(duration_min)',
    unit: 'km/hr',
    addsUp: false,
  },
};

function metricMeasure(type: string, present: PresentType[]): Measure {
  const known = present.find((one) => one.type === type) ?? KNOWN_TYPES.get(type);
  const base = {
    table: 'daily',
    where: [`type = ${quoteText(type)}`],
    time: 'date',
    label: wordsOf(type),
    value: 'value',
    unit: known?.unit ?? 'count',
  };
  if (known?.kind !== 'discrete') return { ...base, addsUp: true };
  return {
    ...base,
    mean: 'sum(value * samples) / sum(samples)',
    max: '"max"',
    min: '"min"',
    addsUp: false,
    isReading: true,
    isFrequent: FREQUENT_TYPES.test(type),
  };
}

/** The single readings behind a discrete metric's days. */
function singleReadings({ where, label, unit }: Measure): Measure {
  const columns = 'type, value, start_date, start_date::DATE AS date';
  const table = `(SELECT ${columns} FROM health WHERE unit = ${quoteText(unit)})`;
  return { table, where, time: 'start_date', label, value: 'value', unit, addsUp: false };
}

function sleepRows(figure: SleepFigure, withNaps: boolean) {
  const base = { table: 'sleep', time: 'start_date', label: figure };
  if (figure === 'nap') return { ...base, where: ['is_nap'], includesNaps: true };
  if (figure === 'asleep' && withNaps) return { ...base, where: [], includesNaps: true };
  return { ...base, where: ['NOT is_nap'] };
}

function sleepMeasure(figure: SleepFigure, unit: string | undefined, withNaps: boolean): Measure {
  const rows = sleepRows(figure, withNaps);
  if (figure === 'bedtime' || figure === 'wake_time') {
    const moment = figure === 'bedtime' ? 'start_date' : 'end_date';
    // Minutes from the midnight of waking, so that 23:30 and 00:30 average to midnight.
    const value = `date_diff('second', date::TIMESTAMP, ${moment}) / 60`;
    return { ...rows, value, unit: 'clock', addsUp: false };
  }
  const column = SLEEP_COLUMNS[figure] ?? `${figure}_min`;
  if (unit !== '%') {
    const shownIn = figure === 'asleep' || figure === 'in_bed' ? 'hr' : 'min';
    return { ...rows, required: column, value: column, unit: 'min', shownIn, addsUp: true };
  }
  if (!SLEEP_STAGES.includes(figure)) throw new Decline('only a stage is a share of sleep');
  return {
    ...rows,
    required: column,
    value: `100 * ${column} / (${STAGED_MINUTES})`,
    mean: `100 * sum(${column}) / sum(${STAGED_MINUTES})`,
    unit,
    addsUp: false,
  };
}

function workoutMeasure(types: string[], quantity: Quantity | undefined): Measure {
  const label = quantity ?? 'duration';
  const measured = WORKOUT_QUANTITIES[label];
  return {
    table: 'workouts',
    where: types.length > 0 ? [`type IN (${types.map(quoteText).join(', ')})`] : [],
    required: quantity && measured.value,
    time: 'start_date',
    label,
    ...measured,
  };
}

export function measureOf(
  subject: Subject,
  unit: string | undefined,
  present: PresentType[],
  withNaps = false,
): Measure {
  switch (subject.of) {
    case 'metric':
      return metricMeasure(subject.type, present);
    case 'sleep':
      return sleepMeasure(subject.figure, unit, withNaps);
    case 'workouts':
      return workoutMeasure(subject.types, subject.quantity);
    case 'days':
      return DAYS_WITH_DATA;
  }
}

/** The measure that a plan's aggregate needs. A median, for one, needs the single readings. */
export function measureOfPlan(plan: Plan, present: PresentType[]): Measure {
  const { aggregate } = plan;
  // "Total sleep" has the naps in it, and "sleep last night" has not.
  const isByNight = plan.groupBy !== undefined || isOneDay(plan.scopes[0].period);
  const withNaps = aggregate === 'total' && (plan.isExplicit || !isByNight);
  const measure = measureOf(plan.subject, plan.unit, present, withNaps);
  const needsReadings = aggregate === 'median' || aggregate === 'spread' || plan.take !== undefined;
  return measure.isReading && needsReadings ? singleReadings(measure) : measure;
}
