import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Clock, StoredJson, withFileLock } from '@vitals/core';
import { z } from 'zod';

const attemptSchema = z.object({
  tool: z.string(),
  key: z.string(),
  /** As first typed: a key may only ever go with one payload. */
  values: z.record(z.string(), z.string()),
  sentAt: z.number(),
  /** Absent while the outcome is unknown. */
  stored: z.object({ at: z.number(), state: z.unknown() }).optional(),
});
export type Attempt = z.output<typeof attemptSchema>;

/** The last ordinary attempt at one call, and the last that was marked as `another`. */
const pageSchema = z.object({ plain: attemptSchema.optional(), another: attemptSchema.optional() });
export type Page = z.output<typeof pageSchema>;

/** As long as backends usually remember a key. */
export const KEPT_MS = 24 * 3_600_000;

/** The idempotency keys of one account, on disk, with one file for each distinct call. */
export class Ledger {
  constructor(
    private readonly folder: string,
    private readonly now: Clock,
  ) {}

  /** Runs `work` while no other call or process has this page. */
  open<Result>(
    name: string,
    signal: AbortSignal,
    work: (page: Page, save: () => void) => Promise<Result>,
  ) {
    const file = new StoredJson(join(this.folder, `${name}.json`), pageSchema, { version: 1 });
    return withFileLock(file.path, signal, () => {
      const page = { ...file.read() };
      const isEmpty = () => !page.plain && !page.another;
      return work(page, () => (isEmpty() ? rmSync(file.path, { force: true }) : file.write(page)));
    });
  }

  /** Pages name foods and medicines, so they do not stay longer than they are of use. */
  async forgetOld(signal: AbortSignal): Promise<void> {
    const isOld = (page: Page) =>
      Object.values(page).every((one) => !one || this.now() - one.sentAt > KEPT_MS);
    for (const file of readdirSync(this.folder).filter((name) => name.endsWith('.json'))) {
      const seen = new StoredJson(join(this.folder, file), pageSchema, {
        version: 1,
        isCopy: true,
      }).read();
      if (!seen || !isOld(seen)) continue;
      await this.open(file.replace(/\.json$/, ''), signal, async (page) => {
        if (isOld(page)) rmSync(join(this.folder, file), { force: true });
      });
    }
  }
}
