import { explain, type Hook, type Logger, parseJsonWith, type Variables } from '@vitals/core';
import * as z from 'zod';
import type { TrainingLog } from './training-log.ts';

/** A delivery holds little more than one id. */
const MAX_DELIVERY_BYTES = 64 * 1024;

const deliverySchema = z.union([
  z.object({ workoutId: z.string() }),
  z.object({ payload: z.object({ workoutId: z.string() }) }),
]);

/** The route that Hevy calls after a new workout. It is unsigned, so it only starts a sync. */
export function hevyHooks(
  log: TrainingLog,
  { HEVY_WEBHOOK_SECRET: secret }: Variables,
  logger: Logger,
): Hook[] {
  if (!secret) return [];

  async function syncAndLogFailure() {
    try {
      await log.account.workouts.sync();
    } catch (error) {
      logger.warn({ error: explain(error) }, 'sync after a webhook failed');
    }
  }

  async function handle(body: Buffer) {
    parseJsonWith(deliverySchema, body.toString(), {
      kind: 'input',
      what: 'This is not a Hevy delivery',
    });
    // Not awaited: Hevy waits five seconds for the reply, and a sync can take longer.
    void syncAndLogFailure();
    return { ok: true };
  }

  return [{ path: '/hevy/webhook', secret, maxBytes: MAX_DELIVERY_BYTES, handle }];
}
