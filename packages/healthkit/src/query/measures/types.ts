// Each HealthKit type as a measure.
import { wordsOf } from '../../catalog/names.ts';
import { KNOWN_TYPES, SWIMMING, type TypeInfo } from '../../catalog/types.ts';
import { entriesOf } from './entries.ts';
import type { Measure } from './measure.ts';
import {
  dailyOrRingTable,
  dailyTable,
  narrowed,
  occurrenceTable,
  type Ring,
  readingDayTable,
  sampleTable,
  withoutImpossibleDays,
} from './tables.ts';

interface Particulars extends Pick<Measure, 'words' | 'better' | 'partner' | 'standIn'> {
  /** No person has a reading, or a day's total, outside it. */
  range?: [number, number];
  /** The ring that has it too. */
  ring?: Ring;
  /** An amount that is zero on a day without a record. */
  isOccurrence?: boolean;
  /** Single readings scatter so much that records and thresholds are about a day's mean. */
  goesByDailyMean?: boolean;
}

const PULSE: [number, number] = [15, 300];
const PERCENT: [number, number] = [1, 100];

/** What a type's name, kind and unit do not say. A type needs no entry. */
export const TYPE_PARTICULARS: Record<string, Particulars> = {
  StepCount: { words: 'steps, step, step counts, steps count, step total', range: [0, 300_000] },
  DistanceWalkingRunning: {
    words:
      'walking distance, walking and running distance, walking running distance, distance on foot',
    range: [0, 350],
  },
  DistanceCycling: { standIn: { name: 'workout_distance', activity: 'WorkoutCycling' } },
  DistanceSwimming: { standIn: { name: 'workout_distance', activity: SWIMMING } },
  FlightsClimbed: {
    words: `flights, floors, flights of stairs, floors climbed, stairs climbed, flight, floor,
      stairs, stair flights`,
  },
  ActiveEnergyBurned: {
    words: `active energy, active calories, move calories, active kcal, active cals, active calorie,
      activity calories`,
    ring: { figure: 'move_kcal', goal: 'move_goal_kcal' },
    range: [0, 25_000],
  },
  BasalEnergyBurned: {
    words: 'basal energy, resting energy, resting calories, basal calories, bmr',
  },
  AppleExerciseTime: {
    words: `exercise minutes, exercise time, minutes of exercise, active minutes, exercise mins,
      mins of exercise, exercise minute`,
    ring: { figure: 'exercise_min', goal: 'exercise_goal_min' },
    range: [0, 1500],
  },
  AppleMoveTime: { ring: { figure: 'move_min', goal: 'move_goal_min' } },
  AppleStandTime: { words: 'stand time, standing time, stand minutes, time standing' },
  AppleStandHour: {
    words:
      'stand hours, standing hours, hours stood, hours standing, hours did i stand, hours do i stand, stand hrs',
    ring: { figure: 'stand_hours', goal: 'stand_goal_hours' },
  },
  TimeInDaylight: {
    words:
      'daylight, daylight time, time in the sun, in the sun, out in the sun, sunlight, sunshine, sun exposure',
  },
  HeartRate: { words: 'hr, pulse, heartrate, heart rates, pulse rate, heartbeat', range: PULSE },
  RestingHeartRate: {
    words:
      'resting hr, rhr, resting pulse, resting heartrate, resting heart rates, resting bpm, resting heart',
    range: PULSE,
    better: 'lower',
  },
  WalkingHeartRateAverage: { words: 'walking heart rate, walking hr', range: PULSE },
  HeartRateVariabilitySDNN: {
    words: 'hrv, heart rate variability, sdnn',
    better: 'higher',
    goesByDailyMean: true,
  },
  HeartRateVariabilityRMSSD: {
    words: 'rmssd, recovery hrv',
    better: 'higher',
    goesByDailyMean: true,
  },
  HeartRateRecoveryOneMinute: {
    words: 'heart rate recovery, cardio recovery, hr recovery, recovery heart rate',
    better: 'higher',
  },
  HighHeartRateEvent: {
    words:
      'high heart rate alerts, high heart rate alert, high heart rate notifications, high hr alerts',
  },
  LowHeartRateEvent: {
    words:
      'low heart rate alerts, low heart rate alert, low heart rate notifications, low hr alerts',
  },
  IrregularHeartRhythmEvent: {
    words:
      'irregular rhythm alerts, irregular rhythm notifications, irregular heart rhythm alerts, afib alerts',
  },
  VO2Max: { words: 'vo2max, vo2, cardio fitness, vo 2 max', range: [5, 100], better: 'higher' },
  OxygenSaturation: {
    words: `blood oxygen, spo2, blood oxygen saturation, oxygen level, blood oxygen level, oxygen, o2,
      blood o2, o2 sat, blood ox, pulse ox, oxygen sat`,
    range: PERCENT,
  },
  RespiratoryRate: { words: 'breathing rate, respiration rate, respiration, resp rate, breathing' },
  BloodPressureSystolic: {
    words: 'systolic, systolic blood pressure, systolic pressure, systolic bp',
    range: [30, 350],
    partner: 'BloodPressureDiastolic',
  },
  BloodPressureDiastolic: {
    words: 'diastolic, diastolic blood pressure, diastolic pressure, diastolic bp',
    range: [10, 250],
    partner: 'BloodPressureSystolic',
  },
  BloodGlucose: { words: 'glucose, blood sugar' },
  BodyMass: {
    words:
      'weight, weigh, weighed, weighing, body weight, bodyweight, weigh in, weigh ins, weights, the scale say',
    range: [1, 650],
  },
  BodyMassIndex: { words: 'bmi' },
  BodyFatPercentage: {
    words: 'body fat, bodyfat, fat percentage, fat percent, fat %, body fat percent, bf',
    range: PERCENT,
  },
  LeanBodyMass: { words: 'lean mass' },
  Height: { words: 'how tall' },
  WaistCircumference: { words: 'waist, waist size' },
  WalkingSpeed: { words: 'walk speed, gait speed', better: 'higher' },
  RunningPower: { standIn: { name: 'workout_power' } },
  RunningStrideLength: { standIn: { name: 'workout_stride' } },
  RunningGroundContactTime: { standIn: { name: 'workout_ground_contact' } },
  RunningVerticalOscillation: { standIn: { name: 'workout_vertical_oscillation' } },
  AtrialFibrillationBurden: { words: 'afib burden, afib history' },
  BodyTemperature: { words: 'body temp' },
  AppleSleepingWristTemperature: { words: 'wrist temperature, wrist temp' },
  HeadphoneAudioExposure: {
    words:
      'headphone volume, headphone level, headphone levels, headphone audio, how loud are my headphones',
  },
  EnvironmentalAudioExposure: { words: 'noise, noise exposure, environmental noise' },
  DietaryEnergyConsumed: {
    words: 'calorie intake, dietary energy, dietary calories, food calories, caloric intake',
  },
  DietaryWater: { words: 'hydration' },
  DietaryCarbohydrates: { words: 'carbs, carb, carbohydrate' },
  DietaryFatTotal: { words: 'dietary fat, fat intake, fat, fats' },
  DietaryFatSaturated: { words: 'saturated fat' },
  DietaryFiber: { words: 'fibre' },
  NumberOfAlcoholicBeverages: {
    words:
      'alcoholic drinks, alcoholic drink, drinks, alcohol, alcoholic beverages, booze, drinks of alcohol',
    isOccurrence: true,
  },
  NumberOfTimesFallen: { words: 'falls', isOccurrence: true },
  InhalerUsage: { words: 'inhaler', isOccurrence: true },
  MindfulSession: {
    words: `mindful minutes, mindfulness, meditation, meditate, meditated, meditating,
      mindfulness minutes, mindful time`,
  },
};

