import { closedLater, startModelStandIn, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { checkHealthkit } from '../src/index.ts';
import { KEYS, standInForHostedServices } from './hosted-stand-ins.ts';
import { startServer, steps } from './support.ts';

const home = temporaryFolder();
const importer = await startServer({ home });
await importer.load(steps(100, '10:00', '10:10'));
const replace = { log: importer.dependencies.log };
const TOTAL = 'SELECT sum(value) FROM health';
const HARD = 'steps on rainy days';

async function withServices(llm, env = KEYS, logLlm = {}) {
  const calls = await standInForHostedServices(TOTAL);
  const config = { data_query: { llm }, log_query: { llm: logLlm } };
  const server = await startServer({ home, config, env, replace });
  async function doctor() {
    const checks = checkHealthkit(server.dependencies, new AbortController().signal, '');
    return (await Promise.all(checks)).find(({ name }) => name === 'Model');
  }
  return { ...server, calls, doctor };
}

test.each([
  ['gpt-4o', { max_completion_tokens: 4096, temperature: 0 }],
  ['o3-mini', { max_completion_tokens: 4096 }],
  ['openai/gpt-5-mini', { max_completion_tokens: 4096 }],
  ['anthropic/claude-opus-4-7', { max_tokens: 4096 }],
  ['gemini/gemini-2.5-flash', { max_tokens: 4096, reasoning_effort: 'none' }],
  ['gemini/gemini-2.5-pro', { max_tokens: 4096 }],
  ['groq/llama-3.3-70b-versatile', { max_completion_tokens: 4096, temperature: 0 }],
  [
    'groq/qwen/qwen3-32b',
    { max_completion_tokens: 4096, temperature: 0, reasoning_effort: 'none' },
  ],
  [
    'groq/openai/gpt-oss-20b',
    { max_completion_tokens: 4096, temperature: 0, reasoning_effort: 'low' },
  ],
  ['openrouter/anthropic/claude-opus-4.7', { max_tokens: 4096 }],
  ['openrouter/qwen/qwen3-32b', { max_tokens: 4096, temperature: 0 }],
  [
    'lm_studio/qwen3-8b',
    {
      max_tokens: 1024,
      temperature: 0,
      ttl: 900,
      reasoning_effort: 'none',
      chat_template_kwargs: { enable_thinking: false },
    },
  ],
])('%s is asked at its own service, with its own key and fields', async (model, fields) => {
  const { ask, calls } = await withServices({ model, no_think: true, keep_alive: '15m' });
  expect(await ask(HARD)).toMatchObject({ rows: [[100]], diagnostics: { generator: model } });
  expect(calls[0].model).toBe(model.replace(/^\w+\//, ''));
  expect(calls[0].fields).toEqual(fields);
  expect(calls[0].prompt.includes('/no_think')).toBe(model.includes('qwen'));
});

test.each([
  [{}, KEYS],
  [{ api_key: '$OPENAI_API_KEY' }, { OPENAI_API_KEY: KEYS.GROQ_API_KEY }],
])("openai/ at Groq's endpoint gets Groq's key and fields, with %j", async (key, env) => {
  const llm = {
    model: 'openai/llama',
    endpoint: 'https://api.groq.com/openai/v1/',
    no_think: true,
  };
  const { ask } = await withServices({ ...llm, ...key }, env);
  expect((await ask(HARD)).rows).toEqual([[100]]);
});

test.each([
  ['gpt-4o', 'https://proxy.example/v1'],
  ['openai/qwen3-8b', 'http://localhost:1234/v1'],
  ['anthropic/claude-opus-4-7', 'http://localhost:1234/v1'],
  ['groq/llama', 'http://api.groq.com/openai/v1'],
])('%s at %s gets no key unasked, and the reply says so', async (model, endpoint) => {
  const { ask, calls } = await withServices({ model, endpoint });
  expect((await ask(HARD)).error).toContain('No key was sent to this endpoint. Set api_key');
  expect(calls.map(({ key }) => key)).toEqual([undefined]);
});

test("a proxy gets the key that api_key names, and GPT-5's fields for GPT-5", async () => {
  const llm = {
    model: 'openai/gpt-5',
    endpoint: 'https://proxy.example',
    api_key: '$OPENAI_API_KEY',
  };
  const { ask, calls } = await withServices(llm);
  expect((await ask(HARD)).error).toMatch(/Incorrect API key: \[redacted\].*Check its key/);
  expect(calls[0].key).toBe(KEYS.OPENAI_API_KEY);
  expect(calls[0].fields).toEqual({ max_completion_tokens: 4096 });
});

test.each([
  [{ model: 'bedrock/claude' }, /"bedrock\/claude" is not PROVIDER\/NAME.*anthropic\//],
  [{ model: 'qwen2.5-coder:7b' }, /not PROVIDER\/NAME/],
  [{ model: 'gpt-oss:20b' }, /not PROVIDER\/NAME/],
  [{ model: 'gemini/' }, /not PROVIDER\/NAME/],
  [{ model: 'groq/llama' }, /GROQ_API_KEY, which is not set/],
  [{ model: 'gpt-4o', api_key: '$MINE' }, /MINE, which is not set/],
  [{ model: 'gpt-4o', api_key: 'hunter2\nhunter2' }, /line break/],
  [{ model: 'gemini/pro', api_key: '$OPENAI_API_KEY' }, /not sent to Gemini/],
  [{ model: 'groq/llama', endpoint: 'https://api.openai.com/v1' }, /endpoint is OpenAI's/],
  [{ model: 'ollama/x', endpoint: 'http://me:hunter2@localhost' }, /not in the URL/],
  [{ model: 'ollama/x', keep_alive: 'long' }, /keep_alive: /],
  [{ modle: 'ollama/x' }, /unknown name "modle" \(valid names: model,/],
  ['ollama/x', /expected object/],
])('%j disables the model and nothing else', async (llm, cause) => {
  const { ask, calls, doctor } = await withServices(llm, { OPENAI_API_KEY: KEYS.OPENAI_API_KEY });
  expect((await ask('total steps')).success).toBe(true);
  const { error, schema } = await ask(HARD);
  expect(error).toMatch(/the model is disabled.*data_query\.llm in .*config\.json.*run_sql/);
  expect(error).toMatch(cause);
  expect(error).not.toContain('hunter2');
  expect(schema).toContain('CREATE TABLE daily');
  expect(await doctor()).toMatchObject({ ok: false, detail: expect.stringMatching(cause) });
  expect(calls).toEqual([]);
});

test("the log's disabled model leaves the other working, and doctor reports both", async () => {
  const { ask, doctor } = await withServices({ model: 'gpt-4o' }, KEYS, { model: 'nope' });
  expect((await ask(HARD)).rows).toEqual([[100]]);
  expect(await doctor()).toMatchObject({
    ok: false,
    detail: expect.stringMatching(/^gpt-4o answered\. Disabled\..*log_query\.llm/),
  });
});

test.each([
  ['ollama/gpt-oss:20b', { think: 'low', options: { num_predict: 4096 } }],
  ['ollama_chat/qwen3', { think: false, options: { num_predict: 1024 } }],
  ['openai/openai/gpt-oss-20b', { reasoning_effort: 'low', max_tokens: 4096 }],
])('with no_think, %s has room for as much as it still thinks', async (model, body) => {
  const runtime = closedLater(await startModelStandIn([TOTAL]));
  const config = { data_query: { llm: { model, endpoint: runtime.url, no_think: true } } };
  const { ask } = await startServer({ home, config, env: KEYS, replace });
  expect((await ask(HARD)).rows).toEqual([[100]]);
  expect(runtime.calls).toMatchObject([{ authorization: undefined, body }]);
});
