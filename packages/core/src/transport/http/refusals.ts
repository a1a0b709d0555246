import type { ErrorRequestHandler, Response } from 'express';
import { VitalsError } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import { OAuthOutage } from '../oauth/outage.ts';

// JSON-RPC's error codes.
const SERVER_ERROR = -32000;
export const INVALID_REQUEST = -32600;
const INTERNAL_ERROR = -32603;
const PARSE_ERROR = -32700;

/** Answers with a JSON-RPC error, which MCP clients show to the person. */
export function refuse(
  response: Response,
  status: number,
  message: string,
  code = SERVER_ERROR,
): void {
  response.status(status).json({ jsonrpc: '2.0', id: null, error: { code, message } });
}

/** Express's body parsers put an HTTP status on their errors. */
function statusOf(error: unknown): number {
  return error instanceof Error && 'status' in error ? Number(error.status) : 500;
}

/** In place of express's own error page, which has a stack trace. */
export function answerErrors(logger: Logger): ErrorRequestHandler {
  return (error: unknown, _request, response, _next) => {
    if (response.headersSent) {
      response.destroy();
      return;
    }
    if (error instanceof VitalsError && error.kind === 'input') {
      return refuse(response, 400, error.message);
    }
    if (error instanceof OAuthOutage) return refuse(response, 503, error.message);
    const status = statusOf(error);
    if (status === 413) return refuse(response, 413, 'The request is too large.');
    if (status < 500) return refuse(response, status, 'The request cannot be parsed.', PARSE_ERROR);
    logger.error({ err: error }, 'request failed');
    refuse(response, 500, 'The server failed; its log says why.', INTERNAL_ERROR);
  };
}
