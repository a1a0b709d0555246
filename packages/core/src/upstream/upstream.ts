import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { withDeadline } from '../async.ts';
import { isLoopback } from '../config/hosts.ts';
import { codeOf, messageOf, VitalsError } from '../errors.ts';
import { waitInWords } from './describe.ts';
import type { HttpRequest } from './exchange.ts';
import { Pause, type PauseSharing } from './pause.ts';
import { type Reply, replyFrom } from './reply.ts';
import { WriteError, type WriteOutcome } from './write-error.ts';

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

/** A pause is up to this much longer, so that reads that failed together do not retry together. */
const JITTER = 0.25;

interface UpstreamOptions {
  /** For messages: "Hevy". */
  name: string;
  baseUrl: string;
  headers: Record<string, string>;
  limits?: Partial<UpstreamLimits> | undefined;
  /** Set where a 429 to a write is always a rate limit, and never a rule about that one write. */
  limitsWrites?: boolean;
  pauseSharing?: PauseSharing;
}

interface Call {
  signal: AbortSignal;
  query?: Record<string, string | number | undefined>;
  headers?: Record<string, string>;
  body?: unknown;
}

/** Thrown by a try of a read to ask for another. */
class RetryAfter extends Error {
  constructor(readonly pauseMs: number) {
    super(`Retry after ${pauseMs} ms`);
  }
}

const isTransient = ({ status }: Reply): boolean => status === 429 || status >= 500;

function isSafeForSecrets(baseUrl: string): boolean {
  if (!URL.canParse(baseUrl)) return false;
  const { protocol, hostname } = new URL(baseUrl);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}

function assertUsable({ name, baseUrl, headers }: UpstreamOptions): void {
  if (!isSafeForSecrets(baseUrl)) {
    throw new VitalsError('config', `The URL of ${name} must start with https://.`, {
      next: 'A secret goes over plain http only to this computer (localhost).',
    });
  }
  const notPrintableAscii = /[^\x20-\x7e]/;
  if (Object.values(headers).some((value) => notPrintableAscii.test(value))) {
    throw new VitalsError('config', `The key for ${name} has a character that no key has.`, {
      next: 'Copy it again.',
    });
  }
}

/** A JSON API that is called with a secret. Reads are retried; a write is sent at most once. */
export class Upstream {
  private readonly limits: UpstreamLimits;
  private readonly limitConcurrency;
  private readonly pause: Pause;

  constructor(private readonly options: UpstreamOptions) {
    assertUsable(options);
    this.limits = { ...DEFAULT_LIMITS, ...options.limits };
    this.limitConcurrency = pLimit(this.limits.concurrency);
    const { backoffMs, longestWaitMs } = this.limits;
    this.pause = new Pause(backoffMs[0] ?? 0, longestWaitMs, options.pauseSharing);
  }

  /** Gives the last reply, whatever its status. Throws only where there was none. */
  read(path: string, call: Call): Promise<Reply> {
    const { signal } = call;
    return pRetry((attempt) => this.tryRead(path, call, attempt), {
      retries: this.limits.backoffMs.length,
      // The pause depends on the reply's Retry-After, so it is taken here and not by p-retry.
      minTimeout: 0,
      async onFailedAttempt({ error }) {
        signal.throwIfAborted();
        if (!(error instanceof RetryAfter)) throw error;
        await sleep(error.pauseMs * (1 + Math.random() * JITTER), undefined, { signal });
      },
    });
  }

  /** Gives the reply, whatever its status. Without one, it throws a `WriteError`. */
  async write(method: HttpRequest['method'], path: string, call: Call): Promise<Reply> {
    let outcome: WriteOutcome = 'not_sent';
    const onSend = () => {
      outcome = 'unknown';
    };
    let reply: Reply;
    try {
      const request = this.requestFor(method, path, call);
      reply = await this.send({ ...request, isWrite: true, onSend }, call.signal);
    } catch (error) {
      throw new WriteError(outcome, this.describeSilence(error));
    }
    if (outcome !== 'not_sent') return reply;
    const wait = waitInWords(reply.retryAfterSeconds ?? 0);
    throw new WriteError(outcome, `${this.options.name} has asked for a pause. Wait ${wait}.`);
  }

  /** `attempt` counts from 1. */
  private async tryRead(path: string, call: Call, attempt: number): Promise<Reply> {
    const backoffMs = this.limits.backoffMs[attempt - 1];
    const isLastTry = backoffMs === undefined;
    let reply: Reply;
    try {
      reply = await this.send(this.requestFor('GET', path, call), call.signal);
    } catch (error) {
      // Only the first try may time out: more long waits would use up the caller's own time.
      const retryTimedOut = error instanceof VitalsError && attempt > 1;
      if (!isLastTry && !retryTimedOut) throw new RetryAfter(backoffMs);
      throw new VitalsError('upstream', this.describeSilence(error), { next: 'Try again later.' });
    }
    if (isLastTry || !isTransient(reply)) return reply;
    const pauseMs = Math.max(backoffMs, (reply.retryAfterSeconds ?? 0) * 1000);
    if (pauseMs > this.limits.longestWaitMs) return reply;
    throw new RetryAfter(pauseMs);
  }

  private describeSilence(error: unknown): string {
    return `${this.options.name} did not answer (${messageOf(error) || codeOf(error)}).`;
  }

  private requestFor(method: HttpRequest['method'], path: string, call: Call): HttpRequest {
    const url = new URL(this.options.baseUrl.replace(/\/+$/, '') + path);
    for (const [name, value] of Object.entries(call.query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const body = call.body === undefined ? undefined : JSON.stringify(call.body);
    const headers = {
      accept: 'application/json',
      'user-agent': 'vitals',
      ...(body && { 'content-type': 'application/json' }),
      ...this.options.headers,
      ...call.headers,
    };
    return { url, method, headers, body, maxBytes: this.limits.maxBytes, isWrite: false };
  }

  /** During a long pause, nothing is sent, and the reply is the 429 that began it. */
  private async send(request: HttpRequest, signal: AbortSignal): Promise<Reply> {
    // Loaded on first use, because undici would slow every start.
    const { exchange } = await import('./exchange.ts');
    const ms = this.limits.timeoutMs;
    const expired = () => new VitalsError('timeout', `no reply in ${ms / 1000} seconds`);
    // The pause is kept inside the queue, so that it also holds the requests that are waiting.
    return this.limitConcurrency(async () => {
      const refusal = await this.pause.waitOut(signal);
      if (refusal) return refusal;
      const response = await withDeadline({ ms, signal, expired }, (deadline) =>
        exchange(request, deadline),
      );
      const reply = replyFrom(response);
      const canPause = !request.isWrite || this.options.limitsWrites;
      if (reply.status === 429 && canPause) this.pause.begin(reply);
      return reply;
    });
  }
}
