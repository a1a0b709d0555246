// The SDK's SSE transport sends no heartbeat, and announces an absolute path, which is wrong
// behind a proxy that adds a prefix, as Poke's tunnel does.
import { randomUUID } from 'node:crypto';
import {
  type JSONRPCMessage,
  parseJSONRPCMessage,
  type Server,
  type Transport,
} from '@modelcontextprotocol/server';
import type { Request, Response } from 'express';
import { INVALID_REQUEST, refuse } from './refusals.ts';

/** A client that has stopped reading is cut off rather than buffered for. */
const MAX_UNSENT_BYTES = 16 * 1024 * 1024;
/** How long a client is asked to wait when every stream is taken. */
const RETRY_AFTER_SECONDS = 30;

class Stream implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;

  constructor(
    private readonly response: Response,
    readonly owner: string,
  ) {}

  async start(): Promise<void> {}

  write(text: string): void {
    if (this.response.writableLength > MAX_UNSENT_BYTES) this.response.destroy();
    else if (!this.response.writableEnded) this.response.write(text);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.write(`event: message\ndata: ${JSON.stringify(message)}\n\n`);
  }

  async close(): Promise<void> {
    this.response.end();
  }
}

/**
 * The HTTP+SSE transport of revision 2024-11-05. `owner` ties a stream to the credential that
 * opened it, and each heartbeat asks `isValid` whether that credential still works.
 */
export class LegacySse {
  private readonly streams = new Map<string, Stream>();

  constructor(
    private readonly heartbeatMs: number,
    private readonly maxStreams: number,
  ) {}

  async open(
    response: Response,
    server: Server,
    owner: string,
    isValid: () => boolean,
  ): Promise<void> {
    if (this.streams.size >= this.maxStreams) {
      response.set('retry-after', String(RETRY_AFTER_SECONDS));
      return refuse(response, 429, `There are ${this.maxStreams} open streams already.`);
    }
    const id = randomUUID();
    const stream = new Stream(response, owner);
    this.streams.set(id, stream);
    const heartbeat = setInterval(() => {
      if (isValid()) stream.write(': heartbeat\n\n');
      else stream.close();
    }, this.heartbeatMs);
    response.once('close', () => {
      clearInterval(heartbeat);
      this.streams.delete(id);
      stream.onclose?.();
    });
    await server.connect(stream);
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    stream.write(`event: endpoint\ndata: ?sessionId=${id}\n\n`);
  }

  post(request: Request, response: Response, owner: string): void {
    const stream = this.streams.get(String(request.query.sessionId));
    if (stream?.owner !== owner) {
      refuse(response, 404, 'There is no such session. Connect again.');
      return;
    }
    let message: JSONRPCMessage;
    try {
      message = parseJSONRPCMessage(request.body);
    } catch {
      refuse(response, 400, 'The body is not a JSON-RPC message.', INVALID_REQUEST);
      return;
    }
    response.status(202).end();
    stream.onmessage?.(message);
  }

  closeAll(): void {
    for (const stream of this.streams.values()) stream.close();
  }
}
