import { isIP } from 'node:net';
import type { ErrorRequestHandler, Request, RequestHandler, Response } from 'express';
import { rateLimit } from 'express-rate-limit';
import { hostnameOf, isLoopback } from '../../config/hosts.ts';
import { VitalsError } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import type { TransportSettings } from '../settings.ts';

const FORWARDING_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip'];
const GUESSES_A_MINUTE = 30;

/** As a JSON-RPC error, which MCP clients show to the person. */
export function refuse(response: Response, status: number, message: string, code = -32000): void {
  response.status(status).json({ jsonrpc: '2.0', id: null, error: { code, message } });
}

/** Keeps out web pages that the person visits, and tunnels that were opened without a token. */
export function checkHostAndOrigin(settings: TransportSettings, baseUrl: string): RequestHandler {
  const listed = new Set([...settings.ALLOWED_HOSTS, hostnameOf(baseUrl), settings.HOST]);
  const isKnown = (name: string) => name !== '' && (isLoopback(name) || listed.has(name));
  // DNS rebinding needs a name, so on a network the machine's bare addresses are safe.
  const isOwnAddress = (name: string) =>
    !isLoopback(settings.HOST) && isIP(name.replace(/^\[|\]$/g, '')) !== 0;
  return (request, response, next) => {
    const { host = '', origin } = request.headers;
    const name = /[@/\\]/.test(host) ? '' : hostnameOf(host);
    if (!isKnown(name) && !isOwnAddress(name)) {
      refuse(response, 403, 'Invalid Host. Set PUBLIC_URL, or add the name to ALLOWED_HOSTS.');
    } else if (origin !== undefined && !isKnown(hostnameOf(origin))) {
      refuse(response, 403, 'Invalid Origin. Add its name to ALLOWED_HOSTS.');
    } else if (
      !settings.AUTH_TOKEN &&
      FORWARDING_HEADERS.some((header) => header in request.headers)
    ) {
      refuse(
        response,
        403,
        'A proxy or a tunnel needs AUTH_TOKEN. Make one with `vitals token --save`.',
      );
    } else next();
  };
}

export function limitRate(limit: number, keyOf: (request: Request) => string): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    limit,
    keyGenerator: keyOf,
    legacyHeaders: false,
    standardHeaders: true,
    validate: false,
    handler: (_request, response) =>
      refuse(response, 429, `Over ${limit} such requests a minute. Wait, then try again.`),
  });
}

export type Reject = (request: Request, response: Response, answer: () => void) => void;

/**
 * Counts wrong secrets, all together, since callers behind a tunnel share one address. Only a request
 * that has already failed comes here, so guesses cannot lock the owner out.
 */
export function guessLimiter(): Reject {
  const limiter = limitRate(GUESSES_A_MINUTE, () => 'guesses');
  return (request, response, answer) => limiter(request, response, answer);
}

/** In place of express's own page, which has a stack trace. */
export function answerErrors(logger: Logger): ErrorRequestHandler {
  return (error: unknown, _request, response, _next) => {
    const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
    if (response.headersSent) response.destroy();
    else if (error instanceof VitalsError && error.kind === 'input')
      refuse(response, 400, error.message);
    else if (status === 413) refuse(response, 413, 'The request is too large.');
    else if (status < 500) refuse(response, status, 'The request cannot be parsed.', -32700);
    else {
      logger.error({ err: error }, 'request failed');
      refuse(response, 500, 'The server failed; its log says why.', -32603);
    }
  };
}
