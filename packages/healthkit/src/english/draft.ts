// The part of a declined question that is sure, as a start for `query_metrics`.
import type { Facts } from '../query/facts.ts';
import { HEALTH_MEASURES } from '../query/measures/health.ts';
import type { Aggregate, Query } from '../query/query.ts';
import { InvalidQuery } from '../query/refusal.ts';
import { validate } from '../query/validate/validate.ts';
import { sentenceOf } from './clauses.ts';
import { Decline } from './decline.ts';
import { contextOf, interpret, queryOf } from './interpret.ts';
import { inContext } from './rewrites/index.ts';
import { subjectOf } from './subjects/index.ts';
import { type Kind, NAMING, type Token } from './token.ts';
import { Tokens } from './tokens.ts';

const OF_SUBJECT: Kind[] = [
  ...NAMING,
  'quantity',
  'unit',
  'night',
  'resting',
  'level',
  'conjunction',
];
/** What follows these is left out, or is a condition: "workouts except runs". */
const TURNS: Kind[] = ['exclusion', 'negation', 'clause'];

const isUnknown = (token: Token, changes: 'period' | 'everything') =>
  token.is === 'unknown' && token.changes === changes;

/** "Before June" and "except in March" name a period that is not the one meant. */
function surePeriods(tokens: Tokens<Token>): Token[] {
  if (tokens.list.some((token) => isUnknown(token, 'period'))) return [];
  const periods = tokens.only('period').list;
  const isTurned = (period: Token) =>
    tokens.before(period).has('exclusion', 'negation', 'earlier') ||
    tokens.previous(period)?.is === 'clause';
  return periods.some(isTurned) ? [] : [...periods, ...tokens.only('earlier').list];
}

/** The tokens that may say what it is about: all of its names, or else the first. */
function topicsIn(tokens: Tokens<Token>): Token[][] {
  const [turn] = tokens.only(...TURNS).list;
  const main = turn ? tokens.before(turn) : tokens;
  return [[...main.only(...OF_SUBJECT).list], main.only('measure', 'sleep').list.slice(0, 1)];
}

/** The "average" or the "highest", where no other word bears on it. */
function sureAggregate(tokens: Tokens<Token>): Aggregate | undefined {
  const [said, other] = tokens.only('aggregate', 'extreme').list;
  if (other || tokens.has('threshold', 'rate', 'noun', 'order', 'number')) return undefined;
  if (said?.is === 'extreme') return said.sense ? undefined : said.end;
  return said?.is === 'aggregate' ? said.aggregate : undefined;
}

/** Only measures, dates and a plain aggregate, since an unread word may change any of the rest. */
function draftFrom(topic: Token[], tokens: Tokens<Token>, facts: Facts): Query {
  const some = [...topic, ...surePeriods(tokens)];
  const joined: Token[] = tokens.has('comparison', 'conjunction')
    ? [{ is: 'conjunction', text: '' }]
    : [];
  const { start_date, end_date, compare_with } = interpret([...some, ...joined], facts);
  const { lead, uses, ...choice } = subjectOf(contextOf(sentenceOf(inContext(some)), facts));
  const aggregate = sureAggregate(tokens);
  const [grouping] = tokens.all('grouping');
  return queryOf({
    ...choice,
    aggregate,
    group_by: grouping?.grain,
    start_date,
    end_date,
    compare_with,
  });
}

function ifValid(make: () => Query, facts: Facts): Query | undefined {
  try {
    const draft = make();
    validate(draft, { measures: HEALTH_MEASURES, facts });
    return draft;
  } catch (error) {
    if (error instanceof Decline || error instanceof InvalidQuery) return undefined;
    throw error;
  }
}

/** A list of records is short, so a caller can look through it for what the other words ask. */
function recordsDraft(tokens: Tokens<Token>): Query | undefined {
  const [first, ...others] = tokens.all('record');
  const isOfOneList = others.every(({ name }) => name === first?.name);
  // "How much cholesterol" may be about food.
  const isClear = isOfOneList && !tokens.has('exclusion', 'amount');
  return first && isClear ? { measures: [first.name], aggregate: 'list' } : undefined;
}

export function draftOf(list: Token[], facts: Facts): Query | undefined {
  if (list.some((token) => isUnknown(token, 'everything'))) return undefined;
  const tokens = new Tokens(list);
  if (tokens.has('record')) return recordsDraft(tokens);
  const drafts = topicsIn(tokens).map((topic) =>
    ifValid(() => draftFrom(topic, tokens, facts), facts),
  );
  return drafts.find(Boolean);
}
