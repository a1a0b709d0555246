// Takes an edit back, from the record as the journal kept it.
import type { VitalsError } from '@vitals/core';
import type { Noted } from '../api/noted.ts';
import { type Routine, routineSchema, type Units } from '../api/shapes.ts';
import { invalidEdit } from '../edits/values.ts';
import type { Account } from '../history/account.ts';
import type { Entry } from '../history/journal.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { markReported, type Named, type Outcome, originOf, type WriteCall } from './attempts.ts';
import { createOnce } from './create-once.ts';
import { type Editable, editOnce, haveSameContent, isAsLeft } from './edit-once.ts';
import { measurementWrites } from './measurements.ts';
import { routineWrites } from './routines.ts';
import {
  entryToUndo,
  isCreation,
  isUndone,
  LIST_ADVICE,
  lastStanding,
  type UndoTarget,
} from './undo-target.ts';
import { type WrittenWorkout, workoutWrites } from './workouts.ts';

/** One edit that is being taken back. */
interface Undoing {
  entry: Entry;
  log: TrainingLog;
  units: Units;
  call: WriteCall;
  signal: AbortSignal;
}

const NOTES_NOT_RESTORED =
  "Hevy never reveals a routine's own notes, so any that were written in the app are not restored.";
const PRIVACY_NOT_RESTORED =
  'Hevy never revealed its privacy before the edit, so that stays as the edit set it.';
const ALREADY_UNDONE = 'Nothing more was changed: that edit was just undone.';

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

async function undoUpdate<Record extends Named>(
  { entry, log, call, signal }: Undoing,
  editable: Editable<Record>,
  restore: Restore<Record>,
): Promise<Outcome<Record>> {
  const { kind } = entry;
  const before = editable.schema.parse(entry.before);
  const after = editable.schema.parse(entry.after);
  async function apply(now: Record): Promise<Noted<Record>> {
    if (isAsLeft(editable, now, after)) return restore(before, now);
    if (haveSameContent(editable, now, before)) {
      return { value: now, notes: [`The ${kind} is already as it was before that edit.`] };
    }
    if (!isUndone(entry, log.account.journal.attempts())) throw changedSince(entry);
    return {
      value: now,
      notes: [`That edit is undone already, and the ${kind} has changed since.`],
    };
  }
  const outcome = await editOnce(log.account, editable, { ...call, id: before.id, apply }, signal);
  return outcome.isRepeat ? { ...outcome, notes: [ALREADY_UNDONE] } : outcome;
}

async function undoDeletion({ entry, log, units, call, signal }: Undoing) {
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
  const outcome = await createOnce(account, writes, { ...call, build }, signal);
  return outcome.isRepeat ? { ...outcome, notes: ['The routine is in Hevy already.'] } : outcome;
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

/** Notes an undo that sent nothing, so that its retry stays with the same edit. */
async function noteIdleUndo(account: Account, entry: Entry, origin: Entry['origin']) {
  const { journal } = account;
  const entries = journal.attempts();
  const unreported = entries.filter((one) => one.undoes === entry.key && one.isUnreported);
  for (const undo of unreported) await markReported(account, { ...undo, origin });
  if (isUndone(entry, entries)) return;
  const moot = { at: account.now(), origin };
  // The undo may have settled the edit, and dropped it if it never arrived.
  const settled = entries.find(({ key }) => key === entry.key);
  if (settled) await journal.amend({ ...settled, moot });
  else await journal.save({ ...entry, stored: { at: moot.at, state: null }, moot }, undefined);
}

function furtherBackNotes({ journal }: Account): string[] {
  const next = lastStanding(journal.attempts());
  if (!next || isCreation(next)) return [];
  return [
    `The last edit that stands is of "${next.title}". To undo it, pass editId "${next.key}".`,
  ];
}

export async function undoEdit(
  log: TrainingLog,
  { dryRun, ...target }: UndoTarget & { dryRun: boolean },
  signal: AbortSignal,
): Promise<Outcome<Named> & { entry: Entry }> {
  const { account } = log;
  const entry = entryToUndo(target, account);
  if (isCreation(entry)) {
    const verb = entry.stored ? 'created' : 'may have created';
    const message = `That write ${verb} the ${entry.kind} "${entry.title}", and Hevy cannot take that back.`;
    throw invalidEdit(message, `Delete it in the Hevy app. For an earlier edit: ${LIST_ADVICE}`);
  }
  const units = await log.units(signal);
  const origin = originOf(target.another);
  const call = { request: entry.key, another: false, dryRun, undo: { undoes: entry.key, origin } };
  const outcome = await takeBack({ entry, log, units, call, signal });
  const isIdle = outcome.changes.length === 0;
  if (isIdle && !dryRun) await noteIdleUndo(account, entry, origin);
  const further = isIdle || !dryRun ? furtherBackNotes(account) : [];
  return { ...outcome, notes: [...outcome.notes, ...further], entry };
}
