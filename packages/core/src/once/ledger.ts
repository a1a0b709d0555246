import { join } from 'node:path';
import * as z from 'zod';
import { withFileLock } from '../fs/lock.ts';
import { StoredJson } from '../fs/stored-json.ts';
import type { Clock } from '../time.ts';

/** What every service keeps of an attempt to write. It is on disk before the request leaves. */
export const attemptSchema = z.object({
  /** A digest of the tool and its arguments. */
  call: z.string(),
  key: z.string(),
  /** A digest of the secret that it was sent with, where one ledger serves several. */
  account: z.string().optional(),
  /** How it was asked for: plainly, with `another: true`, or with the caller's own key. */
  origin: z.enum(['plain', 'another', 'own key']),
  sentAt: z.number(),
  /** Absent while the outcome is unknown. */
  stored: z.object({ at: z.number(), state: z.unknown() }).optional(),
});
export type Attempt = z.output<typeof attemptSchema>;

const isSame = (a: Attempt, b: Attempt | undefined) => a.key === b?.key && a.account === b.account;

/** The recent attempts at one service, shared by all processes. */
export class Ledger<Own extends Attempt> {
  private readonly file;

  constructor(
    private readonly folder: string,
    schema: z.ZodType<Own>,
    private readonly retentionMs: number,
    private readonly now: Clock,
  ) {
    this.file = new StoredJson(join(folder, 'attempts.json'), z.array(schema), { version: 1 });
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
  attempts(): Own[] {
    const all = this.file.read() ?? [];
    // One that a fast clock has stamped is kept too, since it may still be repeated.
    return all.filter(({ sentAt }) => Math.abs(this.now() - sentAt) < this.retentionMs);
  }

  /** Records `attempt` as the newest, and drops the one that it continues. */
  save(attempt: Own, replaced: Own | undefined): Promise<void> {
    return this.update((all) => [attempt, ...all.filter((one) => !isSame(one, replaced))]);
  }

  /** Changes what is known of an attempt, and leaves it in its place. */
  amend(attempt: Own): Promise<void> {
    return this.update((all) => all.map((one) => (isSame(one, attempt) ? attempt : one)));
  }

  forget(attempt: Own): Promise<void> {
    return this.update((all) => all.filter((one) => !isSame(one, attempt)));
  }

  /** It cannot be cancelled, since the outcome of a request must be written down. */
  private update(change: (attempts: Own[]) => Own[]): Promise<void> {
    return withFileLock(this.file.path, new AbortController().signal, async () => {
      this.file.write(change(this.attempts()));
    });
  }
}
