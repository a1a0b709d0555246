import { groupBy, maxBy } from 'es-toolkit';
import { z } from 'zod';
import { HOUR, type LocalTime } from '../../catalog/local-time.ts';
import { BY_LETTERS } from '../../catalog/names.ts';
import { typeInfo } from '../../catalog/types.ts';
import { conversion, convert } from '../../catalog/units.ts';
import type { SampleWriter } from '../samples.ts';
import type { Tally } from '../tally.ts';
import { parseInstant } from '../values.ts';
import { figure, sourceName } from './values.ts';

/** Names that are not simply the type's own in snake case. */
const RENAMED = new Map(
  Object.entries({
    ActiveEnergyBurned: 'active_energy',
    DietaryEnergyConsumed: 'dietary_energy',
    DistanceWalkingRunning: 'walking_running_distance',
    DistanceCycling: 'cycling_distance',
    DistanceSwimming: 'swimming_distance',
    DistanceWheelchair: 'wheelchair_distance',
    DistanceDownhillSnowSports: 'downhill_snow_sports',
    BodyMass: 'weight_body_mass',
    OxygenSaturation: 'blood_oxygen_saturation',
    HeartRateVariabilitySDNN: 'heart_rate_variability',
    HeartRateRecoveryOneMinute: 'cardio_recovery',
    WalkingHeartRateAverage: 'walking_heart_rate',
    EnvironmentalAudioExposure: 'environmental_audio',
    HeadphoneAudioExposure: 'headphone_audio',
    StairAscentSpeed: 'stair_speed_up',
    StairDescentSpeed: 'stair_speed_down',
    SixMinuteWalkTestDistance: 'six_minute_walking_test_distance',
    MindfulSession: 'mindful_minutes',
    HandwashingEvent: 'handwashing',
    ToothbrushingEvent: 'toothbrushing',
    AppleSleepingBreathingDisturbances: 'breathing_disturbances',
    NumberOfAlcoholicBeverages: 'alcohol_consumption',
    SwimmingStrokeCount: 'swim_stroke_count',
    PushCount: 'wheelchair_push_count',
    DietaryFatTotal: 'total_fat',
    DietaryFatSaturated: 'saturated_fat',
    DietaryFatPolyunsaturated: 'polyunsaturated_fat',
    DietaryFatMonounsaturated: 'monosaturated_fat',
  }).map(([type, name]) => [name, type]),
);

