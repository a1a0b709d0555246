import { describe, expect, onTestFinished, test } from 'vitest';
import { startHealthDebugStandIn, startHevyStandIn, templateId } from '../src/index.ts';

async function call(url, method, headers, body) {
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  return { status: response.status, headers: response.headers, text: await response.text() };
}

async function startHevy(switches) {
  const hevy = await startHevyStandIn(switches);
  onTestFinished(hevy.close);
  const send = (method, path, body, key = hevy.env.HEVY_API_KEY) =>
    call(`${hevy.url}/v1/${path}`, method, { 'api-key': key }, body);
  return { account: hevy.account, send };
}

const squats = (set = {}, id = templateId('squat')) => [
  { exercise_template_id: id, sets: [{ type: 'normal', reps: 5, ...set }] },
];

describe('the Hevy stand-in', () => {
  const workout = {
    title: 'Legs',
    start_time: '2025-01-01T08:00:00Z',
    end_time: '2025-01-01T09:00:00Z',
    is_private: true,
    exercises: squats(),
  };

  test('stores a workout, but not with a wrong key', async () => {
    const { account, send } = await startHevy();
    expect((await send('POST', 'workouts', { workout }, 'wrong')).status).toBe(401);
    expect((await send('POST', 'workouts', { workout })).status).toBe(201);
    expect([...account.workouts.values()].map(({ body }) => body)).toEqual([workout]);
  });

  test.each([
    ['an unknown field', { id: '1' }, 'Unrecognized key'],
    ['an empty description', { description: '' }, 'description'],
    ['no privacy', { is_private: undefined }, 'is_private'],
    ['an RPE off the scale', { exercises: squats({ rpe: 6.5 }) }, 'rpe'],
    ['half a repetition', { exercises: squats({ reps: 5.5 }) }, 'reps'],
    ['an unknown exercise', { exercises: squats({}, 'FFFFFFFF') }, 'template id'],
  ])('refuses a workout with %s', async (_name, change, cause) => {
    const { account, send } = await startHevy();
    const reply = await send('POST', 'workouts', { workout: { ...workout, ...change } });
    expect(reply).toMatchObject({ status: 400, text: expect.stringContaining(cause) });
    expect(account.workouts.size).toBe(0);
  });

  test.each([
    ['workouts?pageSize=10', 200],
    ['workouts?pageSize=11', 400],
    ['workouts?page=0', 400],
    ['workouts?page=2', 404],
    ['workouts/unknown', 404],
    ['exercise_templates?pageSize=100', 200],
    ['exercise_templates?pageSize=101', 400],
  ])('answers %s with %i', async (path, status) => {
    const { send } = await startHevy();
    expect((await send('GET', path)).status).toBe(status);
  });

  test('leaves an empty routine behind when it refuses an exercise', async () => {
    const { account, send } = await startHevy();
    const routine = { title: 'Legs', exercises: squats({}, 'FFFFFFFF') };
    expect((await send('POST', 'routines', { routine })).status).toBe(400);
    expect([...account.routines.values()]).toMatchObject([{ body: { exercises: [] } }]);
  });

  test.each([
    ['accepted', 200],
    ['refused', 400],
  ])('can have a folder in an update %s', async (folderIdOnPut, status) => {
    const { account, send } = await startHevy({ folderIdOnPut });
    const routine = { title: 'Legs', folder_id: 100, exercises: squats() };
    const { id } = account.saveRoutine(routine);
    expect((await send('PUT', `routines/${id}`, { routine })).status).toBe(status);
  });

  test('refuses a second measurement for a date', async () => {
    const { send } = await startHevy();
    const measurement = { date: '2025-01-01', weight_kg: 80 };
    expect((await send('POST', 'body_measurements', measurement)).status).toBe(201);
    expect((await send('POST', 'body_measurements', measurement)).status).toBe(409);
  });
});

async function startHealthDebug() {
  const clock = { now: Date.parse('2025-01-01T10:00:00Z') };
  const backend = await startHealthDebugStandIn(() => clock.now);
  onTestFinished(backend.close);
  function log(kind, key, body = {}, token = backend.env.HEALTHDEBUG_TOKEN) {
    const headers = { authorization: `Bearer ${token}` };
    if (key) headers['idempotency-key'] = key;
    return call(`${backend.url}/api/${kind}_entries`, 'POST', headers, body);
  }
  return { clock, entries: backend.entries, log };
}

describe('the Health Debug stand-in', () => {
  test('refuses a wrong token, a missing key and an unknown field', async () => {
    const { entries, log } = await startHealthDebug();
    expect((await log('hydration', 'a', {}, 'wrong')).status).toBe(401);
    expect((await log('hydration')).status).toBe(422);
    expect((await log('hydration', 'b', { ml: 500 })).status).toBe(422);
    expect(entries).toEqual([]);
  });

  test('replays a repeated key, and refuses it with another body', async () => {
    const { entries, log } = await startHealthDebug();
    const { text } = await log('caffeine', 'a', { kind: 'tea' });
    expect(await log('caffeine', 'a', { kind: 'tea' })).toMatchObject({ status: 201, text });
    expect((await log('caffeine', 'a', { kind: 'coffee' })).status).toBe(422);
    expect(entries).toHaveLength(1);
  });

  test('refuses water during the cooldown and above the daily cap', async () => {
    const { clock, entries, log } = await startHealthDebug();
    await log('hydration', 'first');
    expect((await log('hydration', 'early')).headers.get('retry-after')).toBe('30');
    for (let glass = 2; glass <= 20; glass++) {
      clock.now += 30_000;
      await log('hydration', `glass-${glass}`);
    }
    clock.now += 30_000;
    expect((await log('hydration', 'extra')).text).toContain('daily cap');
    expect(entries).toHaveLength(20);
  });
});
