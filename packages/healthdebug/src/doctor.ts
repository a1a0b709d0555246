import {
  type Check,
  check,
  explain,
  isRecord,
  type UpstreamLimits,
  VitalsError,
} from '@vitals/core';
import { Backend } from './backend.ts';
import { adviceFor, describeFailure } from './messages.ts';
import { differencesFrom, type OpenApi, openApiSchema, pathsWithMethod } from './openapi.ts';
import { isState } from './replies.ts';
import type { HealthDebugConfig, Route } from './routes.ts';

/** Enough to spot the right path, in a line that can still be read. */
const MAX_SUGGESTED_PATHS = 20;

const OWN_ACCOUNT_PATH = '/api/auth/me';

/** Gets the JSON at a path, or throws. `next` replaces the usual advice. */
type GetJson = (path: string, next?: string) => Promise<unknown>;

async function examineUrl(getJson: GetJson): Promise<string> {
  const health = await getJson('/api/health', 'Check HEALTHDEBUG_API_URL.');
  const service = isRecord(health) ? health.service : undefined;
  return `${service ?? 'The backend'} answers.`;
}

async function examineToken(getJson: GetJson): Promise<string> {
  await getJson(OWN_ACCOUNT_PATH);
  return 'It is accepted.';
}

async function fetchOpenApi(getJson: GetJson): Promise<OpenApi> {
  const next = 'The routes cannot be compared without it.';
  const json = await getJson('/openapi.json', next);
  const document = openApiSchema.safeParse(json).data;
  if (document) return document;
  throw new VitalsError('upstream', '/openapi.json is not an OpenAPI document.', { next });
}

async function examineRoute(tool: string, route: Route, document: OpenApi, getJson: GetJson) {
  const { method, path, fields } = route;
  const label = `${method} ${path}`;
  const next = `Override healthdebug.routes.${tool} in config.json.`;

  const differences = differencesFrom(document, route);
  if (differences?.length === 0) return `${label} matches.`;
  if (differences) {
    throw new VitalsError('config', `${label} differs: ${differences.join('; ')}.`, { next });
  }
  // ToGO leaves some routes, such as its inbox, out of the document. A plain GET is safe to try.
  if (method === 'GET' && Object.keys(fields).length === 0) {
    await getJson(path, next);
    return `${label} is not listed, but answers.`;
  }
  const others = pathsWithMethod(document, method).slice(0, MAX_SUGGESTED_PATHS);
  const message = `${label} is not listed. ${method} is for: ${others.join(', ')}.`;
  throw new VitalsError('config', message, { next });
}

async function checkRoutes({ routes }: HealthDebugConfig, getJson: GetJson): Promise<Check[]> {
  let document: OpenApi;
  try {
    document = await fetchOpenApi(getJson);
  } catch (error) {
    return [{ name: 'OpenAPI', ok: false, detail: explain(error) }];
  }
  const checks = await Promise.all(
    Object.entries(routes).map(([tool, route]) =>
      check(tool, () => examineRoute(tool, route, document, getJson)),
    ),
  );
  const detail = `It lists ${Object.keys(document.paths).length} paths.`;
  return [{ name: 'OpenAPI', ok: true, detail }, ...checks];
}

/** Throws a `config` error where the token is refused, and another where that stays unknown. */
export async function verifyToken(
  config: HealthDebugConfig,
  signal: AbortSignal,
  limits?: Partial<UpstreamLimits>,
): Promise<void> {
  const reply = await new Backend(config, limits).get(OWN_ACCOUNT_PATH, signal);
  if (isState(reply)) return;
  const kind = reply.status === 401 ? 'config' : 'upstream';
  throw new VitalsError(kind, describeFailure(reply), { next: adviceFor(reply) });
}

/** Checks the URL, the token and each route. It logs no entry. */
export async function checkHealthDebug(
  config: HealthDebugConfig,
  signal: AbortSignal,
): Promise<Check[]> {
  const getJson: GetJson = async (path, next) => {
    const reply = await new Backend(config).get(path, signal);
    if (isState(reply)) return reply.json;
    throw new VitalsError('upstream', describeFailure(reply), { next: next ?? adviceFor(reply) });
  };

  // Without a token the first request fails too, and the URL is not to blame.
  const lacksOnlyToken = config.url && !config.token;
  const url = await check(lacksOnlyToken ? 'Token' : 'URL', () => examineUrl(getJson));
  if (!url.ok) return [url];
  const token = await check('Token', () => examineToken(getJson));
  const routes = await checkRoutes(config, getJson);
  return [url, token, ...routes];
}
