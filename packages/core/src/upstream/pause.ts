import { setTimeout as sleep } from 'node:timers/promises';
import { attempt } from 'es-toolkit';
import * as z from 'zod';
import { StoredJson } from '../fs/stored-json.ts';
import { ageOf, type Clock } from '../time.ts';
import { type Reply, replyFrom } from './reply.ts';

/** Where the processes that use one account tell each other of a pause. */
export interface PauseSharing {
  path: string;
  now: Clock;
}

/** A restart does not end a shared pause, so a wrong `Retry-After` must not hold for days. */
const LONGEST_SHARED_MS = 15 * 60_000;
const sharedSchema = z.object({ beganAt: z.number(), ms: z.number() });
/** The body of a reply can quote the key, so it is not shared. */
const SHARED_CAUSE = replyFrom({ status: 429, headers: {}, text: '' });

/** The quiet time after a 429, which all requests to one upstream keep together. */
export class Pause {
  private current: { endsAt: number; cause: Reply } | undefined;
  private readonly shared;
  private lastJoined: z.output<typeof sharedSchema> | undefined;

  constructor(
    private readonly shortestMs: number,
    private readonly longestWaitMs: number,
    sharing?: PauseSharing,
  ) {
    this.shared = sharing && {
      file: new StoredJson(sharing.path, sharedSchema, { version: 1, isCopy: true }),
      now: sharing.now,
    };
  }

  begin(cause: Reply): void {
    const ms = Math.max(this.shortestMs, (cause.retryAfterSeconds ?? 0) * 1000);
    if (ms <= this.leftMs()) return;
    this.current = { endsAt: performance.now() + ms, cause };
    if (!this.shared) return;
    const { file, now } = this.shared;
    // A full disk must not hide the 429. This process keeps the pause either way.
    attempt(() => {
      file.write({ beganAt: now(), ms: Math.min(ms, LONGEST_SHARED_MS) });
      this.lastJoined = file.read();
    });
  }

  /** Where the rest is too long to wait for, it gives the 429 again, with the time that is left. */
  async waitOut(signal: AbortSignal): Promise<Reply | undefined> {
    // A request that was already under way can lengthen the pause meanwhile.
    for (;;) {
      const leftMs = this.leftMs();
      if (!this.current || leftMs <= 0) return undefined;
      if (leftMs > this.longestWaitMs) {
        return { ...this.current.cause, retryAfterSeconds: Math.ceil(leftMs / 1000) };
      }
      await sleep(leftMs, undefined, { signal });
    }
  }

  private leftMs(): number {
    this.joinShared();
    return (this.current?.endsAt ?? 0) - performance.now();
  }

  /** Each shared pause is taken over once, and then timed by a clock that cannot be set. */
  private joinShared(): void {
    const [, pause] = attempt(() => this.shared?.file.read());
    if (!this.shared || !pause || pause === this.lastJoined) return;
    this.lastJoined = pause;
    const endsAt = performance.now() + pause.ms - ageOf(pause.beganAt, this.shared.now());
    if (endsAt > (this.current?.endsAt ?? 0)) this.current = { endsAt, cause: SHARED_CAUSE };
  }
}
