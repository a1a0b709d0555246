// Flattens JSON Schemas and real replies into one form, so that one comparison serves both.

import { isPlainObject, union } from 'es-toolkit';
import * as z from 'zod';
import type { Field, Fields } from './contract.ts';

const nodeSchema = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  enum: z.array(z.unknown()).optional(),
  const: z.unknown().optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  default: z.unknown().optional(),
  anyOf: z.array(z.unknown()).optional(),
  oneOf: z.array(z.unknown()).optional(),
  items: z.unknown().optional(),
  properties: z.record(z.string(), z.unknown()).default({}),
  required: z.array(z.string()).default([]),
});

type Entry = [path: string, field: Field];

const childPath = (path: string, name: string) => (path ? `${path}.${name}` : name);

/** A path comes twice where a schema has alternatives, or a list has several items. */
function mergeEntries(entries: Entry[]): Fields {
  const fields: Fields = {};
  for (const [path, field] of entries) {
    const known = fields[path];
    if (path === '') continue;
    fields[path] = { ...known, ...field, types: union(known?.types ?? [], field.types) };
    if (known?.choices && field.choices) fields[path].choices = union(known.choices, field.choices);
  }
  return fields;
}

function schemaEntries(schema: unknown, path: string, inherited: Partial<Field>): Entry[] {
  const node = nodeSchema.parse(schema);
  const stated: Partial<Field> = { ...inherited };
  if (node.default !== undefined) stated.default = node.default;
  const alternatives = node.anyOf ?? node.oneOf;
  if (alternatives) return alternatives.flatMap((one) => schemaEntries(one, path, stated));

  const field: Field = { types: [node.type ?? 'any'].flat(), ...stated };
  if (node.enum) field.choices = node.enum;
  if (node.const !== undefined) field.choices = [node.const];
  if (node.minimum !== undefined) field.minimum = node.minimum;
  if (node.maximum !== undefined) field.maximum = node.maximum;

  const items = node.items ? schemaEntries(node.items, `${path}[]`, {}) : [];
  const properties = Object.entries(node.properties).flatMap(([name, inner]) => {
    const presence: Partial<Field> = node.required.includes(name) ? { required: true } : {};
    return schemaEntries(inner, childPath(path, name), presence);
  });
  return [[path, field], ...items, ...properties];
}

function valueEntries(value: unknown, path: string): Entry[] {
  if (Array.isArray(value)) {
    const items = value.flatMap((item) => valueEntries(item, `${path}[]`));
    return [[path, { types: ['array'] }], ...items];
  }
  if (isPlainObject(value)) {
    const properties = Object.entries(value).flatMap(([name, inner]) =>
      valueEntries(inner, childPath(path, name)),
    );
    return [[path, { types: ['object'] }], ...properties];
  }
  return [[path, { types: [value === null ? 'null' : typeof value] }]];
}

export function fieldsOfSchema(schema: unknown): Fields {
  return mergeEntries(schemaEntries(schema, '', {}));
}

export function fieldsOfReplies(replies: unknown[]): Fields {
  return mergeEntries(replies.flatMap((reply) => valueEntries(reply, '')));
}
