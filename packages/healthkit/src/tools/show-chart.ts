import {
  type CallContext,
  CHART_KINDS,
  CHART_URI,
  chartSchema,
  defineTool,
  READS_LOCAL_DATA,
  VitalsError,
} from '@vitals/core';
import { z } from 'zod';
import { type Result, resultOf, resultSchema } from '../ask/answer.ts';
import type { Adjustment, Asker } from '../ask/asker.ts';
import type { QueryableDatabase } from '../ask/database.ts';
import { dayCount, periodOf } from '../query/periods.ts';
import { LAB_PREFIX } from '../query/records/lab-names.ts';
import { LIMITS } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { chartFor } from './chart-layout.ts';
import { ecgChart, ecgChoiceSchema } from './ecg-chart.ts';
import { questionSchema } from './questions.ts';

type ResultWithSql = Result & { sql: string | null };

/** Where a question names no period, a chart shows this many days. */
const USUAL_DAYS = 90;
const MOST_DAYS_SHOWN = 400;
const ONE_SUBJECT = 'Give either question or sql, or else ecg.';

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
  if (!answer.error) return answer;
  throw new VitalsError('input', answer.error, { next: 'To draw it, pass sql instead.' });
}

export function showChart(asker: Asker, database: QueryableDatabase, sandbox: Sandbox) {
  async function resultFor(
    { question, sql }: { question?: string; sql?: string },
    context: CallContext,
  ): Promise<ResultWithSql> {
    if (question && !sql) {
      const answer = await answerToChart(asker, question, context);
      return { ...resultSchema.parse(answer), sql: answer.diagnostics.sql };
    }
    if (sql && !question) {
      const { target, notesFor } = await database.state(context.signal);
      const table = await sandbox.query(target, sql, context.signal);
      return { ...resultOf(table, notesFor(sql)), sql };
    }
    throw new VitalsError('input', ONE_SUBJECT);
  }

  return defineTool({
    name: 'show_chart',
    title: 'Chart health data',
    description:
      'Draws the answer to an Apple Health question ("weight by week this year", "sleep stages last month") or ' +
      'the result of a SELECT, and returns the rows too. In SQL, select a date or label and then ' +
      'numbers named with their unit, such as distance_km; two numbers alone give a scatter plot.',
    input: z.strictObject({
      question: questionSchema.optional(),
      sql: z.string().trim().min(1).max(LIMITS.sqlChars).optional(),
      ecg: ecgChoiceSchema.optional().describe('Draws an ECG: "latest", a date or a recorded_at'),
      kind: z.enum(CHART_KINDS).optional(),
      title: z.string().max(200).optional(),
    }),
    output: resultSchema.extend({ sql: z.string().nullable(), chart: z.optional(chartSchema) }),
    annotations: READS_LOCAL_DATA,
    view: CHART_URI,
    async handler(input, context) {
      const { ecg } = input;
      if (ecg) {
        if (input.question || input.sql) throw new VitalsError('input', ONE_SUBJECT);
        const state = await database.state(context.signal);
        return ecgChart({ ...input, ecg }, state, sandbox, context.signal);
      }
      const result = await resultFor(input, context);
      if (result.row_count === 0) return result;
      const title = input.title ?? input.question ?? 'Query result';
      const { chart, notes } = chartFor(title, result, input.kind);
      return { ...result, notes: [...result.notes, ...notes], chart };
    },
  });
}
