import {
  createOAuthMetadata,
  mcpAuthRouter,
} from '@modelcontextprotocol/sdk/server/auth/router.js';
import express, { type Request } from 'express';
import type { Clock } from '../../time.ts';
import type { Reject } from '../http/guards.ts';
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

const asLocalhost = (url: string) => url.replace('//127.0.0.1:', '//localhost:');

/** Clients insist on the spelling that the person typed, and this computer has two. */
export const baseUrlFor = (request: Request, baseUrl: string): string =>
  request.hostname === 'localhost' ? asLocalhost(baseUrl) : baseUrl;

export async function createOAuth({ baseUrl, paths, home, ...options }: Options) {
  const grants = new Grants(home, options.now);
  const issuerUrl = new URL(baseUrl);
  const canonical = (resource: URL | undefined) => {
    const url = resource?.href.replace(/\/$/, '').replace(asLocalhost(baseUrl), baseUrl) ?? baseUrl;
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
  const publish = (path: string, document: (request: Request) => object) =>
    router.get(path, (request, response) => {
      response.json(document(request));
    });
  publish('/.well-known/oauth-authorization-server{/*prefix}', () => metadata);
  // Behind a path prefix, this is the only document that clients can reach. It must look like OpenID's.
  const openId = {
    jwks_uri: `${baseUrl}/jwks`,
    subject_types_supported: ['public'],
    id_token_signing_alg_values_supported: ['RS256'],
  };
  publish('/.well-known/openid-configuration', () => ({ ...metadata, ...openId }));
  publish('/jwks', () => ({ keys: [] }));
  for (const path of ['', ...paths.flat()]) {
    publish(RESOURCE_METADATA + path, (request) => ({
      resource: baseUrlFor(request, baseUrl) + (path || paths[0]?.[0]),
      authorization_servers: [issuerUrl.href],
      scopes_supported: SCOPES,
      resource_name: 'Vitals',
    }));
  }
  // The SDK leaves `iss` out of its error redirects, and clients that were promised it check it.
  router.use('/authorize', (_request, response, next) => {
    const location = response.location.bind(response);
    response.location = (url) => location(`${url}&iss=${encodeURIComponent(issuerUrl.href)}`);
    next();
  });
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
