// Finds the pushes that belong to one batch, by their `session-id` header. It is kept on disk, since
// a server may be restarted between two of them.
import { join } from 'node:path';
import { digestOf, StoredJson } from '@vitals/core';
import * as z from 'zod';
import { SEQUENCE_PER_MS } from '../formats/sequence.ts';

/** A sync takes minutes. Should a sender keep its id for longer, its corrections must still count. */
const LONGEST_SESSION = 3_600_000 * SEQUENCE_PER_MS;
const MOST_SESSIONS = 20;

const sessionsSchema = z.array(z.object({ digest: z.string(), first: z.number() }));

export class PushSessions {
  private readonly file;

  constructor(healthFolder: string) {
    const path = join(healthFolder, 'push-sessions.json');
    this.file = new StoredJson(path, sessionsSchema, { version: 1, isCopy: true });
  }

  /** Gives the sequence of the session's first push, unless this one is the first. */
  join(id: string, sequence: number): number | undefined {
    const digest = digestOf(id);
    const open = (this.file.read() ?? []).filter(({ first }) => sequence - first < LONGEST_SESSION);
    const known = open.find((session) => session.digest === digest);
    if (!known) this.file.write([...open, { digest, first: sequence }].slice(-MOST_SESSIONS));
    return known?.first;
  }
}
