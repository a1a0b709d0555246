// Reads "near Denver" and "in Austin, Texas".
import type { QueryConfig } from '../config.ts';
import { placeFinder } from '../query/places.ts';
import { lookUp, type Rule } from './rules.ts';
import type { Meaning } from './token.ts';

const MOST_NAME_WORDS = 6;
const OPENING = /^(near|around|close to|in) (?:my |the )?(?=(\S+))/;
const ANY_OPENING = /\b(?:near|around|close to|in) /g;

/** "In Denver" opens a place, but "in March" and "in miles" do not. */
function openingIn(rest: string, knownWords: ReadonlySet<string>): string | undefined {
  const [opening, word, next = ''] = OPENING.exec(rest) ?? [];
  const hasOtherMeaning = knownWords.has(next) || /^\d/.test(next);
  return word === 'in' && hasOtherMeaning ? undefined : opening;
}

/** The list of cities is loaded only for a text that may name one. */
export async function placeRule(
  text: string,
  places: QueryConfig['semantic_layer']['places'],
  knownWords: ReadonlySet<string>,
): Promise<Rule<Meaning>> {
  const mayNamePlace = [...text.matchAll(ANY_OPENING)].some(({ index }) =>
    openingIn(text.slice(index), knownWords),
  );
  if (!mayNamePlace) return () => undefined;
  const findPlace = await placeFinder(places);
  const names = lookUp<Meaning>(
    MOST_NAME_WORDS,
    (name) => findPlace(name) && { is: 'place', name },
  );
  return (rest) => {
    const opening = openingIn(rest, knownWords);
    const match = opening && names(rest.slice(opening.length));
    return match ? { length: opening.length + match.length, tokens: match.tokens } : undefined;
  };
}
