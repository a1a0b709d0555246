import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connectToCommand } from '@vitals/testkit/command';
import * as z from 'zod';
import { columnInfoSchema, type Reply } from './columns.ts';
import { type HomeOptions, prepareHome, seedLog } from './home.ts';
import type { Case } from './question.ts';
import { score, type Verdict } from './score.ts';

/** On a small computer, a model needs several calls to read a long prompt into its cache. */
const MAX_WARM_UP_CALLS = 15;

export interface Outcome extends Case {
  verdict: Verdict;
  reply: Reply;
  sql: string | null;
  error: string | undefined;
  tokens: number;
  latencyMs: number;
}

export type Client = Awaited<ReturnType<typeof connectToCommand>>;

export const answerSchema = z.object({
  success: z.boolean(),
  columns: z.array(z.string()),
  column_info: z.array(columnInfoSchema).optional(),
  rows: z.array(z.array(z.unknown())),
  error: z.string().optional(),
  diagnostics: z.object({
    sql: z.string().nullable(),
    input_tokens: z.number(),
    output_tokens: z.number(),
  }),
});

export async function ask(client: Client, tool: string, question: string) {
  const started = performance.now();
  const result = await client.callTool({ name: tool, arguments: { question } });
  const latencyMs = performance.now() - started;
  const answer = answerSchema.safeParse(result.structuredContent);
  // A broken server must not earn the points for declining.
  if (!answer.success) throw new Error(`${tool} gave no answer: ${JSON.stringify(result.content)}`);
  const { diagnostics, error, ...reply } = answer.data;
  const tokens = diagnostics.input_tokens + diagnostics.output_tokens;
  return { reply, sql: diagnostics.sql, error, tokens, latencyMs };
}

/** Every question is logged, so each one about the log gets a fresh copy of the invented one. */
async function resetLog(client: Client, home: string): Promise<void> {
  // Reading the log makes the server move its pending attempts in, and is not itself logged.
  const flush = async () => {
    const input = { sql: 'SELECT 1', database: 'logs' };
    const { isError, content } = await client.callTool({ name: 'run_sql', arguments: input });
    if (isError) throw new Error(`The log cannot be read: ${JSON.stringify(content)}`);
  };
  await flush();
  seedLog(home);
  await flush();
}

async function warmUp(client: Client): Promise<void> {
  for (let call = 0; call < MAX_WARM_UP_CALLS; call++) {
    const { error } = await ask(client, 'query_data', 'How many steps did I take today?');
    if (!error?.includes('in time')) return;
  }
}

async function outcomeOf(client: Client, home: string, item: Case): Promise<Outcome> {
  const isAboutLog = item.family === 'query_logs';
  if (isAboutLog) await resetLog(client, home);
  const answer = await ask(client, isAboutLog ? 'query_logs' : 'query_data', item.question);
  return { ...item, ...answer, verdict: score(item.expected, answer.reply) };
}

/** Serves the invented data with the built command, over stdio, while `work` runs. */
export async function withServer<Result>(
  options: HomeOptions,
  work: (client: Client, home: string) => Promise<Result>,
): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), 'vitals-eval-'));
  let client: Client | undefined;
  try {
    const serverEnv = await prepareHome(home, options);
    client = await connectToCommand(['serve', 'healthkit'], serverEnv);
    await warmUp(client);
    return await work(client, home);
  } finally {
    await client?.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Asks each question and scores the reply. */
export function evaluate(cases: Case[], options: HomeOptions = {}): Promise<Outcome[]> {
  return withServer(options, async (client, home) => {
    const outcomes: Outcome[] = [];
    for (const item of cases) outcomes.push(await outcomeOf(client, home, item));
    return outcomes;
  });
}
