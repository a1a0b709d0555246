import * as z from 'zod';
import { isRecord, parseWith, tryJson } from '../validation.ts';
import type { Tool } from './tool.ts';

/** The schema inside any `.optional()`, `.nullable()` and `.default()`. */
function unwrap(schema: z.core.$ZodType): z.core.$ZodType {
  const isWrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault;
  return isWrapper ? unwrap(schema.unwrap()) : schema;
}

/** Undoes what clients do to arguments: values sent as JSON text, and null for "not given". */
function coerce(declared: z.core.$ZodType, sent: unknown): unknown {
  if (sent === null) return z.safeParse(declared, null).success ? null : undefined;
  const schema = unwrap(declared);
  if (schema instanceof z.ZodString) return typeof sent === 'number' ? String(sent) : sent;
  if (schema instanceof z.ZodEnum || schema instanceof z.ZodStringFormat) return sent;

  const value = typeof sent === 'string' ? (tryJson(sent) ?? sent) : sent;
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item) => coerce(schema.element, item));
  }
  if (schema instanceof z.ZodObject && isRecord(value)) {
    const fields = new Map<string, z.core.$ZodType>(Object.entries(schema.shape));
    const entries = Object.entries(value).map(([name, inner]) => {
      const field = fields.get(name);
      return [name, field ? coerce(field, inner) : inner];
    });
    return Object.fromEntries(entries);
  }
  return value;
}

export function parseArguments<Input extends z.ZodObject>(
  tool: Pick<Tool<Input>, 'name' | 'input' | 'rewrite'>,
  sent: unknown,
) {
  const given = tool.rewrite?.(sent ?? {}) ?? sent ?? {};
  return parseWith(tool.input, coerce(tool.input, given), {
    kind: 'input',
    what: `Invalid arguments for ${tool.name}`,
    next: 'Correct them and call again.',
  });
}
