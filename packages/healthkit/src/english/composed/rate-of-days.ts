// A rate or a share is taken over the days that meet the conditions, which would make rest days
// seven a week. So they are counted beside the other days, and the rate is worked out from both.

import type { Query } from '../../query/query.ts';
import type { Understood } from '../decline.ts';
import { Decline } from '../decline.ts';
export function rateOfDays(query: Query): Omit<Understood, 'notes'> | undefined {
  const { per, ...rest } = query;
  const isRate = per !== undefined || query.aggregate === 'share';
  if (query.measures.join() !== 'days' || !isRate) return undefined;
  const [condition, other] = query.conditions ?? [];
  if (!condition || other || query.group_by || query.compare_with)
    throw new Decline('it can count such days, but not give their rate');
  const compare_with = { conditions: [{ ...condition, negate: !condition.negate }] };
  return {
    query: { ...rest, aggregate: 'days', compare_with },
    arithmetic: { is: 'rate of days' },
  };
}
