import { VitalsError } from '../errors.ts';
import type { Reply } from './reply.ts';

export type WriteOutcome = 'not_sent' | 'refused' | 'unknown';

const OUTCOME_IN_WORDS: Record<WriteOutcome, string> = {
  not_sent: 'Not sent, so nothing changed',
  refused: 'Refused',
  unknown: 'Unknown outcome: it may or may not have been saved',
};

/** A write that did not clearly succeed. Its message starts with whether anything changed. */
export class WriteError extends VitalsError {
  constructor(
    readonly outcome: WriteOutcome,
    readonly detail: string,
    next?: string,
  ) {
    super('upstream', `${OUTCOME_IN_WORDS[outcome]}. ${detail}`, { next });
  }
}

/** The outcome of a write whose reply is not the expected one. */
export function outcomeOf({ status }: Reply): WriteOutcome {
  // A server can fail after saving, redirect after saving, or report success in a garbled body.
  const mayBeSaved = status >= 500 || status === 302 || status === 303 || status < 300;
  return mayBeSaved ? 'unknown' : 'refused';
}
