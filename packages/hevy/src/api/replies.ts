// Finds the record, the id or the error in a reply from Hevy.
import { describeReply, isRecord, parseWith, type Reply } from '@vitals/core';
import type * as z from 'zod';

const ENVELOPE_KEYS = ['workout', 'routine', 'routine_folder', 'data'];
const ID_PATTERN = /^[\w-]{1,64}$/;

function withoutEnvelope(body: unknown): unknown {
  if (!isRecord(body)) return body;
  const key = ENVELOPE_KEYS.find((name) => name in body);
  return key ? body[key] : body;
}

/** Hevy sends a record in three ways: `{id}`, `{workout: {id}}` and `{workout: [{id}]}`. */
export function unwrap(body: unknown): unknown {
  const inner = withoutEnvelope(body);
  return Array.isArray(inner) ? inner[0] : inner;
}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown) {
  return parseWith(schema, body, {
    kind: 'upstream',
    what: "Hevy's reply has an unexpected shape",
  });
}

export function describeFailure(reply: Reply): string {
  const error = isRecord(reply.json) ? (reply.json.error ?? reply.json.message) : undefined;
  return describeReply('Hevy', reply, typeof error === 'string' ? error : JSON.stringify(error));
}

/** The id can be in a record, or by itself as JSON or as plain text. */
function idIn({ json, text }: Reply): unknown {
  const found = unwrap(json ?? text.trim());
  if (isRecord(found)) return found.id;
  // An id such as 12345e67 is also a JSON number, so only the text has it right.
  return typeof found === 'number' ? text.trim() : found;
}

/** The id of the record that a POST created. It is empty where the reply has none. */
export function createdId(reply: Reply): string {
  const id = String(idIn(reply) ?? '');
  return ID_PATTERN.test(id) ? id : '';
}
