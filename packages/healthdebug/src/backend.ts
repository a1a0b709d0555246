import { digestOf, isSuccess, Upstream, type UpstreamLimits, VitalsError } from '@vitals/core';
import { adviceFor, BACKEND, describeFailure, TOKEN_ADVICE } from './messages.ts';
import { isState } from './replies.ts';
import { type HealthDebugConfig, requestFor, type ToolName, type Values } from './routes.ts';

const URL_ADVICE = "Set HEALTHDEBUG_API_URL to the backend's origin.";
/** Short enough for a folder's name. Ledgers on disk depend on this length. */
const ID_LENGTH = 16;

function notSetUp({ url, token }: HealthDebugConfig): VitalsError {
  const steps: string[] = [];
  if (!url) steps.push(URL_ADVICE);
  if (!token) steps.push(TOKEN_ADVICE);
  return new VitalsError('config', 'Health Debug is not set up.', { next: steps.join(' ') });
}

/** The API client. */
export class Backend {
  /** Identifies the backend on disk. */
  readonly origin: string;
  /** Identifies the token on disk, without revealing it. */
  readonly account: string;
  private readonly upstream: Upstream;

  constructor(
    private readonly config: HealthDebugConfig,
    limits?: Partial<UpstreamLimits>,
  ) {
    const { url, token } = config;
    if (!url || !token) throw notSetUp(config);
    // Every route starts with /api, and people often paste that as part of the URL.
    const baseUrl = url.replace(/(\/api)?\/*$/, '');
    const headers = { authorization: `Bearer ${token}` };
    this.upstream = new Upstream({ name: BACKEND, baseUrl, headers, limits });
    this.origin = digestOf(baseUrl).slice(0, ID_LENGTH);
    this.account = digestOf(baseUrl, token).slice(0, ID_LENGTH);
  }

  get(path: string, signal: AbortSignal) {
    return this.upstream.read(path, { signal });
  }

  send(tool: ToolName, values: Values, signal: AbortSignal, headers: Values = {}) {
    const route = this.config.routes[tool];
    const { path, ...content } = requestFor(route, values);
    const call = { ...content, signal, headers };
    return route.method === 'GET'
      ? this.upstream.read(path, call)
      : this.upstream.write(route.method, path, call);
  }

  /** The backend's state, untouched. */
  async read(tool: ToolName, values: Values, signal: AbortSignal): Promise<unknown> {
    const reply = await this.send(tool, values, signal);
    // Go writes an empty list as null.
    const isEmptyList = tool === 'list_notifications' && isSuccess(reply) && reply.json === null;
    if (isState(reply) || isEmptyList) return reply.json;
    throw new VitalsError('upstream', describeFailure(reply), { next: adviceFor(reply) });
  }
}
