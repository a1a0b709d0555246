// Creates a record once. Hevy has no idempotency keys and cannot delete, so it is asked first.
import { digestOf, repeatedAmong } from '@vitals/core';
import type { Noted } from '../api/noted.ts';
import { invalidEdit } from '../edits/values.ts';
import type { Account } from '../history/account.ts';
import type { Entry } from '../history/journal.ts';
import {
  isLost,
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
  /** Whether it was made from another record, so that its call did not spell it out. */
  isCopy?(record: Record): boolean;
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

/** The attempt that a call repeats, if its record is still in Hevy. */
async function repeatedAttempt<Record>(
  candidates: Entry[],
  creatable: Creatable<Record>,
  another: boolean,
) {
  const entry = repeatedAmong(candidates, another);
  const record = entry && (await createdBy(entry, creatable));
  return entry && record ? { entry, record } : undefined;
}

/** Whoever was told of one record, and then spells out a different one, means a second. */
function mayBeReworded<Record>(record: Record, entry: Entry, creatable: Creatable<Record>) {
  const { schema, isCopy, isTwin } = creatable;
  return isLost(entry) || isCopy?.(record) || isTwin?.(record, schema.parse(entry.after));
}

async function likenessNotes<Record>(alike: Entry[], creatable: Creatable<Record>) {
  const earlier = await repeatedAttempt(alike, creatable, false);
  if (!earlier) return [];
  const { kind, title, recordId } = earlier.entry;
  return [
    `The ${kind} "${title}" (id ${recordId}) was created a short while ago, and is much like this one.`,
  ];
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

  const isAlike = (record: Record, { after }: Entry) =>
    !undo && creatable.resembles?.(record, schema.parse(after));

  async function repeat(earlier: { entry: Entry; record: Record }) {
    const { entry, record } = earlier;
    if (entry.isUnreported && !creation.dryRun) await markReported(account, entry);
    return repeatOf(record, kind, another);
  }

  return account.withEditLock(signal, async () => {
    await settleCreations(call, account, creatable, signal);
    const recent = recentCreations(account, kind, another).filter(({ stored }) => stored);
    const sameCalls = recent.filter((entry) => entry.call === call);
    const repeated = await repeatedAttempt(sameCalls, creatable, another);
    if (repeated) return repeat(repeated);

    const { value: record, notes: remarks } = await creation.build();
    const alike = recent.filter((entry) => isAlike(record, entry));
    const retried = alike.filter((entry) => mayBeReworded(record, entry, creatable));
    const reworded = await repeatedAttempt(retried, creatable, another);
    if (reworded) {
      checkIsSame(record, reworded.record, creatable, another);
      return repeat(reworded);
    }

    const notes = [...remarks, ...(await likenessNotes(alike, creatable))];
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
