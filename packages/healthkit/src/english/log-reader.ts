// Reads a question about the query log as a typed query over the log's measures.
import { type Period, Temporal } from '@vitals/core';
import type { Aggregate, Filter, Grouping, Query } from '../query/query.ts';
import { PERIOD_WORDS } from './dates/words.ts';
import { Decline, type Declined, reasonOf, type Understood } from './decline.ts';
import { periodRule } from './periods.ts';
import { dictionary, entriesOf, longest, mapRule, pattern, tokensIn, wordsIn } from './rules.ts';
import { respell } from './spelling.ts';
import { Tokens } from './tokens.ts';
import { FILLERS } from './vocabulary.ts';
import { datesOf } from './when/side.ts';
import { normalise, phrases } from './words.ts';

type Meaning =
  | { is: 'errors'; form?: 'plural' }
  | { is: 'count' | 'rate' | 'first' | 'latest' | 'common' | 'each' | 'unknown' }
  | { is: 'rows'; of: 'questions' | 'attempts' }
  | { is: 'outcome' | 'measure'; name: string }
  | { is: 'aggregate'; aggregate: Aggregate }
  | { is: 'grouping'; grain: Grouping }
  | { is: 'number'; value: number }
  | { is: 'period'; period: Period };
type Token = Meaning & { text: string };

const TOKEN_MEASURES = ['tokens', 'input_tokens', 'output_tokens'];

const measure = (name: string): Meaning => ({ is: 'measure', name });
const outcome = (name: string): Meaning => ({ is: 'outcome', name });
const aggregate = (name: Aggregate): Meaning => ({ is: 'aggregate', aggregate: name });
const QUESTIONS: Meaning = { is: 'rows', of: 'questions' };
const MOST_ERRORS = 20;

function grouping(nouns: string, grain: Grouping): [string, Meaning] {
  const forms = phrases(nouns).flatMap((noun) =>
    ['by', 'per', 'each', 'which'].map((word) => `${word} ${noun}`),
  );
  return [forms.join(), { is: 'grouping', grain }];
}

const ENTRIES = entriesOf<Meaning>([
  [FILLERS],
  ['ok, okay, well, pull'],
  [
    `what, whats, ever, all time, of all time, asked, ask, show, list, used, use, usage, spent, consumed,
    consume, needed, need, required, require, took, take, made, run, ran, ended in, ended with, end in, with,
    all, log, logs, the log, that, which, up, come up, came up, by a single, by 1, single, in a single, you,
    we, your, server, handled, received, sent, as, comes up, they occur, by how often they occur`,
  ],
  ['how many, number of, count, how many times', { is: 'count' }],
  ['per question, per query, per request', QUESTIONS, { is: 'each' }],
  ['question, questions, query, queries, request, requests', QUESTIONS],
  ['attempt, attempts, tries, per attempt', { is: 'rows', of: 'attempts' }],
  [
    'first attempt, first attempts, first try, first time, without a retry, without retries',
    { is: 'first' },
  ],
  [
    'failed, fail, fails, failing, failure, failures, unsuccessful, errored, went wrong',
    outcome('failed'),
  ],
  [
    'success, successful, successfully, succeed, succeeded, worked, work, answered, answered successfully',
    outcome('succeeded'),
  ],
  [
    `retry, retried, more than 1 attempt, more than 1 try, at least 1 retry, second attempt, second try,
    retrying, need retries, needed retries`,
    outcome('retried'),
  ],
  ['rate, percent, percentage, %, share, proportion, how often, ratio', { is: 'rate' }],
  ['error, error message', { is: 'errors' }],
  ['errors, error messages', { is: 'errors', form: 'plural' }],
  [
    'common, most common, commonest, frequent, most frequent, most often, most frequently, top',
    { is: 'common' },
  ],
  ['last, latest, recent, most recent', { is: 'latest' }],
  ['retries', measure('retries')],
  [
    'attempts per question, attempts per query, tries per question, attempts per request',
    measure('attempts'),
    QUESTIONS,
  ],
  ['tokens, token, token count', measure('tokens')],
  ['input tokens, prompt tokens, input token, tokens in', measure('input_tokens')],
  ['output tokens, completion tokens, output token, tokens out', measure('output_tokens')],
  ['response time, latency, elapsed time, elapsed ms, duration, how long', measure('elapsed')],
  ['slowest', measure('elapsed'), aggregate('max')],
  ['total, totals, sum, in total, altogether', aggregate('total')],
  ['average, avg, mean, typical', aggregate('mean')],
  ['median', aggregate('median')],
  ['max, maximum, highest, most, longest', aggregate('max')],
  ['min, minimum, lowest, fewest', aggregate('min')],
  ['daily', { is: 'grouping', grain: 'day' }],
  grouping('day, date', 'day'),
  grouping('week', 'week'),
  grouping('month', 'month'),
  grouping('model, llm, generator', 'model'),
  grouping('client', 'client'),
]);
const WORDS = wordsIn([...ENTRIES.map(([phrase]) => phrase), PERIOD_WORDS]);
const KNOWN = dictionary(ENTRIES);
const NUMBERS = pattern<Meaning>('([1-9]\\d?)', (digits) => ({
  is: 'number',
  value: Number(digits),
}));

interface Asked {
  tokens: Tokens<Token>;
  /** `questions` or `attempts`. */
  rows: string;
  /** The measures that say how a row ended, which every row of the answer must have. */
  outcomes: string[];
}
type Shape = Query & { uses: Token['is'][] };
type ShapeRule = (asked: Asked) => Shape | undefined;

