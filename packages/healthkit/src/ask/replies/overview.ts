import type { Comparison } from '../../analysis/overview-reply.ts';
import { figureText, spanText } from '../../analysis/wording.ts';
import type { OverviewAsked } from '../../english/analyses/request.ts';
import { findOverview } from '../analyses/overview.ts';
import type { HealthState } from '../database.ts';
import { type Analysed, type Field, tableOf } from './table.ts';

const FIELDS: Field<Comparison>[] = [
  ['name', 'key', (row) => row.name],
  ['value', 'value', (row) => row.value],
  ['previous', 'detail', (row) => row.previous],
  ['usual_low', 'detail', (row) => row.usual_low],
  ['usual_high', 'detail', (row) => row.usual_high],
  ['unit', 'detail', (row) => row.unit],
  ['days', 'detail', (row) => row.days],
];

function outsideSentence({ name, value, unit, usual_low, usual_high }: Comparison): string[] {
  if (value === null || usual_low === null || usual_high === null) return [];
  if (value >= usual_low && value <= usual_high) return [];
  const side = value < usual_low ? 'below' : 'above';
  const range = spanText(usual_low, usual_high, unit);
  return [`${name}: ${figureText(value, unit)} is ${side} the usual ${range}.`];
}

export async function overviewReply(state: HealthState, asked: OverviewAsked): Promise<Analysed> {
  const { period, previous_period: before, figures, notes } = await findOverview(state, asked);
  const outside = figures.flatMap(outsideSentence);
  const judged = figures.filter(({ value, usual_low }) => value !== null && usual_low !== null);
  const count = `Outside the usual range: ${outside.length} of the ${judged.length} figures that have one.`;
  const reading =
    `Read as an overview from ${period.start_date} to ${period.end_date}; ` +
    `previous is from ${before.start_date} to ${before.end_date}.`;
  const sentences = judged.length > 0 ? [count, ...outside] : [];
  return tableOf(figures, FIELDS, [...sentences, reading, ...notes]);
}
