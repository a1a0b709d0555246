// Takes an edit back, from the record as the journal kept it.
import { isRecent, isRecord, VitalsError } from '@vitals/core';
import type { Noted } from '../api/noted.ts';
import { type Routine, routineSchema, type Units } from '../api/shapes.ts';
import { invalidEdit } from '../edits/values.ts';
import type { Account } from '../history/account.ts';
import { type Entry, RETENTION_DAYS } from '../history/journal.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { mayBeRetried, type Named, type Outcome } from './attempts.ts';
import { createOnce } from './create-once.ts';
import { type Editable, editOnce, haveSameContent, isAsLeft } from './edit-once.ts';
import { measurementWrites } from './measurements.ts';
import { routineWrites } from './routines.ts';
import { type WrittenWorkout, workoutWrites } from './workouts.ts';

export interface UndoRequest {
  editId: string | undefined;
  another: boolean;
  dryRun: boolean;
}

/** One edit that is being taken back. */
interface Undoing {
  entry: Entry;
  log: TrainingLog;
  units: Units;
  dryRun: boolean;
  signal: AbortSignal;
}

const NOTES_NOT_RESTORED =
  "Hevy never reveals a routine's own notes, so any that were written in the app are not restored.";
const PRIVACY_NOT_RESTORED =
  'Hevy never revealed its privacy before the edit, so that stays as the edit set it.';
const LIST_ADVICE = 'Pass list: true for the recent edits, and then an editId.';

/** An undo can itself be undone, which puts the edit back. */
export function isUndone(entry: Entry, entries: Entry[]): boolean {
  if (entry.mootAt !== undefined) return true;
  return entries.some((one) => one.undoes === entry.key && one.stored && !isUndone(one, entries));
}

/** Hevy cannot delete, so what did not exist before cannot be taken back. */
export const isCreation = ({ before }: Entry): boolean =>
  !isRecord(before) || before.figures === null;

/** The key of the edit that the last undo was about. A retry must not go on to the one before. */
function justUndone(entries: Entry[], now: number): string | undefined {
  const [newest] = entries;
  if (!newest) return undefined;
  if (newest.undoes && mayBeRetried(newest, now)) return newest.undoes;
  const isJustMoot = ({ mootAt: at, ...entry }: Entry) =>
    at !== undefined &&
    at >= newest.sentAt &&
    isRecent({ ...entry, stored: { at, state: null } }, now);
  return entries.find(isJustMoot)?.key;
}

function entryFor({ editId, another }: UndoRequest, { journal, now }: Account): Entry {
  const entries = journal.attempts();
  const key = editId ?? (another ? undefined : justUndone(entries, now()));
  const isNext = (one: Entry) => !one.undoes && !isUndone(one, entries);
  const entry = entries.find((one) => (key ? one.key === key : isNext(one)));
  if (entry) return entry;
  const which = editId ? `no edit ${editId}` : 'no edit to undo';
  const message = `There is ${which}. Vitals keeps its own edits of the last ${RETENTION_DAYS} days.`;
  throw new VitalsError('not_found', message, { next: LIST_ADVICE });
}

function changedSince({ kind, title }: Entry): VitalsError {
  const message = `The ${kind} "${title}" has changed since that edit, so nothing was undone.`;
  return invalidEdit(message, 'Undo the later edits first, or edit it by hand.');
}

/** Gives the record to write: the one from before, with what cannot be restored of it. */
type Restore<Record> = (before: Record, now: Record) => Noted<Record>;

const restoreWorkout: Restore<WrittenWorkout> = (before, now) => {
  if (now.is_private === null && !before.is_private) {
    const message = `The workout "${now.title}" may have been hidden in the app since, so nothing was undone.`;
    throw invalidEdit(message, 'Edit it by hand, with isPrivate.');
  }
  if (before.is_private !== null) return { value: before, notes: [] };
  return { value: { ...before, is_private: now.is_private }, notes: [PRIVACY_NOT_RESTORED] };
};

const restoreRoutine = (before: Routine): Noted<Routine> => ({
  value: before,
  notes: before.notes ? [] : [NOTES_NOT_RESTORED],
});

/** The entry is read again, since the undo may have settled its outcome. */
async function markMoot({ journal, now }: Account, key: string): Promise<void> {
  const entries = journal.attempts();
  const entry = entries.find((one) => one.key === key);
  if (entry && !isUndone(entry, entries)) await journal.amend({ ...entry, mootAt: now() });
}

async function undoUpdate<Record extends Named>(
  { entry, log, dryRun, signal }: Undoing,
  editable: Editable<Record>,
  restore: Restore<Record>,
): Promise<Outcome<Record>> {
  const { key, kind } = entry;
  const before = editable.schema.parse(entry.before);
  const after = editable.schema.parse(entry.after);
  async function apply(now: Record): Promise<Noted<Record>> {
    if (isAsLeft(editable, now, after)) return restore(before, now);
    if (!haveSameContent(editable, now, before)) throw changedSince(entry);
    return { value: now, notes: [`The ${kind} is already as it was before that edit.`] };
  }
  const edit = { id: before.id, request: key, undoes: key, another: false, dryRun, apply };
  const outcome = await editOnce(log.account, editable, edit, signal);
  if (outcome.changes.length === 0 && !dryRun) await markMoot(log.account, key);
  return outcome;
}

async function undoDeletion({ entry, log, units, dryRun, signal }: Undoing) {
  const { account } = log;
  const writes = routineWrites(account, units, signal);
  const { value: routine, notes } = restoreRoutine(routineSchema.parse(entry.before));
  // It may have come back already, or never have gone, and have been edited since.
  const restoration = account.journal.attempts().find(({ undoes }) => undoes === entry.key);
  const present = await writes.find(restoration?.recordId ?? routine.id);
  if (present) {
    const note = `The routine is in Hevy already, as "${present.title}".`;
    return { record: present, changes: [], notes: [note], isRepeat: true };
  }
  const build = async () => ({
    value: routine,
    notes: ['It was deleted, so it comes back with a new id.', ...notes],
  });
  const creation = { request: entry.key, undoes: entry.key, another: false, dryRun, build };
  return createOnce(account, writes, creation, signal);
}

function takeBack(undoing: Undoing): Promise<Outcome<Named>> {
  const { entry, log, units, signal } = undoing;
  if (entry.kind === 'workout') {
    return undoUpdate(undoing, workoutWrites(log, units, signal), restoreWorkout);
  }
  if (entry.kind === 'measurement') {
    const writes = measurementWrites(log.account, units, signal);
    return undoUpdate(undoing, writes, (value) => ({ value, notes: [] }));
  }
  if (!entry.after) return undoDeletion(undoing);
  return undoUpdate(undoing, routineWrites(log.account, units, signal), restoreRoutine);
}

export async function undoEdit(
  log: TrainingLog,
  request: UndoRequest,
  signal: AbortSignal,
): Promise<Outcome<Named> & { entry: Entry }> {
  const entry = entryFor(request, log.account);
  if (isCreation(entry)) {
    const verb = entry.stored ? 'created' : 'may have created';
    const message = `That write ${verb} the ${entry.kind} "${entry.title}", and Hevy cannot take that back.`;
    throw invalidEdit(message, `Delete it in the Hevy app. For an earlier edit: ${LIST_ADVICE}`);
  }
  const units = await log.units(signal);
  const outcome = await takeBack({ entry, log, units, dryRun: request.dryRun, signal });
  return { ...outcome, entry };
}
