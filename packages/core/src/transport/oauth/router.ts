import { mcpAuthRouter } from '@modelcontextprotocol/sdk/server/auth/router.js';
import express, { type RequestHandler } from 'express';
import type { Clock } from '../../time.ts';
import { Grants } from './grants.ts';
import { publishMetadata } from './metadata.ts';
import { OwnerProvider, type RejectGuess } from './provider.ts';
import { canonicalResource, type Resources } from './resources.ts';
import { Signer } from './signer.ts';

interface Options {
  ownerToken: string;
  resources: Resources;
  home: string;
  now: Clock;
  rejectGuess: RejectGuess;
}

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

export async function createOAuth({ ownerToken, resources, home, now, rejectGuess }: Options) {
  const issuerUrl = new URL(resources.baseUrl);
  const grants = new Grants(home, now);
  const signer = new Signer(await grants.signingKey());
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
  router.use('/authorize', addIssuerToRedirects(issuerUrl.href));
  router.post('/consent', express.urlencoded({ extended: false }), provider.decide);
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
  return { router, tokens: provider.tokens };
}
