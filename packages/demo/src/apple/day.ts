// What an invented person really did on one day. The export adds the double counting of real
// devices to this, so this is the ground truth that answers are checked against.
import type { Temporal } from 'temporal-polyfill';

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

export interface Day {
  date: Temporal.PlainDate;
  /** The instant of local noon. Other times are hours from it, clear of any clock change. */
  noon: number;
  walks: Walk[];
  workouts: Workout[];
  /** The night that ended on this day. Empty where the Watch was charging. */
  night: (Span & { stage: Stage })[];
  nap: Span | undefined;
  heartRates: { at: number; bpm: number }[];
  /** One figure an hour, from 09:00. */
  activeKcal: number[];
  waterMl: number[];
  flights: number;
  exerciseMinutes: number;
  restingHeartRate: number;
  hrv: number;
  oxygenPercent: number;
  weightKg: number | undefined;
  vo2Max: number | undefined;
}
