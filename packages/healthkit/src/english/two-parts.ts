// "How many runs in May, and what was the longest": two questions, of which one may lean on the other.

import { isDayNoun, names } from './rewrites/rewrite.ts';
import type { Kind, Token } from './token.ts';
import { hasAny, isOneOf, isTrend, NAMING, OF_WORKOUTS, SAYS_WHEN } from './token.ts';
import { isFigureOfWorkout } from './traits.ts';

const OPENING =
  '(?:how|hows|what|whats|which|when|(?:is|was|are|were|has|did|do|am|have) (?:i|my|it|they|any))\\b';
const BETWEEN_QUESTIONS = new RegExp(
  `(?:[?,.]? (?:and|&|plus)(?: also)?|[?,.](?: also,?)?) (?=${OPENING})`,
  'gi',
);
const BETWEEN_TOPICS =
  /,? (?:and also|and|plus|vs\.?|versus|compared? (?:to|with)) |[,?] also,? /gi;
/** Each is tried, so a long list is not. */
const MOST_CUTS = 4;

const ASKS =
  /\b(?:how|hows|what|whats|which|when|show|list|(?:did|do|am|have|was) i|(?:is|was|are|has) my)\b/i;
const SAYS_AND = /and|&|plus|also/i;
const PRONOUN = /\b(?:it|its|that|then|there|they|them|those|these|one|ones)\b/i;
const SAYS_WHICH_FIGURE: Kind[] = ['aggregate', 'extreme', 'order', 'habit', 'rate', 'grouping'];

/** Of a part with any other word, it is not sure whether that holds for the other part too. */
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
  'level',
  'listing',
  'closing',
  'reaching',
];

export interface Cut {
  first: string;
  second: string;
  /** The second part is a question of its own, and not only a further topic. */
  isQuestion: boolean;
}

type Parts = [Token[], Token[]];

export function cutsOf(question: string): Cut[] {
  const cutsAt = (joint: RegExp, isQuestion: boolean) =>
    [...question.matchAll(joint)]
      // Before a mere comma, what asks nothing is a remark, as "at the gym" is.
      .filter(
        ({ 0: words, index }) =>
          SAYS_AND.test(words) || !isQuestion || ASKS.test(question.slice(0, index)),
      )
      .map(({ 0: words, index }) => ({
        first: question.slice(0, index),
        second: question.slice(index + words.length),
        isQuestion,
      }));
  const ofQuestions = cutsAt(BETWEEN_QUESTIONS, true);
  const cuts = ofQuestions.length > 0 ? ofQuestions : cutsAt(BETWEEN_TOPICS, false);
  return cuts.slice(0, MOST_CUTS);
}

const only = (tokens: Token[], ...kinds: Kind[]) => tokens.filter(({ is }) => kinds.includes(is));
const isPlain = (tokens: Token[]) => tokens.every((token) => isOneOf(token, ...PLAIN));

/** "The longest" is one of the "runs", so the word is taken over without its plural. */
function topicFor(first: Token[], second: Token[], text: string): Token[] | undefined {
  if (hasAny(second, ...NAMING)) {
    const isOfTheWorkouts =
      hasAny(first, ...OF_WORKOUTS) &&
      !hasAny(second, ...OF_WORKOUTS) &&
      second.some(isFigureOfWorkout);
    const isOfTheLift =
      hasAny(first, 'exercise') && names(second, 'strength_reps', 'strength_sets');
    return PRONOUN.test(text) || isOfTheWorkouts || isOfTheLift ? undefined : [];
  }
  const [topic, other] = only(first, ...NAMING);
  const asksOfItsOwn = hasAny(second, 'extreme', 'order', 'aggregate', 'habit', 'period');
  if (!topic || other || !asksOfItsOwn) return undefined;
  const { form, ...singular } = topic;
  const figure = hasAny(second, 'quantity', 'unit') ? [] : only(first, 'quantity', 'unit');
  // After "how many miles did I run", "the longest" has a figure of its own.
  const ranks = second.some((token) => token.is === 'extreme' && token.sense !== undefined);
  return [form === 'plural' ? singular : topic, ...(ranks ? [] : figure)];
}

