// "How many runs in May, and what was the longest": two questions, of which the second may go on from the first.
import { hasAny, isOneOf, type Kind, NAMING, OF_WORKOUTS, type Token } from './token.ts';
import { IN_WORKOUTS } from './traits.ts';

const OPENING =
  '(?:how|hows|what|whats|which|when|(?:is|was|are|has|did|do|am|have) (?:i|my|it))\\b';
const JOINT = new RegExp(`(?:[?,.]? and(?: also)?|\\?(?: also,?)?) (?=${OPENING})`, 'i');
const PRONOUN = /\b(?:it|its|that|then|there|they|them|those|these|one|ones)\b/i;

const SAYS_WHEN: Kind[] = ['period', 'order', 'ever'];
/** Of a first part with any other word, it is not sure whether that holds for the second too. */
const PLAIN: Kind[] = [
  ...NAMING,
  ...SAYS_WHEN,
  'what',
  'whether',
  'when',
  'count',
  'amount',
  'times',
  'aggregate',
  'extreme',
  'quantity',
  'unit',
  'habit',
  'present',
  'perfect',
  'night',
  'rate',
  'readings',
];

export function twoPartsOf(question: string): [string, string] | undefined {
  const [first, second, third] = question.split(JOINT);
  return first && second && !third ? [first, second] : undefined;
}

const mayBeOfWorkout = (token: Token) =>
  isOneOf(token, 'burning', 'quantity') || (token.is === 'measure' && IN_WORKOUTS.has(token.name));

/** "The longest" is one of the "runs", so the word is taken over without its plural. */
function topicFor(first: Token[], second: Token[], text: string): Token[] | undefined {
  if (hasAny(second, ...NAMING)) {
    const isOfTheWorkouts = hasAny(first, ...OF_WORKOUTS) && second.some(mayBeOfWorkout);
    return PRONOUN.test(text) || isOfTheWorkouts ? undefined : [];
  }
  const [topic, other] = first.filter((token) => isOneOf(token, ...NAMING));
  const asksOfItsOwn = hasAny(second, 'extreme', 'order', 'aggregate', 'habit');
  const losesFigure = hasAny(first, 'quantity', 'unit') && !hasAny(second, 'quantity');
  if (!topic || other || !asksOfItsOwn || losesFigure) return undefined;
  const { form, ...singular } = topic;
  return [form === 'plural' ? singular : topic];
}

function periodFor(first: Token[], second: Token[]): Token[] | undefined {
  const periods = first.filter(({ is }) => is === 'period');
  // A period at the very end may be that of both parts.
  if (hasAny(second, 'period')) return hasAny(first, ...SAYS_WHEN) ? [] : undefined;
  if (hasAny(second, 'ever', 'habit', 'present')) return [];
  // "My longest run, and what was the pace" is about that one run.
  if (hasAny(first, 'order', 'extreme') && !hasAny(second, 'order', 'extreme', 'aggregate'))
    return undefined;
  if (hasAny(first, 'order', 'extreme') && second.some(mayBeOfWorkout)) return undefined;
  if (hasAny(first, 'order') && !hasAny(second, 'order') && !asksTrend(second)) return undefined;
  return hasAny(second, 'order') ? [] : periods;
}

const asksTrend = (tokens: Token[]) =>
  tokens.some((token) => token.is === 'aggregate' && token.aggregate === 'trend');

/** The second part with what it takes over from the first. Undefined where that is in doubt. */
export function completed(first: Token[], second: Token[], text: string): Token[] | undefined {
  if (!first.every((token) => isOneOf(token, ...PLAIN))) return undefined;
  const topic = topicFor(first, second, text);
  const period = periodFor(first, second);
  return topic && period && [...second, ...topic, ...period];
}
