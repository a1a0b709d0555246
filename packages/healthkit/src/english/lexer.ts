import { Decline } from '../query/decline.ts';
import { phrases } from './words.ts';

export interface Match<Token> {
  length: number;
  /** None for a phrase that changes nothing, such as "please". */
  tokens: Token[];
}

/** Reads a phrase from the start of the remaining text. */
export type Rule<Token> = (rest: string) => Match<Token> | undefined;

const LONGEST_PHRASE_WORDS = 7;

/** Spells out a table whose rows are a list of phrases and the tokens that each of them gives. */
export const entriesOf = <Token>(table: [string, ...Token[]][]): [string, Token[]][] =>
  table.flatMap(([list, ...tokens]) =>
    phrases(list).map((phrase): [string, Token[]] => [phrase, tokens]),
  );

export const wordsIn = (texts: string[]): Set<string> =>
  new Set(texts.flatMap((text) => text.split(/\s+/)));

export function dictionary<Token>(entries: Iterable<[string, Token[]]>): Rule<Token> {
  const known = new Map(entries);
  return (rest) => {
    const words = rest.split(' ', LONGEST_PHRASE_WORDS);
    for (; words.length > 0; words.pop()) {
      const phrase = words.join(' ');
      const tokens = known.get(phrase);
      if (tokens) return { length: phrase.length, tokens };
    }
    return undefined;
  };
}

/** A rule from a pattern of whole words. `read` gets its groups, and may turn the match down. */
export function pattern<Token>(
  source: string,
  read: (...groups: string[]) => Token | undefined,
): Rule<Token> {
  const expression = new RegExp(`^(?:${source})(?= |$)`);
  return (rest) => {
    const match = expression.exec(rest);
    const token = match && read(...match.slice(1).map((group) => group ?? ''));
    return token ? { length: match[0].length, tokens: [token] } : undefined;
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

export interface Phrase<Token> {
  text: string;
  tokens: Token[];
  isKnown: boolean;
}

/** Cuts a text into the phrases that a rule reads, and single words that it does not. */
export function phrasesIn<Token>(text: string, rule: Rule<Token>): Phrase<Token>[] {
  const found: Phrase<Token>[] = [];
  for (let rest = text; rest !== ''; ) {
    const match = rule(rest);
    const length = match?.length ?? `${rest} `.indexOf(' ');
    found.push({ text: rest.slice(0, length), tokens: match?.tokens ?? [], isKnown: !!match });
    rest = rest.slice(length + 1);
  }
  return found;
}

/** Accounts for every word, or declines. */
export function tokensOf<Token>(found: Phrase<Token>[]): Token[] {
  const unknown = found.find(({ isKnown }) => !isKnown);
  if (unknown) throw new Decline(`it does not understand "${unknown.text.slice(0, 40)}"`);
  return found.flatMap(({ tokens }) => tokens);
}

/** Hands out a question's tokens by kind, and declines if any is left unused. */
export class Slots<Token extends { is: string }> {
  constructor(private tokens: Token[]) {}

  takeAll<Kind extends Token['is']>(kind: Kind): (Token & { is: Kind })[] {
    const isWanted = (token: Token): token is Token & { is: Kind } => token.is === kind;
    const found = this.tokens.filter(isWanted);
    this.tokens = this.tokens.filter((token) => !isWanted(token));
    return [...new Map(found.map((token) => [JSON.stringify(token), token])).values()];
  }

  take<Kind extends Token['is']>(kind: Kind): (Token & { is: Kind }) | undefined {
    const [first, second] = this.takeAll(kind);
    if (second) throw new Decline(`the question has more than one ${kind}`);
    return first;
  }

  has(kind: Token['is']): boolean {
    return this.tokens.some((token) => token.is === kind);
  }

  finish(): void {
    const [left] = this.tokens;
    if (left) throw new Decline(`it cannot apply the question's ${left.is} here`);
  }
}

export async function orDeclined<Result>(
  plan: () => Promise<Result>,
): Promise<Result | { declined: string }> {
  try {
    return await plan();
  } catch (error) {
    if (error instanceof Decline) return { declined: error.message };
    throw error;
  }
}
