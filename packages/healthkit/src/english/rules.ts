// The parts from which a tokenizer is built: rules that each read one phrase.
import { phrases } from './words.ts';

export interface Match<Token> {
  length: number;
  /** None for a phrase that changes nothing, such as "please". */
  tokens: Token[];
}

/** Reads a phrase from the start of the remaining text. */
export type Rule<Token> = (rest: string) => Match<Token> | undefined;

const LONGEST_PHRASE_WORDS = 7;

/** Expands a row such as `['avg, mean', token]` into one entry for each phrase. */
export const entriesOf = <Token>(table: [string, ...Token[]][]): [string, Token[]][] =>
  table.flatMap(([list, ...tokens]) =>
    phrases(list).map((phrase): [string, Token[]] => [phrase, tokens]),
  );

export const wordsIn = (texts: string[]): Set<string> =>
  new Set(texts.flatMap((text) => text.split(/\s+/)));

/** A rule that reads the longest of the given phrases. */
export function dictionary<Token>(entries: Iterable<[string, Token[]]>): Rule<Token> {
  const known = new Map(entries);
  return (rest) => {
    const words = rest.split(' ', LONGEST_PHRASE_WORDS);
    for (let count = words.length; count > 0; count--) {
      const phrase = words.slice(0, count).join(' ');
      const tokens = known.get(phrase);
      if (tokens) return { length: phrase.length, tokens };
    }
    return undefined;
  };
}

/** A rule from a pattern of whole words. `read` gets its groups, and may turn the match down. */
export function pattern<Token>(
  source: string,
  read: (...groups: string[]) => Token | Token[] | undefined,
): Rule<Token> {
  const expression = new RegExp(`^(?:${source})(?= |$)`);
  return (rest) => {
    const match = expression.exec(rest);
    if (!match) return undefined;
    const groups = match.slice(1).map((group) => group ?? '');
    const token = read(...groups);
    if (!token) return undefined;
    return { length: match[0].length, tokens: Array.isArray(token) ? token : [token] };
  };
}

/** The longest match of any rule. Of equally long ones, the first. */
export function longest<Token>(rules: Rule<Token>[]): Rule<Token> {
  return (rest) => {
    let best: Match<Token> | undefined;
    for (const rule of rules) {
      const match = rule(rest);
      if (match && match.length > (best?.length ?? 0)) best = match;
    }
    return best;
  };
}

export function mapRule<From, To>(rule: Rule<From>, convert: (token: From) => To): Rule<To> {
  return (rest) => {
    const match = rule(rest);
    return match && { length: match.length, tokens: match.tokens.map(convert) };
  };
}

/** Reads a text phrase by phrase. A word that no rule reads gives an `unknown` token. */
export function tokensIn<Token>(text: string, rule: Rule<Token>) {
  const found: ((Token | { is: 'unknown' }) & { text: string })[] = [];
  let rest = text;
  while (rest !== '') {
    const [firstWord = ''] = rest.split(' ', 1);
    const match = rule(rest);
    const phrase = match ? rest.slice(0, match.length) : firstWord;
    const meanings = match?.tokens ?? [{ is: 'unknown' as const }];
    found.push(...meanings.map((meaning) => ({ ...meaning, text: phrase })));
    rest = rest.slice(phrase.length + 1);
  }
  return found;
}

/** A rule that reads the longest run of words for which `find` has a token. */
export function lookUp<Token>(
  mostWords: number,
  find: (phrase: string) => Token | undefined,
): Rule<Token> {
  return (rest) => {
    const words = rest.split(' ', mostWords);
    for (let count = words.length; count > 0; count--) {
      const phrase = words.slice(0, count).join(' ');
      const token = find(phrase);
      if (token) return { length: phrase.length, tokens: [token] };
    }
    return undefined;
  };
}

export const anyOf = (words: Iterable<string>): string =>
  [...words].sort((a, b) => b.length - a.length).join('|');
