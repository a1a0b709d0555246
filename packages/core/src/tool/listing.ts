import { z } from 'zod';
import type { Tool } from './tool.ts';

/** Drops what costs tokens and tells a model little. Calls are still checked against all of it. */
function trim({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.format) delete jsonSchema.pattern;
  for (const bound of ['minLength', 'maxLength', 'maxItems', 'propertyNames'])
    delete jsonSchema[bound];
  if (jsonSchema.minimum === 0) delete jsonSchema.minimum;
  for (const keyword of ['properties', 'additionalProperties']) {
    const isEmpty = JSON.stringify(jsonSchema[keyword]) === '{}';
    if (isEmpty && jsonSchema.additionalProperties !== false) delete jsonSchema[keyword];
  }
}

/** With no `$schema`, the dialect is MCP's default, which old and new clients both accept. */
function objectSchema(schema: z.ZodObject) {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: 'input', override: trim });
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
