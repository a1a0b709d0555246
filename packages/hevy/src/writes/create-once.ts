// Creates a record once. Hevy has no idempotency keys and cannot delete, so it is asked first.
import { digestOf, RETRY_WINDOW_MS, repeatedAmong } from '@vitals/core';
import type { z } from 'zod';
import type { Noted } from '../api/noted.ts';
import type { Account } from '../history/account.ts';
import type { Entry } from '../history/journal.ts';
import {
  markFound,
  markReported,
  mayBeRetried,
  type Named,
  type Outcome,
  sendRecorded,
  untilLanded,
} from './attempts.ts';

export interface Creatable<Record> {
  kind: Entry['kind'];
  schema: z.ZodType<Record>;
  find(id: string): Promise<Record | undefined>;
  /** The records in Hevy with this one's title, and its time if it has one. */
  namesakesOf(record: Record): Promise<Record[]>;
  /** Whether a namesake is the same throughout. Without this, each is. */
  isTwin?(record: Record, namesake: Record): boolean;
  /** Gives it with its id, which is empty where Hevy returned none. */
  create(record: Record): Promise<Record>;
  /** Remembers the unreadable fields of a write whose reply was lost. */
  landed?(found: Record, sent: Record): void;
}

export interface Creation<Record> {
  /** What makes two calls the same. */
  request: unknown;
  another: boolean;
  dryRun: boolean;
  undoes?: string;
  build(): Promise<Noted<Record>>;
}

const NO_ID = 'Hevy saved it but returned no id. Do not create it again.';

/** Nobody logs the same workout twice in an hour by accident, so a plain repeat counts for that long. */
function repeatedEntry({ journal, now }: Account, call: string, another: boolean) {
  const isInWindow = (entry: Entry) =>
    mayBeRetried(entry, now()) || (!another && Math.abs(now() - entry.sentAt) < RETRY_WINDOW_MS);
  const recent = journal.attempts().filter((entry) => entry.call === call && isInWindow(entry));
  return repeatedAmong(recent, another);
}

const creationsOf = ({ journal }: Account, kind: Entry['kind']) =>
  journal.attempts().filter((entry) => entry.kind === kind && !entry.before);

/** Any new namesake is it: Hevy may have altered it in saving, or the person may have since. */
function awaitLanding<Record extends Named>(
  entry: Entry,
  account: Account,
  creatable: Creatable<Record>,
  signal: AbortSignal,
): Promise<Record | undefined> {
  const sent = creatable.schema.parse(entry.after);
  const ofOtherCalls = creationsOf(account, entry.kind).map(({ recordId }) => recordId);
  const taken = new Set([...(entry.twins ?? []), ...ofOtherCalls]);
  const look = async () => {
    const namesakes = await creatable.namesakesOf(sent);
    return namesakes.find(({ id }) => !taken.has(id));
  };
  return untilLanded(entry, account, look, signal);
}

/** A retry in other words is another call, and its first attempt may still be on its way. */
async function awaitOtherAttempts<Record extends Named>(
  title: string,
  account: Account,
  creatable: Creatable<Record>,
  signal: AbortSignal,
): Promise<void> {
  const unsettled = creationsOf(account, creatable.kind).filter(({ stored }) => !stored);
  const pending = unsettled.filter(
    (one) => one.title === title && one.mayLandUntil > account.now(),
  );
  for (const entry of pending) await awaitLanding(entry, account, creatable, signal);
}

/** Undefined where it never arrived, or has been deleted in the app. */
async function createdBy<Record extends Named>(
  entry: Entry,
  account: Account,
  creatable: Creatable<Record>,
  signal: AbortSignal,
): Promise<Record | undefined> {
  const sent = creatable.schema.parse(entry.after);
  if (entry.stored) return entry.recordId ? creatable.find(entry.recordId) : sent;
  const found = await awaitLanding(entry, account, creatable, signal);
  if (!found) {
    await account.journal.forget(entry);
    return undefined;
  }
  creatable.landed?.(found, sent);
  await markFound(account, { ...entry, recordId: found.id });
  return found;
}

function repeatOf<Record extends Named>(
  record: Record,
  kind: string,
  another: boolean,
): Outcome<Record> {
  const advice = another ? 'For yet another, wait two minutes.' : 'For a twin, pass another: true.';
  const notes = [`Nothing new was created: Hevy has this ${kind} already. ${advice}`];
  return { record, changes: [], notes, isRepeat: true };
}

export function createOnce<Record extends Named>(
  account: Account,
  creatable: Creatable<Record>,
  { request, another, dryRun, undoes, build }: Creation<Record>,
  signal: AbortSignal,
): Promise<Outcome<Record>> {
  const { kind } = creatable;
  const call = digestOf('create', kind, request);
  return account.withEditLock(signal, async () => {
    const repeated = repeatedEntry(account, call, another);
    const earlier = repeated && (await createdBy(repeated, account, creatable, signal));
    if (earlier) {
      const wasLost = !repeated.stored || repeated.isUnreported;
      if (wasLost && !dryRun) await markReported(account, { ...repeated, recordId: earlier.id });
      return repeatOf(earlier, kind, another);
    }

    const { value: record, notes } = await build();
    const { title } = record;
    await awaitOtherAttempts(title, account, creatable, signal);
    const namesakes = await creatable.namesakesOf(record);
    const twin = namesakes.find((one) => creatable.isTwin?.(record, one) ?? true);
    if (twin && !another) return repeatOf(twin, kind, another);
    const changes = [`new ${kind} "${title}"`];
    if (dryRun) return { record, changes, notes, isRepeat: false };

    const intent = {
      call,
      another,
      undoes,
      kind,
      title,
      changes,
      after: record,
      twins: namesakes.map(({ id }) => id),
    };
    const saved = await sendRecorded(account, intent, () => creatable.create(record), signal);
    return { record: saved, changes, notes: saved.id ? notes : [...notes, NO_ID], isRepeat: false };
  });
}
