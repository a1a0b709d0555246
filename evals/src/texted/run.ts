import * as z from 'zod';
import type { Reply } from '../columns.ts';
import type { HomeOptions } from '../home.ts';
import type { Expected } from '../question.ts';
import { answerSchema, ask, type Client, withServer } from '../run.ts';
import { score, type Verdict } from '../score.ts';
import type { Call, TextedQuestion } from './question.ts';

interface Answer {
  reply: Reply;
  error?: string | undefined;
}

export interface Attempt extends Answer {
  verdict: Verdict;
}

export interface TextedOutcome {
  question: string;
  expected: Expected;
  call: Call | null;
  english: Attempt;
  typed: Attempt | null;
}

const metricsSchema = answerSchema.omit({ diagnostics: true });
const overviewSchema = z.object({
  figures: z.array(
    z.object({
      name: z.string(),
      unit: z.string(),
      value: z.number().nullable(),
      previous: z.number().nullable(),
    }),
  ),
});

function overviewReply(content: unknown): Reply {
  const { figures } = overviewSchema.parse(content);
  const rows = figures.map(({ name, unit, value, previous }) => [name, unit, value, previous]);
  return { success: true, columns: ['name', 'unit', 'value', 'previous'], rows };
}

async function send(client: Client, call: Call): Promise<Answer> {
  const { isError, content, structuredContent } = await client.callTool(call);
  if (isError) {
    return { reply: { success: false, columns: [], rows: [] }, error: JSON.stringify(content) };
  }
  if (call.name === 'get_overview') return { reply: overviewReply(structuredContent) };
  const { error, ...reply } = metricsSchema.parse(structuredContent);
  return { reply, error };
}

async function outcomeOf(client: Client, item: TextedQuestion): Promise<TextedOutcome> {
  const [question, expected, call] = item;
  const judged = (answer: Answer) => ({ ...answer, verdict: score(expected, answer.reply) });
  const english = judged(await ask(client, 'query_data', question));
  const typed = call && judged(await send(client, call));
  return { question, expected, call, english, typed };
}

/** Asks each question in English and as its typed call, and scores both by the same label. */
export function evaluateTexted(questions: TextedQuestion[], options: HomeOptions) {
  return withServer({ ...options, hasHevyLog: true }, async (client) => {
    const outcomes: TextedOutcome[] = [];
    for (const item of questions) outcomes.push(await outcomeOf(client, item));
    return outcomes;
  });
}
