import { type Clock, tryJson } from '@vitals/core';
import { z } from 'zod';
import contract from '../../../../configs/healthdebug.openapi.json' with { type: 'json' };
import { Answer, type Received, type Route, serveRoutes } from '../loopback.ts';
import { Engines, problem, SAMPLE } from './engines.ts';

const TOKEN = `togo_pat_${'0'.repeat(40)}`;
const OPEN_PATHS = ['/api/health', '/openapi.json'];

/** A stateful Health Debug backend on loopback. Its `interference` drops, delays and garbles replies. */
export async function startHealthDebugStandIn(now: Clock = Date.now) {
  const engines = new Engines(now);
  const answered = new Map<string, { payload: string; answer: Answer }>();

  /** As Stripe's API does, it replays the first answer to a key, even a refusal. */
  function logs(path: string, field: string | undefined, record: (value: string) => Answer): Route {
    const schema = z.strictObject(field ? { [field]: z.string().min(1) } : {});
    const handle = ({ headers, body }: Received) => {
      const [key, payload] = [headers['idempotency-key'], path + body];
      const fields = schema.safeParse(tryJson(body)).data;
      if (!fields || typeof key !== 'string') return problem('validation failed');
      const first = answered.get(key) ?? { payload, answer: record(fields[field ?? ''] ?? '') };
      answered.set(key, first);
      return first.payload === payload
        ? first.answer
        : problem('This key was used with another payload');
    };
    return [`POST ${path}`, handle];
  }
  const shows = (path: string, state: (request: Received) => unknown): Route => [
    `GET ${path}`,
    (request) => new Answer(200, state(request)),
  ];

  const server = await serveRoutes(
    [
      logs('/api/hydration_entries', undefined, () => engines.water()),
      logs('/api/caffeine_entries', 'kind', (kind) => engines.caffeine(kind)),
      logs('/api/nutrition_entries', 'name', (name) => engines.meal(name)),
      logs('/api/medication_entries', 'name', (name) => engines.medication(name)),
      shows('/api/triggers/lookup', ({ url }) => {
        const name = url.searchParams.get('name');
        if (!name) throw problem('validation failed');
        return engines.classify(name);
      }),
      shows('/api/today', () => engines.day()),
      shows('/api/pomodoro', () => ({ phase: 'work', seconds_left: 840, ...SAMPLE })),
      shows('/api/notifications', () => [
        { id: '1', title: 'Time for some water', read: false, ...SAMPLE },
      ]),
      shows('/api/health', () => ({ status: 'ok', service: 'The sample stand-in' })),
      shows('/api/auth/me', () => ({ id: '1', guard: 'pat' })),
      shows('/openapi.json', () => contract),
    ],
    ({ url, headers }) =>
      OPEN_PATHS.includes(url.pathname) || headers.authorization === `Bearer ${TOKEN}`
        ? undefined
        : new Answer(401, { error: 'unauthorized' }),
  );
  return Object.assign(server, {
    entries: engines.entries,
    env: { HEALTHDEBUG_API_URL: server.url, HEALTHDEBUG_TOKEN: TOKEN },
  });
}
