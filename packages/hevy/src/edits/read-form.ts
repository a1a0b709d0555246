// Lets a write take a record as a read gave it, or as Hevy's own API has it.
import { isRecord, tryJson } from '@vitals/core';
import { camelCase, mapKeys, omit } from 'es-toolkit';

type Fields = Record<string, unknown>;

interface ReadForm {
  /** The key that a reply wraps the record in. */
  wrapper: 'workout' | 'routine';
  /** The argument that takes the record's `id`. A new record has none. */
  idArgument?: string;
}

/** What the other kind of record has, and this kind cannot hold. */
const FOREIGN = { workout: ['restSeconds', 'repRange'], routine: ['rpe'] };
const ONLY_READ = ['id', 'createdAt', 'updatedAt', 'weightUnit'];
const ONLY_READ_OF = { workout: ['routineId'], routine: [] };

export const inCamelCase = (fields: Fields): Fields =>
  mapKeys(fields, (_value, key) => (key.includes('_') ? camelCase(key) : key));

/** Some clients send a list as JSON text. */
function mapList(sent: unknown, change: (fields: Fields) => Fields): unknown {
  const list = typeof sent === 'string' ? tryJson(sent) : sent;
  return Array.isArray(list) ? list.map((item) => (isRecord(item) ? change(item) : item)) : sent;
}

/** Hevy has ranges with no end. Only a whole one can be given, and the other stays as it is. */
function setFrom(sent: Fields, foreign: string[]): Fields {
  const set: Fields = omit(inCamelCase(sent), foreign);
  const isOpen = isRecord(set.repRange) && Object.values(set.repRange).includes(null);
  return isOpen ? omit(set, ['repRange']) : set;
}

function exerciseFrom(sent: Fields, { wrapper }: ReadForm): Fields {
  const { exerciseTemplateId, title, ...given } = inCamelCase(sent);
  const foreign = exerciseTemplateId === undefined ? [] : FOREIGN[wrapper];
  return {
    exercise: exerciseTemplateId ?? title,
    ...omit(given, foreign),
    sets: mapList(given.sets, (set) => setFrom(set, foreign)),
  };
}

export function fromReadForm(sent: unknown, form: ReadForm): unknown {
  if (!isRecord(sent)) return sent;
  const { [form.wrapper]: wrapped, ...beside } = sent;
  const given = inCamelCase({ ...(isRecord(wrapped) ? wrapped : {}), ...beside });
  const { idArgument } = form;
  return {
    ...(idArgument && { [idArgument]: given.id }),
    ...omit(given, [...ONLY_READ, ...ONLY_READ_OF[form.wrapper]]),
    exercises: mapList(given.exercises, (exercise) => exerciseFrom(exercise, form)),
  };
}
