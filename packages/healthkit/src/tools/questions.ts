import { defineTool, READS_LOCAL_DATA, type Tool } from '@vitals/core';
import { z } from 'zod';
import { answerSchema } from '../ask/answer.ts';
import type { Asker } from '../ask/asker.ts';

export const RUN_SQL_ADVICE = 'Write a SELECT from the schema in this reply and call run_sql';

export const questionSchema = z.string().trim().min(1).max(2000);

function questionTool(
  asker: Asker,
  advice: string,
  about: Pick<Tool, 'name' | 'title' | 'description'>,
): Tool {
  return defineTool({
    ...about,
    input: z.strictObject({
      question: questionSchema.describe('One question, in plain English'),
    }),
    output: answerSchema,
    annotations: READS_LOCAL_DATA,
    async handler({ question }, context) {
      const answer = await asker.ask(question, context);
      return answer.error ? { ...answer, error: `${answer.error} ${advice}.` } : answer;
    },
    failed: ({ success }) => !success,
  });
}

export const queryData = (asker: Asker) =>
  questionTool(asker, RUN_SQL_ADVICE, {
    name: 'query_data',
    title: 'Ask about Apple Health data',
    description:
      "Answers a plain-English question about the person's Apple Health data: activity, sleep, " +
      'heart, body, nutrition and workouts. For example "average steps last month" or "how ' +
      'many runs in 2025?". Returns rows, the SQL, and notes on how the question was read; pass ' +
      'those on. No rows means no data, not zero. If it fails, the reply has the schema for ' +
      'run_sql.',
  });

export const queryLogs = (asker: Asker) =>
  questionTool(asker, `${RUN_SQL_ADVICE} with database "logs"`, {
    name: 'query_logs',
    title: 'Ask about past questions',
    description:
      "Answers a plain-English question about this server's own log of questions, with one row " +
      'for each attempt. For example "success rate this week" or "most common errors". Use it ' +
      'to find out why questions fail. It holds no health measurements.',
  });
