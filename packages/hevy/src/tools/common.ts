import {
  type Annotations,
  dateSchema,
  defineTool,
  MAX_RESULT_CHARS,
  type Tool,
} from '@vitals/core';
import { z } from 'zod';
import type { Reading } from '../history/shelf.ts';
import { DETAILS, type Detail } from '../present.ts';

/** A list that takes many requests is reused for this long. */
export const RECENT_MS = 60_000;

export const idInput = z.string().trim().min(1).max(200);
/** Read later, in the person's zone. */
export const timeInput = idInput;
export const dateRange = { startDate: dateSchema.optional(), endDate: dateSchema.optional() };
export const paging = (usual: number, most: number) => ({
  limit: z.int().min(1).max(most).default(usual),
  page: z.int().min(1).default(1),
});
export const dryRun = z.boolean().optional().describe('Preview only');

/** Output schemas name only the main fields, to keep the tool list small. */
export const record = z.looseObject({});
export const records = z.array(record);
export const written = { changes: z.array(z.string()) };

const hints = (
  readOnlyHint: boolean,
  destructiveHint: boolean,
  idempotentHint: boolean,
): Annotations => ({
  readOnlyHint,
  destructiveHint,
  idempotentHint,
  openWorldHint: true,
});
const ANNOTATIONS = {
  reads: hints(true, false, true),
  creates: hints(false, false, false),
  overwrites: hints(false, true, false),
};

interface HevyTool<Input extends z.ZodRawShape, Output extends z.ZodRawShape> {
  name: string;
  description: string;
  view?: string;
  effect: keyof typeof ANNOTATIONS;
  input: Input;
  output: Output;
  handler(
    input: z.output<z.ZodObject<Input>>,
    reading: Reading,
  ): Promise<z.input<z.ZodObject<Output>> & Record<string, unknown>>;
}

/** A core tool whose reply also carries the notes that the call gathered. */
export function hevyTool<Input extends z.ZodRawShape, Output extends z.ZodRawShape>(
  tool: HevyTool<Input, Output>,
): Tool {
  const { name, description } = tool;
  const output: z.ZodObject = z.looseObject(tool.output);
  return defineTool({
    name,
    title: name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase()),
    description,
    input: z.strictObject(tool.input),
    output,
    view: tool.view,
    annotations: ANNOTATIONS[tool.effect],
    async handler(input, { signal, progress }) {
      const notes: string[] = [];
      const result = await tool.handler(input, { signal, progress, notes });
      return { ...result, notes: [...new Set(notes)] };
    },
  });
}

export function pageOf<Item>(items: Item[], { page, limit }: { page: number; limit: number }) {
  return {
    items: items.slice((page - 1) * limit, page * limit),
    position: { total: items.length, page, has_more: page * limit < items.length },
  };
}

/** The fullest form of a page that fits in a reply. */
export function fitted<Shown>(show: (detail: Detail) => Shown, notes: string[]): Shown {
  const detail =
    DETAILS.find((level) => JSON.stringify(show(level)).length < MAX_RESULT_CHARS * 0.8) ??
    'titles';
  if (detail !== 'sets')
    notes.push('Sets are left out to fit. Lower the limit, or get one by its id.');
  return show(detail);
}
