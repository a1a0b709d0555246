// How folders and custom exercises are created. Hevy cannot edit either, and each is known by its title.
import { VitalsError } from '@vitals/core';
import { z } from 'zod';
import { createdId } from '../api/replies.ts';
import type { Account } from '../history/account.ts';
import type { Named } from './attempts.ts';
import type { Creatable } from './create-once.ts';

const namedSchema = z.object({ id: z.string(), title: z.string() });

const hasTitle = (wanted: string) => (one: { title: string }) =>
  one.title.trim().toLowerCase() === wanted.toLowerCase();

export function folderWrites({ client, folders }: Account, signal: AbortSignal): Creatable<Named> {
  async function all(): Promise<Named[]> {
    const found = await folders.refresh(signal);
    return found.map(({ id, title }) => ({ id: String(id), title }));
  }
  return {
    kind: 'folder',
    schema: namedSchema,
    find: async (wanted) => (await all()).find(({ id }) => id === wanted),
    namesakesOf: async ({ title }) => (await all()).filter(hasTitle(title)),
    async create({ title }) {
      const body = { routine_folder: { title } };
      return { title, id: createdId(await client.write('POST', '/routine_folders', body, signal)) };
    },
  };
}

/** Two exercises with one title could not be told apart, so a twin is refused. */
export function templateWrites(
  { client, templates }: Account,
  exercise: Record<string, unknown>,
  signal: AbortSignal,
): Creatable<Named> {
  return {
    kind: 'exercise',
    schema: namedSchema,
    find: async () => undefined,
    async namesakesOf({ title }) {
      const twin = (await templates.refresh(signal)).find(hasTitle(title));
      if (!twin) return [];
      throw new VitalsError('input', `"${twin.title}" exists already, with id ${twin.id}.`, {
        next: 'Use that one.',
      });
    },
    async create({ title }) {
      templates.expire();
      return {
        title,
        id: createdId(await client.write('POST', '/exercise_templates', { exercise }, signal)),
      };
    },
  };
}
