import { wordsOf } from '../catalog/names.ts';
import { KNOWN_TYPES } from '../catalog/types.ts';
import { quoteText } from '../db/quote.ts';
import type { PresentType } from '../store/manifest.ts';
import { Decline } from './decline.ts';
import type { Quantity, SleepFigure, Subject } from './plan.ts';

/** The rows that a subject is about, and the number in each, as SQL. Every table has a `date`. */
export interface Measure {
  table: string;
  where: string[];
  /** Orders the rows in time. */
  time: string;
  label: string;
  value: string;
  unit: string;
  addsUp: boolean;
  /** Where a row stands for several readings, or is a ratio, these replace the plain forms. */
  mean?: string;
  max?: string;
  min?: string;
  shownIn?: string;
  isLowerBetter?: boolean;
  /** A measurement such as weight, of which the latest is the one meant. */
  isReading?: boolean;
  /** Read many times a day, so that days say nothing about "how many times". */
  isFrequent?: boolean;
}

const FREQUENT = /^(HeartRate|BloodGlucose|RespiratoryRate|\w+AudioExposure)$/;

function metric(type: string, present: PresentType[]): Measure {
  const { kind, unit = 'count' } =
    present.find((one) => one.type === type) ?? KNOWN_TYPES.get(type) ?? {};
  const base = {
    table: 'daily',
    where: [`type = ${quoteText(type)}`],
    time: 'date',
    label: wordsOf(type),
    value: 'value',
    unit,
  };
  if (kind !== 'discrete') return { ...base, addsUp: true };
  const weighted = { mean: 'sum(value * samples) / sum(samples)', max: '"max"', min: '"min"' };
  return { ...base, ...weighted, addsUp: false, isReading: true, isFrequent: FREQUENT.test(type) };
}

/** The single readings behind a discrete metric's days. */
export function readingsOf({ where, label, unit }: Measure): Measure {
  const table = `(SELECT type, value, start_date, start_date::DATE AS date FROM health WHERE unit = ${quoteText(unit)})`;
  return { table, where, time: 'start_date', label, value: 'value', unit, addsUp: false };
}

function sleep(figure: SleepFigure, unit: string | undefined, withNaps: boolean): Measure {
  const base = { table: 'sleep', time: 'start_date', label: figure };
  const nights =
    withNaps && figure === 'asleep' ? [] : [figure === 'nap' ? 'is_nap' : 'NOT is_nap'];
  if (figure === 'bedtime' || figure === 'wake_time') {
    // Minutes from the midnight of waking, so that 23:30 and 00:30 average to midnight.
    const value = `date_diff('second', date::TIMESTAMP, ${figure === 'bedtime' ? 'start' : 'end'}_date) / 60`;
    return { ...base, where: nights, value, unit: 'clock', addsUp: false };
  }
  const column = `${figure === 'nap' ? 'asleep' : figure === 'stages' ? 'core' : figure}_min`;
  const where = [...nights, `${column} IS NOT NULL`];
  if (unit !== '%') {
    const shownIn = figure === 'asleep' || figure === 'in_bed' ? 'hr' : 'min';
    return { ...base, where, value: column, unit: 'min', shownIn, addsUp: true };
  }
  if (!['core', 'deep', 'rem'].includes(figure))
    throw new Decline('only a stage is a share of sleep');
  const staged = 'core_min + deep_min + rem_min';
  return {
    ...base,
    where,
    value: `100 * ${column} / (${staged})`,
    mean: `100 * sum(${column}) / sum(${staged})`,
    unit,
    addsUp: false,
  };
}

const QUANTITIES: Record<Quantity, Pick<Measure, 'value' | 'unit' | 'addsUp'> & Partial<Measure>> =
  {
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

export function measureOf(
  subject: Subject,
  unit: string | undefined,
  present: PresentType[],
  withNaps = false,
): Measure {
  if (subject.of === 'metric') return metric(subject.type, present);
  if (subject.of === 'sleep') return sleep(subject.figure, unit, withNaps);
  if (subject.of === 'days') {
    return {
      table: '(SELECT DISTINCT date FROM daily)',
      where: [],
      time: 'date',
      label: 'days',
      value: '1',
      unit: 'count',
      addsUp: true,
    };
  }
  const { types, quantity } = subject;
  const measured = QUANTITIES[quantity ?? 'duration'];
  const where = [
    ...(types.length > 0 ? [`type IN (${types.map(quoteText).join(', ')})`] : []),
    ...(quantity ? [`${measured.value} IS NOT NULL`] : []),
  ];
  return {
    table: 'workouts',
    where,
    time: 'start_date',
    label: quantity ?? 'duration',
    ...measured,
  };
}
