import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod';
import { withFileLock } from '../../fs/lock.ts';
import { StoredJson } from '../../fs/stored-json.ts';
import type { Clock } from '../../time.ts';

const hashedTokenSchema = z.object({ hash: z.string(), expiresAt: z.number() });

const grantSchema = z.object({
  id: z.string(),
  clientHash: z.string(),
  clientName: z.string(),
  resource: z.string(),
  readOnly: z.boolean(),
  createdAt: z.number(),
  refreshedAt: z.number(),
  access: z.array(hashedTokenSchema),
  refresh: hashedTokenSchema,
  /** Refresh tokens that were replaced, oldest first. */
  spent: z.array(z.string()),
});
export type Grant = z.output<typeof grantSchema>;

const fileSchema = z.object({ signingKey: z.string(), grants: z.array(grantSchema) });

export function scopesFor({ readOnly }: { readOnly: boolean }): string[] {
  return readOnly ? ['read'] : ['read', 'write'];
}

/** What the owner has approved. It is read on every request, so a revocation works at once. */
export class Grants {
  private readonly file;

  constructor(
    home: string,
    private readonly now: Clock = Date.now,
  ) {
    this.file = new StoredJson(join(home, 'oauth.json'), fileSchema, { version: 1 });
  }

  list(): Grant[] {
    const grants = this.file.read()?.grants ?? [];
    return grants.filter(({ refresh }) => refresh.expiresAt > this.now());
  }

  /** The key is made by the first write, so an empty change creates it. */
  async createIfMissing(): Promise<void> {
    if (!this.file.read()) await this.change((grants) => grants);
  }

  signingKey(): string {
    return fileSchema.parse(this.file.read()).signingKey;
  }

  /** Replaces the grants under a lock, since `vitals grants` edits them while a server runs. */
  change(next: (grants: Grant[]) => Grant[]): Promise<void> {
    return withFileLock(this.file.path, new AbortController().signal, async () => {
      const signingKey = this.file.read()?.signingKey ?? randomBytes(32).toString('hex');
      this.file.write({ signingKey, grants: next(this.list()) });
    });
  }

  revoke(matches: (grant: Grant) => boolean): Promise<void> {
    return this.change((grants) => grants.filter((grant) => !matches(grant)));
  }
}
