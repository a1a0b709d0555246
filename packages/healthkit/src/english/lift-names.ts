// Reads the names of the exercises and muscles in a person's training log.
import type { StrengthFacts } from '../query/facts.ts';
import { MUSCLE_FAMILIES } from '../query/names.ts';
import { dictionary, lookUp, type Rule } from './rules.ts';
import type { Meaning } from './token.ts';
import { normalise } from './words.ts';

const MOST_NAME_WORDS = 6;
/** Exercises whose words all have another meaning too. */
const OF_KNOWN_WORDS = /^(?:pull|push|chin|sit|step) ups?$/;
/** No name begins or ends with one of these. */
const SMALL_WORD = /^(?:\d+|a|my|i|the|on|in|of|for|and|to)$/;
/** The ending of "benched", "squatting" and "deadlifted". */
const VERB_ENDING = /(?:(?<=t)t)?(?:ed|ing)\b/;

const singularOf = (word: string) => word.replace(/(?<!s)s$/, '');

/** "Chest", "legs" and "leg", unless the word has another meaning. */
export function muscleRule(
  { muscleGroups }: StrengthFacts,
  isKnown: (phrase: string) => boolean,
): Rule<Meaning> {
  const names = [...muscleGroups, ...Object.keys(MUSCLE_FAMILIES)].filter((name) => !isKnown(name));
  const entries = names.flatMap((name) =>
    [name, singularOf(name)].map((form): [string, Meaning[]] => [
      form.replaceAll('_', ' '),
      [{ is: 'muscle', name }],
    ]),
  );
  return dictionary(entries);
}

/** An exercise needs a word that means nothing else, since "run" and "row" are workouts too. */
function mayBeExercise(words: string[], knownWords: ReadonlySet<string>): boolean {
  const ends = [words[0], words.at(-1)];
  if (ends.some((word) => SMALL_WORD.test(word ?? ''))) return false;
  const hasOwnWord = words.some((word) => !knownWords.has(word) && !/^\d/.test(word));
  return hasOwnWord || OF_KNOWN_WORDS.test(words.join(' '));
}

/** The log also finds a title by the start of its words, but the "pr" of "bench pr" is no "press". */
function hasWhole(title: string, words: string[]): boolean {
  const own = normalise(title).split(' ').map(singularOf);
  return words.every((word) => own.includes(singularOf(word)));
}

/** "Bench press", "curls", "squatted". */
export function exerciseRule(
  { findExercises }: StrengthFacts,
  knownWords: ReadonlySet<string>,
): Rule<Meaning> {
  return lookUp<Meaning>(MOST_NAME_WORDS, (phrase) => {
    const words = phrase.split(' ');
    if (!mayBeExercise(words, knownWords)) return undefined;
    const known = words.filter((word) => knownWords.has(word));
    const isTrained = (name: string) => findExercises(name).some((title) => hasWhole(title, known));
    const name = [...new Set([phrase, phrase.replace(VERB_ENDING, '')])].find(isTrained);
    return name ? { is: 'exercise', name } : undefined;
  });
}
