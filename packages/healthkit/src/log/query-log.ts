import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { explain, type Logger, waitAtMost, writePrivateFile } from '@vitals/core';
import pLimit from 'p-limit';
import type { Attempt } from './attempt.ts';

/** Attempts that come close together are moved in one go. */
const MOVE_AFTER_MS = 500;
const LONGEST_CLOSE_MS = 1500;

/**
 * Several servers share one log, and a DuckDB writer locks all others out. So an attempt first
 * becomes a small file beside the database, and whichever server gets the lock moves them all in.
 */
export class QueryLog {
  private readonly pendingFolder: string;
  private readonly oneAtATime = pLimit(1);
  private timer: NodeJS.Timeout | undefined;

  constructor(
    readonly path: string,
    readonly table: string,
    private readonly logger: Logger,
  ) {
    this.pendingFolder = `${path}.pending`;
  }

  record(attempt: Attempt): void {
    const file = join(this.pendingFolder, `${attempt.request_id}-${attempt.attempt_number}.json`);
    writePrivateFile(file, JSON.stringify(attempt), { fsync: false });
    this.timer ??= setTimeout(() => this.moveQuietly(), MOVE_AFTER_MS).unref();
  }

  /** Afterwards the database exists and holds every attempt that any server has recorded. */
  flush(): Promise<void> {
    return this.oneAtATime(async () => {
      // This loads DuckDB, which a server does not need in order to start.
      const { moveIntoDatabase } = await import('./move.ts');
      await moveIntoDatabase(this.path, this.table, () => this.pendingFiles());
    });
  }

  /** What cannot be moved in time stays pending for the next server. */
  async close(): Promise<void> {
    // Without a timer there is nothing new to move, but a move may be under way.
    const work = this.timer ? this.moveQuietly() : this.oneAtATime(() => {});
    await waitAtMost(work, LONGEST_CLOSE_MS);
  }

  private pendingFiles(): string[] {
    const names = existsSync(this.pendingFolder) ? readdirSync(this.pendingFolder) : [];
    return names
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(this.pendingFolder, name));
  }

  private async moveQuietly(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      if (this.pendingFiles().length > 0) await this.flush();
    } catch (error) {
      this.logger.warn({ error: explain(error) }, 'query log entries stay pending');
    }
  }
}
