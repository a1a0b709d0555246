// Sends routines to Hevy, and works round the ways in which its routine API misbehaves.
import { type Reply, VitalsError, WriteError } from '@vitals/core';
import { type HevyClient, HevyWriteError } from '../api/client.ts';
import type { Noted } from '../api/noted.ts';
import { routinePath } from '../api/paths.ts';
import { createdId, unwrap } from '../api/replies.ts';
import { type Routine, routineSchema } from '../api/shapes.ts';
import type { Account } from '../history/account.ts';
import { routineBody } from './bodies.ts';

function isBadRequest(error: unknown): error is HevyWriteError {
  return error instanceof HevyWriteError && error.reply.status === 400;
}

function rememberNotes(account: Account, reply: Reply, notes: string | null): void {
  const saved = routineSchema.safeParse(unwrap(reply.json)).data;
  account.routineNotes.save(saved, notes);
}

/** Returns the new routine's id. */
export async function createRoutine(
  account: Account,
  routine: Routine,
  signal: AbortSignal,
): Promise<Noted<string | undefined>> {
  let reply: Reply;
  try {
    reply = await account.client.write('POST', '/routines', routineBody(routine), signal);
  } catch (error) {
    if (!isBadRequest(error)) throw error;
    const advice = 'Hevy can leave an empty routine behind after this: check get-routines.';
    throw new HevyWriteError(error.reply, advice);
  }
  rememberNotes(account, reply, routine.notes);
  return createdId(reply);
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

export async function updateRoutine(
  account: Account,
  old: Routine,
  edited: Routine,
  signal: AbortSignal,
): Promise<void> {
  const reply = await putRoutine(account.client, old, edited, signal);
  rememberNotes(account, reply, edited.notes);
}

/** Hevy documents no DELETE, so only reading the routine back tells whether it worked. */
export async function deleteRoutine(
  client: HevyClient,
  { id, title }: Pick<Routine, 'id' | 'title'>,
  signal: AbortSignal,
): Promise<void> {
  let answer = 'Hevy accepted the request.';
  try {
    await client.write('DELETE', routinePath(id), undefined, signal);
  } catch (error) {
    if (!(error instanceof WriteError)) throw error;
    answer = error.detail;
  }
  const remaining = await client.find(routinePath(id), routineSchema, signal);
  if (!remaining) return;
  throw new VitalsError('upstream', `The routine "${title}" is still there. ${answer}`, {
    next: 'Delete it in the Hevy app.',
  });
}
