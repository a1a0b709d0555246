import * as z from 'zod';

const fieldSchema = z.object({
  /** JSON's types, or `any`. A flag is a `switch`, or takes a `value` or a `list` of them. */
  types: z.array(z.string()),
  /** An input that must be given, or an output that is always there. */
  required: z.literal(true).optional(),
  choices: z.array(z.unknown()).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  default: z.unknown().optional(),
});
export type Field = z.output<typeof fieldSchema>;

/** By path: `exercises[].sets[].reps` is a field of each set of each exercise. */
const fieldsSchema = z.record(z.string(), fieldSchema);
export type Fields = z.output<typeof fieldsSchema>;

const contractSchema = z.object({
  /** Things that must go on existing, by kind: routes, variables and so on. */
  names: z.record(z.string(), z.array(z.string())).optional(),
  /** What callers send, by tool, prompt or command. */
  inputs: z.record(z.string(), fieldsSchema).optional(),
  /** What callers read, by tool, command or route. */
  outputs: z.record(z.string(), fieldsSchema).optional(),
  /** Such as `date DATE`, in order, by table or file. */
  columns: z.record(z.string(), z.array(z.string())).optional(),
});
export type Contract = z.output<typeof contractSchema>;

/** `contract.json`. Its `slow` part takes a process for each entry to read. */
export const contractFileSchema = z.object({ quick: contractSchema, slow: contractSchema });

export function combine(parts: Contract[]): Contract {
  return {
    names: Object.assign({}, ...parts.map((part) => part.names)),
    inputs: Object.assign({}, ...parts.map((part) => part.inputs)),
    outputs: Object.assign({}, ...parts.map((part) => part.outputs)),
    columns: Object.assign({}, ...parts.map((part) => part.columns)),
  };
}