const filtersOf = ({ outcomes }: Asked): Filter[] =>
  outcomes.map((name) => ({ measure: name, op: '>', value: 0 }));

const latest: ShapeRule = (asked) => {
  const { tokens, rows } = asked;
  if (!tokens.has('latest')) return undefined;
  const limit = tokens.one('number')?.value ?? 1;
  return {
    measures: [rows],
    filters: filtersOf(asked),
    order: 'newest',
    limit,
    uses: ['latest', 'number'],
  };
};

const commonErrors: ShapeRule = (asked) => {
  const { tokens, rows } = asked;
  const isFigure =
    tokens.has('count', 'rate', 'measure', 'grouping') ||
    (tokens.one('aggregate')?.aggregate ?? 'max') !== 'max';
  if (!tokens.has('errors') || isFigure) return undefined;
  const isPlural = tokens.all('errors').some(({ form }) => form === 'plural');
  const isOne = tokens.has('common', 'aggregate') && !isPlural;
  const limit = tokens.one('number')?.value ?? (isOne ? 1 : MOST_ERRORS);
  const uses: Shape['uses'] = ['common', 'number', 'aggregate'];
  return {
    measures: [rows],
    filters: filtersOf(asked),
    group_by: 'error',
    order: 'highest',
    limit,
    uses,
  };
};

/** "Which model used the most tokens" ranks the groups by their totals. */
const rankedGroups: ShapeRule = (asked) => {
  const { tokens, rows } = asked;
  const end = tokens.one('aggregate')?.aggregate;
  const name = tokens.one('measure')?.name;
  if (!tokens.has('grouping') || (end !== 'max' && end !== 'min') || name === 'elapsed')
    return undefined;
  return {
    measures: [name ? `${rows}.${name}` : rows],
    aggregate: 'total',
    filters: filtersOf(asked),
    group_by: tokens.one('grouping')?.grain,
    order: end === 'max' ? 'highest' : 'lowest',
    limit: 1,
    uses: ['grouping', 'aggregate', 'measure', 'count'],
  };
};

const rate: ShapeRule = ({ tokens, outcomes }) => {
  if (!tokens.has('rate') || outcomes.length !== 1) return undefined;
  const said = tokens.one('aggregate')?.aggregate;
  if (said && said !== 'mean') return undefined;
  return {
    measures: outcomes,
    aggregate: 'mean',
    group_by: tokens.one('grouping')?.grain,
    uses: ['rate', 'aggregate', 'grouping'],
  };
};

const measured: ShapeRule = (asked) => {
  const { tokens, rows } = asked;
  const name = tokens.one('measure')?.name;
  if (!name) return undefined;
  const namesRows = tokens.has('rows') && !tokens.has('count');
  const hasNoSum = name === 'elapsed' || name === 'attempts';
  const isOfEach = tokens.has('each') || namesRows || hasNoSum;
  return {
    measures: [`${rows}.${name}`],
    aggregate: tokens.one('aggregate')?.aggregate ?? (isOfEach ? 'mean' : 'total'),
    filters: filtersOf(asked),
    group_by: tokens.one('grouping')?.grain,
    uses: ['measure', 'aggregate', 'each', 'count', 'grouping'],
  };
};

const counted: ShapeRule = (asked) => {
  const { tokens, rows } = asked;
  const isTotal = (tokens.one('aggregate')?.aggregate ?? 'total') === 'total';
  if (!tokens.has('count', 'grouping', 'aggregate') || !isTotal) return undefined;
  const group_by = tokens.one('grouping')?.grain;
  return {
    measures: [rows],
    aggregate: 'total',
    filters: filtersOf(asked),
    group_by,
    uses: ['count', 'grouping', 'aggregate'],
  };
};

function askedIn(tokens: Tokens<Token>): Asked {
  const countsTokens = tokens.all('measure').some(({ name }) => TOKEN_MEASURES.includes(name));
  const isOfTokensByGroup = countsTokens && tokens.has('grouping');
  const isOfAttempts = (tokens.has('errors') && !tokens.has('rate')) || isOfTokensByGroup;
  const rows = tokens.one('rows')?.of ?? (isOfAttempts ? 'attempts' : 'questions');
  const said = new Set([
    ...tokens.all('outcome').map(({ name }) => name),
    ...(tokens.has('errors') ? ['failed'] : []),
  ]);
  if (tokens.has('first') && [...said].join() !== 'succeeded')
    throw new Decline('it knows only successes at the first attempt');
  const names = tokens.has('first') ? ['first_try'] : [...said];
  return { tokens, rows, outcomes: names.map((name) => `${rows}.${name}`) };
}

function interpret(tokens: Tokens<Token>): Query {
  tokens.only('unknown').assertOnly();
  const asked = askedIn(tokens);
  const shape = [latest, commonErrors, rankedGroups, rate, measured, counted]
    .map((rule) => rule(asked))
    .find(Boolean);
  if (!shape) throw new Decline('it cannot tell what to report');
  const { uses, ...query } = shape;
  tokens.assertOnly('rows', 'outcome', 'errors', 'first', 'period', ...uses);
  const period = tokens.one('period')?.period;
  return { ...query, ...(period && datesOf(period)) };
}

export function readLogQuestion(question: string, today: string): Understood | Declined {
  const periods = mapRule(
    periodRule(Temporal.PlainDate.from(today)),
    (period): Meaning => ({ is: 'period', period }),
  );
  try {
    const { text, notes } = respell(normalise(question), WORDS);
    return {
      query: interpret(new Tokens(tokensIn(text, longest([KNOWN, periods, NUMBERS])))),
      notes,
    };
  } catch (error) {
    return { declined: reasonOf(error, question) };
  }
}
