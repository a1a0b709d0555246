import type { Period, Temporal } from '@vitals/core';
import { quoteName } from '../db/quote.ts';
import { Decline, type Declined, orDeclined } from '../query/decline.ts';
import { periodSql, periodText } from '../query/periods.ts';
import type { PlannedQuery } from '../query/planned.ts';
import { PERIOD_WORDS, periodRule } from './periods.ts';
import {
  dictionary,
  entriesOf,
  longest,
  mapRule,
  pattern,
  phrasesIn,
  tokensOf,
  wordsIn,
} from './rules.ts';
import { Slots } from './slots.ts';
import { respell } from './spelling.ts';
import { FILLERS } from './vocabulary.ts';
import { normalise } from './words.ts';

type Token =
  | { is: 'count' | 'rate' | 'errors' | 'first' | 'latest' | 'common' | 'each' }
  | { is: 'rows'; of: 'questions' | 'attempts' }
  | { is: 'test' | 'aggregate' | 'grouping'; sql: string }
  | { is: 'measure'; sql: string; name: string }
  | { is: 'number'; value: number }
  | { is: 'period'; period: Period };

const measure = (name: string, sql = name): Token => ({ is: 'measure', sql, name });
const QUESTIONS: Token = { is: 'rows', of: 'questions' };
const ATTEMPTS: Token = { is: 'rows', of: 'attempts' };
const FAILED: Token = { is: 'test', sql: 'NOT success' };
const RETRIED: Token = { is: 'test', sql: 'attempts > 1' };
const grouping = (nouns: string, sql: string): [string, Token] => [
  nouns
    .split(', ')
    .flatMap((noun) => ['by', 'per', 'each', 'which'].map((word) => `${word} ${noun}`))
    .join(),
  { is: 'grouping', sql },
];

const ENTRIES = entriesOf<Token>([
  [FILLERS],
  [
    `asked, ask, show, list, used, use, usage, spent, consumed, consume, needed, need, required, require, took, take, made, run, ran,
    ended in, ended with, end in, with, all, log, logs, the log, that, which, up, come up, came up, by a single, by 1, single, in a single, you, we, your, server, handled, received, sent`,
  ],
  ['how many, number of, count, how many times', { is: 'count' }],
  ['per question, per query, per request', QUESTIONS, { is: 'each' }],
  ['question, questions, query, queries, request, requests', QUESTIONS],
  ['attempt, attempts, tries, per attempt', ATTEMPTS],
  [
    'first attempt, first attempts, first try, first time, without a retry, without retries',
    { is: 'first' },
  ],
  ['failed, fail, fails, failing, failure, failures, unsuccessful, errored, went wrong', FAILED],
  [
    'success, successful, successfully, succeed, succeeded, worked, work, answered, answered successfully',
    { is: 'test', sql: 'success' },
  ],
  [
    'retry, retried, more than 1 attempt, more than 1 try, at least 1 retry, second attempt, second try, retrying, need retries, needed retries',
    RETRIED,
  ],
  ['rate, percent, percentage, %, share, proportion, how often, ratio', { is: 'rate' }],
  ['error, errors, error message, error messages', { is: 'errors' }],
  [
    'common, most common, commonest, frequent, most frequent, most often, most frequently, top',
    { is: 'common' },
  ],
  ['last, latest, recent, most recent', { is: 'latest' }],
  ['retries', measure('retries', 'attempts - 1')],
  [
    'attempts per question, attempts per query, tries per question, attempts per request',
    measure('attempts'),
    QUESTIONS,
  ],
  ['tokens, token, token count', measure('tokens', 'input_tokens + output_tokens')],
  ['input tokens, prompt tokens, input token, tokens in', measure('input_tokens')],
  ['output tokens, completion tokens, output token, tokens out', measure('output_tokens')],
  ['response time, latency, elapsed time, elapsed ms, duration, how long', measure('elapsed_ms')],
  ['slowest', measure('elapsed_ms'), { is: 'aggregate', sql: 'max' }],
  ['total, sum, in total, altogether', { is: 'aggregate', sql: 'sum' }],
  ['average, avg, mean, typical', { is: 'aggregate', sql: 'avg' }],
  ['median', { is: 'aggregate', sql: 'median' }],
  ['max, maximum, highest, most, longest', { is: 'aggregate', sql: 'max' }],
  ['min, minimum, lowest, fewest', { is: 'aggregate', sql: 'min' }],
  ['daily', { is: 'grouping', sql: 'date' }],
  grouping('day, date', 'date'),
  grouping('model, llm, generator', 'model'),
  grouping('client', 'client'),
]);
const WORDS = wordsIn([...ENTRIES.map(([phrase]) => phrase), PERIOD_WORDS]);
const KNOWN = dictionary(ENTRIES);

const attemptsSql = (table: string) =>
  `(SELECT *, timestamp::DATE AS date, sql_generator_llm AS model FROM ${table})`;
const questionsSql = (table: string) =>
  `(SELECT min(timestamp) AS timestamp, min(timestamp)::DATE AS date, any_value(nlq) AS nlq, any_value(client) AS client, ` +
  'arg_max(sql_generator_llm, attempt_number) AS model, arg_max(error_message, attempt_number) AS error_message, ' +
  'bool_or(success) AS success, count(*) AS attempts, sum(input_tokens) AS input_tokens, ' +
  `sum(output_tokens) AS output_tokens, max(elapsed_ms) AS elapsed_ms FROM ${table} GROUP BY request_id)`;

