import { defineTool, READS_LOCAL_DATA, type Tool } from '@vitals/core';
import { omit } from 'es-toolkit';
import * as z from 'zod';
import { answerSchema } from '../ask/answer.ts';
import type { Asker } from '../ask/asker.ts';
import type { Declined } from '../english/decline.ts';

const RUN_SQL = 'Write a SELECT from the schema in this reply and call run_sql';

export const DATA_ADVICE = {
  forFailure: `${RUN_SQL}, or call query_metrics.`,
  forDecline({ tool, draft }: Declined): string {
    if (tool === 'analyze_workout') return `Call ${tool} for one workout. For many, call run_sql.`;
    if (tool) return `Call ${tool}.`;
    const start = draft ? ': draft has the part that was understood, so add the rest' : '';
    return `Call query_metrics${start}. For what it cannot do, call run_sql.`;
  },
};

const ON_LOG = `${RUN_SQL} with database "logs".`;
export const LOG_ADVICE = { forFailure: ON_LOG, forDecline: () => ON_LOG };

/** An error without the next call, which only an assistant can make. */
export const withoutAdvice = (error: string): string =>
  error.replace(/ (?:Call [a-z]+_[a-z]+|Write a SELECT)\b.*$/s, '');

export const questionSchema = z.string().trim().min(1).max(2000);

function questionTool(asker: Asker, about: Pick<Tool, 'name' | 'title' | 'description'>): Tool {
  return defineTool({
    ...about,
    input: z.strictObject({
      question: questionSchema.describe('One question, in plain English'),
    }),
    output: answerSchema,
    annotations: READS_LOCAL_DATA,
    handler: async ({ question }, context) =>
      omit(await asker.ask(question, context), ['analysis']),
    failed: ({ success }) => !success,
  });
}

export const queryData = (asker: Asker) =>
  questionTool(asker, {
    name: 'query_data',
    title: 'Ask about Apple Health data',
    description:
      "Answers a short English question about the person's Apple Health data or Hevy log, such as " +
      '"average steps last month" or "is my HRV low today". Pass on the notes, which say how it was read. No rows means no ' +
      'data, not zero. query_metrics is surer, and takes the draft of a declined question.',
  });

export const queryLogs = (asker: Asker) =>
  questionTool(asker, {
    name: 'query_logs',
    title: 'Ask about past questions',
    description:
      "Answers a plain-English question about this server's own log of questions, with one row " +
      'for each attempt. For example "success rate this week" or "most common errors". Use it ' +
      'to find out why questions fail. It holds no health measurements.',
  });
