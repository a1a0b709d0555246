// The measures of the query log. Each exists for questions and for attempts.
import { quoteName } from '../../db/quote.ts';
import type { Measure, MeasureSet, Table } from './measure.ts';

const DIMENSIONS = { model: 'model', client: 'client', error: 'error_message' };
const DETAILS = ['nlq', 'success', 'error_message'];

function tablesOf(log: string): Record<'questions' | 'attempts', Table> {
  const attempts = `(SELECT *, timestamp AS time, timestamp::DATE AS date, sql_generator_llm AS model
    FROM ${log})`;
  const questions = `(SELECT min(timestamp) AS time, min(timestamp)::DATE AS date,
      any_value(nlq) AS nlq, any_value(client) AS client,
      arg_max(sql_generator_llm, attempt_number) AS model,
      arg_max(error_message, attempt_number) AS error_message,
      bool_or(success) AS success, count(*) AS attempts, sum(input_tokens) AS input_tokens,
      sum(output_tokens) AS output_tokens, max(elapsed_ms) AS elapsed_ms
    FROM ${log} GROUP BY request_id)`;
  const shared = { dimensions: DIMENSIONS, details: DETAILS, hasRowsWithoutTypes: () => true };
  return {
    questions: { row: 'question', sql: () => questions, ...shared },
    attempts: { row: 'attempt', sql: () => attempts, ...shared },
  };
}

type Entry = Pick<Measure, 'label' | 'value' | 'unit' | 'kind'>;

const amount = (label: string, value = label): Entry => ({
  label,
  value,
  unit: 'count',
  kind: 'amount',
});
/** 100 where the test holds and 0 where not, so that the mean is a rate. */
const outcome = (label: string, test: string): Entry => ({
  label,
  value: `100 * (${test})::INTEGER`,
  unit: '%',
  kind: 'reading',
});

const OF_BOTH: Entry[] = [
  outcome('succeeded', 'success'),
  outcome('failed', 'NOT success'),
  amount('tokens', 'input_tokens + output_tokens'),
  amount('input_tokens'),
  amount('output_tokens'),
  { label: 'elapsed', value: 'elapsed_ms', unit: 'ms', kind: 'amount' },
];
const OF_QUESTIONS: Entry[] = [
  outcome('retried', 'attempts > 1'),
  outcome('first_try', 'success AND attempts = 1'),
  amount('retries', 'attempts - 1'),
  amount('attempts'),
];

/** Their names are such as `questions`, `questions.failed` and `attempts.tokens`. */
export function logMeasures(tableName: string): MeasureSet {
  const tables = tablesOf(quoteName(tableName));
  const measuresOf = (rows: keyof typeof tables, entries: Entry[]): Measure[] => {
    const base = { table: tables[rows], types: [] };
    return [
      { ...base, name: rows, label: rows, kind: 'tally', unit: 'count', value: '1' },
      ...entries.map((entry) => ({ ...base, ...entry, name: `${rows}.${entry.label}` })),
    ];
  };
  const all = [
    ...measuresOf('questions', [...OF_BOTH, ...OF_QUESTIONS]),
    ...measuresOf('attempts', OF_BOTH),
  ];
  return { find: (name) => all.filter((one) => one.name === name), available: () => all };
}
