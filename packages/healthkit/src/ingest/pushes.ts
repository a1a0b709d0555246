import { type Hook, type Logger, messageOf, type Variables } from '@vitals/core';
import pLimit from 'p-limit';
import type { HealthStore } from '../store/health-store.ts';
import type { ImportSummary } from './import-summary.ts';
import type { PushJob } from './push-thread.ts';

const MAX_PUSH_BYTES = 200 * 1024 * 1024;
/** Starting a thread costs more than reading a smaller push. */
const SMALLEST_FOR_THREAD = 4 * 1024 * 1024;

/** Takes Health Auto Export's pushes. Its readers are loaded with the first one. */
export class Pushes {
  /** One at a time, so that each reply counts against the pushes before it, and memory is bounded. */
  private readonly small = pLimit(1);
  private readonly large = pLimit(1);
  private readonly closing = new AbortController();
  private compacting: Promise<void> | undefined;

  constructor(
    private readonly openStore: () => Promise<HealthStore>,
    private readonly workerScript: string,
    private readonly logger: Logger,
  ) {}

  /** Returns once the push is safe on disk. */
  async receive(
    body: Buffer,
    headers: PushJob['headers'],
    session?: string,
  ): Promise<ImportSummary> {
    const store = await this.openStore();
    const { pushIntake, receiveHere, receiveInThread } = await import('./push.ts');
    const intake = await pushIntake(store, session);
    const job = { home: store.settings.home, body, headers, intake };
    const summary = await (body.length < SMALLEST_FOR_THREAD
      ? this.small(() => receiveHere(store, body, job))
      : this.large(() => receiveInThread(this.workerScript, job)));
    this.compacting ??= this.compact(store, job.intake.source.id);
    return summary;
  }

  /** Waits for the compaction that a push has started, if any. */
  async idle(): Promise<void> {
    await this.compacting;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.idle();
  }

  /** The reply does not wait for it. If it fails, the next push tries again. */
  private async compact(store: HealthStore, todaysId: string): Promise<void> {
    await store.compact(todaysId, this.closing.signal).catch((error: unknown) => {
      if (!this.closing.signal.aborted)
        this.logger.warn(`Pushes were not compacted: ${messageOf(error)}`);
    });
    this.compacting = undefined;
  }
}

/** Health Auto Export's REST push. Its token can add data and read none. */
export function healthkitHooks(
  pushes: Pushes,
  { HEALTHKIT_PUSH_TOKEN: secret }: Variables,
): Hook[] {
  if (!secret) return [];
  const handle: Hook['handle'] = async (body, header) => {
    const headers = {
      aggregation: header('automation-aggregation'),
      period: header('automation-period'),
    };
    const { records, workouts, nights, naps, replaced, kept_out, skipped, warnings, further_rows } =
      await pushes.receive(body, headers, header('session-id'));
    return { records, workouts, nights, naps, replaced, kept_out, skipped, warnings, further_rows };
  };
  return [{ path: '/healthkit/push', secret, maxBytes: MAX_PUSH_BYTES, handle }];
}