function typeOf(name: string): string {
  const letters = name.replaceAll('_', '').toLowerCase();
  const known =
    RENAMED.get(name.replace(/^dietary_(?=.*fat)/, '')) ??
    BY_LETTERS.get(letters) ??
    BY_LETTERS.get(`dietary${letters}`);
  return known ?? name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

const pointSchema = z.object({
  date: z.string(),
  source: sourceName,
  qty: figure,
  Avg: figure,
  Min: figure,
  Max: figure,
  systolic: figure,
  diastolic: figure,
});
type Point = z.output<typeof pointSchema>;
export type Bucket = 'day' | 'hour' | 'instant';

/** A file does not state its bucket size, but the phone's own clock shows it. */
function bucketOf(points: Point[]): Bucket {
  if (points.every(({ date }) => / (00:00:00 [+-]|12:00:00\s?a\.?m)/i.test(date))) return 'day';
  return points.every(({ date }) => /:00:00\s/.test(date)) ? 'hour' : 'instant';
}

export interface MetricContext {
  samples: SampleWriter;
  time: LocalTime;
  skipped: Tally;
  /** From a push's headers. A lone point at midnight could otherwise be any size. */
  bucket: Bucket | undefined;
}

interface Reading {
  point: Point;
  start: number;
  value: number;
}

/** One metric of a body, as its points are read. */
interface Metric {
  type: string;
  unit: string;
  bucket: Bucket;
}

/** More events in one bucket come only from a damaged file. */
const MOST_EVENTS = 1000;

function readingsOf(
  { type, bucket }: Metric,
  points: Point[],
  pick: (point: Point) => number | undefined,
  { time, skipped }: MetricContext,
): Reading[] {
  const readings: Reading[] = [];
  for (const point of points) {
    const instant = parseInstant(point.date);
    const value = pick(point);
    if (value === undefined || Number.isNaN(instant)) {
      skipped.add(`${type}: a point's date or value is unreadable`);
      continue;
    }
    // A day's bucket keeps its date, whatever zone the phone was in.
    const start = bucket === 'day' ? time.startOf(point.date.slice(0, 10)) : instant;
    readings.push({ point, start, value });
  }
  const { kind } = typeInfo(type, true);
  if (kind === 'discrete' || kind === 'dietary') return readings;
  // Two devices' figures for one bucket are the same steps twice.
  const byStart = Object.values(groupBy(readings, ({ start }) => start));
  return byStart.flatMap((group) => maxBy(group, ({ value }) => value) ?? []);
}

/** Events get made-up times, so they carry the size of the bucket that they stand for. */
function addEvents(
  { type, unit, bucket }: Metric,
  { point, start, value }: Reading,
  { samples, time }: MetricContext,
): void {
  const metadata = bucket === 'instant' ? undefined : { bucket };
  const isStandHour = type === 'AppleStandHour';
  const category = isStandHour ? 'Stood' : 'NotApplicable';
  const series = { type, unit: null, category, source_name: point.source };
  if (typeInfo(type, true).kind === 'timed') {
    const minutes = convert(value, unit, 'min') ?? value;
    samples.add(series, Number.NaN, start, start + Math.round(minutes * 60), metadata);
    return;
  }
  const length = isStandHour ? HOUR : 1;
  const count = Math.floor(Math.min(value, MOST_EVENTS));
  const until = Math.min(start + count * length, time.nextDay(start));
  for (let at = start; at < until; at += length) {
    samples.add(series, Number.NaN, at, at + length, metadata);
  }
}

function addQuantity(
  { type, unit: givenUnit, bucket }: Metric,
  { point, start, value }: Reading,
  { samples, time }: MetricContext,
): void {
  const usual = typeInfo(type, true).unit;
  const unit = usual && conversion(givenUnit, usual) ? usual : givenUnit;
  const inUnit = (figure: number) =>
    (convert(figure, givenUnit, unit) ?? figure) / (unit === '%' ? 100 : 1);
  const end = { day: time.nextDay(start), hour: start + HOUR, instant: start }[bucket];
  const { Min, Max } = point;
  const range =
    Min !== undefined && Max !== undefined ? { min: inUnit(Min), max: inUnit(Max) } : undefined;
  const series = { type, unit, category: null, source_name: point.source };
  samples.add(series, inUnit(value), start, end, range);
}

function addPoints(
  type: string,
  unit: string,
  points: Point[],
  pick: (point: Point) => number | undefined,
  context: MetricContext,
) {
  const { kind } = typeInfo(type, true);
  const seen = bucketOf(points);
  // People log meals on the hour.
  const guessed = seen === 'hour' && kind === 'dietary' ? 'instant' : seen;
  const bucket = seen === 'instant' ? seen : (context.bucket ?? guessed);
  const metric = { type, unit, bucket };
  const add = kind === 'timed' || kind === 'counted' ? addEvents : addQuantity;
  for (const reading of readingsOf(metric, points, pick, context)) add(metric, reading, context);
}

export function readMetric(
  name: string,
  unit: string,
  data: unknown[],
  context: MetricContext,
): void {
  const points = data.flatMap((given) => pointSchema.safeParse(given).data ?? []);
  if (points.length < data.length)
    context.skipped.add(`${name}: a point has no date`, data.length - points.length);
  if (name !== 'blood_pressure') {
    addPoints(typeOf(name), unit, points, (point) => point.qty ?? point.Avg, context);
    return;
  }
  addPoints('BloodPressureSystolic', unit, points, (point) => point.systolic, context);
  addPoints('BloodPressureDiastolic', unit, points, (point) => point.diastolic, context);
}
