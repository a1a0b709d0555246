// The mean of something timed, such as meditation, is per day. People also ask how long one session is.
import { plural } from '@vitals/core';
import { round } from 'es-toolkit';
import { KNOWN_TYPES } from '../../catalog/types.ts';
import { hasAggregate } from '../plan.ts';
import type { Query } from '../query.ts';
import { type Ask, isPlain, leadFigures, type Result } from './result.ts';

export async function sessionMeanNotes(query: Query, result: Result, ask: Ask): Promise<string[]> {
  const [lead] = result.plan.figures;
  const isTimed = KNOWN_TYPES.get(lead.measure.name)?.kind === 'timed';
  const isOfAllDays = isPlain(result) && !query.filters?.length && !result.plan.order;
  if (!isTimed || !isOfAllDays || !hasAggregate(lead, 'mean')) return [];
  const [total] = leadFigures(await ask({ ...query, aggregate: 'total' }));
  const [count] = leadFigures(await ask({ ...query, aggregate: 'count' }));
  if (typeof total !== 'number' || typeof count !== 'number' || count === 0) return [];
  const mean = `${round(total / count, 2)} ${lead.unit}`;
  return [
    `The table's mean is per day, also of days without any. Per session it is ${mean}, over ${plural(count, 'session')}.`,
  ];
}
