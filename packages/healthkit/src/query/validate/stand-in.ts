import { askedFigures, type Plan, type Side, setsRecord } from '../plan.ts';
import type { Query } from '../query.ts';
import { InvalidQuery } from '../refusal.ts';
import { fitsUnit } from '../units.ts';
import { usualActivities } from './choices.ts';
import type { Context } from './context.ts';
import { validate } from './validate.ts';

/** The same plan for the measure that answers where this one has no figure: time in bed for sleep. */
export function standInPlan(query: Query, plan: Plan, context: Context): Plan | undefined {
  const [lead] = plan.figures;
  const { standIn } = lead.measure;
  if (!standIn || askedFigures(plan).length > 1 || query.filters?.length) return undefined;
  if (standIn.onlyForRecords && !setsRecord(plan, lead)) return undefined;
  const measures = context.measures.find(standIn.name, context.facts);
  const units = query.units?.filter((unit) => measures.some((one) => fitsUnit(unit, one)));
  try {
    const other = validate({ ...query, measures: [standIn.name], units }, context);
    // The thresholds of its conditions were read in the units that were asked for.
    const [first, second] = plan.sides;
    // Running power is that of runs, though its own samples need no activity to say so.
    const activities = standIn.activity ? [standIn.activity] : usualActivities(measures);
    const narrowed = (side: Side) => (side.activities.length > 0 ? side : { ...side, activities });
    return { ...other, sides: second ? [narrowed(first), narrowed(second)] : [narrowed(first)] };
  } catch (error) {
    if (error instanceof InvalidQuery) return undefined;
    throw error;
  }
}
