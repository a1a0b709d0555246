// The sets of a workout as text: "Squat (Barbell): 100 kg × 5, 100 kg × 4".
import { conversion } from '../../catalog/units.ts';
import { isOfSets } from '../measures/measure.ts';
import { isOneDay } from '../periods.ts';
import type { Part } from '../plan.ts';

export const EACH_SET = 'each_set';

const IN_ORDER = 'ORDER BY exercise_order, set_order';

/** A long list would be too long with it, and a record is about one set. */
export function showsEachSet({ plan, figure }: Part): boolean {
  const picksByTime = plan.order === 'newest' || plan.order === 'oldest';
  // Both sides of a comparison must have the same columns.
  const areSingleDays = plan.sides.every(({ period }) => isOneDay(period));
  const isShort = (picksByTime && plan.limit !== undefined) || areSingleDays;
  return isOfSets(figure.measure) && isShort;
}

/** Marks where the exercise changes among the sets that were chosen. */
export const withFirstSets = (fromWhere: string): string =>
  `FROM (SELECT *, exercise IS DISTINCT FROM lag(exercise) OVER (PARTITION BY workout_id ${IN_ORDER}) AS is_first ${fromWhere})`;

export function eachSetSql({ plan }: Part): string {
  const asked = plan.figures.find(({ measure }) => measure.unit === 'kg')?.unit;
  const unit = asked ?? (plan.facts.units === 'us' ? 'lb' : 'kg');
  const scale = conversion('kg', unit)?.scale ?? 1;
  const amount = (sql: string, name: string) =>
    `format('{:g} ${name}', round(nullif(${sql}, 0), 2))`;
  const load = `${amount(`weight_kg * ${scale}`, unit)} || if(is_assisted, ' of help', '')`;
  const reps = `reps || if(weight_kg > 0, '', ' reps')`;
  const set = `concat_ws(' × ', ${load}, ${reps}, ${amount('distance_km', 'km')}, ${amount('duration_s', 's')})`;
  return `ltrim(string_agg(if(is_first, '; ' || exercise || ': ', ', ') || ${set}, '' ${IN_ORDER}), '; ')`;
}
