// Takes an edit back, from the record as the journal kept it.
import { isRecent, isRecord, VitalsError } from '@vitals/core';
import type { Noted } from '../api/noted.ts';
import { routineSchema } from '../api/shapes.ts';
import type { Account } from '../history/account.ts';
import { type Entry, RETENTION_DAYS } from '../history/journal.ts';
import type { TrainingLog } from '../history/training-log.ts';
import type { Named, Outcome } from './attempts.ts';
import { createOnce } from './create-once.ts';
import { type Editable, editOnce, haveSameContent } from './edit-once.ts';
import { measurementWrites } from './measurements.ts';
import { routineWrites } from './routines.ts';
import { type WrittenWorkout, workoutWrites } from './workouts.ts';

export interface UndoRequest {
  editId: string | undefined;
  another: boolean;
  dryRun: boolean;
}

const LIST_ADVICE = 'Pass list: true for the recent edits, and then an editId.';

/** An undo can itself be undone, which puts the edit back. */
export function isUndone(entry: Entry, entries: Entry[]): boolean {
  return entries.some((one) => one.undoes === entry.key && one.stored && !isUndone(one, entries));
}

/** Hevy cannot delete, so what did not exist before cannot be taken back. */
export const isCreation = ({ before }: Entry): boolean =>
  !isRecord(before) || before.figures === null;

function entryFor({ editId, another }: UndoRequest, { journal, now }: Account): Entry {
  const entries = journal.attempts();
  const [newest] = entries;
  // A retry must not go on to the edit before.
  const isRetry = newest?.undoes !== undefined && !another && isRecent(newest, now());
  const key = editId ?? (isRetry ? newest.undoes : undefined);
  const entry = entries.find((one) =>
    key ? one.key === key : !one.undoes && !isUndone(one, entries),
  );
  if (entry) return entry;
  const which = editId ? `no edit ${editId}` : 'no edit to undo';
  throw new VitalsError(
    'not_found',
    `There is ${which}. Vitals keeps its own edits of the last ${RETENTION_DAYS} days.`,
    {
      next: LIST_ADVICE,
    },
  );
}

const changedSince = ({ kind, title }: Entry) =>
  new VitalsError(
    'input',
    `The ${kind} "${title}" has changed since that edit, so nothing was undone.`,
    {
      next: 'Undo the later edits first, or edit it by hand.',
    },
  );

/** Gives the record to write: the one from before, with what cannot be restored of it. */
type Restore<Record> = (before: Record, now: Record, entry: Entry) => Noted<Record>;

const restoreWorkout: Restore<WrittenWorkout> = (before, now, entry) => {
  // Its privacy is remembered unless it has been saved in the app, which may have hidden it.
  if (now.is_private === null) throw changedSince(entry);
  if (before.is_private !== null) return { value: before, notes: [] };
  const notes = [
    'Hevy never revealed its privacy before the edit, so that stays as the edit set it.',
  ];
  return { value: { ...before, is_private: now.is_private }, notes };
};

function restored<Record extends Named>(
  entry: Entry,
  { dryRun }: UndoRequest,
  [account, signal]: [Account, AbortSignal],
  editable: Editable<Record>,
  restore: Restore<Record>,
) {
  const before = editable.schema.parse(entry.before);
  const after = editable.schema.parse(entry.after);
  async function apply(now: Record): Promise<Noted<Record>> {
    if (haveSameContent(editable, now, after)) return restore(before, now, entry);
    if (!haveSameContent(editable, now, before)) throw changedSince(entry);
    return { value: now, notes: [`The ${entry.kind} is already as it was before that edit.`] };
  }
  const edit = {
    id: before.id,
    request: entry.key,
    undoes: entry.key,
    another: false,
    dryRun,
    apply,
  };
  return editOnce(account, editable, edit, signal);
}

const NOTES_NOT_RESTORED =
  "Hevy never reveals a routine's own notes, so any that were written in the app are not restored.";

export async function undoEdit(
  log: TrainingLog,
  request: UndoRequest,
  signal: AbortSignal,
): Promise<Outcome<Named> & { entry: Entry }> {
  const { account } = log;
  const entry = entryFor(request, account);
  if (isCreation(entry)) {
    throw new VitalsError(
      'input',
      `That write created the ${entry.kind} "${entry.title}", and Hevy cannot take that back.`,
      {
        next: `Delete it in the Hevy app. For an earlier edit: ${LIST_ADVICE}`,
      },
    );
  }
  const units = await log.units(signal);
  const where: [Account, AbortSignal] = [account, signal];
  if (entry.kind === 'workout') {
    return {
      entry,
      ...(await restored(entry, request, where, workoutWrites(log, units, signal), restoreWorkout)),
    };
  }
  if (entry.kind === 'measurement') {
    const writes = measurementWrites(account, units, signal);
    return {
      entry,
      ...(await restored(entry, request, where, writes, (value) => ({ value, notes: [] }))),
    };
  }
  const writes = routineWrites(account, units, signal);
  const routine = routineSchema.parse(entry.before);
  const notes = routine.notes ? [] : [NOTES_NOT_RESTORED];
  if (entry.after)
    return {
      entry,
      ...(await restored(entry, request, where, writes, (value) => ({ value, notes }))),
    };
  const build = async () => ({
    value: routine,
    notes: ['It was deleted, so it comes back with a new id.', ...notes],
  });
  const creation = { request: entry.key, another: false, dryRun: request.dryRun, build };
  return { entry, ...(await createOnce(account, writes, creation, signal)) };
}
