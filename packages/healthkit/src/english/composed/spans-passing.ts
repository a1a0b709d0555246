// "How many weeks did I train at least 3 times": each week's total, and how many of them pass.

import { HEALTH_MEASURES } from '../../query/measures/health.ts';
import { isOfNights } from '../../query/measures/measure.ts';
import { differsByCountry } from '../../query/units.ts';
import { Decline } from '../decline.ts';
import { interpret } from '../interpret.ts';
import type { Token } from '../token.ts';
import type { ComposedRule } from './rule.ts';
export const spansPassing: ComposedRule = (tokens, facts) => {
  const [count] = tokens.all('count');
  const noun = count && tokens.next(count);
  const [threshold, other] = tokens.all('threshold');
  if (noun?.is !== 'noun' || !['week', 'month'].includes(noun.grain) || !threshold || other)
    return undefined;
  const { op, value, unit, text } = threshold;
  const said: Token[] = [
    ...tokens.without('count', 'noun', 'threshold', 'times').list,
    { is: 'grouping', grain: noun.grain, text },
    ...(unit ? [{ is: 'unit', unit, text } as const] : []),
  ];
  const query = interpret(said, facts);
  const [lead, further] = query.measures.flatMap((name) => HEALTH_MEASURES.find(name, facts));
  // Without a unit, "over 20" may be miles or km, and a week's sleep is a mean and no total.
  const isUnclear = !lead || further || (!unit && differsByCountry(lead)) || isOfNights(lead);
  if (isUnclear || tokens.has('aggregate', 'rate')) throw new Decline('it cannot apply', text);
  const having = { op, value };
  const arithmetic = { is: 'count of groups' } as const;
  return { query: { ...query, aggregate: 'total', having }, arithmetic, notes: [] };
};
