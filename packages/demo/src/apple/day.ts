// What an invented person really did on one day. The export adds the double counting of real
// devices to this, so this is the ground truth that answers are checked against.
import type { Temporal } from 'temporal-polyfill';
import { HOUR, MINUTE } from '../durations.ts';

/** Where routes start, as latitude and longitude. */
export const PLACES = { Austin: [30.2669, -97.7729], Denver: [39.7436, -104.9562] } as const;

export interface Span {
  /** Seconds since 1970. */
  start: number;
  end: number;
}

export interface Walk extends Span {
  steps: number;
  km: number;
  /** The devices that counted this walk. */
  carried: 'watch' | 'phone' | 'both';
}

export interface Workout extends Span {
  activity: string;
  km: number | undefined;
  kcal: number;
  heartRate: number;
  place: keyof typeof PLACES | undefined;
  /** Whether an app on the phone recorded the same workout again. */
  alsoInApp: boolean;
}

export type Stage = 'AsleepCore' | 'AsleepDeep' | 'AsleepREM' | 'Awake';

export interface Reading {
  at: number;
  value: number;
}

export interface Meal {
  at: number;
  kcal: number;
  proteinG: number;
  carbohydratesG: number;
  fatG: number;
  fiberG: number;
  sugarG: number;
  sodiumMg: number;
}

export interface BloodPressure {
  at: number;
  systolic: number;
  diastolic: number;
}

export interface Flow {
  level: 'Light' | 'Medium' | 'Heavy';
  isCycleStart: boolean;
}

/** Taken during the night that ended on the day, so the first ones may be from before midnight. */
export interface NightReadings {
  /** Until 04:00, when the day's `heartRates` begin. */
  heartRates: Reading[];
  breathsPerMinute: Reading[];
  oxygenPercent: Reading[];
  hrv: Reading[];
  /** One figure for the whole night. */
  wristCelsius: number | undefined;
}

export interface Ecg {
  at: number;
  bpm: number;
}

/** A FHIR resource, and when the phone downloaded it. */
export interface ClinicalRecord {
  at: number;
  id: string;
  resource: { resourceType: string } & Record<string, unknown>;
}

/** What only a full life has. In any other, the lists are empty and the figures undefined. */
export interface Extras {
  bloodPressures: BloodPressure[];
  flow: Flow | undefined;
  /** Empty on a day on which no food was logged, and so is `caffeineMg`. */
  meals: Meal[];
  caffeineMg: Reading[];
  alcoholicDrinks: Reading[];
  basalKcal: (Span & { kcal: number })[];
  standSamples: (Span & { stood: boolean })[];
  nightReadings: NightReadings;
  bodyFatPercent: number | undefined;
  bodyMassIndex: number | undefined;
  ecgs: Ecg[];
  clinicalRecords: ClinicalRecord[];
  walkingKmPerHour: Reading[];
  /** By how many beats the heart rate fell in the minute after a workout. */
  heartRateRecoveries: Reading[];
  daylight: Span[];
  mindfulSessions: Span[];
  highHeartRateAlerts: Span[];
}

/** A figure that a day has once is recorded at 09:00, so a day that is cut before then lacks it. */
export interface Day extends Extras {
  date: Temporal.PlainDate;
  /** Where the person wakes. */
  zone: string;
  /** The instant at which the day begins. */
  midnight: number;
  /** The instant of local noon. Other times are hours from it, clear of any clock change. */
  noon: number;
  walks: Walk[];
  workouts: Workout[];
  /** In its workouts' routes. Without it, a route has only its start. */
  secondsBetweenPoints?: number;
  /** Whether its workouts have their lengths of a pool, interval steps and heart-rate zones. */
  hasWorkoutParts?: boolean;
  /** The night that ended on this day. Empty where the Watch was charging. */
  night: (Span & { stage: Stage })[];
  nap: Span | undefined;
  heartRates: { at: number; bpm: number }[];
  /** One figure an hour, from 09:00. */
  activeKcal: number[];
  /** One glass an hour, from 09:00. */
  waterMl: number[];
  flights: number | undefined;
  exerciseMinutes: number | undefined;
  standHours: number;
  goals: { moveKcal: number; exerciseMinutes: number; standHours: number };
  restingHeartRate: number | undefined;
  hrv: number | undefined;
  oxygenPercent: number | undefined;
  weightKg: number | undefined;
  vo2Max: number | undefined;
}

/** The phone has the person in bed from before sleep until after it. */
const SETTLING = 15 * MINUTE;
const RISING = 5 * MINUTE;

export const during = (start: number, seconds = 0): Span => ({ start, end: start + seconds });

/** The instant of an hour on the day's clock, such as 7.5 for 07:30. */
export const atHour = ({ noon }: Pick<Day, 'noon'>, hour: number) => noon + (hour - 12) * HOUR;

/** From falling asleep to waking. */
export function sleepSpan({ night }: Day): Span | undefined {
  const first = night[0];
  const last = night.at(-1);
  return first && last && { start: first.start, end: last.end };
}

export function inBedSpan(day: Day): Span | undefined {
  const sleep = sleepSpan(day);
  return sleep && { start: sleep.start - SETTLING, end: sleep.end + RISING };
}
