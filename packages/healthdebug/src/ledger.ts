import { join } from 'node:path';
import { type Clock, StoredJson, withFileLock } from '@vitals/core';
import { z } from 'zod';

const attemptSchema = z.object({
  account: z.string(),
  /** A digest of the tool and its arguments, with case and spacing ignored. */
  call: z.string(),
  key: z.string(),
  origin: z.enum(['plain', 'another', 'own key']),
  /** As first typed: a key may only ever go with one payload. */
  values: z.record(z.string(), z.string()),
  sentAt: z.number(),
  /** Set where a retry found its token no longer valid, so that the next token takes the attempt over. */
  awaitsToken: z.boolean().optional(),
  /** Absent while the outcome is unknown. */
  stored: z.object({ at: z.number(), state: z.unknown() }).optional(),
});
export type Attempt = z.output<typeof attemptSchema>;

/** As long as backends usually remember a key. Attempts name foods and medicines, so no longer. */
const KEPT_MS = 24 * 3_600_000;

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
  alone<Result>(call: string, signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    return withFileLock(join(this.folder, call), signal, work);
  }

  /** Newest first. */
  attempts(): Attempt[] {
    return (this.file.read() ?? []).filter(({ sentAt }) => this.now() - sentAt < KEPT_MS);
  }

  /** It cannot be cancelled, since what a request led to must be written down. */
  replace(old: Attempt | undefined, next: Attempt | undefined): Promise<void> {
    return withFileLock(this.file.path, new AbortController().signal, async () => {
      const others = this.attempts().filter(
        ({ key, account }) => key !== old?.key || account !== old.account,
      );
      this.file.write(next ? [next, ...others] : others);
    });
  }
}
