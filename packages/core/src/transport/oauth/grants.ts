import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { withFileLock } from '../../fs/lock.ts';
import { StoredJson } from '../../fs/stored-json.ts';
import type { Clock } from '../../time.ts';

const hashedSchema = z.object({ hash: z.string(), expiresAt: z.number() });

const grantSchema = z.object({
  id: z.string(),
  clientHash: z.string(),
  clientName: z.string(),
  resource: z.string(),
  readOnly: z.boolean(),
  createdAt: z.number(),
  refreshedAt: z.number(),
  access: z.array(hashedSchema),
  refresh: hashedSchema,
  /** Refresh tokens that were replaced, oldest first. */
  spent: z.array(z.string()),
});
export type Grant = z.output<typeof grantSchema>;

const fileSchema = z.object({ signingKey: z.string(), grants: z.array(grantSchema) });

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
    return (this.file.read()?.grants ?? []).filter(({ refresh }) => refresh.expiresAt > this.now());
  }

  async signingKey(): Promise<string> {
    if (!this.file.read()) await this.change((grants) => grants);
    return fileSchema.parse(this.file.read()).signingKey;
  }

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
