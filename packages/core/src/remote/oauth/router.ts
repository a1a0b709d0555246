import {
  createOAuthMetadata,
  mcpAuthRouter,
} from '@modelcontextprotocol/sdk/server/auth/router.js';
import express from 'express';
import type { Clock } from '../../time.ts';
import type { Reject } from '../guards.ts';
import { Grants } from './grants.ts';
import { OwnerProvider } from './provider.ts';
import { Signer } from './signer.ts';

interface Options {
  ownerToken: string;
  baseUrl: string;
  /** For each server, its path and then its aliases. The first server is the main one. */
  paths: string[][];
  home: string;
  now: Clock;
  rejectGuess: Reject;
}

export const RESOURCE_METADATA = '/.well-known/oauth-protected-resource';
const SCOPES = ['read', 'write'];

export async function createOAuth({ baseUrl, paths, home, ...options }: Options) {
  const grants = new Grants(home, options.now);
  const issuerUrl = new URL(baseUrl);
  const canonical = (resource: URL | undefined) => {
    const url = resource?.href.replace(/\/$/, '') ?? baseUrl;
    const group =
      url === baseUrl
        ? paths[0]
        : paths.find((aliases) => aliases.some((path) => baseUrl + path === url));
    return group && baseUrl + group[0];
  };
  const signer = new Signer(await grants.signingKey());
  const provider = new OwnerProvider({
    ...options,
    grants,
    signer,
    canonical,
    issuer: issuerUrl.href,
  });

  // Our own metadata comes first: the SDK's knows one resource, and no path prefix.
  const router = express.Router();
  const metadata = {
    ...createOAuthMetadata({ provider, issuerUrl, scopesSupported: SCOPES }),
    authorization_endpoint: `${baseUrl}/authorize`,
    token_endpoint: `${baseUrl}/token`,
    registration_endpoint: `${baseUrl}/register`,
    revocation_endpoint: `${baseUrl}/revoke`,
    authorization_response_iss_parameter_supported: true,
  };
  router.get(
    ['/.well-known/oauth-authorization-server{/*prefix}', '/.well-known/openid-configuration'],
    (_request, response) => {
      response.json(metadata);
    },
  );
  for (const path of ['', ...paths.flat()]) {
    router.get(RESOURCE_METADATA + path, (_request, response) => {
      const resource = baseUrl + (path || paths[0]?.[0]);
      response.json({
        resource,
        authorization_servers: [issuerUrl.href],
        scopes_supported: SCOPES,
        resource_name: 'Vitals',
      });
    });
  }
  router.post('/consent', express.urlencoded({ extended: false }), provider.decide);

  // The SDK limits by address, and behind a tunnel a stranger would use up the owner's allowance.
  const unlimited = { rateLimit: false } as const;
  router.use(
    mcpAuthRouter({
      provider,
      issuerUrl,
      authorizationOptions: unlimited,
      tokenOptions: unlimited,
      revocationOptions: unlimited,
      clientRegistrationOptions: { ...unlimited, clientSecretExpirySeconds: 0 },
    }),
  );
  return { router, tokens: provider.tokens };
}
