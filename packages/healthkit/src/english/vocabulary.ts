// What people call each measure and activity. The measures bring their own words.
import { wordsOf } from '../catalog/names.ts';
import { isWorkoutType, KNOWN_TYPES, SLEEP_TYPE, typesOfKind } from '../catalog/types.ts';
import type { QueryConfig } from '../config.ts';
import { NAMES_AND_WORDS } from '../query/measures/health.ts';
import { ACTIVITY_FAMILIES } from '../query/names.ts';
import type { Meaning } from './token.ts';
import { normalise, phrases } from './words.ts';

const ACTIVITIES: Record<string, string> = {
  Running: 'run, runs, ran, jog, jogs, jogged, jogging, go for a run, went for a run',
  Cycling: `cycle, cycled, bike, biked, biking, ride, rides, rode, ridden, bike ride, bike rides,
    bicycle, bicycling, riding, bike riding, ride my bike, rode my bike, on my bike, on the bike`,
  Walking:
    'go for a walk, went for a walk, take a walk, took a walk, walks, walking workout, walking workouts',
  Hiking: 'hike, hikes, hiked',
  Swimming: 'swim, swims, swam, swum',
  Rowing: 'rowed',
  HighIntensityIntervalTraining: 'hiit, interval training',
  Strength: `strength, strength training, weight training, weightlifting, weight lifting, lifting, lift,
    lifts, lifted, lift weights, lifted weights, lifting weights, do weights, did weights, done weights,
    gym, hevy, to the gym, hit the gym, resistance training`,
  CoreTraining: 'core workout, core workouts',
  Skiing: 'ski, skiing, skied',
  Dancing: 'dance, dancing, danced',
  Cooldown: 'cooldowns, cool down',
  Flexibility: 'stretching',
  SurfingSports: 'surfing',
  SkatingSports: 'skating',
  Pickleball: 'pickle ball',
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
  'days',
  'pace',
  'speed',
  'sleep',
  'workouts',
]);

const SHORT_NAMES = ['core', 'fat'];
const ONLY_END_IN_S = /(?:weights|tennis|pilates|gymnastics|sports|arts)$/;

/** How many built-in synonyms of a type a model is shown. The person's own are all shown. */
const SYNONYMS_IN_PROMPT = 2;
/** A line of `static_context` such as `'steps' or 'paces' = StepCount`. */
const VOCABULARY_HINT = /^\s*('.+')\s*=\s*(\w+)\s*$/;

/** Phrases, and the measure or the activities that each of them means. */
export type Vocabulary = Map<string, string[]>;
type Entry = [phrase: string, types: string[]];

const entriesFor = (list: string, types: string[]): Entry[] =>
  phrases(list).map((phrase) => [phrase, types]);

const SYNONYMS = [
  ...NAMES_AND_WORDS.flatMap(({ name, words = '' }) => entriesFor(words, [name])),
  ...Object.entries(ACTIVITIES).flatMap(([name, list]) =>
    entriesFor(list, ACTIVITY_FAMILIES[name] ?? [`Workout${name}`]),
  ),
];

/** The phrases in a name itself: DietaryWater is "dietary water", "water" and "dietarywater". */
function ownNames(name: string): Entry[] {
  const words = wordsOf(isWorkoutType(name) ? name.slice('Workout'.length) : name).replaceAll(
    '_',
    ' ',
  );
  const short = words.replace(/^(apple|dietary) /, '');
  const plural = KNOWN_TYPES.get(name)?.kind === 'counted' ? [`${short}s`] : [];
  // "Workout distance" is read word by word, so that "workout" can be any activity.
  const names = [words, short, ...plural].filter(
    (phrase) => !phrase.startsWith('workout ') || KNOWN_TYPES.has(name),
  );
  return [...names, name.toLowerCase()]
    .filter((phrase) => !MISLEADING.has(phrase))
    .map((phrase) => [phrase, [name]]);
}

/** The built-in vocabulary. Where phrases clash, a synonym wins, and then a workout. */
export function builtInVocabulary(): Vocabulary {
  const names = [...NAMES_AND_WORDS.map(({ name }) => name), ...typesOfKind('workout')];
  return new Map([...names.flatMap(ownNames), ...SYNONYMS]);
}

function meaningOfName(phrase: string, names: string[]): Meaning {
  const [name = ''] = names;
  if (name === SLEEP_TYPE) return { is: 'sleep' };
  if (!isWorkoutType(name)) return { is: 'measure', name };
  const isPlural = /[^s]s$/.test(phrase) && !ONLY_END_IN_S.test(phrase);
  return isPlural
    ? { is: 'activity', types: names, form: 'plural' }
    : { is: 'activity', types: names };
}

/** A name's tokens. "Dietary iron" says that it is food, and "core" does not say that it is sleep. */
export function meaningsOfName(phrase: string, names: string[]): Meaning[] {
  const meaning = meaningOfName(phrase, names);
  if (phrase.startsWith('dietary')) return [meaning, { is: 'eating' }];
  return [SHORT_NAMES.includes(phrase) ? { ...meaning, form: 'short' } : meaning];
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
export const FILLERS = `a, an, the, my, me, i, mine, is, was, are, were, be, been, am, do, did, does, done, doing, have, has,
    had, having, how, hows, of, in, on, for, from, during, over, at, please, pls, plz, kindly, can you,
    could you, would you, will you, can u, can i see, can i get, can i have, could i see, could i get,
    could i have, may i see, may i have, tell, give, gimme, random but, real talk, help me understand,
    read me, send me, get, got, getting, see, know, want to know, want to see, need to know, need to see,
    wanna know, wanna see, would like to, would like, like to, love to, let, lets, lemme, find, find out,
    check, check on, calculate, could you work out, can you work out, please work out, work out my,
    compute, look up, look at, take a look at, remind me, do you know, would you mind, mind checking,
    checking, telling, fetch, retrieve, return, provide, report, query, grab, figure out, help me, for me,
    thanks, thank you, thx, ty, cheers, hey, hi, hello, yo, sup, good morning, ugh, hmm, um, oh, lol, btw,
    sorry, so, so far, just, actually, really, even, curious, wondering, wonder, quick question, quick q,
    quick 1, real quick, quickly, quick, out of curiosity, any idea, roughly, about, exactly,
    approximately, again, overall, whole, entire, recorded, on record, logged, tracked, there, it, im,
    ive, look like, looked like, been like, like, looking, back in, throughout, within, user, users, they,
    their, according to my watch, apple health, health data, healthkit, obtain, determine, identify,
    i forget, i forgot, can not remember, do not remember, can not recall, do not know, no idea, not sure,
    i am not sure, was wondering, any chance, can you please, i think, honestly, anyway, also, haha, omg,
    wow, ballpark, approx, basically, literally, seriously, real fast, by the way, bro, dude, mate, man,
    buddy, tho, though, yet, already, still, if any, if available, if possible, roughly speaking,
    generally speaking, give or take, or so, ish, kinda, sorta, tbh, ngl, idk, imo, lmao, fyi, frankly,
    truthfully, to be honest, be honest, just curious, i guess, i wonder, i was curious, the heck,
    the hell, on earth, freaking, friggin, damn, bloody, yeah, yep, welp, gosh, jeez, geez, at all,
    if you can, if you could, when you get a chance, for the record, put together, whip up,
    throw together, dig up, dig out, tally up, crunch, shoot me, hit me with, run the numbers on,
    according to the data, according to my data, per my watch, on file, for my doctor, for the doctor,
    for my doc, for my gp, for my coach, for my trainer, for my cardiologist, for my appointment,
    for my checkup, for my physical`;
