// Decides which edit an undo is about. A retry must not go on to the one before.
import { isRecent, isRecord, VitalsError } from '@vitals/core';
import { sortBy } from 'es-toolkit';
import { invalidEdit } from '../edits/values.ts';
import type { Account } from '../history/account.ts';
import { type Entry, RETENTION_DAYS } from '../history/journal.ts';
import { isLost, mayBeRetried } from './attempts.ts';

export interface UndoTarget {
  editId: string | undefined;
  another: boolean;
}

export const LIST_ADVICE = 'Pass list: true for the recent edits, and then an editId.';

/** An undo can itself be undone, which puts the edit back. */
export function isUndone(entry: Entry, entries: Entry[]): boolean {
  if (entry.moot) return true;
  return entries.some((one) => one.undoes === entry.key && one.stored && !isUndone(one, entries));
}

/** Hevy cannot delete, so what did not exist before cannot be taken back. */
export const isCreation = ({ before }: Entry): boolean =>
  !isRecord(before) || before.figures === null;

/** The newest write that still stands. */
export function lastStanding(entries: Entry[]): Entry | undefined {
  return entries.find((entry) => !entry.undoes && !isUndone(entry, entries));
}

/** The key of the edit of an undo whose outcome the caller was never told. */
function lostUndo(entries: Entry[], now: number): string | undefined {
  const lost = entries.find((entry) => entry.undoes && isLost(entry) && mayBeRetried(entry, now));
  if (!lost) return undefined;
  const [newest] = entries;
  if (!newest || newest === lost) return lost.undoes;
  throw invalidEdit(
    `Nothing was undone: the reply to undoing an edit of "${lost.title}" was lost, and "${newest.title}" was written since.`,
    `Pass editId "${lost.undoes}" to settle that undo, or "${newest.key}" for the last write.`,
  );
}

/** The undo that was just answered, if nothing was written since. */
function lastUndo(entries: Entry[], now: number) {
  const [newest] = entries;
  if (!newest) return undefined;
  const moots = entries.flatMap(({ key, moot }) => (moot ? { key, ...moot } : []));
  const moot = sortBy(moots, ['at']).at(-1);
  if (moot && moot.at >= newest.sentAt) {
    const isJustNow = isRecent({ ...newest, stored: { at: moot.at, state: null } }, now);
    return isJustNow ? moot : undefined;
  }
  if (!newest.undoes || !mayBeRetried(newest, now)) return undefined;
  return { key: newest.undoes, origin: newest.origin };
}

/** The key of the edit of the undo that this call repeats. */
function repeatedUndo(entries: Entry[], another: boolean, now: number): string | undefined {
  const lost = lostUndo(entries, now);
  if (lost) return lost;
  const last = lastUndo(entries, now);
  return !another || last?.origin === 'another' ? last?.key : undefined;
}

export function entryToUndo({ editId, another }: UndoTarget, { journal, now }: Account): Entry {
  const entries = journal.attempts();
  const key = editId ?? repeatedUndo(entries, another, now());
  const entry = key ? entries.find((one) => one.key === key) : lastStanding(entries);
  if (entry) return entry;
  const which = editId ? `no edit ${editId}` : 'no edit to undo';
  const message = `There is ${which}. Vitals keeps its own edits of the last ${RETENTION_DAYS} days.`;
  throw new VitalsError('not_found', message, { next: LIST_ADVICE });
}
