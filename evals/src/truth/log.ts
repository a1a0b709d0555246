// An invented query log. Its dates are fixed, and no question about it depends on the real date.
import { Temporal } from '@vitals/core';
import { Random } from '@vitals/demo';
import type { Expected } from '../question.ts';
import { measure, sum, valuesOf } from './measures.ts';
import { type Dated, dated } from './periods.ts';
import { either, percent, total } from './statistics.ts';

const MODEL = 'ollama/qwen2.5-coder:7b';
const ERRORS = [
  'Binder Error: Referenced column "steps" not found in FROM clause!',
  'Parser Error: syntax error at or near "FORM"',
  'Catalog Error: Table with name activity does not exist!',
  'The reply had no SQL in it.',
] as const;

function attemptsAt(index: number, random: Random) {
  const time = Temporal.PlainDateTime.from('2025-09-01T08:00').add({ minutes: index * 173 });
  const isPlanned = random.chance(0.3);
  const client = random.pick(['claude-desktop', 'claude-desktop', 'vitals-cli'] as const);
  const rows = [];
  let elapsed = 0;
  for (let attempt = 1, success = false; attempt <= 3 && !success; attempt++) {
    success = isPlanned || random.chance(0.5);
    elapsed += isPlanned ? random.int(5, 30) : random.int(800, 4000);
    // Skewed, so that the errors have a clear order.
    const error = ERRORS[Math.floor(random.next() ** 2 * ERRORS.length)] ?? ERRORS[0];
    rows.push({
      request_id: `seed-${index}`,
      attempt_number: attempt,
      timestamp: time.add({ seconds: attempt }).toString(),
      client,
      nlq: `steps in the last ${index + 2} days`,
      sql: `SELECT ${index}`,
      success,
      error_message: success ? null : error,
      row_count: success ? random.int(1, 30) : null,
      input_tokens: isPlanned ? 0 : random.int(900, 1500),
      output_tokens: isPlanned ? 0 : random.int(30, 160),
      elapsed_ms: elapsed,
      sql_generator_llm: isPlanned ? 'planner' : MODEL,
      sql_generating_llm_prompt: isPlanned ? null : 'Write one SELECT.',
    });
  }
  return rows;
}

const random = new Random(7);
const byRequest = Array.from({ length: 64 }, (_, index) => attemptsAt(index, random));

/** The rows as the server stores them. */
export const LOG_ROWS = byRequest.flat();

type Entry = (typeof LOG_ROWS)[number] & Dated;
const entry = (row: (typeof LOG_ROWS)[number]): Entry => ({
  ...row,
  ...dated(Temporal.PlainDate.from(row.timestamp)),
});

export const attempts = LOG_ROWS.map(entry);

/** A question is its last attempt, with the tokens of all of them. */
export const requests = byRequest.flatMap((rows) =>
  rows.slice(-1).map((last) => ({
    ...entry(last),
    input_tokens: sum(rows.map((row) => row.input_tokens)),
    output_tokens: sum(rows.map((row) => row.output_tokens)),
  })),
);

export const succeeded = (row: Entry) => row.success;
export const failed = (row: Entry) => !row.success;
export const retried = (row: Entry) => row.attempt_number > 1;
export const firstTry = (row: Entry) => row.attempt_number === 1;
export const errorOf = (row: Entry) => row.error_message ?? '';
export const modelOf = (row: Entry) => row.sql_generator_llm;
export const failures = attempts.filter(failed);

export const tokensIn = measure<Entry>((row) => row.input_tokens);
export const tokensOut = measure<Entry>((row) => row.output_tokens);
export const tokens = measure<Entry>((row) => row.input_tokens + row.output_tokens);
export const retries = measure<Entry>((row) => row.attempt_number - 1);
export const tries = measure<Entry>((row) => row.attempt_number);
export const latency = measure<Entry>((row) => row.elapsed_ms, [1, 1 / 1000]);

export const rate = (rows: Entry[], ...tests: ((row: Entry) => boolean)[]) =>
  percent(rows.filter((row) => tests.every((test) => test(row))).length / rows.length);

/** A "query" may be a question or one attempt at it. */
export const perQuery = (answer: (rows: Entry[]) => Expected) =>
  either(answer(requests), answer(attempts));

export const inAndOut = (rows: Entry[], reduce = sum): Expected => ({
  kind: 'pair',
  values: [reduce(valuesOf(tokensIn, rows)), reduce(valuesOf(tokensOut, rows))],
  scales: [1],
});

export const tokenUse = (rows: Entry[]) => either(total(tokens, rows), inAndOut(rows));
