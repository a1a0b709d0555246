// Finds out what became of earlier attempts to create a record.
import { RETRY_WINDOW_MS } from '@vitals/core';
import type * as z from 'zod';
import type { Account } from '../history/account.ts';
import type { Entry } from '../history/journal.ts';
import { markFound, mayBeRetried, type Named, untilLanded } from './attempts.ts';

export interface Findable<Record> {
  kind: Entry['kind'];
  schema: z.ZodType<Record>;
  find(id: string): Promise<Record | undefined>;
  /** The records in Hevy with this one's title, and its time if it has one. */
  namesakesOf(record: Record): Promise<Record[]>;
  /** Remembers the unreadable fields of a write whose reply was lost. */
  landed?(found: Record, sent: Record): void;
}

const creationsOf = ({ journal }: Account, kind: Entry['kind']) =>
  journal.attempts().filter((entry) => entry.kind === kind && !entry.before);

/** Nobody logs the same workout twice in an hour by accident, so a plain repeat counts for that long. */
export function recentCreations(account: Account, kind: Entry['kind'], another: boolean): Entry[] {
  const now = account.now();
  const isInWindow = (entry: Entry) =>
    mayBeRetried(entry, now) || (!another && Math.abs(now - entry.sentAt) < RETRY_WINDOW_MS);
  return creationsOf(account, kind).filter(isInWindow);
}

/** Any new namesake is it: Hevy may have altered it in saving, or the person may have since. */
async function hasLanded<Record extends Named>(
  entry: Entry,
  account: Account,
  findable: Findable<Record>,
  signal: AbortSignal,
): Promise<boolean> {
  const sent = findable.schema.parse(entry.after);
  const ofOtherCalls = creationsOf(account, entry.kind).map(({ recordId }) => recordId);
  const taken = new Set([...(entry.twins ?? []), ...ofOtherCalls]);
  const look = async () => {
    const namesakes = await findable.namesakesOf(sent);
    return namesakes.find(({ id }) => !taken.has(id));
  };
  const found = await untilLanded(entry, account, look, signal);
  if (!found) return false;
  findable.landed?.(found, sent);
  await markFound(account, { ...entry, recordId: found.id });
  return true;
}

/** Of any call, since a retry may be in other words. If `call` never arrived, that is forgotten. */
export async function settleCreations<Record extends Named>(
  call: string,
  account: Account,
  findable: Findable<Record>,
  signal: AbortSignal,
): Promise<void> {
  const unsettled = recentCreations(account, findable.kind, false).filter(({ stored }) => !stored);
  for (const entry of unsettled) {
    const isInHevy = await hasLanded(entry, account, findable, signal);
    if (!isInHevy && entry.call === call) await account.journal.forget(entry);
  }
}

/** Undefined where it has been deleted in the app. */
export async function createdBy<Record>(entry: Entry, findable: Findable<Record>) {
  return entry.recordId ? findable.find(entry.recordId) : findable.schema.parse(entry.after);
}
