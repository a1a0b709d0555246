import { defineTool, READS_LOCAL_DATA } from '@vitals/core';
import { closedLater } from '@vitals/testkit';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { oauthClient } from './oauth-client.ts';
import { bearer, post, serveTools } from './remote-support.ts';
import { connect, SDKS } from './sdks.ts';

/** The calls that have started, by the label that each was given. Each runs until it is finished. */
const calls = new Map();
const wait = defineTool({
  name: 'wait',
  title: 'Wait',
  description: 'Waits.',
  input: z.object({ label: z.string() }),
  output: z.object({ finished: z.string() }),
  annotations: READS_LOCAL_DATA,
  handler: ({ label }, { signal }) =>
    new Promise((resolve) => {
      calls.set(label, { signal, finish: () => resolve({ finished: label }) });
    }),
});
const { localUrl } = closedLater(await serveTools([wait]));
const MCP = `${localUrl}/mcp`;

const paramsFor = (label) => ({ name: 'wait', arguments: { label } });
const callMessage = (id, label) => ({
  jsonrpc: '2.0',
  id,
  method: 'tools/call',
  params: paramsFor(label),
});
const cancel = (requestId, headers) =>
  post(MCP, headers, { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } });
const inSession = (id, token?) => ({ ...bearer(token), 'mcp-session-id': id });

async function started(label) {
  await expect.poll(() => calls.has(label), { interval: 5 }).toBe(true);
  return calls.get(label);
}

test.each([
  ...Object.keys(SDKS).map((sdk) => [sdk, 'its usual revision', undefined]),
  ['current', '2026-07-28', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
])(
  "the %s SDK, in %s, stops its call and not another client's with the same token and id",
  async (sdk, revision, options) => {
    async function startCall(label, signal?) {
      const client = await connect(sdk, 'StreamableHTTP', MCP, options);
      const errors = [];
      client.onerror = (error) => errors.push(error);
      const rest = sdk === 'current' ? [{ signal }] : [undefined, { signal }];
      const result = client.callTool(paramsFor(label), ...rest).catch(() => 'cancelled');
      return { client, errors, result, ...(await started(label)) };
    }
    const stop = new AbortController();
    const earlier = await startCall(`${sdk} ${revision} earlier`);
    const mine = await startCall(`${sdk} ${revision} mine`, stop.signal);
    const later = await startCall(`${sdk} ${revision} later`);

    stop.abort();
    await expect.poll(() => mine.signal.aborted, { interval: 5 }).toBe(true);
    for (const other of [earlier, later]) {
      expect(other.signal.aborted).toBe(false);
      other.finish();
      expect(await other.result).toMatchObject({ isError: false });
    }
    expect((await mine.client.listTools()).tools).toHaveLength(1);
    expect(mine.errors).toEqual([]);
  },
);

test('only the same credential, session and id cancel, and the stream then ends', async () => {
  const { exchange } = await oauthClient(localUrl).approve();
  const { access_token } = await exchange();
  const reply = post(MCP, inSession('one'), callMessage(7, 'guarded'));
  const { signal } = await started('guarded');

  const ignored = [
    await cancel(7, inSession('one', access_token)),
    await cancel(7, inSession('two')),
    await cancel(7, bearer()),
    await cancel('7', inSession('one')),
  ];
  expect(ignored.map(({ status }) => status)).toEqual([202, 202, 202, 202]);
  expect(signal.aborted).toBe(false);

  await cancel(7, inSession('one'));
  expect(await reply).toMatchObject({ status: 200, text: expect.not.stringContaining('data:') });
  expect(signal.aborted).toBe(true);
});

test('clients that send no session id cannot cancel each other', async () => {
  const reply = post(MCP, bearer(), callMessage(1, 'sessionless'));
  const { finish } = await started('sessionless');
  await cancel(1, bearer());
  finish();
  expect((await reply).text).toContain('"finished":"sessionless"');
});

test('cancelling one call of a batch leaves the other its reply', async () => {
  const reply = post(MCP, inSession('batch'), [callMessage(1, 'dropped'), callMessage(2, 'kept')]);
  const dropped = await started('dropped');
  const kept = await started('kept');
  await cancel(1, inSession('batch'));
  expect([dropped.signal.aborted, kept.signal.aborted]).toEqual([true, false]);
  kept.finish();
  expect((await reply).text).toContain('"finished":"kept"');
});
