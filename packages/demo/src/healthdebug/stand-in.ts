import type { Clock } from '@vitals/core';
import type { Received } from '../loopback.ts';
import { Answer, serveRoutes } from '../router.ts';
import { Engines } from './engines.ts';
import { healthDebugRoutes } from './routes.ts';

const TOKEN = `togo_pat_${'0'.repeat(40)}`;
const OPEN_PATHS = ['/api/health', '/openapi.json'];

function checkToken({ url, headers }: Received): Answer | undefined {
  const isAllowed =
    OPEN_PATHS.includes(url.pathname) || headers.authorization === `Bearer ${TOKEN}`;
  return isAllowed ? undefined : new Answer(401, { error: 'unauthorized' });
}

/** A stateful Health Debug backend on loopback. */
export async function startHealthDebugStandIn(now: Clock = Date.now) {
  const engines = new Engines(now);
  const server = await serveRoutes(healthDebugRoutes(engines), checkToken);
  return Object.assign(server, {
    entries: engines.entries,
    env: { HEALTHDEBUG_API_URL: server.url, HEALTHDEBUG_TOKEN: TOKEN },
  });
}
