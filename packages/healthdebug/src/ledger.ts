import { join } from 'node:path';
import { type Clock, StoredJson, withFileLock } from '@vitals/core';
import { z } from 'zod';

const attemptSchema = z.object({
  /** A digest of the token that it was sent with. */
  account: z.string(),
  /** A digest of the tool and its arguments, with case and spacing ignored. */
  call: z.string(),
  /** Its Idempotency-Key. */
  key: z.string(),
  /** How it was asked for: plainly, with `another: true`, or with the caller's own key. */
  origin: z.enum(['plain', 'another', 'own key']),
  /** As first typed: a key may only ever go with one payload. */
  values: z.record(z.string(), z.string()),
  sentAt: z.number(),
  /** Set where a retry found its token invalid, so that the next token takes the attempt over. */
  awaitsToken: z.boolean().optional(),
  /** Absent while the outcome is unknown. */
  stored: z.object({ at: z.number(), state: z.unknown() }).optional(),
});
export type Attempt = z.output<typeof attemptSchema>;

/** As long as backends usually remember a key. Attempts name foods and medicines, so no longer. */
const RETENTION_MS = 24 * 3_600_000;

function without(attempts: Attempt[], unwanted: Attempt | undefined): Attempt[] {
  if (!unwanted) return attempts;
  return attempts.filter(
    ({ key, account }) => key !== unwanted.key || account !== unwanted.account,
  );
}

/** The recent attempts at one backend, on disk. */
export class Ledger {
  private readonly file;

  constructor(
    private readonly folder: string,
    private readonly now: Clock,
  ) {
    this.file = new StoredJson(join(folder, 'attempts.json'), z.array(attemptSchema), {
      version: 1,
    });
  }

  /** Runs `work` while no other process is making this call. */
  withCallLock<Result>(
    call: string,
    signal: AbortSignal,
    work: () => Promise<Result>,
  ): Promise<Result> {
    return withFileLock(join(this.folder, call), signal, work);
  }

  /** Newest first. */
  attempts(): Attempt[] {
    const all = this.file.read() ?? [];
    // One that a fast clock has stamped is kept too, since its key may still be sent again.
    return all.filter(({ sentAt }) => Math.abs(this.now() - sentAt) < RETENTION_MS);
  }

  /** Records `attempt`, in place of the one that it continues. */
  save(attempt: Attempt, replaced: Attempt | undefined): Promise<void> {
    return this.update((attempts) => [attempt, ...without(attempts, replaced)]);
  }

  forget(attempt: Attempt): Promise<void> {
    return this.update((attempts) => without(attempts, attempt));
  }

  /** It cannot be cancelled, since the outcome of a request must be written down. */
  private update(change: (attempts: Attempt[]) => Attempt[]): Promise<void> {
    return withFileLock(this.file.path, new AbortController().signal, async () => {
      this.file.write(change(this.attempts()));
    });
  }
}
