// The days that a measure's data reaches over.
import { type Extent, extentOfTypes, type Facts, overlapOf } from '../facts.ts';
import { isOfEvents, type Measure } from '../measures/measure.ts';
import { type Choice, hasAggregate, type Part } from '../plan.ts';

/** The days on which no row means zero. Undefined for a reading, which is then unknown. */
export function coverageOf(measure: Measure, { activities }: Choice, facts: Facts) {
  const coverage = measure.coverage ?? measure.table.coverage;
  return coverage?.(facts, activities);
}

export function extentOf(measure: Measure, choice: Choice, facts: Facts): Extent | undefined {
  const { table, types } = measure;
  if (table.coverage) return coverageOf(measure, choice, facts);
  if (table.hasRowsWithoutTypes?.(facts)) return facts.health;
  return overlapOf(...types.map((wanted) => extentOfTypes(facts, (type) => type === wanted)));
}

/** The days of a part's period that its measure's data reaches over. */
export function extentInPeriod({ plan: { facts }, figure, side }: Part): Extent | undefined {
  const extent = extentOf(figure.measure, side, facts);
  if (!side.period) return extent;
  const { from, to } = side.period;
  return overlapOf(extent, { firstDate: from.toString(), lastDate: to.toString() });
}

/**
 * Whether it asks how often something was recorded, as in "weigh-ins per week". A day without a
 * record then counts as none, though its figure is unknown.
 */
export function countsRecords({ figure, side }: Part): boolean {
  const { measure } = figure;
  if (measure.table.coverage || isOfEvents(measure) || measure.isFlag) return false;
  if (hasAggregate(figure, 'count')) return true;
  return hasAggregate(figure, 'days', 'share') && side.filters.length === 0 && !side.hours;
}
