import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Answer } from '@vitals/demo';
import { expect, test } from 'vitest';
import { expectEachStoredOnce } from './soak.ts';
import { loseReply, start } from './support.ts';

const PILL = { name: 'Vitamin D' };
const saved = (home) =>
  readdirSync(home, { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .map((name) => readFileSync(join(home, name), 'utf8'))
    .join();

test.each([false, true])(
  'a lost reply and a retry make one entry (restarted: %s)',
  async (restarts) => {
    const { backend, call, next, restart, wait } = await start();
    next(loseReply);
    expect(await call('log_medication', PILL)).toMatchObject({
      isError: true,
      text: expect.stringMatching(/^Unknown outcome/),
    });
    wait(600);
    const again = restarts ? (await restart()).call : call;
    expect((await again('log_medication', { name: ' vitamin  d' })).data.logged).toBe(true);
    expect(backend.entries).toHaveLength(1);
  },
);

test('the key is on disk before the request arrives, and the token never is', async () => {
  const { call, next, home, keys } = await start();
  let onDisk = '';
  next((proceed) => {
    onDisk = saved(home);
    return proceed();
  });
  await call('log_water');
  expect(onDisk).toContain(keys()[0]);
  expect(saved(home)).not.toContain('togo_pat');
});

test('for two minutes after a success, the same call logs nothing new', async () => {
  const { backend, call, wait } = await start();
  await call('log_water');
  wait(119);
  expect((await call('log_water')).data).toMatchObject({
    logged: false,
    message: expect.stringContaining('Nothing new was logged'),
  });
  wait(2);
  expect((await call('log_water')).data.state.total_ml).toBe(500);
  expect(backend.requests).toHaveLength(2);
});

test('another makes a second entry, and retrying it is safe, with or without the flag', async () => {
  const { backend, call, next } = await start();
  const coffee = (another) => call('log_caffeine', { kind: 'espresso', another });
  await coffee(false);
  next(loseReply);
  await coffee(true);
  expect((await coffee(false)).data.logged).toBe(true);
  expect((await coffee(true)).data.logged).toBe(false);
  expect(backend.entries).toHaveLength(2);
});

test('identical calls in flight share one request, also across servers', async () => {
  const { backend, call, restart } = await start();
  const other = await restart();
  const replies = await Promise.all(
    [call, call, other.call, other.call].map((each) => each('log_water')),
  );
  expect(replies.map(({ data }) => data.logged).sort()).toEqual([false, false, false, true]);
  expect(backend.requests).toHaveLength(1);
});

test('a refusal frees the key', async () => {
  const { call, wait, keys } = await start();
  await call('log_water');
  wait(10);
  expect((await call('log_water', { another: true })).text).toMatch(
    /^Refused.*cooling down\. Wait 20 seconds/,
  );
  wait(20);
  expect((await call('log_water', { another: true })).data.logged).toBe(true);
  expect(new Set(keys()).size).toBe(3);
});

test.each([
  [new Answer(429, 'rate limit exceeded')],
  [new Answer(429, { error: { code: 'resource_exhausted', message: 'rate limit exceeded' } })],
  [new Answer(409, { detail: 'A request with this key is already running' })],
  [new Answer(401, { error: 'unauthorized' })],
  [new Answer(409, { detail: 'A request with this Idempotency-Key is in progress' })],
])('a retry that is turned away keeps the key (%#)', async (answer) => {
  const { backend, call, next } = await start();
  for (const interfere of [loseReply, () => answer, (proceed) => proceed()]) {
    next(interfere);
    await call('log_medication', PILL);
  }
  expect([backend.requests.length, backend.entries.length]).toEqual([3, 1]);
});

test("yesterday's unknown outcome does not swallow today's dose, and old keys are forgotten", async () => {
  const { backend, call, next, wait, home } = await start();
  await call('log_meal', { name: 'oats' });
  wait(12 * 3600);
  next(loseReply);
  await call('log_medication', PILL);
  wait(13 * 3600);
  expect((await call('log_medication', PILL)).data.message).toContain(
    'may have been stored as well',
  );
  expect(backend.entries).toHaveLength(3);
  expect(saved(home)).not.toContain('oats');
});

test('a retry survives a change of token, but another account has its own keys', async () => {
  const { backend, call, next, restart, keys } = await start();
  next(loseReply);
  await call('log_medication', PILL);
  await (await restart({ HEALTHDEBUG_TOKEN: 'another-account' })).call('log_medication', PILL);
  next(() => new Answer(401, { error: 'unauthorized' }));
  await call('log_medication', PILL);
  next(() => new Answer(201, {}));
  await (await restart({ HEALTHDEBUG_TOKEN: 'a-fresh-token' })).call('log_medication', PILL);
  expect(keys().map((key) => key === keys()[0])).toEqual([true, false, true, true]);
  expect(backend.entries).toHaveLength(1);
});

test.each([
  [{ idempotency_key: 'mine' }, {}],
  [{}, { idempotency_key: 'mine' }],
])('a first try with %j and a retry with %j make one entry', async (first, second) => {
  const { backend, call, next } = await start();
  next(loseReply);
  for (const more of [first, second]) await call('log_medication', { ...PILL, ...more });
  expect(backend.entries).toHaveLength(1);
});

test('a caller may bring its own key, for one entry only', async () => {
  const { call, keys } = await start();
  const meal = (name, idempotency_key) => call('log_meal', { name, idempotency_key });
  for (const key of ['a', 'a', 'b']) await meal('oats', key);
  expect(keys()).toEqual(['a', 'b']);
  expect((await meal('honey', 'a')).text).toContain('used for another entry');
});

test('25 entries under lost replies, 5xx, restarts and repeats are each stored once', () =>
  expectEachStoredOnce(25));

test.each([
  ['was stored', undefined, /^Logged\.$/],
  ['has no known outcome', loseReply, /before the clock was set back may have been stored/],
])(
  'the next dose is sent after one that %s while the clock was fast',
  async (_name, fault, message) => {
    const { call, next, wait, keys } = await start();
    const HOUR = 3600;
    wait(8 * HOUR);
    if (fault) next(fault);
    await call('log_medication', PILL);
    wait(-8 * HOUR + 6 * HOUR);
    expect((await call('log_medication', PILL)).data).toMatchObject({
      logged: true,
      message: expect.stringMatching(message),
    });
    expect(new Set(keys()).size).toBe(2);
  },
);

test.each([
  ['was stored', undefined, 90],
  ['has no known outcome', loseReply, 600],
])(
  'a dose that %s is not stored again after the clock is set back a little',
  async (_name, fault, seconds) => {
    const { backend, call, next, wait } = await start();
    if (fault) next(fault);
    await call('log_medication', PILL);
    wait(-seconds);
    expect((await call('log_medication', PILL)).isError).toBeFalsy();
    expect(backend.entries).toHaveLength(1);
  },
);

test('cancelling a call does not fail the identical call that waits for it', async () => {
  const { backend, client, call, next, keys } = await start();
  const arrived = new Promise((resolve) => {
    next((proceed) => {
      resolve(proceed());
      return new Promise(() => {});
    });
  });
  const stop = new AbortController();
  const request = { name: 'log_medication', arguments: PILL };
  const cancelled = client.callTool(request, { signal: stop.signal }).catch(() => {});
  await arrived;
  const waiting = call('log_medication', PILL);
  // Requests are taken in order, so once this is answered the second call is waiting.
  await call('today_status');
  stop.abort();
  await cancelled;

  expect((await waiting).text).toContain('This settles the attempt');
  expect([backend.entries.length, new Set(keys().filter(Boolean)).size]).toEqual([1, 1]);
});
