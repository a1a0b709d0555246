// The aggregate `share` is of days. People also ask for a share of their readings or workouts.
import { plural } from '@vitals/core';
import { round } from 'es-toolkit';
import { addsUp } from '../measures/measure.ts';
import { hasAggregate } from '../plan.ts';
import type { Query } from '../query.ts';
import { testsDailySum } from '../rules/tests.ts';
import { fitsUnit } from '../units.ts';
import { type Ask, leadFigures, type Result } from './result.ts';

/** The rows that are counted, and the query for all that they are a share of. */
function wholeOf(query: Query, { plan }: Result) {
  const [{ measure }] = plan.figures;
  const [{ filters, conditions, activities }] = plan.sides;
  // A unit that only a filter used would be refused without it.
  const others = [measure, ...conditions.map((test) => test.measure)];
  const units = query.units?.filter((unit) => others.some((one) => fitsUnit(unit, one)));
  const unfiltered = { ...query, filters: undefined, units };
  const isOfReadings = measure.high !== undefined && measure.samples && !addsUp(measure);
  if (isOfReadings) return filters.length > 0 ? { row: 'reading', all: unfiltered } : undefined;
  if (measure.table.row !== 'workout' || filters.some(testsDailySum)) return undefined;
  if (filters.length > 0) return { row: 'workout', all: unfiltered };
  if (measure.kind !== 'tally' || activities.length === 0) return undefined;
  return { row: 'workout', all: { ...query, measures: [measure.name], activities: undefined } };
}

export async function rowShareNotes(query: Query, result: Result, ask: Ask): Promise<string[]> {
  const { figures, sides, groupBy } = result.plan;
  const isOneShare = hasAggregate(figures[0], 'share') && sides.length === 1 && !groupBy;
  const whole = isOneShare && query.measures.length === 1 && wholeOf(query, result);
  if (!whole) return [];
  const countOf = async (rows: Query) => leadFigures(await ask({ ...rows, aggregate: 'count' }))[0];
  const part = await countOf(query);
  const all = await countOf(whole.all);
  if (typeof part !== 'number' || typeof all !== 'number' || all === 0) return [];
  const percent = round((100 * part) / all, 1);
  return [
    `The table is of days. By ${whole.row}, it is ${part} of ${plural(all, whole.row)}, or ${percent}%.`,
  ];
}
