// Sends routines to Hevy, and works round the ways in which its routine API misbehaves.
import { type Reply, WriteError } from '@vitals/core';
import { isEqual } from 'es-toolkit';
import { type HevyClient, HevyWriteError } from '../api/client.ts';
import { routinePath } from '../api/paths.ts';
import { createdId, unwrap } from '../api/replies.ts';
import { type Routine, routineSchema, type Units } from '../api/shapes.ts';
import { routineBody } from '../edits/bodies.ts';
import { changesBetween } from '../edits/changes.ts';
import { presentRoutine } from '../edits/present.ts';
import type { Account } from '../history/account.ts';
import { hasTitle } from '../history/text-search.ts';
import { mayBeRetried, sendRecorded } from './attempts.ts';
import { comparable } from './content.ts';
import type { Creatable } from './create-once.ts';
import type { Editable } from './edit-once.ts';

function isBadRequest(error: unknown): error is HevyWriteError {
  return error instanceof HevyWriteError && error.reply.status === 400;
}

async function postRoutine(client: HevyClient, routine: Routine, signal: AbortSignal) {
  try {
    return await client.write('POST', '/routines', routineBody(routine), signal);
  } catch (error) {
    if (!isBadRequest(error)) throw error;
    const advice = 'Hevy can leave an empty routine behind after this: check get-routines.';
    throw new HevyWriteError(error.reply, advice);
  }
}

/**
 * Hevy has at times wanted `folder_id` in a PUT, and at times refused it. A refused request saved
 * nothing, so it is safe to send a second one without the folder.
 */
async function putRoutine(client: HevyClient, old: Routine, edited: Routine, signal: AbortSignal) {
  const path = routinePath(old.id);
  try {
    return await client.write('PUT', path, routineBody(edited), signal);
  } catch (error) {
    if (!isBadRequest(error) || !error.detail.includes('folder_id')) throw error;
    if (edited.folder_id !== old.folder_id) {
      throw new HevyWriteError(error.reply, 'Nothing changed. Move the routine in the app.');
    }
    return client.write('PUT', path, routineBody(edited, { withFolder: false }), signal);
  }
}

const contentOf = (routine: Routine) => comparable(routineBody({ ...routine, notes: null }));

export function routineWrites(
  { client, routines, routineNotes }: Account,
  units: Units,
  signal: AbortSignal,
): Creatable<Routine> & Editable<Routine> {
  const withNotes = (routine: Routine) => ({
    ...routine,
    notes: routine.notes ?? routineNotes.of(routine),
  });

  function savedIn(reply: Reply, sent: Routine): Routine {
    const saved = routineSchema.safeParse(unwrap(reply.json)).data;
    routineNotes.save(saved, sent.notes);
    return saved ? { ...saved, notes: sent.notes } : sent;
  }

  return {
    kind: 'routine',
    schema: routineSchema,
    contentOf,
    read: async (id) => withNotes(await client.get(routinePath(id), routineSchema, signal)),
    async find(id) {
      const found = await client.find(routinePath(id), routineSchema, signal);
      return found && withNotes(found);
    },
    hiddenOf: ({ notes }) => notes,
    async namesakesOf({ title }) {
      const all = await routines.refresh(signal);
      return all.filter((one) => one.title.trim() === title.trim()).map(withNotes);
    },
    isTwin: (routine, other) => isEqual(contentOf(routine), contentOf(other)),
    resembles: (routine, other) =>
      routine.title.trim() === other.title.trim() && routine.folder_id === other.folder_id,
    async create(routine) {
      const reply = await postRoutine(client, routine, signal);
      return savedIn(reply, { ...routine, id: createdId(reply) });
    },
    save: async (old, edited) => savedIn(await putRoutine(client, old, edited, signal), edited),
    landed: (found, sent) => routineNotes.save(found, sent.notes),
    changesBetween: (old, edited) =>
      changesBetween(presentRoutine(old, units), presentRoutine(edited, units)),
  };
}

/** The id of a routine that was just renamed in this way, which a retry cannot find by its title. */
export function justRenamed({ journal, now }: Account, from: string, to: string | undefined) {
  const renaming = journal.attempts().find((entry) => {
    if (entry.kind !== 'routine' || entry.title !== to || !mayBeRetried(entry, now())) return false;
    const before = routineSchema.safeParse(entry.before).data;
    return before !== undefined && before.title !== to && hasTitle(before, from);
  });
  return renaming?.recordId;
}

/** Hevy documents no DELETE, so only reading the routine back tells whether it worked. */
async function sendDelete(
  client: HevyClient,
  routine: Routine,
  signal: AbortSignal,
): Promise<Routine> {
  const { id, title } = routine;
  let answer = 'Hevy accepted the request.';
  try {
    await client.write('DELETE', routinePath(id), undefined, signal);
  } catch (error) {
    if (!(error instanceof WriteError)) throw error;
    answer = error.detail;
  }
  const remaining = await client.find(routinePath(id), routineSchema, signal);
  if (!remaining) return routine;
  throw new WriteError(
    'refused',
    `The routine "${title}" is still there. ${answer}`,
    'Delete it in the Hevy app.',
  );
}

/** The journal keeps the routine, so that it can be made again. */
export function deleteRoutine(
  account: Account,
  routine: Routine,
  changes: string[],
  signal: AbortSignal,
) {
  const { id, title } = routine;
  const intent = {
    call: `delete ${id}`,
    origin: 'plain' as const,
    kind: 'routine' as const,
    recordId: id,
    title,
    changes,
    before: routine,
  };
  const send = () => sendDelete(account.client, routine, signal);
  return account.withEditLock(signal, () => sendRecorded(account, intent, send, signal));
}
