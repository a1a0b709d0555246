// Splits a question into its main clause, its conditions, and the words that say when.

import { partition } from 'es-toolkit';
import { Decline } from './decline.ts';
import {
  hasAny,
  isMean,
  isOneOf,
  type Kind,
  NAMING,
  OF_WORKOUTS,
  type Relation,
  type Token,
} from './token.ts';
import { Tokens } from './tokens.ts';
import { isFigureOfWorkout } from './traits.ts';

export interface Clause {
  relation: Relation;
  tokens: Tokens<Token>;
}

export interface Sentence {
  main: Tokens<Token>;
  conditions: Clause[];
  /** Periods, weekdays, times of day and words of comparison, wherever they stand. */
  when: Tokens<Token>;
}

interface Part {
  relation: Relation;
  tokens: Token[];
}

const OF_WHEN: Kind[] = [
  'period',
  'earlier',
  'weekdays',
  'hours',
  'comparison',
  'comparative',
  'usual',
];
const OPENS_QUESTION: Kind[] = ['what', 'count', 'amount', 'times'];

const isEmpty = ({ tokens }: Part) => tokens.every((token) => isOneOf(token, 'noun', 'night'));
const isSameDay = (relation: Relation) => relation === 'on' || relation === 'with';

/** "… by month" can follow a clause, and so can a closing "… on average". */
function belongsToMain(token: Token, isLast: boolean): boolean {
  return isOneOf(token, 'grouping', 'unit') || (isLast && isOneOf(token, 'aggregate', 'habit'));
}

/** In "after nights with …", the first word of the clause gives its relation. */
const continues = (open: Part | undefined, relation: Relation) =>
  open !== undefined && isEmpty(open) && isSameDay(relation);

function partsOf(tokens: Token[]): { main: Token[]; parts: Part[] } {
  const main: Token[] = [];
  const parts: Part[] = [];
  let open: Part | undefined;
  for (const token of tokens) {
    if (isOneOf(token, ...OPENS_QUESTION)) open = undefined;
    if (token.is !== 'clause') {
      const clause = belongsToMain(token, token === tokens.at(-1)) ? undefined : open;
      (clause?.tokens ?? main).push(token);
    } else if (!continues(open, token.relation)) {
      open = { relation: token.relation, tokens: [] };
      parts.push(open);
    }
  }
  return { main, parts };
}

/** In "days with over 10,000 steps", and in "runs with over 500 calories", the clause is the question. */
function isOwnClause(main: Token[], { relation, tokens }: Part): boolean {
  if (!isSameDay(relation)) return false;
  const named = tokens.filter((token) => isOneOf(token, ...NAMING));
  if (!hasAny(main, ...NAMING, 'quantity') || named.length === 0) return true;
  const isOfWorkouts = relation === 'with' && hasAny(main, 'activity', 'workout');
  return isOfWorkouts && named.every(isFigureOfWorkout);
}

/** In "steps on days I ran in the morning", the time is the condition's, which cannot have one. */
function assertHoursAreOfMain(tokens: Tokens<Token>): void {
  const hours = tokens.all('hours').find((token) => tokens.before(token).has('clause'));
  if (hours) throw new Decline('it cannot pick days by', hours.text);
}

/** "Today vs my record" and "this week vs all time" have another side than any period. */
function assertOtherSideIsRead(tokens: Tokens<Token>): void {
  const comparison = tokens.only('comparison').list.at(-1);
  const side = comparison && tokens.after(comparison);
  if (!side || side.has(...OF_WHEN, 'clause')) return;
  const [figure] = side.only('extreme', 'order', 'aggregate', 'rate', 'ever').list;
  const opensQuestion = !tokens.before(comparison).has(...NAMING, 'quantity', 'period');
  // In "eaten vs burned on average", the other side is a topic.
  if (figure && !opensQuestion && !(isMean(figure) && side.before(figure).has(...NAMING)))
    throw new Decline('it cannot compare with', figure.text);
}

/** In "my weight when I hit my bench record", the second topic says when, and is no further one. */
function assertAsksWhen(main: Tokens<Token>): void {
  const word = main.only('when').list.find(({ form }) => !form);
  if (!word || main.before(word).has('conjunction')) return;
  const [topic] = main.before(word).only(...NAMING).list;
  // "Heart rate when I run" is that of the runs.
  const isOther = (token: Token) => token.text !== topic?.text && !isOneOf(token, ...OF_WORKOUTS);
  if (
    topic &&
    main
      .after(word)
      .only(...NAMING)
      .list.some(isOther)
  )
    throw new Decline('it cannot pick a time by what follows', word.text);
}

export function sentenceOf(tokens: Token[]): Sentence {
  const [when, rest] = partition(tokens, (token) => isOneOf(token, ...OF_WHEN));
  const { main, parts } = partsOf(rest);
  const [empty, said] = partition(parts, isEmpty);
  if (!empty.every(({ relation }) => isSameDay(relation))) {
    throw new Decline('it cannot tell before or after what');
  }
  const [first, ...others] = said;
  const isOwn = first !== undefined && isOwnClause(main, first);
  const conditions = isOwn ? others : said;
  assertAsksWhen(new Tokens(main));
  assertOtherSideIsRead(new Tokens(tokens));
  if (conditions.length > 0) assertHoursAreOfMain(new Tokens(tokens));
  return {
    main: new Tokens(isOwn ? [...main, ...first.tokens] : main),
    conditions: conditions.map((part) => ({ ...part, tokens: new Tokens(part.tokens) })),
    when: new Tokens(when),
  };
}