function compile(
  slots: Slots<Token>,
  table: string,
  period: Period | undefined,
): { sql: string; rows: string } {
  const named = slots.takeAll('rows').map(({ of }) => of);
  const [errors, measured, isFirst] = [
    slots.take('errors'),
    slots.take('measure'),
    slots.take('first'),
  ];
  const isForEach = slots.take('each');
  const aggregate = slots.take('aggregate')?.sql;
  const isReport = errors && !slots.has('count') && !slots.has('rate') && aggregate !== 'sum';
  const isOfTokens = measured?.name.endsWith('tokens') && slots.has('grouping');
  const rows =
    named[0] ?? ((errors && !slots.has('rate')) || isOfTokens ? 'attempts' : 'questions');
  const tests = [
    ...new Set([
      ...slots.takeAll('test').map(({ sql }) => sql),
      ...(errors ? ['NOT success'] : []),
    ]),
  ];
  if (isFirst && tests.join() !== 'success')
    throw new Decline('it knows only successes at the first attempt');
  if (isFirst) tests.push('attempts = 1');
  const usesAttempts = /attempts/.test(tests.join() + measured?.sql);
  if (named.length > 1 || (rows === 'attempts' && usesAttempts))
    throw new Decline('it cannot tell attempts from questions here');

  const from = (where: string[]) => {
    const all = [...where, ...(period ? [periodSql('date', period)] : [])];
    return `FROM ${(rows === 'attempts' ? attemptsSql : questionsSql)(table)}${all.length > 0 ? ` WHERE ${all.join(' AND ')}` : ''}`;
  };
  if (slots.take('latest')) {
    if (measured) throw new Decline('it cannot measure only the latest');
    return {
      rows,
      sql: `SELECT timestamp, nlq, success, error_message ${from(tests)} ORDER BY timestamp DESC LIMIT ${slots.take('number')?.value ?? 1}`,
    };
  }
  if (isReport && !measured && !slots.has('grouping')) {
    slots.take('common');
    if (aggregate && aggregate !== 'max') throw new Decline('errors have no such figure');
    const limit = slots.take('number')?.value ?? 20;
    return {
      rows,
      sql: `SELECT error_message, count(*) AS ${rows} ${from(tests)} GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${limit}`,
    };
  }

  const [group, counts] = [slots.take('grouping')?.sql, slots.take('count')];
  // "Which model used the most tokens" ranks the groups by their totals.
  const isRanked =
    group && (aggregate === 'max' || aggregate === 'min') && measured?.name !== 'elapsed_ms';
  const order = isRanked ? `2${aggregate === 'max' ? ' DESC' : ''} LIMIT 1` : '1';
  const select = (figure: string, where: string[]) => ({
    rows,
    sql: group
      ? `SELECT ${group}, ${figure} ${from(where)} GROUP BY 1 ORDER BY ${order}`
      : `SELECT ${figure} ${from(where)}`,
  });
  if (isRanked)
    return select(
      measured ? `sum(${measured.sql}) AS sum_${measured.name}` : `count(*) AS ${rows}`,
      tests,
    );
  if (!measured && tests.length > 0 && (!aggregate || aggregate === 'avg') && slots.take('rate')) {
    return select(
      `round(100 * avg((${tests.join(' AND ')})::INTEGER), 3) AS percent_of_${rows}`,
      [],
    );
  }
  if (measured) {
    const how =
      aggregate ??
      (isForEach || (named.length > 0 && !counts)
        ? 'avg'
        : measured.name === 'elapsed_ms' || measured.name === 'attempts'
          ? 'avg'
          : 'sum');
    return select(`round(${how}(${measured.sql}), 3) AS ${how}_${measured.name}`, tests);
  }
  if (!measured && (counts || group || aggregate) && (aggregate ?? 'sum') === 'sum')
    return select(`count(*) AS ${rows}`, tests);
  throw new Decline('it cannot tell what to report');
}

export function planLogQuestion(
  question: string,
  today: Temporal.PlainDate,
  table: string,
): Promise<PlannedQuery | Declined> {
  const periods = mapRule(periodRule(today), (period): Token => ({ is: 'period', period }));
  const numbers = pattern<Token>('([1-9]\\d?)', (digits) => ({
    is: 'number',
    value: Number(digits),
  }));
  return orDeclined(async () => {
    const { text, notes } = respell(normalise(question), WORDS);
    // "The most common error" is one.
    const counted = text.replace(
      /\b(common|commonest|frequent|top) (error(?: message)?)(?= |$)(?! messages)/,
      '$1 1 $2',
    );
    const slots = new Slots(tokensOf(phrasesIn(counted, longest([KNOWN, periods, numbers]))));
    const period = slots.take('period')?.period;
    const { sql, rows } = compile(slots, quoteName(table), period);
    slots.finish();
    return {
      sql,
      notes: async () => [
        `Read as about the logged ${rows} ${period ? periodText(period) : 'of all time'}.`,
        ...notes,
      ],
    };
  });
}
