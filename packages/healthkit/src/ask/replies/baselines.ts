import type { Baseline, Load } from '../../analysis/baselines/reply.ts';
import { numberText, spokenName } from '../../analysis/wording.ts';
import type { BaselinesAsked } from '../../english/analyses/request.ts';
import { findBaselines } from '../analyses/baselines.ts';
import type { HealthState } from '../database.ts';
import { type Analysed, type Field, tableOf } from './table.ts';

const FIELDS: Field<Baseline>[] = [
  ['measure', 'key', (row) => row.measure],
  ['date', 'key', (row) => row.date],
  ['value', 'value', (row) => row.value],
  ['usual_low', 'detail', (row) => row.low],
  ['usual_high', 'detail', (row) => row.high],
  ['unit', 'detail', (row) => row.unit],
  ['status', 'text', (row) => row.status],
];

const sentenceOf = ({ measure, date, text }: Baseline) =>
  `${spokenName({ name: measure })}, ${date}: ${text}`;

/** Of many measures, only those outside their range get a sentence. */
function outsideSentences(baselines: Baseline[]): string[] {
  const judged = baselines.filter(({ status }) => status !== 'unknown');
  const outside = judged.filter(({ status }) => status !== 'usual');
  if (judged.length === 0) return ['No measure has both a figure and a usual range.'];
  const count = `Outside the usual range: ${outside.length} of the ${judged.length} measures that have a figure and a range.`;
  return [count, ...outside.map(sentenceOf)];
}

function loadSentences(load: Load | undefined): string[] {
  if (!load || load.last_28_days === null) return [];
  const [week, month] = [load.last_7_days, load.last_28_days].map(numberText);
  return [`The daily training load was ${week} in these 7 days, and ${month} in the last 28.`];
}

/** Today's figure is often not there yet. The rows have their own dates. */
async function latestInstead(
  state: HealthState,
  { date, measures }: BaselinesAsked,
  found: Baseline[],
) {
  const lacksToday = date === state.facts.today && found.every(({ value }) => value === null);
  if (!measures || !lacksToday) return [];
  const { baselines } = await findBaselines(state, { measures });
  return baselines.filter(({ value }) => value !== null);
}

export async function baselinesReply(state: HealthState, asked: BaselinesAsked): Promise<Analysed> {
  const { measures, date } = asked;
  const found = await findBaselines(state, asked);
  const baselines = [...found.baselines, ...(await latestInstead(state, asked, found.baselines))];
  const sentences = measures
    ? [...baselines.map(sentenceOf), ...loadSentences(found.training_load)]
    : outsideSentences(baselines);
  const subject = measures?.join(', ') ?? 'the usual measures';
  const reading = `Read as ${subject} ${date ? `on ${date}` : 'on the latest day'}, against the usual range.`;
  const notes = [...sentences, reading, ...found.notes];
  return { ...tableOf(baselines, FIELDS, notes), chart: found.chart };
}
