// What is possible in each activity. Speeds are in metres a second.

interface Limits {
  /** Between two points. It leaves room for a sprint, and for the noise of GPS. */
  topSpeed: number;
  /** Over a kilometre or more. Without it, the activity has no best efforts. */
  topEffortSpeed?: number;
}

/** The world record over a kilometre is 7.6 m/s. */
const ON_FOOT: Limits = { topSpeed: 12.5, topEffortSpeed: 7.7 };

export const LIMITS = new Map<string, Limits>([
  ['WorkoutRunning', ON_FOOT],
  ['WorkoutWalking', ON_FOOT],
  ['WorkoutHiking', ON_FOOT],
  ['WorkoutCycling', { topSpeed: 40, topEffortSpeed: 30 }],
]);

export const limitsOf = (type: string): Limits => LIMITS.get(type) ?? { topSpeed: 70 };

export const isOnFoot = (type: string): boolean => LIMITS.get(type) === ON_FOOT;
