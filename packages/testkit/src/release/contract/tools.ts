import type { Json, Server } from '../build.ts';
import { type Contract, combine, type Fields } from './contract.ts';
import { fieldsOfReplies, fieldsOfSchema } from './fields.ts';

/** The tools, prompts and resources that a server lists. */
export async function readListings({ client }: Server): Promise<Contract> {
  const { tools } = await client.listTools();
  const { prompts } = await client.listPrompts();
  const { resources } = await client.listResources();

  const ofTools = tools.map(({ name, inputSchema, outputSchema = {} }) => ({
    inputs: { [`tool ${name}`]: fieldsOfSchema(inputSchema) },
    outputs: { [`output schema of ${name}`]: fieldsOfSchema(outputSchema) },
  }));
  const ofPrompts = prompts.map((prompt) => {
    const fields: Fields = {};
    for (const { name, required } of prompt.arguments ?? []) {
      fields[name] = { types: ['string'], ...(required && { required }) };
    }
    return { inputs: { [`prompt ${prompt.name}`]: fields } };
  });
  const readers = tools.filter(({ annotations }) => annotations?.readOnlyHint);
  const names = {
    'read-only tools': readers.map(({ name }) => name),
    resources: resources.map(({ uri, mimeType }) => `${uri} ${mimeType}`),
  };
  return combine([{ names }, ...ofTools, ...ofPrompts]);
}

export type Call = (tool: string, args?: Json) => Promise<Json>;

/** The fields of real replies, which hold more than a loose output schema promises. */
export async function readReplies(
  server: Server,
  makeCalls: (call: Call) => Promise<void>,
): Promise<Contract> {
  const replies = new Map<string, Json[]>();
  await makeCalls(async (tool, args) => {
    const reply = await server.call(tool, args);
    replies.set(tool, [...(replies.get(tool) ?? []), reply]);
    return reply;
  });
  const outputs = [...replies].map(([tool, all]) => [`reply of ${tool}`, fieldsOfReplies(all)]);
  return { outputs: Object.fromEntries(outputs) };
}
