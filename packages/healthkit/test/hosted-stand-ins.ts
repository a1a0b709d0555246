// The hosted services on loopback. Each refuses the keys and the fields that the real one does.
import { listenOnLoopback, send } from '@vitals/demo';
import { closedLater } from '@vitals/testkit';
import { onTestFinished, vi } from 'vitest';

export const KEYS = {
  OPENAI_API_KEY: 'key-of-openai',
  ANTHROPIC_API_KEY: 'key-of-anthropic',
  GEMINI_API_KEY: 'key-of-gemini',
  GROQ_API_KEY: 'key-of-groq',
  OPENROUTER_API_KEY: 'key-of-openrouter',
  LM_STUDIO_API_KEY: 'key-of-lm-studio',
};

const always = () => true;
const forModels = (pattern) => (_value, model) => pattern.test(model);
/** Only some models can stop thinking. */
const effort = (stoppable) => (value, model) =>
  value === 'none' ? stoppable.test(model) : value === 'low' && /gpt-oss|gemini/.test(model);

/** By the URL of the chat route: the key, and a test of each field that is taken. */
const SERVICES = {
  'https://api.openai.com/v1/chat/completions': {
    key: KEYS.OPENAI_API_KEY,
    takes: {
      max_completion_tokens: always,
      max_tokens: forModels(/^gpt-4/),
      temperature: forModels(/^gpt-4/),
    },
  },
  'https://api.anthropic.com/v1/chat/completions': {
    key: KEYS.ANTHROPIC_API_KEY,
    takes: { max_tokens: always, max_completion_tokens: always },
  },
  'https://generativelanguage.googleapis.com/v1beta/openai/chat/completions': {
    key: KEYS.GEMINI_API_KEY,
    takes: { max_tokens: always, temperature: always, reasoning_effort: effort(/2\.5-flash/) },
  },
  'https://api.groq.com/openai/v1/chat/completions': {
    key: KEYS.GROQ_API_KEY,
    takes: {
      max_completion_tokens: always,
      temperature: always,
      reasoning_effort: effort(/qwen3/),
    },
  },
  'https://openrouter.ai/api/v1/chat/completions': {
    key: KEYS.OPENROUTER_API_KEY,
    takes: { max_tokens: always, temperature: always, reasoning_effort: effort(/qwen3/) },
  },
  'http://localhost:1234/v1/chat/completions': {
    key: KEYS.LM_STUDIO_API_KEY,
    takes: {
      max_tokens: always,
      temperature: always,
      ttl: always,
      reasoning_effort: always,
      chat_template_kwargs: always,
    },
  },
};

/** Until the test ends, every fetch comes here whatever its URL, so that none leaves the computer. */
export async function standInForHostedServices(answer) {
  const calls = [];
  const server = await listenOnLoopback(({ url, headers, json }, response) => {
    const meantFor = url.searchParams.get('for');
    const { model, messages, ...fields } = json;
    const key = headers.authorization?.replace('Bearer ', '');
    calls.push({ url: meantFor, key, model, fields, prompt: messages[0].content });

    const service = SERVICES[meantFor];
    if (!service || key !== service.key) {
      return send(response, 401, { error: { message: `Incorrect API key: ${key}` } });
    }
    const refused = Object.keys(fields).find((name) => !service.takes[name]?.(fields[name], model));
    if (refused) return send(response, 400, { error: { message: `'${refused}' is unsupported` } });
    const message = { role: 'assistant', content: answer };
    send(response, 200, { model, choices: [{ index: 0, message, finish_reason: 'stop' }] });
  });
  closedLater(server);
  const realFetch = fetch;
  vi.stubGlobal('fetch', (url, request) =>
    realFetch(`${server.url}/?for=${encodeURIComponent(url)}`, request),
  );
  onTestFinished(() => vi.unstubAllGlobals());
  return calls;
}
