import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { withDeadline } from '../async.ts';
import { isLoopback } from '../config/hosts.ts';
import { codeOf, messageOf, VitalsError } from '../errors.ts';
import { tryJson } from '../validation.ts';
import type { Incoming, Outgoing } from './exchange.ts';

export interface Reply extends Incoming {
  /** Undefined where the body is not JSON. */
  json: unknown;
  retryAfterSeconds: number | undefined;
}

export type WriteOutcome = 'not_sent' | 'refused' | 'unknown';

export class WriteError extends VitalsError {
  constructor(
    readonly outcome: WriteOutcome,
    readonly detail: string,
    next?: string,
  ) {
    const verdict = {
      not_sent: 'Not sent, so nothing changed',
      refused: 'Refused',
      unknown: 'Unknown outcome: it may or may not have been saved',
    }[outcome];
    super('upstream', `${verdict}. ${detail}`, { next });
  }
}

export interface UpstreamLimits {
  timeoutMs: number;
  concurrency: number;
  maxBytes: number;
  /** The pause before each further try of a read. */
  backoffMs: number[];
  /** A longer `Retry-After` is passed on to the caller instead. */
  longestWaitMs: number;
}

const DEFAULT_LIMITS: UpstreamLimits = {
  timeoutMs: 15_000,
  concurrency: 4,
  maxBytes: 32 * 1024 * 1024,
  backoffMs: [250, 750, 2000],
  longestWaitMs: 20_000,
};

interface UpstreamOptions {
  /** For messages: "Hevy". */
  name: string;
  baseUrl: string;
  headers: Record<string, string>;
  limits?: Partial<UpstreamLimits> | undefined;
}

interface Call {
  signal: AbortSignal;
  query?: Record<string, string | number | undefined>;
  headers?: Record<string, string>;
  body?: unknown;
}

export const isSuccess = ({ status }: Reply): boolean => status >= 200 && status < 300;

/** What a status that is no success says of a write. A 302 or 303 can follow one that worked. */
export const outcomeOf = ({ status }: Reply): WriteOutcome =>
  status >= 500 || status === 302 || status === 303 || status < 300 ? 'unknown' : 'refused';

/** Makes text one segment of a path. Dots alone would climb out of it, even when escaped. */
export function pathSegment(text: string | number): string {
  if (/^\.*$/.test(String(text))) throw new VitalsError('input', `"${text}" is not an id.`);
  return encodeURIComponent(String(text));
}

function retryAfter({ headers }: Incoming): number | undefined {
  const text = String(headers['retry-after'] ?? '');
  const seconds = /^\d+$/.test(text) ? Number(text) : (Date.parse(text) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, Math.ceil(seconds));
}

/** A JSON API that is called with a secret. Reads are retried; a write is sent at most once. */
export class Upstream {
  private readonly limits: UpstreamLimits;
  private readonly inTurn;

  constructor(private readonly options: UpstreamOptions) {
    const { name, baseUrl, headers } = options;
    const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
    if (!(url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname)))) {
      throw new VitalsError('config', `The URL of ${name} must start with https://.`, {
        next: 'A secret goes over plain http only to this computer (localhost).',
      });
    }
    if (Object.values(headers).some((value) => /[^\x20-\x7e]/.test(value))) {
      throw new VitalsError('config', `The key for ${name} has a character that no key has.`, {
        next: 'Copy it again.',
      });
    }
    this.limits = { ...DEFAULT_LIMITS, ...options.limits };
    this.inTurn = pLimit(this.limits.concurrency);
  }

  /** Gives the last reply, whatever its status. Throws only where there was none. */
  async read(path: string, call: Call): Promise<Reply> {
    const { backoffMs, longestWaitMs } = this.limits;
    for (let tries = 0; ; tries++) {
      let pauseMs = backoffMs[tries];
      try {
        const reply = await this.send('GET', path, call);
        if (pauseMs === undefined || (reply.status !== 429 && reply.status < 500)) return reply;
        pauseMs = Math.max(pauseMs, (reply.retryAfterSeconds ?? 0) * 1000);
        if (pauseMs > longestWaitMs) return reply;
      } catch (error) {
        call.signal.throwIfAborted();
        // A second long wait would use up the caller's own time.
        if (pauseMs === undefined || (error instanceof VitalsError && tries > 0)) {
          throw new VitalsError('upstream', this.fault(error), { next: 'Try again later.' });
        }
      }
      await sleep(pauseMs * (1 + Math.random() / 4), undefined, { signal: call.signal });
    }
  }

  /** Gives the reply, whatever its status. Without one, it throws a `WriteError`. */
  async write(method: Outgoing['method'], path: string, call: Call): Promise<Reply> {
    let outcome: WriteOutcome = 'not_sent';
    try {
      return await this.send(method, path, call, () => {
        outcome = 'unknown';
      });
    } catch (error) {
      throw new WriteError(outcome, this.fault(error));
    }
  }

  private fault(error: unknown): string {
    return `${this.options.name} did not answer (${messageOf(error) || codeOf(error)}).`;
  }

  private async send(method: Outgoing['method'], path: string, call: Call, onSend?: () => void) {
    const { baseUrl, headers } = this.options;
    const { timeoutMs, maxBytes } = this.limits;
    const url = new URL(baseUrl.replace(/\/+$/, '') + path);
    for (const [name, value] of Object.entries(call.query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const body = call.body === undefined ? undefined : JSON.stringify(call.body);
    const request: Outgoing = {
      url,
      method,
      headers: {
        accept: 'application/json',
        'user-agent': 'vitals',
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
        ...call.headers,
      },
      body,
      maxBytes,
      onSend: () => onSend?.(),
    };
    const { exchange } = await import('./exchange.ts');
    const expired = () => new VitalsError('timeout', `no reply in ${timeoutMs / 1000} seconds`);
    const incoming = await this.inTurn(() =>
      withDeadline({ ms: timeoutMs, signal: call.signal, expired }, (signal) =>
        exchange(request, onSend !== undefined, signal),
      ),
    );
    return { ...incoming, json: tryJson(incoming.text), retryAfterSeconds: retryAfter(incoming) };
  }
}
