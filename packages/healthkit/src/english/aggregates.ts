// Which aggregate a question names. A query has one for all of its measures.
import { isOfEvents } from '../query/measures/measure.ts';
import type { Aggregate } from '../query/query.ts';
import { Decline } from './decline.ts';
import type { Context, Subject } from './subjects/subject.ts';
import { isOneOf, type Kind, NAMING, type Token, type TokenOf } from './token.ts';
import type { Tokens } from './tokens.ts';

type Said = TokenOf<'aggregate'>;

const TOPICS: Kind[] = [...NAMING, 'quantity', 'unit'];

/** The "max" of "steps and max heart rate" is about only one of them. */
function isOfLaterTopic(word: Token, tokens: Tokens<Token>): boolean {
  const conjunction = tokens.before(word).only('conjunction').list.at(-1);
  if (!conjunction || !tokens.before(conjunction).has(...TOPICS)) return false;
  const startsItsTopic = !tokens
    .after(conjunction)
    .before(word)
    .has(...TOPICS);
  return startsItsTopic && tokens.after(word).has(...TOPICS);
}

/** Whether a query that names no aggregate gives it anyway: the total of a distance, the mean of a pace. */
function comesUnasked(word: Said, { lead }: Subject, { tokens, hasPeriod }: Context): boolean {
  if (!hasPeriod && !isOfEvents(lead)) return false;
  if (word.aggregate !== 'mean') return word.aggregate === 'total';
  const next = tokens.next(word);
  const isOfPace =
    next?.is === 'quantity' && (next.quantity === 'pace' || next.quantity === 'speed');
  return !isOfEvents(lead) || isOfPace || isOneOf(next, 'measure', 'sleep');
}

/** "Average total sleep" is a mean, and a trend in averages is a trend. */
function strongest(said: Said[]): Aggregate | undefined {
  const isWeak = ({ aggregate }: Said) =>
    aggregate === 'total' ||
    (aggregate === 'mean' && said.some((one) => one.aggregate === 'trend'));
  const [first = said[0], second] = said.filter((one) => !isWeak(one));
  if (second) throw new Decline('it cannot also apply', second.text);
  return first?.aggregate;
}

export function aggregateOf(subject: Subject, context: Context): Aggregate | undefined {
  const { tokens } = context;
  const stray = tokens.only('extreme', 'order').list.find((word) => isOfLaterTopic(word, tokens));
  const isRepeated = stray && tokens.before(stray).has(stray.is);
  if (stray && !isRepeated) throw new Decline('it cannot apply to only one measure', stray.text);

  const said = tokens.all('aggregate');
  const areListed = said.length > 1 && tokens.has('conjunction');
  const isMixed = areListed || said.some((word) => isOfLaterTopic(word, tokens));
  if (!isMixed) return strongest(said);
  const odd = said.find((word) => !comesUnasked(word, subject, context));
  if (odd) throw new Decline('it cannot apply to only one measure', odd.text);
  return undefined;
}
