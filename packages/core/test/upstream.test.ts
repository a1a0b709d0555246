import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { describeReply, pathSegment, Upstream } from '../src/index.ts';
import { listenOnLoopback, send } from './support.ts';

const call = { signal: new AbortController().signal };
const client = (baseUrl, limits = {}) =>
  new Upstream({
    name: 'Service',
    baseUrl,
    headers: { 'api-key': 'k' },
    limits: { backoffMs: [1, 1], ...limits },
  });

async function serve(handle, limits?) {
  const server = await listenOnLoopback(handle);
  return { ...server, upstream: client(server.url, limits) };
}

const TIMEOUT_MS = 2000;
const useFakeTimeouts = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
const letTimeRunOut = () => vi.advanceTimersByTime(TIMEOUT_MS);

afterEach(() => vi.useRealTimers());

test('a read is retried after a 5xx, a dropped socket and a 429', async () => {
  const script = [
    (r) => send(r, 500, ''),
    (r) => r.destroy(),
    (r) => send(r, 429, '', { 'retry-after': '0' }),
    (r) => send(r, 200, { a: 1 }),
  ];
  const { upstream } = await serve((_, response) => script.shift()(response), {
    backoffMs: [1, 1, 1],
  });
  expect((await upstream.read('/', call)).json).toEqual({ a: 1 });
});

test('a read gives the last reply when its tries are used up', async () => {
  const { upstream, requests } = await serve((_, response) => send(response, 503, ''));
  expect((await upstream.read('/', call)).status).toBe(503);
  expect(requests).toHaveLength(3);
});

test('a read that times out is tried only once more', async () => {
  const { upstream, requests } = await serve(letTimeRunOut, { timeoutMs: TIMEOUT_MS });
  useFakeTimeouts();
  await expect(upstream.read('/', call)).rejects.toThrow('did not answer (no reply in 2 seconds)');
  expect(requests).toHaveLength(2);
});

test("a cancelled read is not retried, and gives the signal's reason", async () => {
  const caller = new AbortController();
  const { upstream, requests } = await serve(() => caller.abort('changed my mind'));
  await expect(upstream.read('/', { signal: caller.signal })).rejects.toBe('changed my mind');
  expect(requests).toHaveLength(1);
});

test('a long Retry-After is passed on in words, not waited for', async () => {
  const { upstream, requests } = await serve((_, response) =>
    send(response, 429, 'Slow down', { 'retry-after': '300' }),
  );
  expect(describeReply('Service', await upstream.read('/', call), undefined)).toBe(
    'Service answered 429: Slow down. Wait 5 minutes.',
  );
  expect(requests).toHaveLength(1);
});

test('during a long pause, nothing is sent', async () => {
  const { upstream, requests } = await serve((_, response) =>
    send(response, 429, '', { 'retry-after': '300' }),
  );
  await upstream.read('/', call);
  expect((await upstream.read('/other', call)).status).toBe(429);
  await expect(upstream.write('POST', '/', call)).rejects.toThrow(/^Not sent.*Wait 5 minutes/);
  expect(requests).toHaveLength(1);
});

test('a redirect is not followed', async () => {
  const other = await serve((_, response) => send(response, 200, {}));
  const { upstream } = await serve((_, response) =>
    send(response, 307, '', { location: other.url }),
  );
  expect((await upstream.read('/', call)).status).toBe(307);
  expect((await upstream.write('POST', '/', call)).status).toBe(307);
  expect(other.requests).toEqual([]);
});

test.each([
  ['a dropped socket', (response) => response.destroy()],
  ['silence', letTimeRunOut],
  ['an oversized reply', (response) => send(response, 200, 'x'.repeat(2000))],
])('after %s, a write has an unknown outcome and was sent once', async (_name, reply) => {
  const { upstream, requests } = await serve((_, response) => reply(response), {
    timeoutMs: TIMEOUT_MS,
    maxBytes: 1000,
  });
  useFakeTimeouts();
  await expect(upstream.write('POST', '/', { ...call, body: {} })).rejects.toMatchObject({
    outcome: 'unknown',
  });
  expect(requests).toHaveLength(1);
});

test('a write that could not connect, or was cancelled first, was not sent', async () => {
  const gone = await listenOnLoopback(() => {});
  await gone.close();
  await expect(client(gone.url).write('POST', '/', call)).rejects.toMatchObject({
    outcome: 'not_sent',
  });
  const { upstream, requests } = await serve((_, response) => send(response, 200, {}));
  await expect(upstream.write('POST', '/', { signal: AbortSignal.abort() })).rejects.toMatchObject({
    outcome: 'not_sent',
  });
  await upstream.read('/', call);
  expect(requests.map(({ method }) => method)).toEqual(['GET']);
});

test('concurrency is bounded', async () => {
  let open = 0;
  let most = 0;
  const { upstream } = await serve(
    async (_, response) => {
      open++;
      most = Math.max(most, open);
      await sleep(10);
      open--;
      send(response, 200, {});
    },
    { concurrency: 2 },
  );
  await Promise.all(Array.from({ length: 12 }, () => upstream.read('/', call)));
  expect(most).toBeLessThanOrEqual(2);
});

test('a secret travels only over HTTPS or to loopback, and an id stays in its segment', () => {
  expect(() => client('http://service.invalid')).toThrow('https://');
  expect(pathSegment('../a?b')).toBe('..%2Fa%3Fb');
  expect(() => pathSegment('..')).toThrow('not an id');
});
