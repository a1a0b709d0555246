import { mcpAuthRouter } from '@modelcontextprotocol/sdk/server/auth/router.js';
import express, { type RequestHandler } from 'express';
import type { Logger } from '../../logger.ts';
import type { Clock } from '../../time.ts';
import { CONSENT_PATH } from './consent-page.ts';
import { type Grant, Grants } from './grants.ts';
import { publishMetadata } from './metadata.ts';
import { outageReporter } from './outage.ts';
import { OwnerProvider, type RejectGuess } from './provider.ts';
import { canonicalResource, type Resources } from './resources.ts';
import { Signer } from './signer.ts';

interface Options {
  ownerToken: string;
  resources: Resources;
  home: string;
  now: Clock;
  rejectGuess: RejectGuess;
  logger: Logger;
}

/** The routes that read `oauth.json`. Discovery works without it. */
const STATEFUL_PATHS = ['/register', '/authorize', CONSENT_PATH, '/token', '/revoke'];

/** The SDK limits by address, and behind a tunnel a stranger would use up the owner's allowance. */
const NO_RATE_LIMIT = { rateLimit: false } as const;

/** The SDK leaves `iss` out of its error redirects, and clients that were promised it check it. */
function addIssuerToRedirects(issuer: string): RequestHandler {
  return (_request, response, next) => {
    const setLocation = response.location.bind(response);
    response.location = (url) => setLocation(`${url}&iss=${encodeURIComponent(issuer)}`);
    next();
  };
}

/** The SDK would answer a damaged file with no more than "Internal Server Error". */
function requireGrants(grants: Grants, report: (fault: unknown) => Error): RequestHandler {
  return async (_request, response, next) => {
    try {
      await grants.createIfMissing();
    } catch (fault) {
      const { message } = report(fault);
      response.status(503).json({ error: 'temporarily_unavailable', error_description: message });
      return;
    }
    next();
  };
}

export async function createOAuth(options: Options) {
  const { ownerToken, resources, home, now, rejectGuess, logger } = options;
  const issuerUrl = new URL(resources.baseUrl);
  const grants = new Grants(home, now);
  const report = outageReporter(logger);
  // The owner's token needs no file, so a damaged one does not stop the start.
  await grants.createIfMissing().catch(report);
  const signer = new Signer(() => grants.signingKey());
  const provider = new OwnerProvider({
    ownerToken,
    issuer: issuerUrl.href,
    grants,
    signer,
    now,
    rejectGuess,
    canonical: (resource) => canonicalResource(resources, resource),
  });

  const router = express.Router();
  // Before the SDK's router, which has documents of its own at the same paths.
  publishMetadata(router, provider, resources);
  router.use(STATEFUL_PATHS, requireGrants(grants, report));
  router.use('/authorize', addIssuerToRedirects(issuerUrl.href));
  router.post(CONSENT_PATH, express.urlencoded({ extended: false }), provider.decide);
  router.use(
    mcpAuthRouter({
      provider,
      issuerUrl,
      authorizationOptions: NO_RATE_LIMIT,
      tokenOptions: NO_RATE_LIMIT,
      revocationOptions: NO_RATE_LIMIT,
      clientRegistrationOptions: { ...NO_RATE_LIMIT, clientSecretExpirySeconds: 0 },
    }),
  );

  function grantOf(accessToken: string): Grant | undefined {
    try {
      return provider.tokens.grantOf(accessToken);
    } catch (fault) {
      throw report(fault);
    }
  }
  return { router, grantOf };
}
