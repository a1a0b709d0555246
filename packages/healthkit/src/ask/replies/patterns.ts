import { compact } from 'es-toolkit';
import type { Effect } from '../../analysis/patterns/reply.ts';
import type { PatternsAsked } from '../../english/analyses/request.ts';
import { findPatterns } from '../analyses/patterns.ts';
import type { HealthState } from '../database.ts';
import { type Analysed, type Field, tableOf } from './table.ts';

export async function patternsReply(state: HealthState, asked: PatternsAsked): Promise<Analysed> {
  const found = await findPatterns(state, asked);
  const { findings, unclear, measure, start_date, end_date } = found;
  const effects = [...findings, ...unclear];
  const unit = effects[0]?.unit;
  const fields: Field<Effect>[] = [
    ['factor', 'key', (row) => row.factor],
    ['lag_days', 'key', (row) => row.lag_days],
    ['difference', 'value', (row) => row.effect, unit],
    ['low', 'detail', (row) => row.low, unit],
    ['high', 'detail', (row) => row.high, unit],
    ['unit', 'detail', (row) => row.unit],
    ['days', 'detail', (row) => row.days],
    ['link', 'text', (row) => (findings.includes(row) ? 'found' : 'not clear')],
  ];
  const choice = compact([asked.activity, asked.exercise]).map((name) => `, for ${name}`);
  const reading = `Read as how ${measure} goes with ${asked.factor ?? 'everything else'}${choice.join('')}, from ${start_date} to ${end_date}.`;
  const sentences = [found.summary, ...effects.map(({ text }) => text)];
  return tableOf(effects, fields, [...sentences, reading, ...found.notes]);
}
