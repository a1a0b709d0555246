// Questions about the parts of a whole.

import type { Query } from '../../query/query.ts';
import { hasOnly, periodIn } from '../analyses/parts.ts';
import { interpret, queryOf } from '../interpret.ts';
import type { Kind, Token } from '../token.ts';
import { isOneOf, OF_WORKOUTS } from '../token.ts';
import { datesOf } from '../when/side.ts';
import type { ComposedRule } from './rule.ts';

const BY_ACTIVITY: Token = { is: 'grouping', grain: 'activity', text: '' };
const NARROWING: Kind[] = ['threshold', 'hours', 'weekdays', 'setting'];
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
  return { query: { ...query, aggregate: 'total' }, arithmetic: { is: 'shares' }, notes: [] };
};

/** "What percent of my runs are over 8 km" gets their number, beside that of all. */
export const shareOfSome: ComposedRule = (tokens, facts) => {
  const [percent] = tokens.all('percent');
  const isOfWorkouts =
    percent &&
    tokens.next(percent)?.form === 'plural' &&
    isOneOf(tokens.next(percent), ...OF_WORKOUTS);
  if (!isOfWorkouts || !tokens.has(...NARROWING)) return undefined;
  const counting = tokens.list.map(
    (token): Token => (token === percent ? { is: 'count', text: token.text } : token),
  );
  const query = interpret(counting, facts);
  const { measures, activities, start_date, end_date } = query;
  return { query, background: queryOf({ measures, activities, start_date, end_date }), notes: [] };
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
