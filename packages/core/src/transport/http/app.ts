import { uniq } from 'es-toolkit';
import express, { type Express } from 'express';
import type { Clock } from '../../time.ts';
import type { Runtime } from '../../tool/call.ts';
import type { ToolServer } from '../../tool/tool.ts';
import type { Hook } from '../hook.ts';
import type { RejectGuess } from '../oauth/provider.ts';
import { createOAuth } from '../oauth/router.ts';
import type { TransportSettings } from '../settings.ts';
import { allowAssistantPages } from './assistant-origins.ts';
import { Authenticator, callerOf } from './authentication.ts';
import { mcpEndpoint } from './endpoint.ts';
import { checkHostAndOrigin } from './guards.ts';
import { checkedSecretOf, hookHandler } from './hooks.ts';
import { LegacySse } from './legacy-sse.ts';
import { limitGuesses, limitRate } from './rate-limits.ts';
import { answerErrors, refuse } from './refusals.ts';

export interface RemoteOptions {
  /** Each server with the prefix of its paths. The first is the main one, and has none. */
  mounts: { prefix: string; server: ToolServer }[];
  hooks: Hook[];
  settings: TransportSettings;
  runtime: Runtime;
  home: string;
  now: Clock;
}

const MAX_BODY = '4mb';
/** The SDK serves OAuth only over HTTPS, or on this computer. */
const FIT_FOR_OAUTH = /^(https:|http:\/\/(localhost|127\.0\.0\.1)([:/]|$))/;

/** A server's own path, and then its aliases. */
function pathsOf(prefix: string, { SSE_PATH }: TransportSettings): string[] {
  const paths = [prefix + SSE_PATH, `${prefix}/sse`];
  if (prefix) paths.push(`${prefix}/mcp`);
  return uniq(paths);
}

async function oauthIfPossible(options: RemoteOptions, baseUrl: string, rejectGuess: RejectGuess) {
  const { mounts, settings, runtime, home, now } = options;
  const ownerToken = settings.AUTH_TOKEN;
  if (!ownerToken || !FIT_FOR_OAUTH.test(baseUrl)) return undefined;
  const paths = mounts.map(({ prefix }) => pathsOf(prefix, settings));
  const resources = { baseUrl, paths };
  return createOAuth({ ownerToken, resources, home, now, rejectGuess, logger: runtime.logger });
}

/** An app in which `/health` is open to anyone, and every later route is behind the guards. */
function guardedApp({ settings, now }: RemoteOptions, baseUrl: string): Express {
  const app = express();
  app.disable('x-powered-by');
  app.disable('etag');
  app.use((_request, response, next) => {
    response.set({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    next();
  });
  app.get('/health', (_request, response) => {
    response.json({ status: 'healthy', timestamp: new Date(now()).toISOString() });
  });
  app.use(checkHostAndOrigin(settings, baseUrl));
  if (settings.AUTH_TOKEN) app.use(allowAssistantPages());
  return app;
}

/** Every route. A body is read only after its caller is authenticated and within the rate limit. */
export async function createRemoteApp(options: RemoteOptions, baseUrl: string) {
  const { mounts, hooks, settings, runtime } = options;
  const rejectGuess = limitGuesses();
  const oauth = await oauthIfPossible(options, baseUrl, rejectGuess);
  const authenticator = new Authenticator({
    ownerToken: settings.AUTH_TOKEN,
    grantOf: oauth?.grantOf,
    baseUrl,
    rejectGuess,
  });
  const limitCaller = limitRate(settings.RATE_LIMIT, (request) => callerOf(request).id);
  const sse = new LegacySse(settings.HEARTBEAT_INTERVAL, settings.MAX_STREAMS);
  const endpoints = mounts.map(({ prefix, server }) => ({
    prefix,
    ...mcpEndpoint(server, { runtime, settings, sse }),
  }));

  const app = guardedApp(options, baseUrl);
  for (const { prefix, handle } of endpoints) {
    const resource = baseUrl + prefix + settings.SSE_PATH;
    for (const path of pathsOf(prefix, settings)) {
      const authenticate = authenticator.requireToken(path, resource);
      app.all(path, authenticate, limitCaller, express.json({ limit: MAX_BODY }), handle);
    }
  }
  for (const hook of hooks) {
    const authenticate = authenticator.requireSecret(hook.path, checkedSecretOf(hook, settings));
    const readBody = express.raw({ type: () => true, limit: hook.maxBytes });
    app.post(hook.path, authenticate, limitCaller, readBody, hookHandler(hook));
  }
  if (oauth) app.use(oauth.router);
  app.use((_request, response) =>
    refuse(response, 404, `Nothing is here. MCP is at ${settings.SSE_PATH}.`),
  );
  app.use(answerErrors(runtime.logger));

  return {
    app,
    async close() {
      sse.closeAll();
      await Promise.all(endpoints.map((endpoint) => endpoint.close()));
    },
  };
}
