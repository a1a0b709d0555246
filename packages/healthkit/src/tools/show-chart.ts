import {
  CHART_KINDS,
  CHART_URI,
  chartSchema,
  defineTool,
  READS_LOCAL_DATA,
  VitalsError,
} from '@vitals/core';
import { z } from 'zod';
import { resultOf, resultSchema } from '../ask/answer.ts';
import type { Asker } from '../ask/asker.ts';
import type { Source } from '../ask/snapshot.ts';
import { LIMITS } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { chartFor } from './chart-layout.ts';

export const showChart = (asker: Asker, source: Source, sandbox: Sandbox) =>
  defineTool({
    name: 'show_chart',
    title: 'Chart health data',
    description:
      'Draws the answer to a question ("weight by week this year", "sleep stages last month") or the ' +
      'result of a SELECT, and returns the rows too. In SQL, select a date or label and then numbers ' +
      'named with their unit, such as distance_km; two numbers alone give a scatter plot.',
    input: z.strictObject({
      question: z.string().trim().min(1).max(2000).optional(),
      sql: z.string().trim().min(1).max(LIMITS.sqlChars).optional(),
      kind: z.enum(CHART_KINDS).optional(),
      title: z.string().max(200).optional(),
    }),
    output: resultSchema.extend({ sql: z.string().nullable(), chart: z.optional(chartSchema) }),
    annotations: READS_LOCAL_DATA,
    view: CHART_URI,
    async handler({ question, sql, kind, title = question ?? 'Query result' }, context) {
      async function answered(text: string) {
        const { error, diagnostics, ...answer } = await asker.ask(text, context);
        if (error)
          throw new VitalsError('input', error, {
            next: 'Call describe_data, and pass sql instead.',
          });
        return {
          ...resultSchema.parse(answer),
          sql: diagnostics.sql,
          generator: diagnostics.generator,
        };
      }
      async function fromQuestion(text: string) {
        const whole = await answered(text);
        // One figure makes a poor chart, and its days are what people want to see.
        const isOneFigure =
          whole.generator === 'planner' &&
          whole.row_count === 1 &&
          /^(total|mean)_/.test(whole.columns[0] ?? '');
        return isOneFigure ? answered(`${text} by day`).catch(() => whole) : whole;
      }
      async function fromSql(text: string) {
        const { target, notes } = await source(context.signal);
        return { ...resultOf(await sandbox.query(target, text, context.signal), notes), sql: text };
      }
      const result =
        question && !sql
          ? await fromQuestion(question)
          : sql && !question
            ? await fromSql(sql)
            : undefined;
      if (!result) throw new VitalsError('input', 'Give either question or sql.');
      const { chart, notes = [] } = result.row_count > 0 ? chartFor(title, result, kind) : {};
      return {
        ...resultSchema.parse(result),
        notes: [...result.notes, ...notes],
        sql: result.sql,
        chart,
      };
    },
  });
