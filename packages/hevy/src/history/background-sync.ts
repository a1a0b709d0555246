import { ageOf, type Clock, untilAborted, waitAtMost } from '@vitals/core';

/** Leaves time for the rest of an answer within a second. */
const BRIEF_WAIT_MS = 700;
/** The pause after a failure, so that an outage is not met with a request for every question. */
const RETRY_AFTER_MS = 15_000;

interface Run {
  ended: Promise<void>;
  /** One wait for all callers: once it is over, a run that hangs holds nobody up. */
  briefWait: Promise<unknown>;
}

/** Runs one sync at a time, apart from the calls that ask for it. */
export class BackgroundSync {
  /** Of the last run, if it failed. */
  failure: { error: unknown; at: number } | undefined;
  private running: Run | undefined;
  private readonly closing = new AbortController();

  constructor(
    private readonly sync: (signal: AbortSignal) => Promise<void>,
    private readonly now: Clock,
  ) {}

  /** Starts a run, unless one is under way or has just failed. */
  start(): void {
    const { running, failure } = this;
    if (running || (failure && ageOf(failure.at, this.now()) < RETRY_AFTER_MS)) return;
    const ended = this.run().finally(() => {
      this.running = undefined;
    });
    // After a failure, the next run is likely to fail too, and nobody waits for it.
    const briefWait = failure ? Promise.resolve() : waitAtMost(ended, BRIEF_WAIT_MS);
    this.running = { ended, briefWait };
  }

  async waitBriefly(signal: AbortSignal): Promise<void> {
    if (this.running) await untilAborted(this.running.briefWait, signal);
  }

  async waitForEnd(signal: AbortSignal): Promise<void> {
    if (this.running) await untilAborted(this.running.ended, signal);
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.running?.ended;
  }

  private async run(): Promise<void> {
    try {
      await this.sync(this.closing.signal);
      this.failure = undefined;
    } catch (error) {
      this.failure = { error, at: this.now() };
    }
  }
}
