import { explain, type Hook, type Logger, parseJsonWith, type Variables } from '@vitals/core';
import { z } from 'zod';
import type { TrainingLog } from './history/training-log.ts';

const deliverySchema = z.union([
  z.object({ workoutId: z.string() }),
  z.object({ payload: z.object({ workoutId: z.string() }) }),
]);

/** Hevy's call after each new workout. It is unsigned, so it only prompts a sync. */
export function hevyHooks(
  log: TrainingLog,
  { HEVY_WEBHOOK_SECRET: secret }: Variables,
  logger: Logger,
): Hook[] {
  if (!secret) return [];
  const handle = async (body: Buffer) => {
    parseJsonWith(deliverySchema, body.toString(), {
      kind: 'input',
      what: 'This is not a Hevy delivery',
    });
    // Hevy waits five seconds for the reply, and a sync can take longer.
    const sync = async () => log.account.sync();
    sync().catch((error: unknown) =>
      logger.warn({ error: explain(error) }, 'sync after a webhook failed'),
    );
    return { ok: true };
  };
  return [{ path: '/hevy/webhook', secret, maxBytes: 65_536, handle }];
}
