import { setTimeout as sleep } from 'node:timers/promises';
import { waitAtMost } from '../async.ts';
import { VitalsError } from '../errors.ts';
import { CALL_DEADLINE_MS } from './call.ts';
import type { Tool, ToolServer } from './tool.ts';

/** Time for the last reply to be written after its handler has returned. */
const REPLY_FLUSH_MS = 100;

/** Knows which calls are running, so that a shutdown can let them finish. */
export class RunningCalls {
  private readonly running = new Set<Promise<unknown>>();
  private isDraining = false;

  /** The same server, with its calls tracked. */
  watch(server: ToolServer): ToolServer {
    const tools = server.tools.map(
      (tool): Tool => ({
        ...tool,
        handler: (input, context) => this.track(() => tool.handler(input, context)),
      }),
    );
    return { ...server, tools };
  }

  /** Refuses new calls, and waits for the running ones. */
  async drain(): Promise<void> {
    this.isDraining = true;
    if (this.running.size === 0) return;
    await waitAtMost(Promise.allSettled(this.running), CALL_DEADLINE_MS);
    await sleep(REPLY_FLUSH_MS);
  }

  private async track<Result>(start: () => Promise<Result>): Promise<Result> {
    if (this.isDraining) {
      throw new VitalsError('cancelled', 'The server is shutting down, so nothing was done.', {
        next: 'Try again shortly.',
      });
    }
    const call = start();
    this.running.add(call);
    return call.finally(() => this.running.delete(call));
  }
}
