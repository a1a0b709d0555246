// How folders and custom exercises are created. Hevy cannot edit either, and each is known by its title.
import * as z from 'zod';
import { createdId } from '../api/replies.ts';
import type { Account } from '../history/account.ts';
import { hasTitle } from '../history/text-search.ts';
import type { Named } from './attempts.ts';
import type { Creatable } from './create-once.ts';

const namedSchema = z.object({ id: z.string(), title: z.string() });

export function folderWrites({ client, folders }: Account, signal: AbortSignal): Creatable<Named> {
  async function all(): Promise<Named[]> {
    const found = await folders.refresh(signal);
    return found.map(({ id, title }) => ({ id: String(id), title }));
  }
  return {
    kind: 'folder',
    schema: namedSchema,
    find: async (wanted) => (await all()).find(({ id }) => id === wanted),
    namesakesOf: async ({ title }) => (await all()).filter((one) => hasTitle(one, title)),
    async create({ title }) {
      const body = { routine_folder: { title } };
      return { title, id: createdId(await client.write('POST', '/routine_folders', body, signal)) };
    },
  };
}

export function templateWrites(
  { client, templates }: Account,
  exercise: Record<string, unknown>,
  signal: AbortSignal,
): Creatable<Named> {
  return {
    kind: 'exercise',
    schema: namedSchema,
    find: async (wanted) => (await templates.refresh(signal)).find(({ id }) => id === wanted),
    namesakesOf: async ({ title }) =>
      (await templates.refresh(signal)).filter((one) => hasTitle(one, title)),
    async create({ title }) {
      templates.expire();
      return {
        title,
        id: createdId(await client.write('POST', '/exercise_templates', { exercise }, signal)),
      };
    },
  };
}
