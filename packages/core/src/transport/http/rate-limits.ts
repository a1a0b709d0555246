import type { Request, RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import type { RejectGuess } from '../oauth/provider.ts';
import { refuse } from './refusals.ts';

const MINUTE_MS = 60_000;
/** Far more than a person mistypes. */
const GUESSES_A_MINUTE = 30;

/** Allows `limit` requests a minute for each key. */
export function limitRate(limit: number, keyOf: (request: Request) => string): RequestHandler {
  return rateLimit({
    windowMs: MINUTE_MS,
    limit,
    keyGenerator: keyOf,
    legacyHeaders: false,
    standardHeaders: true,
    validate: false,
    handler: (_request, response) =>
      refuse(response, 429, `Over ${limit} such requests a minute. Wait, then try again.`),
  });
}

/**
 * Counts everyone's wrong secrets together, since callers behind a tunnel share one address. Only a
 * request that has already failed comes here, so guesses cannot lock the owner out.
 */
export function limitGuesses(): RejectGuess {
  return limitRate(GUESSES_A_MINUTE, () => 'guesses');
}