function periodFor(first: Token[], second: Token[]): Token[] | undefined {
  if (hasAny(second, 'period', 'ever', 'habit', 'present', 'record')) return [];
  const picksOne = hasAny(first, 'order', 'extreme');
  const hasOwnTopic = hasAny(second, ...NAMING);
  // "My longest run, and what was the pace" is about that one run.
  if (picksOne && !hasAny(second, 'order', 'extreme', 'aggregate')) return undefined;
  if (picksOne && !hasOwnTopic && second.some(isFigureOfWorkout)) return undefined;
  if (hasAny(first, 'order') && !hasAny(second, 'order') && !second.some(isTrend)) return undefined;
  return hasAny(second, 'order') ? [] : only(first, 'period');
}

/** A period at the very end is that of both parts, unless the first is about now or about habits. */
function periodFromEnd(first: Token[], second: Token[]): Token[] {
  const hasOwnTime = hasAny(first, ...SAYS_WHEN, 'habit', 'present', 'record');
  const asksOfSomeTime = hasAny(first, 'count', 'amount', 'times', 'aggregate', 'extreme');
  return hasOwnTime || !asksOfSomeTime ? [] : only(second, 'period');
}

/** "How many alerts this year, and when": the rows that were counted. */
function whichOnes(first: Token[], second: Token[]): Token[] | undefined {
  const asksOnlyWhich = second.every(
    (token) => isOneOf(token, 'when', 'what', 'whether') || isDayNoun(token),
  );
  if (!hasAny(first, 'count', 'times') || !hasAny(second, 'when', 'what') || !asksOnlyWhich)
    return undefined;
  const counted = first.filter((token) => !isOneOf(token, 'count', 'times'));
  return [{ is: 'when', text: '' }, ...counted];
}

function ofQuestions(first: Token[], second: Token[], text: string): Parts | undefined {
  const listed = whichOnes(first, second);
  // The list may be long, so it gets the table.
  if (listed) return [listed, first];
  const standsAlone = hasAny(second, ...NAMING) && hasAny(second, ...SAYS_WHEN, 'habit', 'present');
  if (!isPlain(first) && !standsAlone) return undefined;
  const topic = topicFor(first, second, text);
  const period = periodFor(first, second);
  if (!topic || !period) return undefined;
  const isOnlyAnotherTime = topic.length > 0 && !hasAny(second, ...SAYS_WHICH_FIGURE);
  const figure = isOnlyAnotherTime
    ? only(first, 'count', 'amount', 'times', 'aggregate', 'extreme')
    : [];
  return [
    [...first, ...periodFromEnd(first, second)],
    [...figure, ...second, ...topic, ...period],
  ];
}

/** "Best" and "longest" are words for some measures only. */
const fitsAnyMeasure = (token: Token) => token.is !== 'extreme' || token.sense === undefined;

/** "Steps and max heart rate yesterday", "my deadlift vs my body weight". */
function ofTopics(first: Token[], second: Token[], text: string): Parts | undefined {
  const haveTopics = hasAny(first, ...NAMING) && hasAny(second, ...NAMING);
  if (!haveTopics || !isPlain(first) || !isPlain(second) || !topicFor(first, second, text))
    return undefined;
  // In "heart rate and pace on my runs", the runs are those of both.
  if (first.some(isFigureOfWorkout) && hasAny(second, ...OF_WORKOUTS)) return undefined;
  const shared = (own: Token[], other: Token[], kinds: Kind[], taken: Kind[]) =>
    hasAny(own, ...kinds) ? [] : only(other, ...taken);
  return [
    [...first, ...shared(first, second, [...SAYS_WHEN, 'record'], ['period'])],
    [
      ...shared(second, first, SAYS_WHICH_FIGURE, SAYS_WHICH_FIGURE).filter(fitsAnyMeasure),
      ...second,
      ...shared(second, first, [...SAYS_WHEN, 'record'], ['period']),
    ],
  ];
}

/** Each part with what it takes over from the other. Undefined where that is in doubt. */
export function completed(first: Token[], second: Token[], cut: Cut): Parts | undefined {
  return (cut.isQuestion ? ofQuestions : ofTopics)(first, second, cut.second);
}
