import { setTimeout as sleep } from 'node:timers/promises';
import { waitAtMost } from '../async.ts';
import { VitalsError } from '../errors.ts';
import { CALL_DEADLINE_MS } from './call.ts';
import type { Tool, ToolServer } from './tool.ts';

const REPLY_FLUSH_MS = 100;

/** Knows which calls are running, so that a shutdown can let them finish. */
export class RunningCalls {
  private readonly running = new Set<Promise<unknown>>();
  private isDraining = false;

  watch(server: ToolServer): ToolServer {
    const watched = (tool: Tool): Tool => ({
      ...tool,
      handler: async (input, context) => {
        if (this.isDraining) {
          throw new VitalsError('cancelled', 'The server is shutting down, so nothing was done.', {
            next: 'Try again shortly.',
          });
        }
        const call = tool.handler(input, context);
        this.running.add(call);
        return call.finally(() => this.running.delete(call));
      },
    });
    return { ...server, tools: server.tools.map(watched) };
  }

  async drain(): Promise<void> {
    this.isDraining = true;
    if (this.running.size === 0) return;
    await waitAtMost(Promise.allSettled(this.running), CALL_DEADLINE_MS);
    await sleep(REPLY_FLUSH_MS);
  }
}
