import { listenOnLoopback, send } from '@vitals/demo';
import * as z from 'zod';

export type ScriptedReply =
  string | { text: string; finish: 'length' } | { status: number; body: string } | { hang: true };

const requestSchema = z.looseObject({
  model: z.string(),
  messages: z.array(z.object({ role: z.string(), content: z.string() })).min(1),
  stream: z.boolean().optional(),
});

interface ModelCall {
  path: string;
  authorization: string | undefined;
  prompt: string;
  body: z.output<typeof requestSchema>;
}

interface Completion {
  text: string;
  finish: string;
}

const INPUT_TOKENS = 100;
const OUTPUT_TOKENS = 10;
const END_OF_SCRIPT = { status: 500, body: 'the script has ended' };

const ollamaReply = ({ text, finish }: Completion) => ({
  created_at: new Date().toISOString(),
  message: { role: 'assistant', content: text },
  done: true,
  done_reason: finish,
  prompt_eval_count: INPUT_TOKENS,
  eval_count: OUTPUT_TOKENS,
});

const openAiReply = ({ text, finish }: Completion) => ({
  choices: [{ index: 0, message: { role: 'assistant', content: text }, finish_reason: finish }],
  usage: {
    prompt_tokens: INPUT_TOKENS,
    completion_tokens: OUTPUT_TOKENS,
    total_tokens: INPUT_TOKENS + OUTPUT_TOKENS,
  },
});

interface Protocol {
  streamsByDefault: boolean;
  format(completion: Completion): object;
}

const PROTOCOLS = new Map<string, Protocol>([
  ['/api/chat', { streamsByDefault: true, format: ollamaReply }],
  ['/v1/chat/completions', { streamsByDefault: false, format: openAiReply }],
]);

/** Speaks OpenAI's chat route and Ollama's native one, and answers from a script. */
export async function startModelStandIn(script: ScriptedReply[]) {
  const calls: ModelCall[] = [];
  const server = await listenOnLoopback(({ url, headers, json }, response) => {
    const protocol = PROTOCOLS.get(url.pathname);
    if (!protocol) return send(response, 404, '404 page not found');
    const { data: request } = requestSchema.safeParse(json);
    // Vitals cannot read a streamed reply, so asking for one is a mistake.
    const wantsStream = request?.stream ?? protocol.streamsByDefault;
    if (!request || wantsStream) return send(response, 400, { error: 'bad request' });
    const prompt = request.messages.map(({ content }) => content).join('\n');
    calls.push({ path: url.pathname, authorization: headers.authorization, prompt, body: request });

    const next = script.shift() ?? END_OF_SCRIPT;
    const reply = typeof next === 'string' ? { text: next, finish: 'stop' } : next;
    if ('hang' in reply) return;
    if ('status' in reply) return send(response, reply.status, reply.body);
    send(response, 200, { model: request.model, ...protocol.format(reply) });
  });
  return { ...server, calls };
}
