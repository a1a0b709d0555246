import { once } from 'node:events';
import { join } from 'node:path';
import { readEnvFile, saveVariables } from '@vitals/core';
import { listenOnLoopback, send, startHealthDebugStandIn, startHevyStandIn } from '@vitals/demo';
import { closedLater, startCommand } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { claudeHome, writeFile } from './claude-home.ts';
import { runInProcess } from './in-process.ts';

const hevy = closedLater(await startHevyStandIn());
const backend = closedLater(await startHealthDebugStandIn());
const outage = closedLater(await listenOnLoopback((_, response) => send(response, 503, 'Down')));
const KEY = hevy.env.HEVY_API_KEY;
const MISTYPED = 'a-mistyped-key';
const OLD = 'the-old-key';

function homeWith(saved = {}, configText = '{}') {
  const { env, read } = claudeHome(configText);
  saveVariables(env.VITALS_HOME, saved);
  const base = { ...env, HEVY_API_BASE_URL: hevy.url };
  const argsFor = (server, flags) => ['setup', 'claude-desktop', '--servers', server, ...flags];
  return {
    folder: env.VITALS_HOME,
    saved: () => readEnvFile(env.VITALS_HOME),
    entry: (server) => JSON.parse(read()).mcpServers[server],
    setup: (server, variables, ...flags) =>
      runInProcess(argsFor(server, flags), { ...base, ...variables }),
    type: (server, answers, ...flags) => typeInto(argsFor(server, flags), base, answers),
  };
}

