import { z } from 'zod';
import type { HevyClient } from '../api/client.ts';
import { folderPath, routinePath } from '../api/paths.ts';
import { folderSchema, type Routine, routineSchema } from '../api/shapes.ts';
import { changesBetween } from '../edits/changes.ts';
import { editExercises } from '../edits/exercises.ts';
import {
  EDIT_RULES,
  nameInput,
  newRoutineExercises,
  routineExerciseEdits,
  textInput,
} from '../edits/inputs.ts';
import { createRoutine, deleteRoutine, updateRoutine } from '../edits/routine-writes.ts';
import { editedText } from '../edits/values.ts';
import type { Account } from '../history/account.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { hevyTool } from './hevy-tool.ts';
import { dryRunInput, idInput } from './inputs.ts';
import { routineOutput, writeOutput } from './outputs.ts';
import { presentRoutine } from './present.ts';

const NOTES_MAY_BE_LOST =
  "Hevy never reveals a routine's own notes, and may clear them on an edit. " +
  'Pass notes to keep them.';

async function checkFolderExists(
  client: HevyClient,
  folderId: number | null | undefined,
  signal: AbortSignal,
): Promise<void> {
  if (typeof folderId !== 'number') return;
  await client.get(folderPath(folderId), folderSchema, signal);
}

/** The routine from Hevy, with the notes that were last written through Vitals. */
async function readWithNotes(account: Account, id: string, signal: AbortSignal): Promise<Routine> {
  const routine = await account.client.get(routinePath(id), routineSchema, signal);
  return { ...routine, notes: routine.notes ?? account.routineNotes.of(routine) };
}

export const routineEdits = (log: TrainingLog) => [
  hevyTool({
    name: 'create-routine',
    description:
      'Saves a new Hevy routine; only the app can delete it. ' +
      'Exercises that share a supersetId are a superset.',
    effect: 'creates',
    input: {
      title: nameInput,
      folderId: z.int().optional(),
      notes: textInput.optional(),
      exercises: newRoutineExercises,
      dryRun: dryRunInput,
    },
    output: { ...writeOutput, routine: routineOutput },
    async handler({ title, folderId, dryRun = false, ...input }, context) {
      const { account } = log;
      const { signal } = context;
      const exercises = await editExercises(log, [], input.exercises, context);
      const routine: Routine = {
        id: '',
        title,
        folder_id: folderId ?? null,
        notes: editedText(null, input.notes),
        updated_at: null,
        exercises: exercises.value,
      };
      await checkFolderExists(account.client, folderId, signal);
      const units = await log.units(signal);
      const notes = [...exercises.notes];
      if (!dryRun) {
        const created = await createRoutine(account, routine, signal);
        routine.id = created.value ?? '';
        notes.push(...created.notes);
      }
      const changes = [`new routine "${title}"`];
      return { dry_run: dryRun, changes, routine: presentRoutine(routine, units), notes };
    },
  }),
  hevyTool({
    name: 'update-routine',
    description:
      `Edits a Hevy routine. ${EDIT_RULES} ` +
      'Routine-level notes made in the app cannot be read and may be lost unless passed.',
    effect: 'overwrites',
    input: {
      routineId: idInput,
      title: nameInput.optional(),
      folderId: z.int().nullable().optional(),
      notes: textInput.trim().min(1).optional(),
      exercises: routineExerciseEdits,
      dryRun: dryRunInput,
    },
    output: { ...writeOutput, routine: routineOutput },
    async handler({ routineId, folderId, dryRun = false, ...input }, context) {
      const { account } = log;
      const { signal } = context;
      const units = await log.units(signal);
      await checkFolderExists(account.client, folderId, signal);
      return account.withEditLock(signal, async () => {
        const old = await readWithNotes(account, routineId, signal);
        const exercises = await editExercises(log, old.exercises, input.exercises, context);
        const edited = {
          ...old,
          title: input.title ?? old.title,
          folder_id: folderId === undefined ? old.folder_id : folderId,
          notes: input.notes ?? old.notes,
          exercises: exercises.value,
        };
        const routine = presentRoutine(edited, units);
        const changes = changesBetween(presentRoutine(old, units), routine);
        const hasChanges = changes.length > 0;
        if (hasChanges && !dryRun) await updateRoutine(account, old, edited, signal);
        const notes = [...exercises.notes];
        if (hasChanges && !edited.notes) notes.push(NOTES_MAY_BE_LOST);
        return { dry_run: dryRun, changes, routine, notes };
      });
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
      const { client } = log.account;
      const { title } = await client.get(routinePath(id), routineSchema, signal);
      const result = { dry_run: dryRun, changes: [`removed routine "${title}"`] };
      if (dryRun) return { ...result, notes: ['Hevy will probably refuse this.'] };
      await deleteRoutine(client, { id, title }, signal);
      return { ...result, notes: [] };
    },
  }),
];
