import { compact, mapValues } from 'es-toolkit';
import * as z from 'zod';
import { isRecord } from '../validation.ts';
import type { Tool } from './tool.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const SIZE_LIMITS = ['minLength', 'maxLength', 'maxItems', 'propertyNames'];

/** Drops what costs tokens and tells a model little. Calls are still checked against all of it. */
function simplify({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  const { minimum, maximum, format } = jsonSchema;
  if (maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (minimum === Number.MIN_SAFE_INTEGER || minimum === 0) delete jsonSchema.minimum;
  if (format) delete jsonSchema.pattern;
  for (const keyword of SIZE_LIMITS) delete jsonSchema[keyword];

  // A strict object keeps its empty `properties`, which says that it takes no arguments.
  if (jsonSchema.additionalProperties === false) return;
  for (const keyword of ['properties', 'additionalProperties']) {
    if (JSON.stringify(jsonSchema[keyword]) === '{}') delete jsonSchema[keyword];
  }
}

/**
 * Gemini refuses every request while one tool's arguments use more than its subset of JSON Schema.
 * Calls are still checked against all of it.
 */
function narrowedForGemini(schema: JsonSchema): JsonSchema {
  const {
    additionalProperties: _strictness,
    format,
    type,
    properties,
    items,
    ...narrowed
  } = schema;
  const inner = (one: unknown) => (isRecord(one) ? narrowedForGemini(one) : {});
  return {
    ...(Array.isArray(type) ? { anyOf: type.map((one) => ({ type: one })) } : { type }),
    ...narrowed,
    ...(format === 'date' && {
      description: compact([narrowed.description, 'YYYY-MM-DD']).join('; '),
    }),
    ...(properties && { properties: mapValues(properties, inner) }),
    ...(items && { items: inner(items) }),
  };
}

/** With no `$schema`, the dialect is MCP's default, which old and new clients both accept. */
function jsonSchemaOf(schema: z.ZodObject): JsonSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io: 'input',
    override: simplify,
  });
  return rest;
}

const asObject = (schema: JsonSchema) => ({ ...schema, type: 'object' as const });

/** A tool as `tools/list` shows it. */
export function listingOf(tool: Tool) {
  const { name, title, description, annotations, view } = tool;
  return {
    name,
    title,
    description,
    inputSchema: asObject(narrowedForGemini(jsonSchemaOf(tool.input))),
    outputSchema: asObject(jsonSchemaOf(tool.output)),
    annotations,
    // Older hosts read the flat key.
    ...(view && { _meta: { ui: { resourceUri: view }, 'ui/resourceUri': view } }),
  };
}
