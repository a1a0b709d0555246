// An invented query log. Its dates are fixed, and no question about it depends on the real date.

import { Random } from '@vitals/demo';
import { sumBy } from 'es-toolkit';
import { Temporal } from 'temporal-polyfill';
import type { Expected } from '../question.ts';
import { where } from './conditions.ts';
import { measure } from './measures.ts';
import { type Dated, dated } from './periods.ts';
import { either, percent, together, total } from './statistics.ts';

const MODEL = 'ollama/qwen2.5-coder:7b';
const ERRORS = [
  'Binder Error: Referenced column "steps" not found in FROM clause!',
  'Parser Error: syntax error at or near "FORM"',
  'Catalog Error: Table with name activity does not exist!',
  'The reply had no SQL in it.',
] as const;

const REQUESTS = 64;
const MAX_ATTEMPTS = 3;
const FIRST_REQUEST = Temporal.PlainDateTime.from('2025-09-01T08:00');
/** Not a divisor of a day, so that the days have different numbers of requests. */
const MINUTES_APART = 173;

function outcomeOf(random: Random, success: boolean) {
  // Squared, so that the first errors are clearly the most common.
  const error = ERRORS[Math.floor(random.next() ** 2 * ERRORS.length)] ?? ERRORS[0];
  if (!success) return { success, error_message: error, row_count: null };
  return { success, error_message: null, row_count: random.int(1, 30) };
}

const plannerAttempt = (random: Random) => ({
  elapsed_ms: random.int(5, 30),
  ...outcomeOf(random, true),
  input_tokens: 0,
  output_tokens: 0,
  sql_generator_llm: 'planner',
  sql_generating_llm_prompt: null,
});

function modelAttempt(random: Random) {
  const success = random.chance(0.5);
  return {
    elapsed_ms: random.int(800, 4000),
    ...outcomeOf(random, success),
    input_tokens: random.int(900, 1500),
    output_tokens: random.int(30, 160),
    sql_generator_llm: MODEL,
    sql_generating_llm_prompt: 'Write one SELECT.',
  };
}

function attemptsAt(index: number, random: Random) {
  const time = FIRST_REQUEST.add({ minutes: index * MINUTES_APART });
  const isPlanned = random.chance(0.3);
  const client = random.pick(['claude-desktop', 'claude-desktop', 'vitals-cli'] as const);
  const rows = [];
  let elapsedMs = 0;
  for (let number = 1; number <= MAX_ATTEMPTS; number++) {
    const attempt = isPlanned ? plannerAttempt(random) : modelAttempt(random);
    // The log counts the time from the start of the request, not of the attempt.
    elapsedMs += attempt.elapsed_ms;
    rows.push({
      request_id: `seed-${index}`,
      attempt_number: number,
      timestamp: time.add({ seconds: number }).toString(),
      client,
      nlq: `steps in the last ${index + 2} days`,
      sql: `SELECT ${index}`,
      ...attempt,
      elapsed_ms: elapsedMs,
    });
    if (attempt.success) break;
  }
  return rows;
}

const random = new Random(7);
const byRequest = Array.from({ length: REQUESTS }, (_, index) => attemptsAt(index, random));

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
    input_tokens: sumBy(rows, (row) => row.input_tokens),
    output_tokens: sumBy(rows, (row) => row.output_tokens),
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
export const latency = measure<Entry>((row) => row.elapsed_ms, 'ms');

export const rate = (rows: Entry[], ...tests: ((row: Entry) => boolean)[]) =>
  percent(where(rows, ...tests).length / rows.length);

/** A "query" may be a question or one attempt at it. */
export const perQuery = (answer: (rows: Entry[]) => Expected) =>
  either(answer(requests), answer(attempts));

export const inAndOut = (rows: Entry[], answer = total) =>
  together([/input/i, answer(tokensIn, rows)], [/output/i, answer(tokensOut, rows)]);

export const tokenUse = (rows: Entry[]) => either(total(tokens, rows), inAndOut(rows));
