import { defineTool, type Tool } from '@vitals/core';
import * as z from 'zod';
import type { Backend } from './backend.ts';
import type { Logbook } from './logbook.ts';
import type { ToolName } from './routes.ts';

/** Made on first use, so that a server without its URL or token still lists its tools. */
export type Connect = () => { backend: Backend; logbook: Logbook };

interface Declaration {
  name: ToolName;
  title: string;
  description: string;
  fields?: Record<string, z.ZodString>;
}

const DISCLAIMER = 'Health Debug is behavioural tracking, not medical advice.';
const RETRY_HINT = 'After a failure, repeat the same call: it reuses its idempotency key.';
/** Room for any food's or medicine's name. */
const MAX_NAME_CHARS = 200;

const nameField = (description: string) =>
  z.string().trim().min(1).max(MAX_NAME_CHARS).describe(description);
const valuesOf = (input: Record<string, unknown>) => z.record(z.string(), z.string()).parse(input);

export const outcomeSchema = z.object({
  logged: z.boolean().describe('False where the call repeated an entry that is already stored'),
  message: z.string(),
  warning: z.string().optional(),
  state: z.unknown(),
  idempotency_key: z.string(),
});

const LOG_TOOLS: Declaration[] = [
  {
    name: 'log_water',
    title: 'Log water',
    description: 'Logs one unit of water. The backend fixes the amount.',
  },
  {
    name: 'log_caffeine',
    title: 'Log caffeine',
    description: 'Logs one caffeine drink by its kind, never by an amount.',
    fields: { kind: nameField('Such as "espresso" or "green tea"') },
  },
  {
    name: 'log_meal',
    title: 'Log a meal',
    description:
      'Logs one food and returns how the backend classifies it. "unreviewed" does not mean safe.',
    fields: { name: nameField('The food, without an amount') },
  },
  {
    name: 'log_medication',
    title: 'Log medication',
    description: 'Logs that a medication was taken now.',
    fields: { name: nameField('The medication, without a dose') },
  },
];

const READ_TOOLS: Declaration[] = [
  {
    name: 'check_trigger',
    title: 'Check a food',
    description:
      'Asks how the backend classifies a food, and logs nothing. "unreviewed" means that nobody ' +
      'has classified it: never present that as safe.',
    fields: { name: nameField('The food or ingredient') },
  },
  {
    name: 'today_status',
    title: "Today's status",
    description: "Returns the backend's state of each of its engines for today.",
  },
  {
    name: 'pomodoro_status',
    title: 'Pomodoro status',
    description: 'Returns the current work or break state. Only a wearable can register a break.',
  },
  {
    name: 'list_notifications',
    title: 'Unread notifications',
    description: 'Lists unread notifications, and marks none as read.',
  },
];

function logTool({ name, title, description, fields }: Declaration, connect: Connect): Tool {
  return defineTool({
    name,
    title,
    description: `${description} ${RETRY_HINT} ${DISCLAIMER}`,
    input: z.strictObject({
      ...fields,
      another: z
        .boolean()
        .default(false)
        .describe('True only if the person really had a second one just now'),
      idempotency_key: z
        .string()
        .regex(/^[!-~]{1,255}$/, 'expected up to 255 ASCII characters without spaces')
        .optional()
        .describe('Usually left out. If given, send the same one on a retry'),
    }),
    output: outcomeSchema,
    annotations: {
      readOnlyHint: false,
      destructiveHint: false,
      idempotentHint: false,
      openWorldHint: true,
    },
    handler: async ({ another, idempotency_key: key, ...values }, { signal }) =>
      connect().logbook.log({ tool: name, values: valuesOf(values), another, key }, signal),
  });
}

function readTool({ name, title, description, fields = {} }: Declaration, connect: Connect): Tool {
  return defineTool({
    name,
    title,
    description: `${description} ${DISCLAIMER}`,
    input: z.strictObject(fields),
    output: z.object({ state: z.unknown() }),
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: true,
    },
    handler: async (values, { signal }) => ({
      state: await connect().backend.read(name, values, signal),
    }),
  });
}

export const healthDebugTools = (connect: Connect): Tool[] => [
  ...LOG_TOOLS.map((tool) => logTool(tool, connect)),
  ...READ_TOOLS.map((tool) => readTool(tool, connect)),
];
