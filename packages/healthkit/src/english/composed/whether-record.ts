// "Was my last run my fastest": the record, and beside it the one that is asked about.

import { interpret } from '../interpret.ts';
import { datesOf } from '../when/side.ts';
import type { ComposedRule } from './rule.ts';

const NEWEST = { order: 'newest', limit: 1 } as const;

export const whetherRecord: ComposedRule = (tokens, facts) => {
  const [extreme] = tokens.all('extreme');
  if (!extreme || !tokens.has('whether') || tokens.has('comparison', 'threshold')) return undefined;
  const [subject] = tokens.before(extreme).only('order', 'period').list;
  // "Is my pulse the lowest it has been" is about the latest.
  const isOfNow = !subject && tokens.hasForm('now', 'whether') && !tokens.has('noun', 'period');
  const isOfLast = subject?.is === 'order' && subject.end === 'newest';
  if (subject?.is !== 'period' && !isOfLast && !isOfNow) return undefined;
  const query = interpret(
    tokens.list.filter((token) => token !== subject && token.is !== 'whether'),
    facts,
  );
  const { order, limit, ...unranked } = query;
  if (subject?.is !== 'period') return { query, background: { ...unranked, ...NEWEST }, notes: [] };
  // The best month stands beside the month's total, and the best day beside the period's best.
  const asked = query.group_by ? unranked : query;
  return { query, background: { ...asked, ...datesOf(subject.period) }, notes: [] };
};
