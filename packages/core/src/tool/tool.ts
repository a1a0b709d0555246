import { uniqBy } from 'es-toolkit';
import type * as z from 'zod';

export interface CallContext {
  /** Aborts when the caller cancels or the call runs out of time. */
  signal: AbortSignal;
  /** The name that the MCP client gave for itself. */
  client: string;
  progress(done: number, total: number | undefined, message: string): void;
}

export interface Annotations {
  readOnlyHint: boolean;
  destructiveHint: boolean;
  idempotentHint: boolean;
  openWorldHint: boolean;
}

export interface Tool<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodObject = z.ZodObject,
> {
  name: string;
  title: string;
  description: string;
  input: Input;
  output: Output;
  annotations: Annotations;
  /** Set on a tool that takes paths on this computer, which remote callers must not have. */
  localOnly?: boolean;
  /** The URI of an MCP App that shows the result. */
  view?: string | undefined;
  /** Turns other spellings of the arguments into those of `input`, before they are checked. */
  rewrite?: ((sent: unknown) => unknown) | undefined;
  handler(input: z.output<Input>, context: CallContext): Promise<z.input<Output>>;
  /** Marks a result that reports a failure but still has the output's shape. */
  failed?(output: z.input<Output>): boolean;
}

/** Ties a handler's types to its schemas. */
export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Input, Output>,
): Tool {
  return tool;
}

export const READS_LOCAL_DATA: Annotations = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

export interface Resource {
  uri: string;
  name: string;
  description: string;
  mimeType: string;
  read(signal: AbortSignal): Promise<string>;
}

export interface Prompt {
  name: string;
  title: string;
  description: string;
  text: string;
}

/** What a server's factory returns, and what a transport or the terminal serves. */
export interface ToolServer {
  name: string;
  instructions: string;
  tools: Tool[];
  resources?: Resource[];
  prompts?: Prompt[];
  close(): Promise<void>;
}

export function withoutWrites(server: ToolServer): ToolServer {
  return { ...server, tools: server.tools.filter((tool) => tool.annotations.readOnlyHint) };
}

export function combineServers(name: string, servers: ToolServer[]): ToolServer {
  const resources = servers.flatMap((server) => server.resources ?? []);
  return {
    name,
    instructions: servers.map((server) => `${server.name}: ${server.instructions}`).join('\n\n'),
    tools: servers.flatMap(({ tools }) => tools),
    // Several servers can offer the same chart view.
    resources: uniqBy(resources, ({ uri }) => uri),
    prompts: servers.flatMap(({ prompts }) => prompts ?? []),
    async close() {
      await Promise.all(servers.map((server) => server.close()));
    },
  };
}
