import { withDeadline } from '../async.ts';
import type { Secrets } from '../config/secrets.ts';
import { explain, VitalsError } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { parseArguments } from './arguments.ts';
import { pngOf } from './png.ts';
import type { CallContext, Tool } from './tool.ts';

/** Clients have been seen to give up after 60 seconds. */
export const CALL_DEADLINE_MS = 49_000;
/** About 20,000 tokens of dense JSON. Tools page their results to stay below it. */
export const MAX_RESULT_CHARS = 60_000;

/** What every server in a process shares. */
export interface Runtime {
  version: string;
  logger: Logger;
  secrets: Secrets;
}

export interface CallResult {
  isError: boolean;
  /** The whole result as JSON, or the cause of a failure and the next step. */
  text: string;
  data?: Record<string, unknown>;
  /** A picture of the result, which is in neither `text` nor `data`. */
  png?: Buffer | undefined;
}

const timeoutError = ({ annotations }: Tool) =>
  new VitalsError('timeout', `The call did not finish in ${CALL_DEADLINE_MS / 1000} seconds.`, {
    next: annotations.readOnlyHint
      ? 'Try again, or ask for less at once.'
      : 'Its outcome is unknown: check whether it took effect before repeating it.',
  });

async function run(tool: Tool, sent: unknown, context: CallContext, secrets: Secrets) {
  const input = parseArguments(tool, sent);
  const output = await withDeadline(
    { ms: CALL_DEADLINE_MS, signal: context.signal, expired: () => timeoutError(tool) },
    (signal) => tool.handler(input, { ...context, signal }),
  );
  const isError = tool.failed?.(output) ?? false;
  // A failure can quote an upstream's reply, which can quote the key.
  const text = JSON.stringify(output, isError ? secrets.replacer : undefined);
  if (text.length > MAX_RESULT_CHARS) {
    throw new VitalsError('input', 'The result is too large to return.', {
      next: 'Ask for less at once.',
    });
  }
  return { isError, text, data: tool.output.parse(JSON.parse(text)), png: pngOf(output) };
}

/** The one path by which a tool is called, over MCP or from the terminal. It never throws. */
export async function callTool(
  tool: Tool,
  sent: unknown,
  context: CallContext,
  { logger, secrets }: Runtime,
): Promise<CallResult> {
  const started = performance.now();
  const log = (outcome: string) => {
    const ms = Math.round(performance.now() - started);
    logger.info({ client: context.client, tool: tool.name, outcome, ms }, 'tool call');
  };
  try {
    const result = await run(tool, sent, context, secrets);
    log(result.isError ? 'failed' : 'ok');
    return result;
  } catch (error) {
    if (context.signal.aborted) {
      log('cancelled');
      return { isError: true, text: 'The call was cancelled.' };
    }
    log(error instanceof VitalsError ? error.kind : 'unexpected');
    // A message can quote health data, so it stays out of the ordinary log.
    logger.debug({ err: error }, 'tool call failed');
    return { isError: true, text: secrets.redact(explain(error)) };
  }
}
