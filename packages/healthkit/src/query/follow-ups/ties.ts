// A highest or lowest figure can be shared. The table has the first to reach it, and a note the others.
import { truncate } from '@vitals/core';
import { hasAggregate, isRanked, type Plan, picksRows } from '../plan.ts';
import type { Query } from '../query.ts';
import { type Ask, cellsOf, leadFigures, type Result } from './result.ts';

const MOST_NAMED = 5;
const MOST_COUNTED = 100;
const LONGEST_KEY = 60;

/** The ranking that an answer is the top of, with the rows that follow. */
function longerRanking(query: Query, plan: Plan, shown: number): Query | undefined {
  const [lead] = plan.figures;
  const limit = shown + MOST_COUNTED;
  const showsRanking = plan.groupBy !== undefined || hasAggregate(lead, 'list');
  if (isRanked(plan) && showsRanking) return shown === plan.limit ? { ...query, limit } : undefined;
  if (plan.groupBy || picksRows(plan) || !hasAggregate(lead, 'min', 'max')) return undefined;
  const order = hasAggregate(lead, 'max') ? 'highest' : 'lowest';
  return { ...query, aggregate: 'list', order, limit };
}

export async function tieNotes(query: Query, result: Result, ask: Ask): Promise<string[]> {
  const { plan, table } = result;
  const shown = table.rows.length;
  const last = leadFigures(result).at(-1) ?? null;
  const isOneRanking = plan.sides.length === 1 && last !== null;
  const longer = isOneRanking && longerRanking(query, plan, shown);
  if (!longer) return [];

  const ranking = await ask(longer);
  const figures = leadFigures(ranking);
  const keys = cellsOf(ranking, ({ role }) => role === 'key');
  const tied = keys.filter((_, at) => at >= shown && figures[at] === last);
  if (tied.length === 0) return [];
  const named = tied.slice(0, MOST_NAMED).map((key) => truncate(String(key), LONGEST_KEY));
  const isCut = tied.length === MOST_COUNTED || ranking.table.truncated;
  const count = `${isCut ? 'at least ' : ''}${tied.length} more`;
  const others = tied.length > MOST_NAMED ? ' and others' : '';
  return [`There is a tie at ${last}, with ${count}: ${named.join(', ')}${others}.`];
}