function rangeTest(range: Particulars['range'], low: string, high = low): string | undefined {
  return range && `${low} >= ${range[0]} AND ${high} <= ${range[1]}`;
}

/** Whether a column holds a reading of this type that a person can have. */
export const isPossibleSql = (type: string, column: string): string =>
  rangeTest(TYPE_PARTICULARS[type]?.range, column) ?? 'true';

/** A row for each type that has impossible readings or totals, with the list of their days. */
export function impossibleDaysSql(): string {
  const tests = Object.entries(TYPE_PARTICULARS).flatMap(([type, { range }]) => {
    const isOfReadings = KNOWN_TYPES.get(type)?.kind === 'discrete';
    const test = isOfReadings ? rangeTest(range, '"min"', '"max"') : rangeTest(range, 'value');
    return test ? `(type = '${type}' AND NOT (${test}))` : [];
  });
  return `SELECT type, list(date ORDER BY date) FROM daily WHERE ${tests.join(' OR ')} GROUP BY type`;
}

function tableOfAmount(type: string, { kind }: TypeInfo, { ring, isOccurrence }: Particulars) {
  if (ring) return dailyOrRingTable(type, ring);
  const happens = isOccurrence || kind === 'timed' || kind === 'counted';
  return happens ? occurrenceTable(type) : dailyTable(type);
}

export function typeMeasure(type: string, info: TypeInfo): Measure {
  const particulars = Object.hasOwn(TYPE_PARTICULARS, type) ? TYPE_PARTICULARS[type] : undefined;
  const { words, better, partner, standIn, range, goesByDailyMean } = particulars ?? {};
  const unit = info.unit || 'count';
  const base = {
    name: type,
    label: wordsOf(type),
    words,
    better,
    partner,
    standIn,
    unit,
    value: 'value',
    types: [type],
  };
  if (info.kind === 'discrete') {
    const readings = narrowed(sampleTable(type, 'reading', unit), rangeTest(range, 'value'));
    return {
      ...base,
      kind: 'reading',
      table: readingDayTable(type, readings),
      weight: 'samples',
      ...(goesByDailyMean
        ? { note: `A day's ${type} is the mean of its readings.` }
        : { high: '"max"', low: '"min"' }),
      samples: { table: readings, value: 'value' },
    };
  }
  const isCounted = info.kind === 'counted';
  const days = tableOfAmount(type, info, particulars ?? {});
  const samples = sampleTable(type, 'sample', isCounted ? undefined : unit);
  const amount: Measure = {
    ...base,
    kind: 'amount',
    table: withoutImpossibleDays(days, type),
    samples: { table: withoutImpossibleDays(samples, type), value: isCounted ? '1' : 'value' },
  };
  const isEntered = info.kind === 'dietary' || info.kind === 'timed';
  return isEntered ? { ...amount, entries: entriesOf(amount, samples) } : amount;
}
