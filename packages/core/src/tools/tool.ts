import type { z } from 'zod';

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

/** What a server's factory returns, and what a transport or the terminal serves. */
export interface ToolServer {
  name: string;
  instructions: string;
  tools: Tool[];
  close(): Promise<void>;
}

export function withoutWrites(server: ToolServer): ToolServer {
  return { ...server, tools: server.tools.filter((tool) => tool.annotations.readOnlyHint) };
}
