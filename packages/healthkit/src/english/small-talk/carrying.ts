// What a question takes over from the remarks before it.

import { uniqBy } from 'es-toolkit';
import { OTHER_PEOPLE } from '../phrasebook.ts';
import type { Kind, Token } from '../token.ts';
import { hasAny, isOneOf, NAMING, NEWEST, OF_WORKOUTS, SAYS_WHEN } from '../token.ts';
import { Tokens } from '../tokens.ts';
import { isFigureOfWorkout } from '../traits.ts';
import { normalise } from '../words.ts';
import type { Piece } from './piece.ts';
import { anyWord, IN_PRESENT_TENSE, IS_AHEAD, REASONS, REFERS_BACK } from './piece.ts';

const SOMEONE_ELSE = anyWord(OTHER_PEOPLE);

const LATELY = anyWord('lately, recently, these days');
const ONESELF = anyWord('i, my, me');

/** A question with one of these is not about the day that a remark names. */
const LOOKS_WIDER: Kind[] = [
  'aggregate',
  'extreme',
  'habit',
  'present',
  'rate',
  'grouping',
  'comparison',
  'comparative',
];

/** After "that run was brutal", "what was my heart rate" is about the run. */
export function setsScene({ text, tokens }: Piece, asked: Token[], question: string): boolean {
  if (SOMEONE_ELSE.test(text) && !ONESELF.test(normalise(question))) return true;
  if (hasAny(tokens, 'place', 'hours', 'weekdays') && !hasAny(asked, ...SAYS_WHEN)) return true;
  const mayBeOfWorkout = asked.some(isFigureOfWorkout) && !hasAny(asked, ...OF_WORKOUTS, 'eating');
  return hasAny(tokens, ...OF_WORKOUTS) && mayBeOfWorkout;
}

/** "Is that a record" and "is that usual" set what was said against all other days. */
const setsAgainstAll = (asked: Token[], question: string) =>
  /\b(?:is|was) (?:that|this|it)\b/.test(question) && hasAny(asked, 'extreme', 'usual', 'analysis');

/** "Felt awful yesterday. How did I sleep?" goes on from that day. Undefined where that is in doubt. */
export function carriedPeriod(
  remarks: Piece[],
  asked: Token[],
  question: string,
): Token[] | undefined {
  const [dated, other] = remarks.filter(
    ({ text, tokens }) => hasAny(tokens, 'period') && !IS_AHEAD.test(text),
  );
  const lately = dated?.tokens.filter(({ is, text }) => is === 'period' && LATELY.test(text)) ?? [];
  if (lately.length > 0 && !hasAny(asked, ...SAYS_WHEN, 'habit')) return lately;
  const isOfAllTime = hasAny(asked, ...LOOKS_WIDER) && IN_PRESENT_TENSE.test(question);
  const hasOwnTime =
    hasAny(asked, ...SAYS_WHEN, 'habit') || isOfAllTime || setsAgainstAll(asked, question);
  if (!dated || hasOwnTime) return [];
  if (other || REASONS.test(dated.text) || hasAny(asked, ...LOOKS_WIDER)) return undefined;
  return dated.tokens.filter((token) => isOneOf(token, 'period', 'night', 'hours'));
}

/** "The doctor asked about my pulse. What is the average?" goes on from its topic. */
export function carriedTopic(
  remarks: Piece[],
  asked: Token[],
  question: string,
): Token[] | undefined {
  const said = new Tokens(remarks.flatMap(({ tokens }) => tokens));
  if (hasAny(asked, ...NAMING, 'redirect')) return [];
  const [topic, other] = uniqBy(said.only(...NAMING).list, ({ text }) => text);
  const isOfWorkout = isOneOf(topic, 'activity');
  const hasOwnTopic = hasAny(asked, 'quantity') && !isOfWorkout;
  if (!topic || hasOwnTopic) return hasAny(asked, 'quantity', 'analysis', 'usual') ? [] : undefined;
  // "I slept 9 hours. How often do I do that?" needs the figure too.
  const losesFigure = said.has('threshold', 'number') && !setsAgainstAll(asked, question);
  if (
    other ||
    (said.has('extreme', 'order') && isOfWorkout) ||
    (losesFigure && REFERS_BACK.test(question))
  )
    return undefined;
  const hasTime = said.has('period') || hasAny(asked, ...SAYS_WHEN, ...LOOKS_WIDER);
  return isOfWorkout && !hasTime ? [NEWEST, topic] : [topic];
}
