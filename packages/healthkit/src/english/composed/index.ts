// From tokens to the queries that answer them. The first rule that applies reads the question.

import type { Facts } from '../../query/facts.ts';
import type { Understood } from '../decline.ts';
import { interpret } from '../interpret.ts';
import { readRecords } from '../records.ts';
import type { Token } from '../token.ts';
import { Tokens } from '../tokens.ts';
import { withBackground } from './background.ts';
import { liftTotal, newRecords } from './lifts.ts';
import { rateOfDays } from './rate-of-days.ts';
import { shareOfSome, shareOfWorkouts, whichRing } from './shares.ts';
import { spansPassing } from './spans-passing.ts';
import { whetherRecord } from './whether-record.ts';

const RULES = [
  newRecords,
  whetherRecord,
  spansPassing,
  liftTotal,
  shareOfWorkouts,
  shareOfSome,
  whichRing,
];

function plain(tokens: Tokens<Token>, facts: Facts): Understood {
  const query = interpret([...tokens.list], facts);
  return { ...(rateOfDays(query) ?? withBackground(query, tokens, facts)), notes: [] };
}

function queriesOf(tokens: Tokens<Token>, facts: Facts): Understood {
  if (tokens.has('record')) return readRecords(tokens);
  for (const rule of RULES) {
    const read = rule(tokens, facts);
    if (read) return read;
  }
  return plain(tokens, facts);
}

export function typedQueryOf(list: Token[], facts: Facts): Understood {
  const tokens = new Tokens(list);
  const read = queriesOf(tokens, facts);
  const asksElapsed = tokens.hasForm('elapsed', 'when') && tokens.has('order');
  return asksElapsed ? { ...read, arithmetic: { is: 'days since' } } : read;
}
