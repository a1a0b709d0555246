import { setTimeout as sleep } from 'node:timers/promises';
import type { Reply } from './reply.ts';

/** The quiet time after a 429, which all requests to one upstream keep together. */
export class Pause {
  private current: { endsAt: number; cause: Reply } | undefined;

  constructor(
    private readonly shortestMs: number,
    private readonly longestWaitMs: number,
  ) {}

  begin(cause: Reply): void {
    const ms = Math.max(this.shortestMs, (cause.retryAfterSeconds ?? 0) * 1000);
    const endsAt = performance.now() + ms;
    if (endsAt > (this.current?.endsAt ?? 0)) this.current = { endsAt, cause };
  }

  /** Where the rest is too long to wait for, it gives the 429 again, with the time that is left. */
  async waitOut(signal: AbortSignal): Promise<Reply | undefined> {
    // A request that was already under way can lengthen the pause meanwhile.
    while (this.current) {
      const leftMs = this.current.endsAt - performance.now();
      if (leftMs <= 0) break;
      if (leftMs > this.longestWaitMs) {
        return { ...this.current.cause, retryAfterSeconds: Math.ceil(leftMs / 1000) };
      }
      await sleep(leftMs, undefined, { signal });
    }
    return undefined;
  }
}
