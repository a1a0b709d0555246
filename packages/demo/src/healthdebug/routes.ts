import * as z from 'zod';
import contract from '../../../../configs/healthdebug.openapi.json' with { type: 'json' };
import type { Received } from '../loopback.ts';
import { Answer, type Route } from '../router.ts';
import { type Engines, problem, SAMPLE } from './engines.ts';

const text = z.string().min(1);
const noFields = z.strictObject({});
const withKind = z.strictObject({ kind: text });
const withName = z.strictObject({ name: text });

function get(path: string, state: (request: Received) => unknown): Route {
  return [`GET ${path}`, (request) => new Answer(200, state(request))];
}

export function healthDebugRoutes(engines: Engines): Route[] {
  const firstUses = new Map<string, { payload: string; answer: Answer }>();

  /** A repeated idempotency key gets the first answer again, even if that was a refusal. */
  function post<Body>(
    path: string,
    schema: z.ZodType<Body>,
    record: (body: Body) => Answer,
  ): Route {
    function handle({ headers, body, json }: Received): Answer {
      const key = headers['idempotency-key'];
      const parsed = schema.safeParse(json);
      if (!parsed.success || typeof key !== 'string') return problem('validation failed');
      const payload = path + body;
      const first = firstUses.get(key);
      if (first?.payload === payload) return first.answer;
      if (first) return problem('This key was used with another payload');
      const answer = record(parsed.data);
      firstUses.set(key, { payload, answer });
      return answer;
    }
    return [`POST ${path}`, handle];
  }

  return [
    post('/api/hydration_entries', noFields, () => engines.water()),
    post('/api/caffeine_entries', withKind, ({ kind }) => engines.caffeine(kind)),
    post('/api/nutrition_entries', withName, ({ name }) => engines.meal(name)),
    post('/api/medication_entries', withName, ({ name }) => engines.medication(name)),
    get('/api/triggers/lookup', ({ url }) => {
      const name = url.searchParams.get('name');
      if (!name) throw problem('validation failed');
      return engines.classify(name);
    }),
    get('/api/today', () => engines.day()),
    get('/api/pomodoro', () => ({ phase: 'work', seconds_left: 840, ...SAMPLE })),
    get('/api/notifications', () => [
      { id: '1', title: 'Time for some water', read: false, ...SAMPLE },
    ]),
    get('/api/health', () => ({ status: 'ok', service: 'The sample stand-in' })),
    get('/api/auth/me', () => ({ id: '1', guard: 'pat' })),
    get('/openapi.json', () => contract),
  ];
}
