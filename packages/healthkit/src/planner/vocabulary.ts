import { wordsOf } from '../catalog/names.ts';
import { KNOWN_TYPES } from '../catalog/types.ts';
import { phrases } from './words.ts';

/** What people call each type, beyond the words of its own name. */
const METRICS: Record<string, string> = {
  StepCount: 'steps, step, step counts, steps count',
  DistanceWalkingRunning:
    'walking distance, walking and running distance, walking running distance',
  FlightsClimbed: 'flights, floors, flights of stairs, floors climbed, stairs climbed',
  ActiveEnergyBurned: 'active energy, active calories, move calories, active kcal',
  BasalEnergyBurned: 'basal energy, resting energy, resting calories, basal calories',
  AppleExerciseTime: 'exercise minutes, exercise time, minutes of exercise, active minutes',
  AppleStandTime: 'stand time, standing time, stand minutes',
  AppleStandHour: 'stand hours, standing hours',
  TimeInDaylight: 'daylight, daylight time, time in the sun',
  HeartRate: 'hr, pulse, heartrate, heart rates, pulse rate',
  RestingHeartRate: 'resting hr, rhr, resting pulse, resting heartrate',
  WalkingHeartRateAverage: 'walking heart rate, walking hr',
  HeartRateVariabilitySDNN: 'hrv, heart rate variability',
  HeartRateRecoveryOneMinute: 'heart rate recovery, cardio recovery',
  VO2Max: 'vo2max, vo2, cardio fitness',
  OxygenSaturation: 'blood oxygen, spo2, blood oxygen saturation, oxygen level, blood oxygen level',
  RespiratoryRate: 'breathing rate, respiration rate',
  BloodPressureSystolic: 'systolic, systolic blood pressure, systolic pressure, systolic bp',
  BloodPressureDiastolic: 'diastolic, diastolic blood pressure, diastolic pressure, diastolic bp',
  BloodGlucose: 'glucose, blood sugar',
  BodyMass: 'weight, weigh, weighed, body weight, bodyweight',
  BodyMassIndex: 'bmi',
  BodyFatPercentage: 'body fat, bodyfat, body fat percent',
  LeanBodyMass: 'lean mass',
  AppleSleepingWristTemperature: 'wrist temperature',
  DietaryEnergyConsumed: 'calorie intake, dietary energy, dietary calories, food calories',
  DietaryCarbohydrates: 'carbs',
  DietaryFatTotal: 'dietary fat, fat intake',
  DietaryFatSaturated: 'saturated fat',
  DietaryFiber: 'fibre',
  NumberOfAlcoholicBeverages: 'alcoholic drinks',
  MindfulSession:
    'mindful minutes, mindfulness, meditation, meditate, meditated, mindfulness minutes',
  Headache: 'headaches',
};

const ACTIVITIES: Record<string, string> = {
  Running: 'run, runs, ran, jog, jogs, jogged, jogging',
  Cycling: `cycle, cycled, bike, biked, biking, ride, rides, rode, ridden, bike ride, bike rides,
    bicycle, bicycling`,
  Walking: 'walks, walking workout, walking workouts',
  Hiking: 'hike, hikes, hiked',
  Swimming: 'swim, swims, swam, swum',
  Rowing: 'rowed',
  HighIntensityIntervalTraining: 'hiit, interval training',
  'TraditionalStrengthTraining FunctionalStrengthTraining':
    'strength, strength training, weight training, weightlifting, weight lifting, lifting',
  CoreTraining: 'core workout, core workouts',
  'DownhillSkiing CrossCountrySkiing': 'ski, skiing, skied',
  'Dance CardioDance SocialDance DanceInspiredTraining': 'dance, dancing, danced',
  Cooldown: 'cooldowns, cool down',
  Flexibility: 'stretching',
  SurfingSports: 'surfing',
  SkatingSports: 'skating',
  TableTennis: 'ping pong',
};

/** Names that mean something else in a question, as in "play tennis" or "other workouts". */
const MISLEADING = new Set(['other', 'play', 'stairs', 'transition', 'walking', 'fat total']);

function ownNames(isWorkout: boolean): [string, string][] {
  return [...KNOWN_TYPES]
    .filter(([, { kind }]) => kind !== 'sleep' && (kind === 'workout') === isWorkout)
    .flatMap(([type, { kind }]): [string, string][] => {
      const name = wordsOf(isWorkout ? type.slice('Workout'.length) : type);
      const short = name.replace(/^(apple|dietary) /, '');
      const names = [name, short, type.toLowerCase(), ...(kind === 'counted' ? [`${short}s`] : [])];
      return names.filter((phrase) => !MISLEADING.has(phrase)).map((phrase) => [phrase, type]);
    });
}

export const METRIC_PHRASES: [string, string][] = [
  ...ownNames(false),
  ...Object.entries(METRICS).flatMap(([type, list]) =>
    phrases(list).map((phrase): [string, string] => [phrase, type]),
  ),
];

export const ACTIVITY_PHRASES: [string, string[]][] = [
  ...ownNames(true).map(([phrase, type]): [string, string[]] => [phrase, [type]]),
  ...Object.entries(ACTIVITIES).flatMap(([names, list]) => {
    const types = names.split(' ').map((name) => `Workout${name}`);
    return phrases(list).map((phrase): [string, string[]] => [phrase, types]);
  }),
];

/** Words that change nothing in any question. */
export const FILLERS = phrases(`a, an, the, my, me, i, mine, was, were, be, been, do, did,
  does, done, have, has, had, what, whats, of, in, on, for, from, during, over the, at, please, pls,
  can you, could you, would you, can i, may i, tell, give, get, got, see, know, want to, would like to,
  like to, let, find, check, calculate, thanks, thank you, hey, hi, hello, ok, so far, ever, all time,
  of all time, overall, recorded, logged, tracked, there, it, how much, how`);
