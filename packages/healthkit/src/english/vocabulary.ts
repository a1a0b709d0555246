import { partition } from 'es-toolkit';
import { wordsOf } from '../catalog/names.ts';
import { KNOWN_TYPES } from '../catalog/types.ts';
import type { QueryConfig } from '../config.ts';
import { normalise, phrases } from './words.ts';

/** What people call each type, beyond the words of its own name. */
const METRICS: Record<string, string> = {
  StepCount: 'steps, step, step counts, steps count, step total',
  DistanceWalkingRunning:
    'walking distance, walking and running distance, walking running distance, distance on foot',
  FlightsClimbed:
    'flights, floors, flights of stairs, floors climbed, stairs climbed, flight, floor',
  ActiveEnergyBurned:
    'active energy, active calories, move calories, active kcal, active cals, active calorie',
  BasalEnergyBurned: 'basal energy, resting energy, resting calories, basal calories',
  AppleExerciseTime: `exercise minutes, exercise time, minutes of exercise, active minutes,
    exercise mins, mins of exercise, exercise minute`,
  AppleStandTime: 'stand time, standing time, stand minutes',
  AppleStandHour: 'stand hours, standing hours',
  TimeInDaylight: 'daylight, daylight time, time in the sun',
  HeartRate: 'hr, pulse, heartrate, heart rates, pulse rate',
  RestingHeartRate: 'resting hr, rhr, resting pulse, resting heartrate',
  WalkingHeartRateAverage: 'walking heart rate, walking hr',
  HeartRateVariabilitySDNN: 'hrv, heart rate variability',
  HeartRateRecoveryOneMinute: 'heart rate recovery, cardio recovery',
  VO2Max: 'vo2max, vo2, cardio fitness',
  OxygenSaturation:
    'blood oxygen, spo2, blood oxygen saturation, oxygen level, blood oxygen level, oxygen, o2',
  RespiratoryRate: 'breathing rate, respiration rate',
  BloodPressureSystolic: 'systolic, systolic blood pressure, systolic pressure, systolic bp',
  BloodPressureDiastolic: 'diastolic, diastolic blood pressure, diastolic pressure, diastolic bp',
  BloodGlucose: 'glucose, blood sugar',
  BodyMass: 'weight, weigh, weighed, body weight, bodyweight, weigh in, weigh ins, weights',
  BodyMassIndex: 'bmi',
  BodyFatPercentage: 'body fat, bodyfat, body fat percent',
  LeanBodyMass: 'lean mass',
  AppleSleepingWristTemperature: 'wrist temperature',
  DietaryEnergyConsumed: 'calorie intake, dietary energy, dietary calories, food calories',
  DietaryWater: 'hydration',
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
  'TraditionalStrengthTraining FunctionalStrengthTraining': `strength, strength training,
    weight training, weightlifting, weight lifting, lifting, lift, lifted, lift weights,
    lifted weights, lifting weights, do weights, did weights, done weights`,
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
const MISLEADING = new Set([
  'cycling speed',
  'running speed',
  'rowing speed',
  'other',
  'play',
  'stairs',
  'transition',
  'walking',
  'fat total',
]);

/** How many built-in synonyms of a type a model is shown. The person's own are all shown. */
const SYNONYMS_IN_PROMPT = 2;
/** A line of `static_context` such as `'steps' or 'paces' = StepCount`. */
const VOCABULARY_HINT = /^\s*('.+')\s*=\s*(\w+)\s*$/;

/** Phrases, and the types that each of them means. */
export type Vocabulary = Map<string, string[]>;
type Entry = [phrase: string, types: string[]];

const entriesFor = (list: string, types: string[]): Entry[] =>
  phrases(list).map((phrase) => [phrase, types]);

const SYNONYMS = [
  ...Object.entries(METRICS).flatMap(([type, list]) => entriesFor(list, [type])),
  ...Object.entries(ACTIVITIES).flatMap(([activities, list]) => {
    const types = activities.split(' ').map((activity) => `Workout${activity}`);
    return entriesFor(list, types);
  }),
];

/** The phrases in a type's own name: DietaryWater is "dietary water", "water", "dietarywater". */
function ownNames(type: string, kind: string): Entry[] {
  const name = wordsOf(kind === 'workout' ? type.slice('Workout'.length) : type);
  const short = name.replace(/^(apple|dietary) /, '');
  const names = [name, short, type.toLowerCase()];
  if (kind === 'counted') names.push(`${short}s`);
  return names.filter((phrase) => !MISLEADING.has(phrase)).map((phrase) => [phrase, [type]]);
}

/** The built-in vocabulary. Where phrases clash, a synonym wins, and then a workout. */
export function namedTypes(): Vocabulary {
  const nameable = [...KNOWN_TYPES].filter(([, { kind }]) => kind !== 'sleep');
  const [workouts, metrics] = partition(nameable, ([, { kind }]) => kind === 'workout');
  const names = [...metrics, ...workouts].flatMap(([type, { kind }]) => ownNames(type, kind));
  return new Map([...names, ...SYNONYMS]);
}

function hintedEntries(line: string): Entry[] {
  const [, names = '', type = ''] = VOCABULARY_HINT.exec(line) ?? [];
  if (!KNOWN_TYPES.has(type)) return [];
  const quotedNames = names.match(/'[^']+'/g) ?? [];
  return quotedNames.map((quoted) => [normalise(quoted.slice(1, -1)), [type]]);
}

/** The person's own words, from `vocabulary` and from the hints in `static_context`. */
export function ownVocabulary(config: QueryConfig['semantic_layer']): Vocabulary {
  const own = new Map(config.static_context.flatMap(hintedEntries));
  for (const [phrase, types] of Object.entries(config.vocabulary)) {
    own.set(normalise(phrase), [types].flat());
  }
  return own;
}

/** For the model's prompt: a few words for each type that has data. */
export function vocabularyHints(own: Vocabulary, present: string[]): string[] {
  const all = [...own, ...SYNONYMS];
  return present.flatMap((type) => {
    const words = all.filter(([, types]) => types.includes(type)).map(([phrase]) => phrase);
    const shown = words.filter((phrase, at) => own.has(phrase) || at < SYNONYMS_IN_PROMPT);
    return shown.length > 0 ? [`${shown.join(', ')} = ${type}`] : [];
  });
}

/** Words that change nothing in any question. */
export const FILLERS = `a, an, the, my, me, i, mine, is, was, are, were, be, been, am, do, did,
    does, done, doing, have, has, had, having, what, whats, how, of, in, on, for, from, during,
    over, at, please, pls, plz, kindly, can you, could you, would you, can i see, can i get,
    can i have, could i see, could i get, could i have, may i see, may i have, tell, give, get,
    got, getting, see, know, want to know, want to see, need to know, need to see, would like to,
    like to, love to, let, find, find out, check, calculate, could you work out, can you work out,
    please work out, work out my, compute, look up, remind me, thanks, thank you, thx, cheers, hey,
    hi, hello, ok, okay, so, so far, just, curious, wondering, wonder, quick question, quick,
    out of curiosity, any idea, roughly, about, exactly, approximately, again, ever, all time,
    of all time, overall, whole, entire, recorded, on record, logged, tracked, there, it, im, ive,
    look like, looking, back in, throughout, within`;
