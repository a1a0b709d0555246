// Creates a record once. Hevy has no idempotency keys and cannot delete, so it is asked first.
import { digestOf, repeatedAmong } from '@vitals/core';
import type { Noted } from '../api/noted.ts';
import { invalidEdit } from '../edits/values.ts';
import type { Account } from '../history/account.ts';
import type { Entry } from '../history/journal.ts';
import {
  markReported,
  type Named,
  type Outcome,
  originOf,
  sendRecorded,
  type WriteCall,
} from './attempts.ts';
import { createdBy, type Findable, recentCreations, settleCreations } from './earlier-creations.ts';

export interface Creatable<Record> extends Findable<Record> {
  /** Whether a namesake is the same throughout. Without this, each is. */
  isTwin?(record: Record, namesake: Record): boolean;
  /** Whether a call for one, soon after the other was created, may be a retry in other words. */
  resembles?(record: Record, earlier: Record): boolean;
  /** What can be written but not read back. */
  hiddenOf?(record: Record): unknown;
  /** Gives it with its id, which is empty where Hevy returned none. */
  create(record: Record): Promise<Record>;
}

interface Creation<Record> extends WriteCall {
  build(): Promise<Noted<Record>>;
}

const NO_ID = 'Hevy saved it but returned no id. Do not create it again.';

const twinAdvice = (another: boolean) =>
  another ? 'For yet another, wait two minutes.' : 'For a twin, pass another: true.';

function repeatOf<Record>(record: Record, kind: string, another: boolean): Outcome<Record> {
  const notes = [`Nothing new was created: Hevy has this ${kind} already. ${twinAdvice(another)}`];
  return { record, changes: [], notes, isRepeat: true };
}

/** The record of the attempt that a call repeats. The caller is about to be told of it. */
async function repeatedRecord<Record>(
  candidates: Entry[],
  account: Account,
  creatable: Creatable<Record>,
  { another, dryRun }: WriteCall,
): Promise<Record | undefined> {
  const entry = repeatedAmong(candidates, another);
  if (!entry) return undefined;
  const record = await createdBy(entry, creatable);
  if (record && entry.isUnreported && !dryRun) await markReported(account, entry);
  return record;
}

/** To call it a repeat would lose what differs, and to create it would leave a near twin. */
function checkIsSame<Record extends Named>(
  record: Record,
  earlier: Record,
  { kind, isTwin, hiddenOf }: Creatable<Record>,
  another: boolean,
): void {
  const hidden = hiddenOf?.(earlier) ?? null;
  const isHiddenSame = hidden === null || hidden === hiddenOf?.(record);
  if (isHiddenSame && isTwin?.(record, earlier)) return;
  throw invalidEdit(
    `Nothing was created: the ${kind} "${earlier.title}" (id ${earlier.id}) was just saved, and this one is much like it.`,
    `To change that one, use update-${kind}. ${twinAdvice(another)}`,
  );
}

export function createOnce<Record extends Named>(
  account: Account,
  creatable: Creatable<Record>,
  creation: Creation<Record>,
  signal: AbortSignal,
): Promise<Outcome<Record>> {
  const { kind, schema } = creatable;
  const { another, undo } = creation;
  const call = digestOf('create', kind, creation.request);
  return account.withEditLock(signal, async () => {
    await settleCreations(call, account, creatable, signal);
    const recent = recentCreations(account, kind, another).filter(({ stored }) => stored);
    const sameCalls = recent.filter((entry) => entry.call === call);
    const repeated = await repeatedRecord(sameCalls, account, creatable, creation);
    if (repeated) return repeatOf(repeated, kind, another);

    const { value: record, notes } = await creation.build();
    const isAlike = ({ after }: Entry) => creatable.resembles?.(record, schema.parse(after));
    const alike = undo ? [] : recent.filter(isAlike);
    const reworded = await repeatedRecord(alike, account, creatable, creation);
    if (reworded) {
      checkIsSame(record, reworded, creatable, another);
      return repeatOf(reworded, kind, another);
    }

    const namesakes = await creatable.namesakesOf(record);
    const twin = namesakes.find((one) => creatable.isTwin?.(record, one) ?? true);
    if (twin && !another) return repeatOf(twin, kind, another);
    const { title } = record;
    const changes = [`new ${kind} "${title}"`];
    if (creation.dryRun) return { record, changes, notes, isRepeat: false };

    const twins = namesakes.map(({ id }) => id);
    const about = { call, origin: originOf(another), ...undo, kind, title, changes };
    const intent = { ...about, after: record, twins };
    const saved = await sendRecorded(account, intent, () => creatable.create(record), signal);
    return { record: saved, changes, notes: saved.id ? notes : [...notes, NO_ID], isRepeat: false };
  });
}
