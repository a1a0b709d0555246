import { digestOf, isSuccess, Upstream, type UpstreamLimits, VitalsError } from '@vitals/core';
import { adviceFor, BACKEND, inWords, isState, TOKEN_ADVICE } from './replies.ts';
import { type HealthDebugConfig, requestFor, type ToolName, type Values } from './routes.ts';

export class Backend {
  /** Digests that stand for the backend, and for the token at it, on disk. */
  readonly origin: string;
  readonly account: string;
  private readonly upstream: Upstream;

  constructor(
    private readonly config: HealthDebugConfig,
    limits?: Partial<UpstreamLimits>,
  ) {
    const { url, token } = config;
    if (!url || !token) {
      const next = [
        !url && "Set HEALTHDEBUG_API_URL to the backend's origin.",
        !token && TOKEN_ADVICE,
      ];
      throw new VitalsError('config', 'Health Debug is not set up.', {
        next: next.filter(Boolean).join(' '),
      });
    }
    const baseUrl = url.replace(/(\/api)?\/*$/, '');
    const headers = { authorization: `Bearer ${token}` };
    this.upstream = new Upstream({ name: BACKEND, baseUrl, headers, limits });
    this.origin = digestOf(baseUrl).slice(0, 16);
    this.account = digestOf(baseUrl, token).slice(0, 16);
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
    if (
      isState(reply) ||
      (isSuccess(reply) && reply.json === null && tool === 'list_notifications')
    )
      return reply.json;
    throw new VitalsError('upstream', inWords(reply), { next: adviceFor(reply) });
  }
}
