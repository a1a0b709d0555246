import editDistance from 'damerau-levenshtein';
import { uniqBy } from 'es-toolkit';

/** Shorter words are one slip from too many others. */
const CORRECTABLE_WORD = /\b[a-z]{4,24}\b/g;
/** From this length on, a stray letter or a wrong vowel seldom makes another real word. */
const LONG_WORD = 6;
const VOWELS = 'aeiouy';

/**
 * Whether two words that are one edit apart differ by a likely slip of the finger. One consonant
 * for another is not taken for one, because that too often makes a real word.
 */
function isLikelySlip(typed: string, meant: string): boolean {
  const lacksLetter = typed.length < meant.length;
  if (lacksLetter) return true;

  const at = [...typed].findIndex((letter, index) => letter !== meant[index]);
  const hasStrayLetter = typed.length > meant.length;
  if (hasStrayLetter) {
    const isDoubled = typed[at] === typed[at - 1];
    return typed.length >= (isDoubled ? LONG_WORD - 1 : LONG_WORD);
  }
  const hasSwappedLetters = typed[at + 1] !== meant[at + 1];
  if (hasSwappedLetters) return true;

  const hasWrongVowel = VOWELS.includes(typed.charAt(at)) && VOWELS.includes(meant.charAt(at));
  return hasWrongVowel && typed.length >= LONG_WORD;
}

/** Forms of one word, between which it does not matter which was meant. */
const STEMS = new Map(
  Object.entries({ slept: 'sleep', weigh: 'weight', burnt: 'burn', burned: 'burn' }),
);
const stemOf = (word: string) => STEMS.get(word) ?? word.replace(/s$/, '');

/** The known word that was meant, if there is only one. The first letter is taken to be right. */
function correctionOf(typed: string, known: ReadonlySet<string>): string | undefined {
  if (known.has(typed)) return undefined;
  const candidates = [...known]
    .filter((word) => word[0] === typed[0] && Math.abs(word.length - typed.length) <= 1)
    .filter((word) => /^[a-z]+$/.test(word))
    .filter((word) => editDistance(typed, word).steps === 1 && isLikelySlip(typed, word));
  if (uniqBy(candidates, stemOf).length !== 1) return undefined;
  // "Weighst" is the one of its own length.
  return candidates.find((word) => word.length === typed.length) ?? candidates[0];
}

/** Corrects each of the `unknown` words that is one slip from a known one, with a note for each. */
export function respell(
  text: string,
  known: ReadonlySet<string>,
  unknown: ReadonlySet<string> = new Set(text.split(' ')),
): { text: string; notes: string[]; typedFor: Map<string, string> } {
  const typedFor = new Map<string, string>();
  const corrected = text.replace(CORRECTABLE_WORD, (typed) => {
    const meant = unknown.has(typed) ? correctionOf(typed, known) : undefined;
    if (meant) typedFor.set(meant, typed);
    return meant ?? typed;
  });
  const notes = [...typedFor].map(([meant, typed]) => `"${typed}" was read as "${meant}".`);
  return { text: corrected, notes, typedFor };
}
