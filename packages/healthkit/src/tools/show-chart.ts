import {
  type CallContext,
  CHART_KINDS,
  CHART_THEMES,
  CHART_URI,
  chartSchema,
  defineTool,
  parseArguments,
  READS_LOCAL_DATA,
  VitalsError,
} from '@vitals/core';
import { compact } from 'es-toolkit';
import * as z from 'zod';
import { resultOf, resultOfQuery, resultSchema } from '../ask/answer.ts';
import type { Adjustment, Asker } from '../ask/asker.ts';
import type { QueryableDatabase } from '../ask/database.ts';
import { dayCount, periodOf } from '../query/periods.ts';
import { querySchema } from '../query/query.ts';
import { LAB_PREFIX } from '../query/records/lab-names.ts';
import { LIMITS } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { chartFor } from './chart-layout.ts';
import { type DrawPng, withPicture } from './chart-picture.ts';
import { ecgChart, ecgChoiceSchema } from './ecg-chart.ts';
import { questionSchema } from './questions.ts';

const inputSchema = z.strictObject({
  question: questionSchema.optional(),
  // The whole schema would be paid for twice in every conversation, so the handler checks the rest.
  query: querySchema
    .pick({ measures: true })
    .loose()
    .optional()
    .describe('The arguments of query_metrics, any of them'),
  sql: z.string().trim().min(1).max(LIMITS.sqlChars).optional(),
  ecg: ecgChoiceSchema.optional().describe('Draws an ECG: "latest", a date or a recorded_at'),
  kind: z.enum(CHART_KINDS).optional(),
  title: z.string().max(200).optional(),
  image: z.boolean().optional().describe('Adds a PNG, for a client that shows no MCP Apps'),
  theme: z.enum(CHART_THEMES).optional().describe('Of the PNG'),
});
type Input = z.output<typeof inputSchema>;

const outputSchema = resultSchema.extend({
  sql: z.string().nullable(),
  chart: z.optional(chartSchema),
});
type Output = z.output<typeof outputSchema>;

/** Where a question names no period, a chart shows this many days. */
const USUAL_DAYS = 90;
const MOST_DAYS_SHOWN = 400;
const ONE_SUBJECT = 'Give one of question, query, sql and ecg.';

/** One figure makes a poor chart, so "steps last week" is drawn by day. */
const asSeries: Adjustment = (query, { facts }) => {
  const { aggregate = 'total', group_by, per, order, compare_with, start_date, end_date } = query;
  const namesRecords = query.measures.some((name) => name.startsWith(LAB_PREFIX));
  if (namesRecords)
    return aggregate === 'latest' ? { ...query, aggregate: 'list', order: 'oldest' } : query;
  const isOneFigure =
    ['total', 'mean', 'latest', 'trend'].includes(aggregate) &&
    !(group_by ?? per ?? order ?? compare_with);
  if (!isOneFigure) return query;
  const { to } = periodOf(facts.today, facts.health?.lastDate ?? facts.today);
  const recent =
    aggregate === 'latest' && !start_date
      ? { start_date: to.subtract({ days: USUAL_DAYS - 1 }).toString() }
      : {};
  const isShort =
    'start_date' in recent ||
    (start_date && end_date && dayCount(periodOf(start_date, end_date)) <= MOST_DAYS_SHOWN);
  const kept = aggregate === 'latest' || aggregate === 'trend' ? undefined : query.aggregate;
  return { ...query, ...recent, aggregate: kept, group_by: isShort ? 'day' : 'month' };
};

async function answerToChart(asker: Asker, question: string, context: CallContext) {
  const answer = await asker.ask(question, context, asSeries);
  if (answer.analysis && !answer.analysis.chart) {
    throw new VitalsError('input', 'The answer to this question has no chart.', {
      next: 'Call query_data for it, or ask for a measure over a period.',
    });
  }
  if (!answer.error) return answer;
  throw new VitalsError('input', answer.error, { next: 'To draw it, pass sql instead.' });
}

export function showChart(
  asker: Asker,
  database: QueryableDatabase,
  { sandbox, drawPng }: { sandbox: Sandbox; drawPng?: DrawPng },
) {
  async function resultFor(
    { question, query, sql = '' }: Input,
    context: CallContext,
  ): Promise<Output> {
    if (question) {
      const answer = await answerToChart(asker, question, context);
      return {
        ...resultSchema.parse(answer),
        sql: answer.diagnostics.sql,
        chart: answer.analysis?.chart,
      };
    }
    if (query) {
      const typed = parseArguments({ name: "show_chart's query", input: querySchema }, query);
      const state = await database.state(context.signal);
      const answered = await state.run(asSeries(typed, state));
      return { ...resultOfQuery(answered), sql: answered.sql };
    }
    const { target, notesFor } = await database.state(context.signal);
    const table = await sandbox.query(target, sql, context.signal);
    return { ...resultOf(table, notesFor(sql)), sql };
  }

  async function charted(input: Input, context: CallContext): Promise<Output> {
    const { question, query, sql, ecg } = input;
    const subjects = compact([question, query, sql, ecg]);
    if (subjects.length !== 1) throw new VitalsError('input', ONE_SUBJECT);
    if (ecg) {
      const state = await database.state(context.signal);
      return ecgChart({ ...input, ecg }, state, sandbox, context.signal);
    }
    const result = await resultFor(input, context);
    if (result.chart)
      return { ...result, chart: { ...result.chart, title: input.title ?? result.chart.title } };
    if (result.row_count === 0) return result;
    const { chart, notes } = chartFor(input.title ?? question, result, input.kind);
    return { ...result, notes: [...result.notes, ...notes], chart };
  }

  return defineTool({
    name: 'show_chart',
    title: 'Chart health data',
    description:
      'Draws the answer to an Apple Health question ("weight by week this year", "sleep stages last month"), ' +
      'a typed query or the result of a SELECT, and returns the rows too. In SQL, select a date or label, ' +
      'any category to split by, and numbers named with their unit, such as distance_km; two numbers ' +
      'alone give a scatter plot.',
    input: inputSchema,
    output: outputSchema,
    annotations: READS_LOCAL_DATA,
    view: CHART_URI,
    async handler(input, context) {
      const output = await charted(input, context);
      return input.image ? withPicture(output, input.theme ?? 'light', drawPng) : output;
    },
  });
}
