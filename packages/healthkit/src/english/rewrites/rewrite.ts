import type { Token } from '../token.ts';

/** A token in its place in a question. */
export interface Place {
  token: Token;
  before: Token[];
  after: Token[];
  previous: Token | undefined;
  next: Token | undefined;
  all: Token[];
}

/** Gives what stands there instead, or undefined to leave the token. */
export type Rewrite = (place: Place) => Token[] | undefined;

export const names = (tokens: Token[], ...measures: string[]): boolean =>
  tokens.some((token) => token.is === 'measure' && measures.includes(token.name));

export const isDayNoun = (token: Token | undefined): boolean =>
  token?.is === 'noun' && token.grain === 'day';
