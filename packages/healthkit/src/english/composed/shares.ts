// Questions about the parts of a whole.

import type { Query } from '../../query/query.ts';
import { hasOnly, periodIn } from '../analyses/parts.ts';
import { interpret } from '../interpret.ts';
import type { Kind, Token } from '../token.ts';
import { isOneOf } from '../token.ts';
import { datesOf } from '../when/side.ts';
import type { ComposedRule } from './rule.ts';

const BY_ACTIVITY: Token = { is: 'grouping', grain: 'activity', text: '' };
const EACH_RING = ['move_ring_closed', 'exercise_ring_closed', 'stand_ring_closed'];

/** "What percent of my workouts are runs". */
export const shareOfWorkouts: ComposedRule = (tokens, facts) => {
  const [percent] = tokens.all('percent');
  const isOfAll = percent && isOneOf(tokens.next(percent), 'workout', 'exercising');
  if (!isOfAll || !tokens.has('activity')) return undefined;
  if (!hasOnly(tokens, 'percent', 'workout', 'exercising', 'activity', 'quantity', 'period'))
    return undefined;
  const said = tokens.only('quantity', 'period').list;
  const query = interpret([{ is: 'workout', text: '' }, ...said, BY_ACTIVITY], facts);
  return { query: { ...query, aggregate: 'total' }, arithmetic: 'shares', notes: [] };
};

/** "Which ring do I miss the most" gets the share of days on which each was closed. */
export const whichRing: ComposedRule = (tokens) => {
  const [ring, other] = tokens.all('measure');
  const asksWhich = ring?.name === 'rings' && tokens.previous(ring)?.is === 'what';
  const used: Kind[] = ['measure', 'extreme', 'negation', 'closing', 'count', 'habit', 'period'];
  if (!asksWhich || other || !hasOnly(tokens, ...used)) return undefined;
  const period = periodIn(tokens);
  const query: Query = { measures: EACH_RING, aggregate: 'share', ...(period && datesOf(period)) };
  return { query, notes: [] };
};
