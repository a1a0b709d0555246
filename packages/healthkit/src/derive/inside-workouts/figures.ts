// A workout's running dynamics and weather.
import { parseNumber, tryJson } from '@vitals/core';
import { sum } from 'es-toolkit';
import * as z from 'zod';
import { convert } from '../../catalog/units.ts';
import type { GivenDetails } from '../../formats/auto-export/workout-details.ts';
import type { RecordedWorkout } from '../../formats/recorded.ts';
import type { Statistic } from '../../formats/workout-details.ts';
import { isOnFoot } from './activities.ts';

const metadataSchema = z.record(z.string(), z.string()).catch({});

export const metadataOf = ({ metadata }: RecordedWorkout) =>
  metadataSchema.parse(tryJson(metadata ?? ''));

/** Reads metadata such as `50.5 degF`. */
export function quantityOf(text: string | undefined, toUnit: string): number | undefined {
  const [number, unit = ''] = text?.split(' ') ?? [];
  const value = convert(parseNumber(number), unit, toUnit);
  return Number.isFinite(value) ? value : undefined;
}

export function averageOf(
  statistics: Statistic[],
  type: string,
  toUnit: string,
): number | undefined {
  const found = statistics.find((statistic) => statistic.type === type);
  return found?.average ? convert(found.average, found.unit, toUnit) : undefined;
}

export const powerOf = (statistics: Statistic[]) =>
  averageOf(statistics, 'RunningPower', 'W') ?? averageOf(statistics, 'CyclingPower', 'W');

export function distanceOf(statistics: Statistic[]): number | undefined {
  const distances = statistics.filter(({ type }) => type.startsWith('Distance'));
  return sum(distances.map((one) => convert(one.sum ?? 0, one.unit, 'km') ?? 0)) || undefined;
}

/** Steps a minute on foot, and turns of the pedals a minute on a bike. */
function cadenceOf(
  { type, duration_min }: RecordedWorkout,
  statistics: Statistic[],
  given?: GivenDetails,
) {
  if (!isOnFoot(type)) return averageOf(statistics, 'CyclingCadence', 'count/min');
  const steps = statistics.find((statistic) => statistic.type === 'StepCount')?.sum ?? given?.steps;
  return steps && duration_min > 0 ? steps / duration_min : given?.cadence;
}

/** The Watch writes 55% as `5500 %`, and other apps as `55 %`. */
function asPercent(humidity: number | undefined): number | undefined {
  return humidity !== undefined && humidity > 100 ? humidity / 100 : humidity;
}

export function figuresOf(workout: RecordedWorkout, statistics: Statistic[], given?: GivenDetails) {
  const metadata = metadataOf(workout);
  return {
    cadence_per_min: cadenceOf(workout, statistics, given),
    power_w: powerOf(statistics),
    stride_m: averageOf(statistics, 'RunningStrideLength', 'm'),
    ground_contact_ms: averageOf(statistics, 'RunningGroundContactTime', 'ms'),
    vertical_oscillation_cm: averageOf(statistics, 'RunningVerticalOscillation', 'cm'),
    temperature_c: quantityOf(metadata.HKWeatherTemperature, 'degC') ?? given?.celsius,
    humidity_pct: asPercent(quantityOf(metadata.HKWeatherHumidity, '%') ?? given?.humidity),
    // Its unit has several spellings, and one meaning.
    mets: parseNumber(metadata.HKAverageMETs?.split(' ')[0]) || given?.mets,
  };
}
