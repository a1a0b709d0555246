import type { OAuthServerProvider } from '@modelcontextprotocol/sdk/server/auth/provider.js';
import { createOAuthMetadata } from '@modelcontextprotocol/sdk/server/auth/router.js';
import type { Request, Router } from 'express';
import { baseUrlFor, metadataPathOf, type Resources } from './resources.ts';

const SCOPES = ['read', 'write'];

/** The discovery documents. The SDK's own know only one resource, and no path prefix. */
export function publishMetadata(
  router: Router,
  provider: OAuthServerProvider,
  { baseUrl, paths }: Resources,
): void {
  const issuerUrl = new URL(baseUrl);

  function publish(path: string, document: (request: Request) => object): void {
    router.get(path, (request, response) => {
      response.json(document(request));
    });
  }

  const serverMetadata = {
    ...createOAuthMetadata({ provider, issuerUrl, scopesSupported: SCOPES }),
    authorization_endpoint: `${baseUrl}/authorize`,
    token_endpoint: `${baseUrl}/token`,
    registration_endpoint: `${baseUrl}/register`,
    revocation_endpoint: `${baseUrl}/revoke`,
    authorization_response_iss_parameter_supported: true,
  };
  publish('/.well-known/oauth-authorization-server{/*prefix}', () => serverMetadata);

  // Behind a path prefix, clients can reach only this document. It must look like OpenID's.
  publish('/.well-known/openid-configuration', () => ({
    ...serverMetadata,
    jwks_uri: `${baseUrl}/jwks`,
    subject_types_supported: ['public'],
    id_token_signing_alg_values_supported: ['RS256'],
  }));
  publish('/jwks', () => ({ keys: [] }));

  const mainPath = paths[0]?.[0];
  for (const path of ['', ...paths.flat()]) {
    publish(metadataPathOf(path), (request) => ({
      resource: baseUrlFor(request, baseUrl) + (path || mainPath),
      authorization_servers: [issuerUrl.href],
      scopes_supported: SCOPES,
      resource_name: 'Vitals',
    }));
  }
}
