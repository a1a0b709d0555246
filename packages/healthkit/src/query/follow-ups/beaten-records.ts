// A record can be beaten by a figure that its measure does not hold. The answer then names it.
import { MINUTE } from '../../catalog/seconds.ts';
import { hasAggregate, type Plan, picksRows } from '../plan.ts';
import type { Query } from '../query.ts';
import { type Ask, firstStartDateIn, type Result } from './result.ts';

/** Rounding, and a run of just the distance, can differ by this much. */
const SLACK_SECONDS = 2;

function firstRowFigures({ table, columns }: Result): number[] {
  const cells = (table.rows[0] ?? []).filter((_, at) => columns[at]?.role === 'value');
  return cells.filter((cell) => typeof cell === 'number');
}

const firstRowOf = (query: Query, order: Query['order']): Query => ({
  ...query,
  aggregate: 'list',
  order,
  limit: 1,
});

function asksEnd(plan: Plan, order: Query['order'], aggregate: 'min' | 'max'): boolean {
  return picksRows(plan) ? plan.order === order : hasAggregate(plan.figures[0], aggregate, 'range');
}

/** A workout keeps its own maximum, which the day's samples can miss. */
async function higherInWorkout(query: Query, result: Result, ask: Ask): Promise<string[]> {
  if (!asksEnd(result.plan, 'highest', 'max')) return [];
  const other = await ask({ ...firstRowOf(query, 'highest'), measures: ['workout_heart_rate'] });
  const [peak] = firstRowFigures(other);
  if (peak === undefined || peak <= Math.max(...firstRowFigures(result))) return [];
  return [
    `The highest heart rate was ${peak} a minute, the own maximum of a workout on ${firstStartDateIn(other)}. It is not among the single readings, which the table is of.`,
  ];
}

/** A run without a route has no best effort, but some stretch of it was as fast as its mean. */
async function fasterOnAverage(query: Query, result: Result, km: number, ask: Ask) {
  const [{ unit }] = result.plan.figures;
  const [record] = firstRowFigures(result);
  if (record === undefined || unit !== 's' || !asksEnd(result.plan, 'lowest', 'min')) return [];
  // A condition's bare number is read in the query's units, which the pace below replaces.
  if (query.conditions && query.units) return [];
  const other = await ask({
    ...firstRowOf(query, 'lowest'),
    measures: ['pace'],
    activities: result.plan.sides[0].activities,
    filters: [{ measure: 'workout_distance', op: '>=', value: km, unit: 'km' }],
    units: ['min/km'],
  });
  const [pace = Infinity] = firstRowFigures(other);
  const seconds = Math.round(pace * km * MINUTE);
  if (seconds >= record - SLACK_SECONDS) return [];
  const minutes = Math.floor(seconds / MINUTE);
  const rest = seconds % MINUTE;
  return [
    `A longer workout on ${firstStartDateIn(other)} was faster: at its mean pace, this distance takes ${minutes} min ${rest} s. It is left out of the table, since it has no route to time a stretch by.`,
  ];
}

export async function beatenRecordNotes(query: Query, result: Result, ask: Ask): Promise<string[]> {
  const { figures, sides, groupBy } = result.plan;
  const [{ filters, hours }] = sides;
  const isOneRecord = query.measures.length === 1 && sides.length === 1 && !groupBy;
  if (!isOneRecord || filters.length > 0 || hours) return [];
  const [{ measure }] = figures;
  if (measure.effortKm) return fasterOnAverage(query, result, measure.effortKm, ask);
  return measure.name === 'HeartRate' ? higherInWorkout(query, result, ask) : [];
}
