import { z } from 'zod';
import type { Tool } from './tool.ts';

/** Drops what costs tokens and tells a model nothing. */
function trim({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.format) delete jsonSchema.pattern;
  delete jsonSchema.propertyNames;
}

/** With no `$schema`, the dialect is MCP's default, which old and new clients both accept. */
function objectSchema(schema: z.ZodObject) {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: 'input', override: trim });
  return { ...rest, type: 'object' as const };
}

/** A tool as `tools/list` shows it. */
export function listingOf(tool: Tool) {
  const { name, title, description, annotations } = tool;
  return {
    name,
    title,
    description,
    inputSchema: objectSchema(tool.input),
    outputSchema: objectSchema(tool.output),
    annotations,
  };
}
