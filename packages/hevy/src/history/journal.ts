// What was written to an account through Vitals. It tells a retry from a new call, and lets an edit be undone.
import { attemptSchema, type Clock, Ledger } from '@vitals/core';
import * as z from 'zod';
import { DAY_MS } from '../api/units.ts';

export const RETENTION_DAYS = 30;

/** Its `key` is the id that `undo-edit` takes. */
const entrySchema = attemptSchema.extend({
  kind: z.enum(['workout', 'routine', 'folder', 'exercise', 'measurement']),
  /** Of a new record, it is known once that is stored. */
  recordId: z.string().optional(),
  title: z.string(),
  changes: z.array(z.string()),
  /** The whole record. A new one has none before, and a deleted one none after. */
  before: z.unknown().optional(),
  after: z.unknown().optional(),
  /** Of a new record: the ids of its namesakes before it was sent. */
  twins: z.array(z.string()).optional(),
  /** While the outcome is unknown, Hevy may still save it until then. */
  mayLandUntil: z.number(),
  /** It was found to be stored, but no reply has told the caller so. */
  isUnreported: z.boolean().optional(),
  /** The key of the entry that it takes back. */
  undoes: z.string().optional(),
  /** A digest of the retry in other words that it was reported to. */
  rewordedCall: z.string().optional(),
  /** When an undo found that nothing was left to take back, and how that was asked for. */
  moot: z.object({ at: z.number(), origin: attemptSchema.shape.origin }).optional(),
});
export type Entry = z.output<typeof entrySchema>;
export type Journal = Ledger<Entry>;

export const openJournal = (folder: string, now: Clock): Journal =>
  new Ledger(folder, entrySchema, RETENTION_DAYS * DAY_MS, now);
