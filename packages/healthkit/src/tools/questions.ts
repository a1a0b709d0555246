import { defineTool, READS_LOCAL_DATA, type Tool } from '@vitals/core';
import { z } from 'zod';
import { answerSchema } from '../ask/answer.ts';
import type { Asker } from '../ask/asker.ts';

function questionTool(asker: Asker, about: Pick<Tool, 'name' | 'title' | 'description'>): Tool {
  return defineTool({
    ...about,
    input: z.strictObject({
      question: z.string().trim().min(1).max(2000).describe('One question, in plain English'),
    }),
    output: answerSchema,
    annotations: READS_LOCAL_DATA,
    handler: ({ question }, context) => asker.ask(question, context),
    failed: ({ success }) => !success,
  });
}

export const queryData = (asker: Asker) =>
  questionTool(asker, {
    name: 'query_data',
    title: 'Ask about Apple Health data',
    description:
      "Answers a plain-English question about the person's Apple Health data: activity, sleep, " +
      'heart, body, nutrition and workouts. For example "average steps last month" or "how many ' +
      'runs in 2025?". Returns rows, the SQL, and notes on how the question was read; pass those ' +
      'on. No rows means no data, not zero. If it fails, the reply has the schema for run_sql.',
  });

export const queryLogs = (asker: Asker) =>
  questionTool(asker, {
    name: 'query_logs',
    title: 'Ask about past questions',
    description:
      "Answers a plain-English question about this server's own log of questions, with one row " +
      'for each attempt. For example "success rate this week" or "most common errors". Use it to ' +
      'find out why questions fail. It holds no health measurements.',
  });
