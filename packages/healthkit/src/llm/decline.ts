// A model that must write SQL for any question writes SQL for another one. So it may decline.
import { truncate } from '@vitals/core';
import type { Declined } from '../english/decline.ts';
import { withoutThinking } from './clean-sql.ts';

const MARK = 'CANNOT_ANSWER';
const LONGEST_REASON = 200;

/** The decline is a SELECT too, so that it fits the other rules and the prompt's prefix. */
export const DECLINE_RULE = `If no table holds what the question needs, return: SELECT '${MARK}: what is missing'`;

const MARK_AND_REASON = new RegExp(`${MARK}[: -]*(.*)`);
/** What follows the reason in SQL, JSON or Markdown. */
const CLOSING = /['"`*]*(\s+AS\s+\w+)?[\s;"`}]*$/;

/** Finds the mark whether or not the model kept to the SELECT around it. The reason may be empty. */
export function declineIn(output: string): Declined | undefined {
  const rest = MARK_AND_REASON.exec(withoutThinking(output))?.[1];
  if (rest === undefined) return undefined;
  const reason = truncate(rest, LONGEST_REASON).replace(CLOSING, '');
  return { declined: reason.replaceAll("''", "'") };
}
