// What goes with a row's figure: a workout's activity, and a best set's exercise and reps.
import { isOfSets } from '../measures/measure.ts';
import { hasAggregate, isLead, type Part } from '../plan.ts';

/** A sum of sets has no one exercise or number of reps. */
export function ownDetails({ figure: { measure } }: Part): string[] {
  return isOfSets(measure) && measure.overSets !== 'max' ? [] : (measure.table.details ?? []);
}

/** Of the row with the highest or lowest figure, without those that the answer says already. */
export function recordDetails(part: Part): string[] {
  const { plan, figure, side } = part;
  if (!isLead(part) || !hasAggregate(figure, 'min', 'max')) return [];
  const isSaid: Record<string, boolean> = {
    type: plan.groupBy !== undefined || plan.sides.every((one) => one.activities.length === 1),
    exercise: plan.groupBy === 'exercise' || side.exercises.length === 1,
    reps: figure.measure.unit !== 'kg',
  };
  return ownDetails(part).filter((name) => !isSaid[name]);
}

/** Of two sets with the same weight, that with more reps is the better. */
export const ranksByReps = ({ figure }: Pick<Part, 'figure'>): boolean =>
  figure.measure.overSets === 'max';
