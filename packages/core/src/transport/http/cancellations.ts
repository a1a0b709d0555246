// Before 2026-07-28 a client cancels with a second POST, which reaches a new protocol server that
// knows nothing of the call. From that revision on it closes the stream, which the SDK handles.
import { randomUUID } from 'node:crypto';
import type { RequestId, Server } from '@modelcontextprotocol/server';
import type { Request, Response } from 'express';
import * as z from 'zod';
import { digestOf } from '../../config/secrets.ts';
import { callerOf } from './authentication.ts';

const SESSION_HEADER = 'mcp-session-id';
const CANCELLED = 'notifications/cancelled';
/** JSON-RPC has no code for this, so it is the Language Server Protocol's. */
const REQUEST_CANCELLED = -32800;

const idSchema = z.union([z.string(), z.number()]);
const requestSchema = z.object({ id: idSchema, method: z.string() });
const cancellationSchema = z.object({
  method: z.literal(CANCELLED),
  params: z.object({ requestId: idSchema }),
});

function messagesIn<Message>({ body }: Request, schema: z.ZodType<Message>): Message[] {
  const messages: unknown[] = Array.isArray(body) ? body : [body];
  return messages.flatMap((message) => schema.safeParse(message).data ?? []);
}

/** The other calls share its stream, which ends only once each call has had a reply. */
async function cancelInBatch({ transport }: Server, requestId: RequestId): Promise<void> {
  transport?.onmessage?.({ jsonrpc: '2.0', method: CANCELLED, params: { requestId } });
  const error = { code: REQUEST_CANCELLED, message: 'The call was cancelled.' };
  await transport?.send({ jsonrpc: '2.0', id: requestId, error });
}

/**
 * Takes a cancellation to the call that it names. Clients share tokens and all count their requests
 * from zero, so each is given a session id to tell them apart. Nothing else depends on that id and
 * it is not stored, so clients carry on after a restart.
 */
export class Cancellations {
  private readonly running = new Map<string, () => Promise<void>>();

  /** Looks at a POST before it is served. `serverOf` gives the protocol server that serves it. */
  watch(request: Request, response: Response, serverOf: () => Server | undefined): void {
    const calls = messagesIn(request, requestSchema);
    if (calls.some(({ method }) => method === 'initialize')) {
      response.set(SESSION_HEADER, randomUUID());
      return;
    }
    const session = request.get(SESSION_HEADER);
    // Without one, a request id could be any client's.
    if (!session) return;
    const keyOf = (id: RequestId) => digestOf(callerOf(request).id, session, id);

    for (const { params } of messagesIn(request, cancellationSchema)) {
      const cancel = this.running.get(keyOf(params.requestId));
      // The call may have ended this very moment.
      cancel?.().catch(() => {});
    }
    for (const { id } of calls) {
      this.keepUntilClosed(response, keyOf(id), async () => {
        const server = serverOf();
        if (!server) return;
        if (calls.length > 1) await cancelInBatch(server, id);
        else await server.close();
      });
    }
  }

  private keepUntilClosed(response: Response, key: string, cancel: () => Promise<void>): void {
    if (response.closed) return;
    this.running.set(key, cancel);
    response.once('close', () => {
      if (this.running.get(key) === cancel) this.running.delete(key);
    });
  }
}
