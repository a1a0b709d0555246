// "Was my last run my fastest": the record, and beside it the one that is asked about.

import { interpret } from '../interpret.ts';
import { datesOf } from '../when/side.ts';
import type { ComposedRule } from './rule.ts';

const NEWEST = { order: 'newest', limit: 1 } as const;

export const whetherRecord: ComposedRule = (tokens, facts) => {
  const [extreme] = tokens.all('extreme');
  const [subject] = extreme ? tokens.before(extreme).only('order', 'period').list : [];
  if (!subject || !tokens.has('whether') || tokens.has('comparison', 'threshold')) return undefined;
  const isOfLast = subject.is === 'order' && subject.end === 'newest';
  if (subject.is !== 'period' && !isOfLast) return undefined;
  const query = interpret(
    tokens.list.filter((token) => token !== subject && token.is !== 'whether'),
    facts,
  );
  const { order, limit, ...unranked } = query;
  const asked = subject.is === 'period' ? datesOf(subject.period) : NEWEST;
  return { query, background: { ...unranked, ...asked }, notes: [] };
};
