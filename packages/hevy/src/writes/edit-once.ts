// Edits a record once, and keeps it as it was.
import { digestOf, repeatedAmong, VitalsError, WriteError } from '@vitals/core';
import { isEqual } from 'es-toolkit';
import type * as z from 'zod';
import type { Noted } from '../api/noted.ts';
import type { Account } from '../history/account.ts';
import type { Entry } from '../history/journal.ts';
import {
  markFound,
  markReported,
  mayBeRetried,
  type Named,
  type Outcome,
  originOf,
  sendRecorded,
  untilLanded,
  type WriteCall,
} from './attempts.ts';

export interface Editable<Record> {
  kind: Entry['kind'];
  schema: z.ZodType<Record>;
  /** With what is remembered of the fields that Hevy never returns. */
  read(id: string): Promise<Record>;
  /** Gives the record as Hevy saved it. */
  save(old: Record, edited: Record): Promise<Record>;
  /** What can be both written and read back. Two records with equal content are the same. */
  contentOf(record: Record): unknown;
  /** What can be written but not read back. Null where it is unknown. */
  hiddenOf?(record: Record): unknown;
  /** One line for each difference. With none, nothing is sent. */
  changesBetween(old: Record, edited: Record): string[];
  /** Remembers the unreadable fields of a write whose reply was lost. */
  landed?(found: Record, sent: Record): void;
}

export interface Edit<Record> extends WriteCall {
  id: string;
  apply(old: Record): Promise<Noted<Record>>;
}

export const haveSameContent = <Record>({ contentOf }: Editable<Record>, a: Record, b: Record) =>
  isEqual(contentOf(a), contentOf(b));

/** Whether a record is still as an edit left it, in what is known of its hidden field too. */
export function isAsLeft<Record>(editable: Editable<Record>, now: Record, left: Record): boolean {
  const hidden = editable.hiddenOf?.(now) ?? null;
  const isHiddenChanged = hidden !== null && hidden !== editable.hiddenOf?.(left);
  return !isHiddenChanged && haveSameContent(editable, now, left);
}

const editsOf = ({ journal }: Account, kind: Entry['kind'], id: string) =>
  journal
    .attempts()
    .filter((entry) => entry.kind === kind && entry.recordId === id && entry.before && entry.after);

/** Waits for a write with an unknown outcome. If it came after the next edit, it would overwrite that. */
async function settle<Record extends Named>(
  entry: Entry,
  account: Account,
  editable: Editable<Record>,
  signal: AbortSignal,
): Promise<void> {
  const before = editable.schema.parse(entry.before);
  const sent = editable.schema.parse(entry.after);
  const look = async () => {
    const found = await editable.read(before.id);
    return haveSameContent(editable, found, before) ? undefined : found;
  };
  const found = await untilLanded(entry, account, look, signal);
  if (!found) return account.journal.forget(entry);
  if (haveSameContent(editable, found, sent)) editable.landed?.(found, sent);
  await markFound(account, entry);
}

/** What an edit would make of a record. Undefined where it does not fit that record. */
async function resultOf<Record>(edit: Edit<Record>, record: Record) {
  try {
    return (await edit.apply(record)).value;
  } catch (error) {
    if (error instanceof VitalsError && error.kind === 'input') return undefined;
    throw error;
  }
}

/** The recent edit that a call repeats. After a lost reply, it may do so in other words. */
async function repeatedEntry<Record>(
  call: string,
  account: Account,
  editable: Editable<Record>,
  edit: Edit<Record>,
): Promise<Entry | undefined> {
  const edits = editsOf(account, editable.kind, edit.id);
  const recent = edits.filter((entry) => mayBeRetried(entry, account.now()));
  const sameCalls = recent.filter((entry) => [entry.call, entry.rewordedCall].includes(call));
  if (sameCalls.length > 0 || edit.undo) return repeatedAmong(sameCalls, edit.another);
  const unreported = recent.filter(({ isUnreported }) => isUnreported);
  const lost = repeatedAmong(unreported, edit.another);
  if (!lost) return undefined;
  const result = await resultOf(edit, editable.schema.parse(lost.before));
  const isSame = result && isAsLeft(editable, result, editable.schema.parse(lost.after));
  return isSame ? { ...lost, rewordedCall: call } : undefined;
}

/** Preparing an edit can take seconds, and Hevy has no way to make a write conditional. */
async function checkUnchanged<Record extends Named>(old: Record, editable: Editable<Record>) {
  if (haveSameContent(editable, old, await editable.read(old.id))) return;
  const detail = `The ${editable.kind} was changed in Hevy while this edit was prepared.`;
  throw new WriteError('not_sent', detail, 'Read it, and repeat the edit if it still fits.');
}

/** What to say where an earlier call has made this edit, so that it must not be made again. */
async function repeatNote<Record>(
  entry: Entry,
  old: Record,
  editable: Editable<Record>,
  edit: Edit<Record>,
) {
  const before = editable.schema.parse(entry.before);
  const after = editable.schema.parse(entry.after);
  if (haveSameContent(editable, old, before)) return undefined;
  const advice = edit.another ? 'wait two minutes' : 'pass another: true';
  if (isAsLeft(editable, old, after)) {
    return `Nothing more was changed: this edit is saved already. To make it a second time, ${advice}.`;
  }
  // "Set the title" can be done twice without harm. "Remove the first exercise" cannot.
  const twice = await resultOf(edit, after);
  if (twice && haveSameContent(editable, twice, after)) return undefined;
  return `Nothing was changed: this edit was just sent, and the ${entry.kind} has changed since. Check it. To make the edit again, ${advice}.`;
}

export function editOnce<Record extends Named>(
  account: Account,
  editable: Editable<Record>,
  edit: Edit<Record>,
  signal: AbortSignal,
): Promise<Outcome<Record>> {
  const { kind } = editable;
  const { id, another, undo } = edit;
  const call = digestOf('edit', kind, id, edit.request);
  return account.withEditLock(signal, async () => {
    for (const entry of editsOf(account, kind, id).filter(({ stored }) => !stored)) {
      await settle(entry, account, editable, signal);
    }
    const old = await editable.read(id);
    const repeated = await repeatedEntry(call, account, editable, edit);
    const note = repeated && (await repeatNote(repeated, old, editable, edit));
    if (note) {
      if (repeated.isUnreported && !edit.dryRun) await markReported(account, repeated);
      return { record: old, changes: [], notes: [note], isRepeat: true };
    }

    const { value: record, notes } = await edit.apply(old);
    const changes = editable.changesBetween(old, record);
    if (changes.length === 0 || edit.dryRun) return { record, changes, notes, isRepeat: false };

    await checkUnchanged(old, editable);
    const about = { call, origin: originOf(another), ...undo, kind, title: record.title, changes };
    const intent = { ...about, recordId: id, before: old, after: record };
    const saved = await sendRecorded(account, intent, () => editable.save(old, record), signal);
    if (haveSameContent(editable, saved, record))
      return { record, changes, notes, isRepeat: false };
    const differences = editable.changesBetween(record, saved).join('; ');
    const warning = `Hevy did not store it exactly as sent: ${differences}.`;
    return { record: saved, changes, notes: [warning, ...notes], isRepeat: false };
  });
}
