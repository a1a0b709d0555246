// A day's row knows its highest and lowest reading, and not when they were taken.
import { hasAggregate } from '../plan.ts';
import type { Query } from '../query.ts';
import { type Ask, cellsOf, isPlain, leadFigures, type Result } from './result.ts';

export async function recordTimeNotes(query: Query, result: Result, ask: Ask): Promise<string[]> {
  const [lead] = result.plan.figures;
  const { samples, high } = lead.measure;
  const [date] = cellsOf(result, ({ name }) => name === 'date');
  const isRecord = hasAggregate(lead, 'min', 'max') && samples && high && isPlain(result);
  if (!isRecord || typeof date !== 'string') return [];
  const reading = await ask({
    ...query,
    aggregate: 'list',
    order: hasAggregate(lead, 'max') ? 'highest' : 'lowest',
    limit: 1,
    start_date: date,
    end_date: date,
    // With a time of day, single readings are listed.
    ...(!result.plan.sides[0].hours && { start_time: '00:00' }),
  });
  if (leadFigures(reading)[0] !== leadFigures(result)[0]) return [];
  const [time] = cellsOf(reading, ({ role }) => role === 'key');
  return [`That reading was taken at ${time}.`];
}
