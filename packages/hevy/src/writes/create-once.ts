// Creates a record once. Hevy has no idempotency keys and cannot delete, so it is asked first.
import { digestOf, isRecent, RETRY_WINDOW_MS, repeatedAmong } from '@vitals/core';
import type { z } from 'zod';
import type { Noted } from '../api/noted.ts';
import type { Account } from '../history/account.ts';
import type { Entry } from '../history/journal.ts';
import { markStored, type Named, type Outcome, sendRecorded, untilLanded } from './attempts.ts';

export interface Creatable<Record> {
  kind: Entry['kind'];
  schema: z.ZodType<Record>;
  find(id: string): Promise<Record | undefined>;
  /** The records in Hevy that are the same as this one. */
  twinsOf(record: Record): Promise<Record[]>;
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
  build(): Promise<Noted<Record>>;
}

const NO_ID = 'Hevy saved it but returned no id. Do not create it again.';

/** Nobody logs the same workout twice in an hour by accident, so a plain repeat counts for that long. */
function repeatedEntry({ journal, now }: Account, call: string, another: boolean) {
  const isInWindow = (entry: Entry) =>
    isRecent(entry, now()) || (!another && Math.abs(now() - entry.sentAt) < RETRY_WINDOW_MS);
  const recent = journal.attempts().filter((entry) => entry.call === call && isInWindow(entry));
  return repeatedAmong(recent, another);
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
  const look = async () => {
    const twins = await creatable.twinsOf(sent);
    return twins.find(({ id }) => !entry.twins?.includes(id));
  };
  const found = await untilLanded(entry, account, look, signal);
  if (!found) {
    await account.journal.forget(entry);
    return undefined;
  }
  creatable.landed?.(found, sent);
  await markStored(account, { ...entry, recordId: found.id }, account.now());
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
  { request, another, dryRun, build }: Creation<Record>,
  signal: AbortSignal,
): Promise<Outcome<Record>> {
  const { kind } = creatable;
  const call = digestOf('create', kind, request);
  return account.withEditLock(signal, async () => {
    const repeated = repeatedEntry(account, call, another);
    const earlier = repeated && (await createdBy(repeated, account, creatable, signal));
    if (earlier) return repeatOf(earlier, kind, another);

    const { value: record, notes } = await build();
    const twins = await creatable.twinsOf(record);
    if (twins[0] && !another) return repeatOf(twins[0], kind, another);
    const { title } = record;
    const changes = [`new ${kind} "${title}"`];
    if (dryRun) return { record, changes, notes, isRepeat: false };

    const intent = {
      call,
      another,
      kind,
      title,
      changes,
      after: record,
      twins: twins.map(({ id }) => id),
    };
    const saved = await sendRecorded(account, intent, () => creatable.create(record), signal);
    return { record: saved, changes, notes: saved.id ? notes : [...notes, NO_ID], isRepeat: false };
  });
}
