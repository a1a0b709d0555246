import { pathSegment, type Reply, VitalsError, WriteError } from '@vitals/core';
import { z } from 'zod';
import { createdId, type HevyClient, HevyWriteError, unwrap } from '../api/client.ts';
import { folderSchema, type Routine, routineSchema } from '../api/shapes.ts';
import { routineBody } from '../edits/bodies.ts';
import { changesBetween } from '../edits/changes.ts';
import { editExercises } from '../edits/exercises.ts';
import {
  EDIT_RULES,
  nameInput,
  newRoutineExercises,
  routineExerciseEdits,
  textInput,
} from '../edits/inputs.ts';
import type { Reading } from '../history/shelf.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { presentRoutine } from '../present.ts';
import { dryRun, hevyTool, idInput, written } from './common.ts';

const pathOf = (routineId: string) => `/routines/${pathSegment(routineId)}`;
const savedIn = ({ json }: Reply) => routineSchema.safeParse(unwrap(json)).data;
const isInvalid = (error: unknown): error is HevyWriteError =>
  error instanceof HevyWriteError && error.reply.status === 400;

async function checkFolder(
  client: HevyClient,
  folderId: number | null | undefined,
  { signal }: Reading,
) {
  if (typeof folderId === 'number')
    await client.get(`/routine_folders/${folderId}`, folderSchema, signal);
}

/** Hevy has both refused and wanted `folder_id` here. A refusal saved nothing, so a second body is safe. */
async function putRoutine(client: HevyClient, old: Routine, edited: Routine, { signal }: Reading) {
  try {
    return await client.write('PUT', pathOf(old.id), routineBody(edited), signal);
  } catch (error) {
    if (!isInvalid(error) || !error.detail.includes('folder_id')) throw error;
    if (edited.folder_id !== old.folder_id) {
      throw new HevyWriteError(error.reply, 'Nothing changed. Move the routine in the app.');
    }
    return await client.write(
      'PUT',
      pathOf(old.id),
      routineBody(edited, { withFolder: false }),
      signal,
    );
  }
}

export const routineEdits = (log: TrainingLog) => [
  hevyTool({
    name: 'create-routine',
    description:
      'Saves a new routine; only the app can delete it. Exercises that share a supersetId are a superset.',
    effect: 'creates',
    input: {
      title: nameInput,
      folderId: z.int().optional(),
      notes: textInput.optional(),
      exercises: newRoutineExercises,
      dryRun,
    },
    output: written,
    async handler({ title, folderId, notes, exercises, dryRun = false }, reading) {
      const { client } = log.account;
      const routine: Routine = {
        id: '',
        title,
        folder_id: folderId ?? null,
        notes: notes?.trim() ? notes : null,
        updated_at: null,
        exercises: await editExercises(log, [], exercises, reading),
      };
      await checkFolder(client, folderId, reading);
      const units = await log.units(reading);
      if (!dryRun) {
        const reply = await client
          .write('POST', '/routines', routineBody(routine), reading.signal)
          .catch((error: unknown) => {
            const advice = 'Hevy can leave an empty routine behind after this: check get-routines.';
            throw isInvalid(error) ? new HevyWriteError(error.reply, advice) : error;
          });
        routine.id = createdId(reply, reading.notes);
        log.account.routineNotes.keep(savedIn(reply), routine.notes);
      }
      return {
        dry_run: dryRun,
        changes: [`new routine "${title}"`],
        routine: presentRoutine(routine, units),
      };
    },
  }),
  hevyTool({
    name: 'update-routine',
    description: `Edits a routine. ${EDIT_RULES} Routine-level notes made in the app cannot be read and may be lost unless passed.`,
    effect: 'overwrites',
    input: {
      routineId: idInput,
      title: nameInput.optional(),
      folderId: z.int().nullable().optional(),
      notes: textInput.trim().min(1).optional(),
      exercises: routineExerciseEdits,
      dryRun,
    },
    output: written,
    async handler({ routineId, title, folderId, notes, exercises, dryRun = false }, reading) {
      const { account } = log;
      const units = await log.units(reading);
      await checkFolder(account.client, folderId, reading);
      return account.editing(reading.signal, async () => {
        const read = await account.client.get(pathOf(routineId), routineSchema, reading.signal);
        const old = { ...read, notes: read.notes ?? account.routineNotes.of(read) };
        const edited = {
          ...old,
          title: title ?? old.title,
          folder_id: folderId === undefined ? old.folder_id : folderId,
          notes: notes ?? old.notes,
          exercises: await editExercises(log, old.exercises, exercises, reading),
        };
        const routine = presentRoutine(edited, units);
        const changes = changesBetween(presentRoutine(old, units), routine);
        if (changes.length > 0 && !edited.notes) {
          reading.notes.push(
            "Hevy never reveals a routine's own notes, and may clear them on an edit. Pass notes to keep them.",
          );
        }
        if (changes.length > 0 && !dryRun) {
          account.routineNotes.keep(
            savedIn(await putRoutine(account.client, old, edited, reading)),
            edited.notes,
          );
        }
        return { dry_run: dryRun, changes, routine };
      });
    },
  }),
  hevyTool({
    name: 'delete-routine',
    description:
      'Tries to delete a routine. Hevy documents no way to, so this usually fails and the app must be used.',
    effect: 'overwrites',
    input: { routineId: idInput, dryRun },
    output: written,
    async handler({ routineId, dryRun = false }, { signal, notes }) {
      const [{ client }, path] = [log.account, pathOf(routineId)];
      const { title } = await client.get(path, routineSchema, signal);
      const result = { dry_run: dryRun, changes: [`removed routine "${title}"`] };
      if (dryRun) {
        notes.push('Hevy will probably refuse this.');
        return result;
      }
      let said = 'Hevy accepted the request.';
      await client.write('DELETE', path, undefined, signal).catch((error: unknown) => {
        if (!(error instanceof WriteError)) throw error;
        said = error.detail;
      });
      if (!(await client.find(path, routineSchema, signal))) return result;
      throw new VitalsError('upstream', `The routine "${title}" is still there. ${said}`, {
        next: 'Delete it in the Hevy app.',
      });
    },
  }),
];