/** Runs the built command as if in a terminal, and types an answer at each new prompt. */
async function typeInto(args, env, answers) {
  const NODE_OPTIONS = '--import=data:text/javascript,process.stdin.isTTY=true';
  const child = startCommand(args, { ...env, NODE_OPTIONS });
  let screen = '';
  let answered = 0;
  child.stderr.on('data', (chunk) => {
    screen += chunk;
    // An answered prompt is drawn once more, with a tick.
    const afterLastAnswer = screen.split(/[✔√]/)[answered] ?? '';
    if (!/\? \w+ \(Enter/.test(afterLastAnswer)) return;
    child.stdin.write(`${answers[answered] ?? ''}\r`);
    answered += 1;
  });
  const [code] = await once(child, 'close');
  return { code, screen, prompts: answered };
}

test.each([
  ['hevy', { HEVY_API_KEY: KEY }],
  ['healthdebug', backend.env],
])('a key that %s accepts is saved, and the check only reads', async (server, variables) => {
  const { setup, saved } = homeWith();
  const { code, stderr } = await setup(server, variables);
  expect([code, saved()]).toEqual([0, variables]);
  expect(stderr).toContain('accepts the key');
  expect([...hevy.requests, ...backend.requests].filter(({ method }) => method !== 'GET')).toEqual(
    [],
  );
});

test.each([
  ['hevy', { HEVY_API_KEY: MISTYPED }, 'answered 401'],
  ['hevy', { HEVY_API_KEY: 'with–a–dash' }, 'a character that no key has'],
  ['healthdebug', { ...backend.env, HEALTHDEBUG_TOKEN: MISTYPED }, 'answered 401'],
  ['healthdebug', { ...backend.env, HEALTHDEBUG_API_URL: 'no url' }, 'must start with https'],
])('%s: %j is not saved', async (server, variables, cause) => {
  const before = { HEVY_API_KEY: KEY, ...backend.env };
  const { setup, saved, entry } = homeWith(before);
  const { code, stderr } = await setup(server, variables, '--replace-keys');
  expect([code, saved(), entry(server).args.at(-1)]).toEqual([1, before, server]);
  expect(stderr).toContain(cause);
});

test('a refusal that quotes the key is shown without it', async () => {
  const echo = closedLater(
    await listenOnLoopback(({ headers }, response) => send(response, 401, headers['api-key'])),
  );
  const env = { HEVY_API_KEY: MISTYPED, HEVY_API_BASE_URL: echo.url };
  const { setup } = homeWith({}, JSON.stringify({ mcpServers: { hevy: { env } } }));
  expect((await setup('hevy', {})).stderr).toContain('401: [redacted]');
});

test('where the service cannot be reached, that is said, and a first key is saved', async () => {
  const gone = await listenOnLoopback(() => {});
  await gone.close();
  const variables = { ...backend.env, HEALTHDEBUG_API_URL: gone.url };
  const { setup, saved } = homeWith();
  const { code, stderr } = await setup('healthdebug', variables);
  expect([code, saved()]).toEqual([0, variables]);
  expect(stderr).toContain('could not be checked. Health Debug did not answer');
});

test('an unchecked key replaces a saved one only on request', async () => {
  const { setup, saved } = homeWith({ HEVY_API_KEY: OLD });
  const variables = { HEVY_API_KEY: KEY, HEVY_API_BASE_URL: outage.url };
  expect([(await setup('hevy', variables)).code, saved().HEVY_API_KEY]).toEqual([1, OLD]);
  await setup('hevy', variables, '--replace-keys');
  expect(saved().HEVY_API_KEY).toBe(KEY);
});

test('with no terminal, a key in the environment replaces the saved one', async () => {
  const { setup, saved } = homeWith({ HEVY_API_KEY: OLD, PORT: '1234' });
  await setup('hevy', { HEVY_API_KEY: KEY });
  expect(saved()).toEqual({ HEVY_API_KEY: KEY, PORT: '1234' });
});

test('--replace-keys says once what became of the key, and nothing of clients', async () => {
  const env = { VITALS_HOME: homeWith().folder, HEVY_API_BASE_URL: hevy.url };
  const replace = (variables) =>
    runInProcess(['setup', '--servers', 'hevy', '--replace-keys'], { ...env, ...variables });
  const missing = await replace({});
  expect(missing.stderr.trim()).toMatch(/^Hevy still needs HEVY_API_KEY.*$/);
  expect(missing.stdout).toBe('');
  expect((await replace({ HEVY_API_KEY: KEY })).stdout.trim()).toMatch(/^Restart your client.*$/);
  expect((await replace({ HEVY_API_KEY: KEY })).stderr).toContain('Hevy keeps the key that it had');
});

test("a replaced key leaves the client's entry, where it would win", async () => {
  const env = { HEVY_API_KEY: OLD, OTHER: 'kept' };
  const { setup, saved, entry } = homeWith({}, JSON.stringify({ mcpServers: { hevy: { env } } }));
  await setup('hevy', { HEVY_API_KEY: KEY }, '--replace-keys');
  expect(saved()).toEqual({ HEVY_API_KEY: KEY });
  expect(Object.keys(entry('hevy').env)).toEqual(['TRANSPORT', 'OTHER', 'VITALS_HOME']);
});

test("Health Debug's URL may come from config.json", async () => {
  const { setup, folder } = homeWith();
  writeFile(join(folder, 'config.json'), JSON.stringify({ healthdebug: { api_url: backend.url } }));
  const { stderr } = await setup('healthdebug', { ...backend.env, HEALTHDEBUG_API_URL: '' });
  expect(stderr).toContain('Health Debug accepts the key');
});

test('a mistyped key that was saved is asked for again, until one works', async () => {
  const { type, saved } = homeWith({ HEVY_API_KEY: OLD });
  const { code, screen, prompts } = await type('hevy', [MISTYPED, KEY]);
  expect([code, prompts, saved()]).toEqual([0, 2, { HEVY_API_KEY: KEY }]);
  expect([screen.includes(MISTYPED), screen.includes(KEY)]).toEqual([false, false]);
});

test('--replace-keys asks although a key is saved, and giving up keeps that key', async () => {
  const { type, saved } = homeWith({ HEVY_API_KEY: KEY });
  const { code, prompts } = await type('hevy', [MISTYPED, ''], '--replace-keys');
  expect([code, prompts, saved()]).toEqual([1, 2, { HEVY_API_KEY: KEY }]);
});

test('Ctrl-C at a prompt changes nothing', async () => {
  const { type, saved } = homeWith({ HEVY_API_KEY: KEY });
  const { code, screen } = await type('hevy', ['\u0003'], '--replace-keys');
  expect([code, saved()]).toEqual([1, { HEVY_API_KEY: KEY }]);
  expect(screen).toContain('Stopped. Nothing was saved.');
});
