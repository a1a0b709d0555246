import { z } from 'zod';
import { dateText, type LocalTime } from '../../catalog/local-time.ts';
import { BY_LETTERS } from '../../catalog/names.ts';
import { typeInfo } from '../../catalog/types.ts';
import { convert } from '../../catalog/units.ts';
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

function addPoints(
  type: string,
  givenUnit: string,
  points: Point[],
  pick: (point: Point) => number | undefined,
  context: MetricContext,
) {
  const { samples, time, skipped } = context;
  const { kind, unit: usual } = typeInfo(type, true);
  const unit = usual && convert(1, givenUnit, usual) !== undefined ? usual : givenUnit;
  const inUnit = (value: number) =>
    (convert(value, givenUnit, unit) ?? value) / (unit === '%' ? 100 : 1);
  const seen = bucketOf(points);
  // People log meals on the hour.
  const guessed = seen === 'hour' && kind === 'dietary' ? 'instant' : seen;
  const bucket = seen === 'instant' ? seen : (context.bucket ?? guessed);
  // Events get made-up times, so they carry the size of the bucket that they stand for.
  const madeUp = bucket === 'instant' ? undefined : { bucket };

  const byStart = new Map<string, { point: Point; start: number; value: number }>();
  for (const point of points) {
    // A day's bucket keeps its date, whatever zone the phone was in.
    const instant = parseInstant(point.date);
    const start =
      bucket === 'day' && !Number.isNaN(instant) ? time.startOf(point.date.slice(0, 10)) : instant;
    const value = pick(point);
    if (value === undefined || Number.isNaN(start)) {
      skipped.add(`${type}: a point's date or value is unreadable`);
      continue;
    }
    // Two devices' figures for one bucket are the same steps twice.
    const key = kind === 'discrete' || kind === 'dietary' ? String(byStart.size) : String(start);
    if (value >= (byStart.get(key)?.value ?? -Infinity)) byStart.set(key, { point, start, value });
  }

  for (const { point, start, value } of byStart.values()) {
    const end = { day: time.nextDay(start), hour: start + 3600, instant: start }[bucket];
    const series = { type, unit: null, category: null, source_name: point.source };
    if (kind === 'timed') {
      const minutes = convert(value, givenUnit, 'min') ?? value;
      samples.add(
        { ...series, category: 'NotApplicable' },
        Number.NaN,
        start,
        start + Math.round(minutes * 60),
        madeUp,
      );
    } else if (kind === 'counted') {
      const [category, step] = type === 'AppleStandHour' ? ['Stood', 3600] : ['NotApplicable', 1];
      for (
        let at = start, left = Math.min(value, 1000);
        left >= 1 && dateText(time.at(at)) === dateText(time.at(start));
        left--, at += step
      ) {
        samples.add({ ...series, category }, Number.NaN, at, at + step, madeUp);
      }
    } else {
      const range =
        point.Min !== undefined && point.Max !== undefined
          ? { min: inUnit(point.Min), max: inUnit(point.Max) }
          : undefined;
      samples.add({ ...series, unit }, inUnit(value), start, end, range);
    }
  }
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
