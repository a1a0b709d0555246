import { readFileSync } from 'node:fs';
import { Answer } from '@vitals/demo';
import { repositoryPath } from '@vitals/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { checkHealthDebug } from '../src/index.ts';
import { configOf, start } from './support.ts';

const contract = JSON.parse(
  readFileSync(repositoryPath('configs/healthdebug.openapi.json'), 'utf8'),
);
const ARGUMENTS = {
  log_water: {},
  log_caffeine: { kind: 'espresso' },
  log_meal: { name: 'oats' },
  log_medication: { name: 'zinc' },
  check_trigger: { name: 'oats' },
  today_status: {},
  pomodoro_status: {},
  list_notifications: {},
};

test('there are exactly eight tools: none completes a break, predicts or analyses, or takes a number', async () => {
  const { tools } = await (await start()).client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(Object.keys(ARGUMENTS));
  for (const { description, inputSchema } of tools) {
    expect(description).toContain('behavioural tracking, not medical advice');
    expect(JSON.stringify(inputSchema)).not.toMatch(/"(number|integer)"/);
  }
});

test.each(Object.entries(ARGUMENTS))(
  '%s and the stand-in follow the OpenAPI file',
  async (tool, args) => {
    const { backend, call } = await start();
    const { data } = await call(tool, args);
    const [{ url, method, body }] = backend.requests;
    const { operationId, requestBody, responses } =
      contract.paths[url.pathname][method.toLowerCase()];
    const check = ({ content }, value) => {
      const { schema } = content['application/json'];
      z.fromJSONSchema(contract.components.schemas[schema.$ref?.split('/').pop()] ?? schema).parse(
        value,
      );
    };
    expect(operationId).toBe(tool);
    if (requestBody) check(requestBody, JSON.parse(body));
    check(responses[requestBody ? 201 : 200], data.state);
    expect(JSON.stringify(data.state)).toContain('Sample behaviour');
  },
);

test('state is passed on verbatim, unknown fields included', async () => {
  const { call, next } = await start();
  const state = { engines: [{ engine: 'new', odd: null, nextAllowedAt: 1.5 }], $schema: 'x' };
  next(() => new Answer(200, state));
  expect((await call('today_status')).data).toEqual({ state });
});

test.each([
  ['oats', 'safe'],
  ['lentils', 'trigger'],
  ['lentil soup & more?', 'unreviewed'],
])('%s is %s', async (name, verdict) => {
  expect((await (await start()).call('check_trigger', { name })).data.state).toMatchObject({
    name,
    verdict,
  });
});

test('a flagged entry is a success with its warning', async () => {
  const { call, wait } = await start();
  wait(30 * 60);
  expect((await call('log_medication', { name: 'Vitamin D' })).data.warning).toBeUndefined();
  wait(180);
  expect((await call('log_medication', { name: 'Vitamin D' })).data).toMatchObject({
    logged: true,
    warning: expect.stringContaining('grace'),
  });
});

test("the cap is the backend's to enforce, in its own words", async () => {
  const { call, wait } = await start();
  for (let glass = 0; glass < 20; glass++) {
    await call('log_water');
    wait(130);
  }
  expect((await call('log_water')).text).toContain('The daily cap of 5000 ml is reached');
});

test.each([
  [
    new Answer(422, {
      title: 'Bad',
      detail: 'validation failed',
      errors: [{ message: 'too long', location: 'body.name' }],
    }),
    /validation failed; body.name: too long/,
  ],
  [
    new Answer(401, { error: 'unauthorized' }),
    /unauthorized.*\/api\/auth\/tokens.*HEALTHDEBUG_TOKEN/,
  ],
  [new Answer(404, { status: 404, error: 'Not Found' }), /Not Found.*healthdebug doctor/],
  [
    new Answer(403, { error: { code: 'permission_denied', message: 'no ability' } }),
    /403: no ability/,
  ],
  [
    new Answer(429, 'rate limit exceeded', { 'retry-after': '42' }),
    /rate limit exceeded. Wait 42 seconds/,
  ],
  [new Answer(200, '<!doctype html><title>Home</title>'), /web page/],
  [new Answer(200, { ok: false, message: 'Not now' }), /Not now/],
])('a failure is an error in the words of the backend (%#)', async (answer, words) => {
  const { backend, call } = await start();
  backend.interference = () => answer;
  for (const tool of ['log_water', 'today_status']) {
    expect(await call(tool)).toMatchObject({ isError: true, text: expect.stringMatching(words) });
  }
});

test('a reply that comes too late is an unknown outcome', async () => {
  const { call, next } = await start({ limits: { timeoutMs: 2000 } });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  next(() => {
    vi.advanceTimersByTime(2000);
    return new Promise(() => {});
  });
  expect((await call('log_water')).text).toMatch(/^Unknown outcome/);
});

test.each([
  [{ HEALTHDEBUG_API_URL: 'http://backend.invalid' }, 'https://'],
  [{ HEALTHDEBUG_API_URL: undefined }, 'Set HEALTHDEBUG_API_URL'],
])('%j is refused', async (variables, cause) => {
  expect((await (await start({ variables })).call('log_water')).text).toContain(cause);
});

const OVERRIDES = {
  log_meal: { method: 'put', path: '/v2/meals', fields: { name: 'food' } },
  log_caffeine: { fields: { kind: 'drink' } },
  check_trigger: { path: '/foods/{name}' },
};

test("a route's method, path and field names can be overridden", async () => {
  const { backend, call } = await start({ routes: OVERRIDES });
  await call('log_meal', { name: 'oats' });
  await call('check_trigger', { name: 'a/b' });
  expect(
    backend.requests.map(({ method, url, body }) => `${method} ${url.pathname} ${body}`),
  ).toEqual(['PUT /v2/meals {"food":"oats"}', 'GET /foods/a%2Fb ']);
});

test('doctor checks the URL, the token and each route, and logs nothing', async () => {
  const { backend } = await start();
  const failures = async (variables, routes?) =>
    (
      await checkHealthDebug(
        configOf({ ...backend.env, ...variables }, routes),
        new AbortController().signal,
      )
    ).filter(({ ok }) => !ok);
  expect(await failures({})).toEqual([]);
  expect(await failures({ HEALTHDEBUG_TOKEN: 'wrong' })).toMatchObject([{ name: 'Token' }]);
  expect(await failures({ HEALTHDEBUG_API_URL: `${backend.url}/elsewhere` })).toMatchObject([
    { name: 'URL' },
  ]);
  expect(await failures({}, OVERRIDES)).toMatchObject([
    { name: 'log_caffeine', detail: expect.stringContaining('no field "drink" (it has: kind)') },
    { name: 'log_meal', detail: expect.stringContaining('not listed') },
    { name: 'check_trigger' },
  ]);
  expect(backend.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});
