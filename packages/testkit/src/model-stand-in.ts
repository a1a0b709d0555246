import { tryJson } from '@vitals/core';
import { listenOnLoopback, send } from '@vitals/demo';
import { z } from 'zod';

export type ScriptedReply =
  string | { text: string; finish: 'length' } | { status: number; body: string } | { hang: true };

const requestSchema = z.looseObject({
  model: z.string(),
  messages: z.array(z.object({ role: z.string(), content: z.string() })).min(1),
  stream: z.boolean().optional(),
});

const SCRIPTED_TOKENS = { input: 100, output: 10 };

/** Speaks OpenAI's chat route and Ollama's native one, and answers from a script. */
export async function startModelStandIn(script: ScriptedReply[]) {
  const calls: {
    path: string;
    authorization: string | undefined;
    prompt: string;
    body: z.output<typeof requestSchema>;
  }[] = [];
  const server = await listenOnLoopback(({ url, headers, body }, response) => {
    const isNative = url.pathname === '/api/chat';
    if (!isNative && url.pathname !== '/v1/chat/completions')
      return send(response, 404, '404 page not found');
    const { data: request } = requestSchema.safeParse(tryJson(body));
    // Ollama streams unless it is told not to.
    if (!request || (request.stream ?? isNative))
      return send(response, 400, { error: 'bad request' });
    const prompt = request.messages.map(({ content }) => content).join('\n');
    calls.push({ path: url.pathname, authorization: headers.authorization, prompt, body: request });

    const next = script.shift() ?? { status: 500, body: 'the script has ended' };
    const reply = typeof next === 'string' ? { text: next, finish: 'stop' } : next;
    if ('hang' in reply) return;
    if ('status' in reply) return send(response, reply.status, reply.body);
    const message = { role: 'assistant', content: reply.text };
    const { input, output } = SCRIPTED_TOKENS;
    const native = {
      created_at: new Date().toISOString(),
      message,
      done: true,
      done_reason: reply.finish,
      prompt_eval_count: input,
      eval_count: output,
    };
    const compatible = {
      choices: [{ index: 0, message, finish_reason: reply.finish }],
      usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
    };
    send(response, 200, { model: request.model, ...(isNative ? native : compatible) });
  });
  return { ...server, calls };
}
