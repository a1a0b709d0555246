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
import { type Answer, type Result, resultOf, resultSchema } from '../ask/answer.ts';
import type { Asker } from '../ask/asker.ts';
import type { QueryableDatabase } from '../ask/database.ts';
import { LIMITS } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { chartFor } from './chart-layout.ts';
import { questionSchema } from './questions.ts';

type ResultWithSql = Result & { sql: string | null };

function isOneFigure({ diagnostics, row_count, columns }: Answer): boolean {
  const isTotalOrMean = /^(total|mean)_/.test(columns[0] ?? '');
  return diagnostics.generator === 'planner' && row_count === 1 && isTotalOrMean;
}

/** One figure makes a poor chart, so "steps last week" is asked again, by day. */
async function answerToChart(asker: Asker, question: string, context: CallContext) {
  const answer = await asker.ask(question, context);
  if (answer.error) {
    const next = 'Call describe_data, and pass sql instead.';
    throw new VitalsError('input', answer.error, { next });
  }
  if (!isOneFigure(answer)) return answer;
  const byDay = await asker.ask(`${question} by day`, context).catch(() => undefined);
  return byDay?.success ? byDay : answer;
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
    throw new VitalsError('input', 'Give either question or sql.');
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
      kind: z.enum(CHART_KINDS).optional(),
      title: z.string().max(200).optional(),
    }),
    output: resultSchema.extend({ sql: z.string().nullable(), chart: z.optional(chartSchema) }),
    annotations: READS_LOCAL_DATA,
    view: CHART_URI,
    async handler(input, context) {
      const result = await resultFor(input, context);
      if (result.row_count === 0) return result;
      const title = input.title ?? input.question ?? 'Query result';
      const { chart, notes } = chartFor(title, result, input.kind);
      return { ...result, notes: [...result.notes, ...notes], chart };
    },
  });
}
