import express, { type Request, type RequestHandler } from 'express';
import { isSameSecret } from '../../config/secrets.ts';
import { VitalsError } from '../../errors.ts';
import type { Clock } from '../../time.ts';
import type { Runtime } from '../../tool/call.ts';
import type { ToolServer } from '../../tool/tool.ts';
import type { Hook } from '../hook.ts';
import { baseUrlFor, createOAuth, RESOURCE_METADATA } from '../oauth/router.ts';
import { assertStrongIfPublic, type TransportSettings } from '../settings.ts';
import { type Caller, mcpEndpoint } from './endpoint.ts';
import { answerErrors, checkHostAndOrigin, guessLimiter, limitRate, refuse } from './guards.ts';
import { LegacySse } from './legacy-sse.ts';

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
const OWNER: Caller = { id: 'owner', readOnly: false };

const bearerOf = ({ headers }: Request) =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

export async function createRemoteApp(
  { mounts, hooks, settings, runtime, home, now }: RemoteOptions,
  baseUrl: string,
) {
  const ownerToken = settings.AUTH_TOKEN;
  const pathsOf = (prefix: string) => [
    ...new Set([prefix + settings.SSE_PATH, `${prefix}/sse`, ...(prefix && [`${prefix}/mcp`])]),
  ];
  const rejectGuess = guessLimiter();
  const isSecure = /^(https:|http:\/\/(localhost|127\.0\.0\.1)[:/])/.test(`${baseUrl}/`);
  const paths = mounts.map(({ prefix }) => pathsOf(prefix));
  const oauth =
    ownerToken && isSecure
      ? await createOAuth({ ownerToken, baseUrl, paths, home, now, rejectGuess })
      : undefined;

  const callers = new WeakMap<Request, Caller>();
  const callerOf = (request: Request): Caller => {
    const caller = callers.get(request);
    if (!caller) throw new Error('A request reached an endpoint without being authenticated');
    return caller;
  };
  function identify(token: string | undefined, resource: string): Caller | undefined {
    if (!ownerToken || isSameSecret(token ?? '', ownerToken)) return OWNER;
    const grant = token ? oauth?.tokens.grantOf(token) : undefined;
    return grant?.resource === resource
      ? { id: grant.id, name: grant.clientName, readOnly: grant.readOnly }
      : undefined;
  }
  const authenticate =
    (path: string, resource: string): RequestHandler =>
    (request, response, next) => {
      const token = bearerOf(request);
      const caller = identify(token, resource);
      if (caller) {
        callers.set(request, { ...caller, isValid: () => identify(token, resource) !== undefined });
        return next();
      }
      const challenge = [
        token && 'error="invalid_token"',
        oauth && `resource_metadata="${baseUrlFor(request, baseUrl)}${RESOURCE_METADATA}${path}"`,
      ];
      const answer = () =>
        refuse(
          response.set('www-authenticate', `Bearer ${challenge.filter(Boolean).join(', ')}`),
          401,
          `${token ? 'The token is wrong, expired, revoked or for another path. ' : ''}Send AUTH_TOKEN as a bearer token, or connect with OAuth.`,
        );
      // OAuth starts with a request that has no token, and renews after one with an expired token.
      if (!token || token.startsWith('vitals_at_')) answer();
      else rejectGuess(request, response, answer);
    };

  const app = express().disable('x-powered-by').disable('etag');
  app.use((_request, response, next) => {
    response.set({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    next();
  });
  app.get('/health', (_request, response) => {
    response.json({ status: 'healthy', timestamp: new Date(now()).toISOString() });
  });
  app.use(checkHostAndOrigin(settings, baseUrl));

  const sse = new LegacySse(settings.HEARTBEAT_INTERVAL, settings.MAX_STREAMS);
  const limiter = limitRate(settings.RATE_LIMIT, (request) => callerOf(request).id);
  const endpoints = mounts.map(({ prefix, server }) => {
    const endpoint = mcpEndpoint(server, { runtime, settings, sse, callerOf });
    for (const path of pathsOf(prefix)) {
      app.all(
        path,
        authenticate(path, baseUrl + prefix + settings.SSE_PATH),
        limiter,
        express.json({ limit: MAX_BODY }),
        endpoint.handle,
      );
    }
    return endpoint;
  });

  for (const { path, maxBytes, handle, ...hook } of hooks) {
    const [secret, next] = [hook.secret.replace(/^Bearer +/i, ''), 'Make one with `vitals token`.'];
    if (secret === ownerToken)
      throw new VitalsError('config', `${path} needs a secret other than AUTH_TOKEN.`, { next });
    assertStrongIfPublic(settings, secret, `a secret for ${path}`, next);
    const checkSecret: RequestHandler = (request, response, next) => {
      const given = bearerOf(request) ?? request.headers.authorization ?? '';
      if (!isSameSecret(given, secret)) {
        return rejectGuess(request, response, () =>
          refuse(response, 401, "The Authorization header is not this route's secret."),
        );
      }
      callers.set(request, { id: path, readOnly: true });
      next();
    };
    app.post(
      path,
      checkSecret,
      limiter,
      express.raw({ type: () => true, limit: maxBytes }),
      async (request, response) => {
        const body: unknown = request.body;
        response.json(
          await handle(Buffer.isBuffer(body) ? body : Buffer.alloc(0), (name) => request.get(name)),
        );
      },
    );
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
