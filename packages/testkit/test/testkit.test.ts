import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import {
  closedLater,
  findChromium,
  runCommand,
  startModelStandIn,
  temporaryFolder,
} from '../src/index.ts';

const OPENAI = '/v1/chat/completions';
const OLLAMA = '/api/chat';
const CHAT = { model: 'small', messages: [{ role: 'user', content: 'Hello' }] };

async function startModel(script) {
  const model = closedLater(await startModelStandIn(script));
  const post = (path, body) =>
    fetch(model.url + path, { method: 'POST', body: JSON.stringify(body) });
  return { calls: model.calls, post };
}

describe('the model stand-in', () => {
  test('follows its script in both protocols, and fails after the end', async () => {
    const { calls, post } = await startModel([
      'one',
      { text: 'two', finish: 'length' },
      { status: 429, body: 'slow down' },
    ]);
    const first = await post(OPENAI, CHAT);
    expect(await first.json()).toMatchObject({
      choices: [{ message: { content: 'one' }, finish_reason: 'stop' }],
      usage: { prompt_tokens: 100, completion_tokens: 10 },
    });
    const second = await post(OLLAMA, { ...CHAT, stream: false });
    expect(await second.json()).toMatchObject({
      message: { content: 'two' },
      done_reason: 'length',
    });
    expect((await post(OPENAI, CHAT)).status).toBe(429);
    expect((await post(OPENAI, CHAT)).status).toBe(500);
    expect(calls.map(({ path }) => path)).toEqual([OPENAI, OLLAMA, OPENAI, OPENAI]);
    expect(calls[0].prompt).toBe('Hello');
  });

  test.each([
    ['an unknown route', '/chat/completions', CHAT, 404],
    ['no model', OPENAI, { messages: CHAT.messages }, 400],
    ['no messages', OPENAI, { ...CHAT, messages: [] }, 400],
    ['a stream', OPENAI, { ...CHAT, stream: true }, 400],
    ["Ollama's default, which is a stream", OLLAMA, CHAT, 400],
  ])('refuses %s, and keeps its script', async (_name, path, body, status) => {
    const script = ['unused'];
    const { calls, post } = await startModel(script);
    expect((await post(path, body)).status).toBe(status);
    expect(calls).toEqual([]);
    expect(script).toEqual(['unused']);
  });
});

test('a command gets only the given environment, and its output and code come back', async () => {
  vi.stubEnv('HEVY_API_KEY', 'from the developer');
  const script = join(temporaryFolder(), 'script.cjs');
  writeFileSync(
    script,
    `console.log(process.argv[2], process.env.GIVEN, process.env.HEVY_API_KEY);
    console.error('failed');
    process.exitCode = 3;`,
  );
  expect(await runCommand(['argument'], { GIVEN: 'given' }, script)).toEqual({
    code: 3,
    stdout: 'argument given undefined\n',
    stderr: 'failed\n',
  });
});

test('Chromium is found in any folder of the path', () => {
  const empty = temporaryFolder();
  const installed = temporaryFolder();
  writeFileSync(join(installed, 'chromium'), '');
  expect(findChromium(empty + delimiter + installed)).toBe(join(installed, 'chromium'));
  expect(findChromium(empty)).toBeUndefined();
});
