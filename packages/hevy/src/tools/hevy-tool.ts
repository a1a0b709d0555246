import { type Annotations, type CallContext, defineTool, type Tool } from '@vitals/core';
import { uniq, upperFirst } from 'es-toolkit';
import * as z from 'zod';

const ANNOTATIONS = {
  reads: { readOnlyHint: true, destructiveHint: false, idempotentHint: true },
  creates: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
  overwrites: { readOnlyHint: false, destructiveHint: true, idempotentHint: false },
} satisfies Record<string, Partial<Annotations>>;

const notesOutput = z.array(z.string());

interface HevyTool<Input extends z.ZodRawShape, Output extends z.ZodRawShape> {
  name: string;
  description: string;
  view?: string;
  effect: keyof typeof ANNOTATIONS;
  input: Input;
  rewrite?: Tool['rewrite'];
  /** The fields of the reply, apart from `notes`, which every reply has. */
  output: Output;
  handler(
    input: z.output<z.ZodObject<Input>>,
    context: CallContext,
  ): Promise<z.input<z.ZodObject<Output>> & { notes: string[] }>;
}

/** A core tool with a title made from its name, and whose reply has each of its notes once. */
export function hevyTool<Input extends z.ZodRawShape, Output extends z.ZodRawShape>(
  tool: HevyTool<Input, Output>,
): Tool {
  const output: z.ZodObject = z.looseObject({ ...tool.output, notes: notesOutput });
  return defineTool({
    name: tool.name,
    title: upperFirst(tool.name.replaceAll('-', ' ')),
    description: tool.description,
    input: z.strictObject(tool.input),
    rewrite: tool.rewrite,
    output,
    view: tool.view,
    annotations: { ...ANNOTATIONS[tool.effect], openWorldHint: true },
    async handler(input, context) {
      const { notes, ...fields } = await tool.handler(input, context);
      return { ...fields, notes: uniq(notes) };
    },
  });
}
