import { z } from 'zod';
import type { Tool } from './tool.ts';

const SIZE_LIMITS = ['minLength', 'maxLength', 'maxItems', 'propertyNames'];

/** Drops what costs tokens and tells a model little. Calls are still checked against all of it. */
function simplify({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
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

/** With no `$schema`, the dialect is MCP's default, which old and new clients both accept. */
function objectSchema(schema: z.ZodObject) {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io: 'input',
    override: simplify,
  });
  return { ...rest, type: 'object' as const };
}

/** A tool as `tools/list` shows it. */
export function listingOf(tool: Tool) {
  const { name, title, description, annotations, view } = tool;
  return {
    name,
    title,
    description,
    inputSchema: objectSchema(tool.input),
    outputSchema: objectSchema(tool.output),
    annotations,
    // Older hosts read the flat key.
    ...(view && { _meta: { ui: { resourceUri: view }, 'ui/resourceUri': view } }),
  };
}
