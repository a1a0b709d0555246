// Sends a write so that its outcome can be found out later, even after a kill.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRecent, WriteError } from '@vitals/core';
import { clamp } from 'es-toolkit';
import type { Account } from '../history/account.ts';
import type { Entry } from '../history/journal.ts';

/** A request that was cancelled, timed out or killed may still be at work in Hevy for this long. */
const LATE_WRITE_MS = 30_000;
/** The same after a broken connection or a server error, when its work has most likely ended. */
const FAILED_WRITE_MS = 2000;
/** A failure that took longer was probably our own timeout. */
const QUICK_FAILURE_MS = 10_000;
const POLL_MS = 1000;
const KEY_BYTES = 4;

type Intent = Omit<Entry, 'key' | 'sentAt' | 'mayLandUntil' | 'stored'>;

export interface WriteCall {
  /** What makes two calls the same. */
  request: unknown;
  another: boolean;
  dryRun: boolean;
  /** For a write that takes an edit back: its key, and how the undo was asked for. */
  undo?: Pick<Entry, 'undoes' | 'origin'>;
}

export const originOf = (another: boolean): Entry['origin'] => (another ? 'another' : 'plain');

export type Named = { id: string; title: string };

export interface Outcome<Record> {
  record: Record;
  changes: string[];
  notes: string[];
  /** Nothing was sent, since an earlier call had done it. */
  isRepeat: boolean;
}

/** For a write that is in Hevy, and whose reply has reached the caller or is about to. */
export function markReported({ journal, now }: Account, entry: Entry): Promise<void> {
  return journal.amend({ ...entry, stored: { at: now(), state: null }, isUnreported: false });
}

/** For a write that was found in Hevy after its reply was lost. */
export function markFound({ journal, now }: Account, entry: Entry): Promise<void> {
  return journal.amend({ ...entry, stored: { at: now(), state: null }, isUnreported: true });
}

/** Whether the caller has yet to be told the outcome. */
export const isLost = ({ stored, isUnreported }: Entry): boolean => !stored || !!isUnreported;

/** A caller who was never told the outcome may retry for as long as if it were unknown. */
export function mayBeRetried(entry: Entry, now: number): boolean {
  return isRecent(entry.isUnreported ? { ...entry, stored: undefined } : entry, now);
}

async function noteFailure(account: Account, entry: Entry, error: unknown, signal: AbortSignal) {
  const mayBeSaved = !(error instanceof WriteError) || error.outcome === 'unknown';
  if (!mayBeSaved) return account.journal.forget(entry);
  const now = account.now();
  if (signal.aborted || now - entry.sentAt >= QUICK_FAILURE_MS) return;
  await account.journal.amend({ ...entry, mayLandUntil: now + FAILED_WRITE_MS });
}

/** `send` gives the record as Hevy saved it. */
export async function sendRecorded<Saved extends { id: string }>(
  account: Account,
  intent: Intent,
  send: () => Promise<Saved>,
  signal: AbortSignal,
): Promise<Saved> {
  const sentAt = account.now();
  const entry: Entry = {
    ...intent,
    key: `edit-${randomBytes(KEY_BYTES).toString('hex')}`,
    sentAt,
    mayLandUntil: sentAt + LATE_WRITE_MS,
  };
  await account.journal.save(entry, undefined);
  let saved: Saved;
  try {
    saved = await send();
  } catch (error) {
    await noteFailure(account, entry, error, signal);
    throw error;
  }
  const after = intent.after === undefined ? undefined : saved;
  await markReported(account, { ...entry, recordId: saved.id || undefined, after });
  return saved;
}

/** Looks for what an entry wrote, again and again for as long as Hevy may still save it. */
export async function untilLanded<Found>(
  { mayLandUntil }: Entry,
  account: Account,
  look: () => Promise<Found | undefined>,
  signal: AbortSignal,
): Promise<Found | undefined> {
  const deadline = performance.now() + clamp(mayLandUntil - account.now(), 0, LATE_WRITE_MS);
  for (;;) {
    const found = await look();
    const leftMs = deadline - performance.now();
    if (found !== undefined || leftMs <= 0) return found;
    await sleep(Math.min(POLL_MS, leftMs), undefined, { signal });
  }
}
