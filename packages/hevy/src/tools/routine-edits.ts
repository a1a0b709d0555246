import type { CallContext } from '@vitals/core';
import * as z from 'zod';
import type { Noted } from '../api/noted.ts';
import { folderPath } from '../api/paths.ts';
import { folderSchema, type Routine } from '../api/shapes.ts';
import { EDIT_RULES, nameInput, routineRevision, textInput } from '../edits/inputs.ts';
import { presentRoutine } from '../edits/present.ts';
import { fromReadForm } from '../edits/read-form.ts';
import { routineRemarks } from '../edits/remarks.ts';
import { noExercises, revise } from '../edits/revise.ts';
import { sourceOf } from '../edits/sources.ts';
import { editedText, invalidEdit } from '../edits/values.ts';
import { findRoutine } from '../history/find-routine.ts';
import { hasTitle } from '../history/text-search.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { createOnce } from '../writes/create-once.ts';
import { editOnce } from '../writes/edit-once.ts';
import { deleteRoutine, justRenamed, routineWrites } from '../writes/routines.ts';
import { hevyTool } from './hevy-tool.ts';
import { dryRunInput, idInput, sourceInput, writeInput } from './inputs.ts';
import { routineOutput, writeOutput } from './outputs.ts';

const NOTES_MAY_BE_LOST =
  "Hevy never reveals a routine's own notes, and may clear them on an edit. " +
  'Pass notes to keep them.';

const newRoutineInput = {
  title: nameInput.optional(),
  folderId: z.int().optional(),
  notes: textInput.optional(),
  ...routineRevision,
  ...sourceInput,
};
const editInput = {
  title: nameInput.optional(),
  folderId: z.int().nullable().optional(),
  notes: textInput.trim().min(1).optional(),
  ...routineRevision,
};
type Given<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

async function checkFolderExists(
  log: TrainingLog,
  folderId: number | null | undefined,
  signal: AbortSignal,
) {
  if (typeof folderId === 'number')
    await log.account.client.get(folderPath(folderId), folderSchema, signal);
}

async function newRoutine(
  log: TrainingLog,
  input: Given<typeof newRoutineInput>,
  context: CallContext,
): Promise<Noted<Routine>> {
  const source = await sourceOf(log, input, context);
  const { title: copied, folderId = null, routineNotes = null } = source.value;
  // Two routines with one title could not be told apart by name.
  const title = input.title ?? (input.fromRoutine ? `${copied} (copy)` : copied);
  if (!title) throw invalidEdit('title is missing.');
  const exercises = await revise(log, source.value.exercises, input, context);
  if (exercises.value.length === 0) throw noExercises();
  await checkFolderExists(log, input.folderId, context.signal);
  const routine = {
    id: '',
    title,
    folder_id: input.folderId ?? folderId,
    notes: editedText(routineNotes, input.notes),
    updated_at: null,
    exercises: exercises.value,
  };
  const remarks = await routineRemarks(log, routine.exercises, source.value.exercises, context);
  return { value: routine, notes: [...remarks, ...source.notes, ...exercises.notes] };
}

async function editedRoutine(
  log: TrainingLog,
  old: Routine,
  input: Given<typeof editInput>,
  context: CallContext,
): Promise<Noted<Routine>> {
  await checkFolderExists(log, input.folderId, context.signal);
  const exercises = await revise(log, old.exercises, input, context);
  const edited = {
    ...old,
    title: input.title ?? old.title,
    folder_id: input.folderId === undefined ? old.folder_id : input.folderId,
    notes: input.notes ?? old.notes,
    exercises: exercises.value,
  };
  const remarks = await routineRemarks(log, edited.exercises, old.exercises, context);
  return { value: edited, notes: [...remarks, ...exercises.notes] };
}

/** A part of a title will not do: after a rename, a retry could find another routine by it. */
async function idToEdit(log: TrainingLog, name: string, signal: AbortSignal): Promise<string> {
  const { id, title } = (await findRoutine(log, name, signal)).value;
  if (id === name || hasTitle({ title }, name)) return id;
  throw invalidEdit(`No routine has the title "${name}".`, `If "${title}" is meant, give that.`);
}

export const routineEdits = (log: TrainingLog) => [
  hevyTool({
    name: 'create-routine',
    description:
      'Saves a new Hevy routine, once however often it is retried; only the app can delete it. Exercises that ' +
      'share a supersetId are a superset. With fromWorkout or fromRoutine it is a copy, and exercises are edits as in update-routine.',
    effect: 'creates',
    input: { ...newRoutineInput, ...writeInput },
    rewrite: (sent) => fromReadForm(sent, { wrapper: 'routine' }),
    output: { ...writeOutput, routine: routineOutput },
    async handler({ dryRun = false, another = false, ...input }, context) {
      const { account } = log;
      const { signal } = context;
      const units = await log.units(signal);
      const creation = {
        request: input,
        another,
        dryRun,
        build: () => newRoutine(log, input, context),
      };
      const { record, changes, notes, isRepeat } = await createOnce(
        account,
        routineWrites(account, units, signal),
        creation,
        signal,
      );
      return {
        dry_run: dryRun,
        changes,
        is_repeat: isRepeat,
        routine: presentRoutine(record, units),
        notes,
      };
    },
  }),
  hevyTool({
    name: 'update-routine',
    description:
      `Edits a Hevy routine. ${EDIT_RULES} ` +
      'Routine-level notes made in the app cannot be read and may be lost unless passed.',
    effect: 'overwrites',
    input: { routineId: idInput.describe('Id or title'), ...editInput, ...writeInput },
    rewrite: (sent) => fromReadForm(sent, { wrapper: 'routine', idArgument: 'routineId' }),
    output: { ...writeOutput, routine: routineOutput },
    async handler({ routineId, dryRun = false, another = false, ...input }, context) {
      const { account } = log;
      const { signal } = context;
      const units = await log.units(signal);
      const renamedId = justRenamed(account, routineId, input.title);
      const id = renamedId ?? (await idToEdit(log, routineId, signal));
      const apply = (old: Routine) => editedRoutine(log, old, input, context);
      const edit = { id, request: input, another, dryRun, apply };
      const { record, changes, notes, isRepeat } = await editOnce(
        account,
        routineWrites(account, units, signal),
        edit,
        signal,
      );
      const mayLoseNotes = changes.length > 0 && !record.notes;
      return {
        dry_run: dryRun,
        changes,
        is_repeat: isRepeat,
        routine: presentRoutine(record, units),
        notes: [...notes, ...(mayLoseNotes ? [NOTES_MAY_BE_LOST] : [])],
      };
    },
  }),
  hevyTool({
    name: 'delete-routine',
    description:
      'Tries to delete a routine. Hevy documents no way to, so this usually fails and the app ' +
      'must be used.',
    effect: 'overwrites',
    input: { routineId: idInput, dryRun: dryRunInput },
    output: writeOutput,
    async handler({ routineId: id, dryRun = false }, { signal }) {
      const { account } = log;
      const routine = await routineWrites(account, await log.units(signal), signal).read(id);
      const changes = [`removed routine "${routine.title}"`];
      if (dryRun) return { dry_run: true, changes, notes: ['Hevy will probably refuse this.'] };
      await deleteRoutine(account, routine, changes, signal);
      return { dry_run: false, changes, notes: [] };
    },
  }),
];
