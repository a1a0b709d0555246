// Decides which routine an id or a title such as "push day" means.
import { VitalsError } from '@vitals/core';
import * as z from 'zod';
import type { Noted } from '../api/noted.ts';
import { routinePath } from '../api/paths.ts';
import { type Routine, routineSchema } from '../api/shapes.ts';
import { hasTitle, hasWords } from './text-search.ts';
import type { TrainingLog } from './training-log.ts';

const MAX_LISTED_ROUTINES = 10;

function listOf(routines: Routine[]): string {
  const lines = routines
    .slice(0, MAX_LISTED_ROUTINES)
    .map(({ id, title }) => `${title} (id ${id})`);
  const unlisted = routines.length - lines.length;
  if (unlisted > 0) lines.push(`and ${unlisted} more`);
  return lines.join('; ');
}

function routineNamed(routines: Routine[], name: string): Noted<Routine> {
  const exact = routines.filter((one) => one.id === name || hasTitle(one, name));
  const found = exact.length > 0 ? exact : routines.filter(({ title }) => hasWords(title, name));
  const [routine] = found;
  if (!routine) {
    throw new VitalsError('not_found', `No routine matches "${name}".`, {
      next: `The routines are: ${listOf(routines) || 'none'}.`,
    });
  }
  if (found.length > 1) {
    throw new VitalsError('input', `"${name}" could be: ${listOf(found)}.`, {
      next: 'Ask which is meant, and pass its id.',
    });
  }
  const notes = exact.length > 0 ? [] : [`"${name}" was read as the routine ${routine.title}.`];
  return { value: routine, notes };
}

/** The routine as Hevy has it now. Only if Hevy is down is it the local copy, with a note. */
export async function findRoutine(
  log: TrainingLog,
  idOrTitle: string,
  signal: AbortSignal,
): Promise<Noted<Routine>> {
  const { client, routines } = log.account;
  // An id costs one request, and the list one for each ten routines.
  if (z.guid().safeParse(idOrTitle).success) {
    const request = client.get(routinePath(idOrTitle), routineSchema, signal);
    return routines.withFallback(request, (cached) => cached.find(({ id }) => id === idOrTitle));
  }
  const all = await routines.get(signal);
  const { value, notes } = routineNamed(all.value, idOrTitle);
  return { value, notes: [...all.notes, ...notes] };
}
