import type { Query } from '../query/query.ts';

/** A question cannot be read with certainty. The message says why. */
export class Decline extends Error {
  /** `word` is the part of the question that it is about. */
  constructor(
    message: string,
    readonly word?: string,
  ) {
    super(message);
  }
}

export interface Declined {
  declined: string;
  /** The part that was understood. */
  draft?: Query | undefined;
  /** A tool that fits the question better. */
  tool?: string | undefined;
}

export interface Understood {
  query: Query;
  notes: string[];
}

const LONGEST_QUOTED_WORD = 40;

/** A word is quoted only as it was typed, and not as a rule has reworded it. */
export function reasonOf(error: unknown, question: string): string {
  if (!(error instanceof Decline)) throw error;
  const { message, word } = error;
  if (word === undefined) return message;
  const wasTyped = question.toLowerCase().includes(word);
  return `${message} ${wasTyped ? JSON.stringify(word.slice(0, LONGEST_QUOTED_WORD)) : 'one of the words'}`;
}
