import type { Request, RequestHandler, Response } from 'express';
import { isSameSecret } from '../../config/secrets.ts';
import type { Grant } from '../oauth/grants.ts';
import type { RejectGuess } from '../oauth/provider.ts';
import { baseUrlFor, metadataPathOf } from '../oauth/resources.ts';
import { ACCESS_TOKEN_PREFIX } from '../oauth/tokens.ts';
import { refuse } from './refusals.ts';

interface Identity {
  /** The same for every request of one credential. */
  id: string;
  /** The client's registered name, where it came through OAuth. */
  name?: string;
  readOnly: boolean;
}

interface Caller extends Identity {
  /** Whether the credential still works, for a stream that outlives its request. */
  isValid(): boolean;
}

interface Options {
  /** Without one, every caller is the owner. Settings allow that on loopback only. */
  ownerToken: string | undefined;
  /** Undefined where OAuth is off. It throws while the grants cannot be read. */
  grantOf: ((accessToken: string) => Grant | undefined) | undefined;
  baseUrl: string;
  rejectGuess: RejectGuess;
}

const OWNER: Identity = { id: 'owner', readOnly: false };

const callers = new WeakMap<Request, Caller>();

/** Who made a request that an `Authenticator` has let through. */
export function callerOf(request: Request): Caller {
  const caller = callers.get(request);
  if (!caller) throw new Error('A request reached an endpoint without being authenticated');
  return caller;
}

function bearerTokenOf({ headers }: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

/** OAuth starts with a request that has no token, and renews after one with an expired token. */
function isGuess(token: string | undefined): boolean {
  return token !== undefined && !token.startsWith(`${ACCESS_TOKEN_PREFIX}_`);
}

/** Makes the middleware that stands before each protected route. */
export class Authenticator {
  constructor(private readonly options: Options) {}

  /** Lets in the owner's token, and an OAuth token that was granted for `resource`. */
  requireToken(path: string, resource: string): RequestHandler {
    return (request, response, next) => {
      const token = bearerTokenOf(request);
      const identity = this.identify(token, resource);
      if (identity) {
        const isValid = () => this.stillAccepts(token, resource);
        callers.set(request, { ...identity, isValid });
        return next();
      }
      const answer = () => this.challenge(request, response, path);
      if (isGuess(token)) this.options.rejectGuess(request, response, answer);
      else answer();
    };
  }

  /** Lets in a hook's own secret, with or without "Bearer" before it. */
  requireSecret(path: string, secret: string): RequestHandler {
    return (request, response, next) => {
      const given = bearerTokenOf(request) ?? request.headers.authorization ?? '';
      if (isSameSecret(given, secret)) {
        callers.set(request, { id: path, readOnly: true, isValid: () => true });
        return next();
      }
      this.options.rejectGuess(request, response, () =>
        refuse(response, 401, "The Authorization header is not this route's secret."),
      );
    };
  }

  /** A timer asks this, so it must not throw. A grant that cannot be read may have been revoked. */
  private stillAccepts(token: string | undefined, resource: string): boolean {
    try {
      return this.identify(token, resource) !== undefined;
    } catch {
      return false;
    }
  }

  private identify(token: string | undefined, resource: string): Identity | undefined {
    const { ownerToken, grantOf } = this.options;
    if (!ownerToken) return OWNER;
    if (!token) return undefined;
    if (isSameSecret(token, ownerToken)) return OWNER;
    if (isGuess(token)) return undefined;
    const grant = grantOf?.(token);
    if (grant?.resource !== resource) return undefined;
    return { id: grant.id, name: grant.clientName, readOnly: grant.readOnly };
  }

  /** Answers 401, with the header that tells a client where OAuth starts. */
  private challenge(request: Request, response: Response, path: string): void {
    const parameters: string[] = [];
    const sentences: string[] = [];
    if (bearerTokenOf(request)) {
      parameters.push('error="invalid_token"');
      sentences.push('The token is wrong, expired, revoked or for another path.');
    }
    if (this.options.grantOf) {
      const metadataUrl = baseUrlFor(request, this.options.baseUrl) + metadataPathOf(path);
      parameters.push(`resource_metadata="${metadataUrl}"`);
    }
    sentences.push('Send AUTH_TOKEN as a bearer token, or connect with OAuth.');
    response.set('www-authenticate', `Bearer ${parameters.join(', ')}`);
    refuse(response, 401, sentences.join(' '));
  }
}
