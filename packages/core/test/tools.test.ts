import { afterEach, expect, test, vi } from 'vitest';
import * as z from 'zod';
import {
  CALL_DEADLINE_MS,
  defineTool,
  MAX_RESULT_CHARS,
  READS_LOCAL_DATA,
  Secrets,
  VitalsError,
  withoutWrites,
} from '../src/index.ts';
import { connectTo } from './support.ts';

const input = z.strictObject({
  count: z.int().default(1),
  flag: z.boolean().optional(),
  name: z.string().optional(),
  note: z.string().nullable().optional(),
  sets: z.array(z.strictObject({ reps: z.number() })).optional(),
});

const tool = (handler, rest = {}) =>
  defineTool({
    name: 'echo',
    title: 'Echo',
    description: 'Gives its input back.',
    input,
    output: z.looseObject({}),
    annotations: READS_LOCAL_DATA,
    handler,
    ...rest,
  });
const serverOf = (...tools) => ({ name: 'test', instructions: '', tools, close: async () => {} });
const connect = (handler, secrets?) => connectTo(serverOf(tool(handler)), secrets);
const echo = async (args) => args;

afterEach(() => vi.useRealTimers());

test('content and structuredContent are each complete', async () => {
  const { text, data } = await (await connect(echo)).call('echo', { name: 'a' });
  expect(data).toEqual({ count: 1, name: 'a' });
  expect(JSON.parse(text)).toEqual(data);
});

test('values sent as strings are accepted, at any depth, and text stays text', async () => {
  const sent = { count: '3', flag: 'false', name: '12', sets: '[{"reps":"8"}]' };
  const { data } = await (await connect(echo)).call('echo', sent);
  expect(data).toEqual({ count: 3, flag: false, name: '12', sets: [{ reps: 8 }] });
});

test('null means "not given", unless the argument takes null', async () => {
  const { data } = await (await connect(echo)).call('echo', {
    count: null,
    name: null,
    note: null,
  });
  expect(data).toEqual({ count: 1, note: null });
});

test.each([
  [{ cuont: 2 }, 'unknown name "cuont" (valid names: count, flag, name, note, sets)'],
  [{ sets: [{ reps: 1, kg: 2 }] }, 'sets[0]: unknown name "kg" (valid names: reps)'],
  [{ sets: [{}] }, 'sets[0].reps: is required'],
  [{ count: 'many' }, 'count: Invalid input: expected number'],
])('refuses %j', async (args, message) => {
  const result = await (await connect(echo)).call('echo', args);
  expect(result).toMatchObject({ isError: true, text: expect.stringContaining(message) });
});

test('an unknown tool is a protocol error that lists the tools', async () => {
  await expect((await connect(echo)).call('nope')).rejects.toThrow('The tools are: echo');
});

test('a failure gives its cause and next step, with no secret and no stack', async () => {
  const secrets = new Secrets();
  secrets.add('hunter2-key');
  const client = await connect(async () => {
    throw new VitalsError('upstream', 'Key hunter2-key was refused.', { next: 'Set another.' });
  }, secrets);
  expect(await client.call('echo')).toEqual({
    isError: true,
    text: 'Key [redacted] was refused. Set another.',
  });
});

test('each call logs one line, without its arguments', async () => {
  const client = await connect(echo);
  await client.call('echo', { name: 'private' });
  expect(client.logLines.map((line) => JSON.parse(line))).toMatchObject([
    { client: 'test-client', tool: 'echo', outcome: 'ok', ms: expect.any(Number) },
  ]);
  expect(client.logLines.join()).not.toContain('private');
});

test('an oversized result is refused', async () => {
  const client = await connect(async () => ({ text: 'x'.repeat(MAX_RESULT_CHARS) }));
  expect((await client.call('echo')).text).toContain('too large');
});

test('cancelling a call aborts its work', async () => {
  const caller = new AbortController();
  let signal: AbortSignal | undefined;
  const client = await connect((_args, context) => {
    signal = context.signal;
    caller.abort();
    return new Promise(() => {});
  });
  await expect(client.call('echo', {}, { signal: caller.signal })).rejects.toThrow();
  await vi.waitFor(() => expect(signal?.aborted).toBe(true));
});

test('a call that never ends is stopped before 50 seconds', async () => {
  const client = await connect(() => new Promise(() => {}));
  vi.useFakeTimers();
  const result = client.call('echo');
  await vi.advanceTimersByTimeAsync(CALL_DEADLINE_MS + 500);
  expect(await result).toMatchObject({
    isError: true,
    text: expect.stringContaining('49 seconds'),
  });
});

test('read-only removes the tools that write', () => {
  const write = tool(echo, {
    name: 'w',
    annotations: { ...READS_LOCAL_DATA, readOnlyHint: false },
  });
  expect(withoutWrites(serverOf(tool(echo), write)).tools.map(({ name }) => name)).toEqual([
    'echo',
  ]);
});
