import type { Query } from '../query/query.ts';
import { normalise } from './words.ts';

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

/** What is worked out from an answer's rows, since no query holds it. */
export type Arithmetic =
  { is: 'days since' | 'sum' | 'shares' | 'rate of days' } | { is: 'count of groups' };

export interface Understood {
  query: Query;
  /** The second part of a question that no one query holds. */
  second?: Query;
  /** What the answer is to be seen beside, such as the usual figure beside the latest. */
  background?: Query;
  arithmetic?: Arithmetic;
  notes: string[];
}

const LONGEST_QUOTE = 40;
const OUTER_PUNCTUATION = /^[^\p{L}\p{N}%#<>]+|[?!.,;:"”)]+$/gu;

/** The words of a question that a phrase was made from, with their own case and accents. */
function asTyped(phrase: string, question: string): string | undefined {
  const typed = question.split(/\s+/);
  const plain = typed.flatMap((word, at) =>
    normalise(word)
      .split(' ')
      .filter(Boolean)
      .map((part) => ({ part, at })),
  );
  const wanted = phrase.split(' ');
  const start = plain.findIndex((_, at) =>
    wanted.every((word, offset) => plain[at + offset]?.part === word),
  );
  const first = plain[start];
  const last = plain[start + wanted.length - 1];
  if (!first || !last) return undefined;
  return typed
    .slice(first.at, last.at + 1)
    .join(' ')
    .replace(OUTER_PUNCTUATION, '');
}

/** A word is quoted only as it was typed, and not as a rule has reworded it. */
export function reasonOf(error: unknown, question: string): string {
  if (!(error instanceof Decline)) throw error;
  const { message, word } = error;
  if (word === undefined) return message;
  const typed = asTyped(word, question) || (question.includes(word) ? word : undefined);
  return `${message} ${typed ? JSON.stringify(typed.slice(0, LONGEST_QUOTE)) : 'one of the words'}`;
}
