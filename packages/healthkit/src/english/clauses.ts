// Splits a question into its main clause, its conditions, and the words that say when.
import { partition } from 'es-toolkit';
import { Decline } from './decline.ts';
import { NAMING } from './rewrites.ts';
import type { Kind, Relation, Token } from './token.ts';
import { Tokens } from './tokens.ts';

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
/** Figures that a workout has of its own. */
const OF_ONE_WORKOUT = ['HeartRate', 'ActiveEnergyBurned'];

const isEmpty = (tokens: readonly Token[]) =>
  tokens.every(({ is }) => is === 'noun' || is === 'night');
const namesSubject = (tokens: readonly Token[]) => tokens.some(({ is }) => NAMING.includes(is));

interface Parts {
  main: Token[];
  clauses: { relation: Relation; tokens: Token[] }[];
  /** The clause that the next token goes to. */
  open: Token[] | undefined;
}

/** "… on average" and "… by month" can follow a clause, and the question can too. */
function belongsToMain(token: Token, isLast: boolean): boolean {
  return (
    token.is === 'grouping' ||
    token.is === 'unit' ||
    (isLast && (token.is === 'aggregate' || token.is === 'habit'))
  );
}

function withToken({ main, clauses, open }: Parts, token: Token, isLast: boolean): Parts {
  if (token.is === 'clause') {
    // In "after nights with …" the first word of the clause gives its relation.
    const continues =
      open && isEmpty(open) && (token.relation === 'on' || token.relation === 'with');
    if (continues) return { main, clauses, open };
    const tokens: Token[] = [];
    return { main, clauses: [...clauses, { relation: token.relation, tokens }], open: tokens };
  }
  const endsClause = OPENS_QUESTION.includes(token.is);
  const target = open && !endsClause && !belongsToMain(token, isLast) ? open : main;
  target.push(token);
  return { main, clauses, open: endsClause ? undefined : open };
}

/** In "days with over 10,000 steps", and in "runs with over 500 calories", the clause is the question. */
function isOwnClause(main: Token[], { relation, tokens }: Parts['clauses'][number]): boolean {
  if (relation !== 'on' && relation !== 'with') return false;
  if (!namesSubject(main) || !namesSubject(tokens)) return true;
  const isOfWorkouts = main.some(({ is }) => is === 'activity' || is === 'workout');
  const named = tokens.filter(({ is }) => NAMING.includes(is));
  const isItsFigure = named.every(
    (one) => one.is === 'burning' || (one.is === 'measure' && OF_ONE_WORKOUT.includes(one.name)),
  );
  return relation === 'with' && isOfWorkouts && isItsFigure;
}

export function sentenceOf(tokens: Token[]): Sentence {
  const [when, rest] = partition(tokens, ({ is }) => OF_WHEN.includes(is));
  const start: Parts = { main: [], clauses: [], open: undefined };
  const { main, clauses } = rest.reduce(
    (parts, token, at) => withToken(parts, token, at === rest.length - 1),
    start,
  );

  const [empty, said] = partition(clauses, (clause) => isEmpty(clause.tokens));
  if (empty.some(({ relation }) => relation !== 'on' && relation !== 'with')) {
    throw new Decline('it cannot tell before or after what');
  }
  const [first, ...others] = said;
  const isOwn = first !== undefined && isOwnClause(main, first);
  return {
    main: new Tokens(isOwn ? [...main, ...first.tokens] : main),
    conditions: (isOwn ? others : said).map(({ relation, tokens }) => ({
      relation,
      tokens: new Tokens(tokens),
    })),
    when: new Tokens(when),
  };
}
