import { attemptSchema, type Clock, Ledger } from '@vitals/core';
import * as z from 'zod';

/** Its `key` is the Idempotency-Key, and its `call` ignores case and spacing. */
const entryAttemptSchema = attemptSchema.extend({
  /** As first typed: a key may only ever go with one payload. */
  values: z.record(z.string(), z.string()),
  /** Set where a retry found its token invalid, so that the next token takes the attempt over. */
  awaitsToken: z.boolean().optional(),
});
export type Attempt = z.output<typeof entryAttemptSchema>;

/** As long as backends usually remember a key. Attempts name foods and medicines, so no longer. */
const RETENTION_MS = 24 * 3_600_000;

export const openLedger = (folder: string, now: Clock) =>
  new Ledger(folder, entryAttemptSchema, RETENTION_MS, now);
