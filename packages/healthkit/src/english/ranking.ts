// Reads "highest", "top 5" and "which month".

import { Decline } from '../query/decline.ts';
import type { Measure } from '../query/measures.ts';
import type { Aggregate, Grain } from '../query/plan.ts';
import { usualFor } from './aggregates.ts';
import type { Clause, Extreme } from './clause.ts';
import { coversDistance } from './subjects.ts';

const SEVERAL = 5;

function endOf({ end, sense }: Extreme, measure: Measure): 'max' | 'min' {
  const fits = {
    length: measure.addsUp,
    speed: /\//.test(measure.unit),
    merit: measure.addsUp || measure.isLowerBetter,
    clock: measure.unit === 'clock',
  };
  if (sense && !fits[sense]) throw new Decline('it cannot tell which end is meant');
  const isUnclear = measure.isLowerBetter ? !sense : end === 'min' && measure.max && !measure.min;
  if (isUnclear) throw new Decline(`it cannot tell the ${end} of a workout's ${measure.label}`);
  if (!measure.isLowerBetter) return end;
  return end === 'max' ? 'min' : 'max';
}

export function readRanking(
  clause: Clause,
  extreme: Extreme,
  asked: Aggregate | undefined,
  noun: Grain | undefined,
  number?: number,
  order?: string,
): void {
  const { slots, plan, measure } = clause;
  const end = endOf(extreme, measure);
  const rate = slots.take('rate')?.grain;
  const counts = slots.take('count');
  const grain = noun ?? rate;
  const isUnmeasured = plan.subject.of === 'workouts' && !plan.subject.quantity;
  if (order || (noun && rate && rate !== noun && rate !== 'day'))
    throw new Decline('it cannot rank this');
  if (plan.groupBy || plan.scopes.length === 2) {
    if (isUnmeasured || asked || number || (grain && grain !== 'day'))
      throw new Decline('it cannot rank this');
    plan.aggregate = end;
    return;
  }
  plan.rank = {
    end,
    count: number ?? (slots.has('listing') && clause.isPlural && !grain ? SEVERAL : 1),
  };
  slots.take('when');
  const isOfRows = !grain || (grain === 'day' && !clause.isEvents && asked !== 'mean');
  if (isOfRows) {
    if (isUnmeasured || (asked && asked !== 'total' && (!clause.isEvents || measure.max)))
      throw new Decline('it cannot tell what to rank by');
    return;
  }
  plan.groupBy = grain;
  if (end === 'min' && !extreme.sense && clause.isEvents && measure.addsUp && grain !== 'activity')
    throw new Decline('it cannot rank the periods that had none');
  const isCounted = isUnmeasured || (clause.isEvents && plan.subject.of === 'sleep');
  const isUnclear =
    plan.subject.of === 'workouts' &&
    coversDistance(plan.subject.types) &&
    !clause.isPlural &&
    !counts;
  if (isUnmeasured && isUnclear)
    throw new Decline('it cannot tell whether to rank by distance or by number');
  // "Which day was my longest run" asks for one workout, not for a day's sum.
  if (extreme.sense && extreme.sense !== 'merit' && clause.isEvents) {
    if (grain !== 'day') throw new Decline('it cannot rank this');
    plan.groupBy = undefined;
  } else if (isCounted) plan.aggregate = 'count';
  else plan.aggregate = asked ?? (noun && rate === 'day' ? 'mean' : usualFor(clause, grain));
}
