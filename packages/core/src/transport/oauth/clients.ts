import { randomBytes } from 'node:crypto';
import type { OAuthRegisteredClientsStore } from '@modelcontextprotocol/sdk/server/auth/clients.js';
import { InvalidClientMetadataError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import { z } from 'zod';
import { isLoopback } from '../../config/hosts.ts';
import { truncate } from '../../text/text.ts';
import type { Signer } from './signer.ts';

const sealedSchema = z.tuple([z.string(), z.array(z.string()), z.boolean(), z.string()]);
const MOST_REDIRECT_CHARS = 1500;

/** HTTPS, loopback, or an app's own scheme such as `cursor:`. */
function isSafeRedirect(uri: string): boolean {
  const { protocol, hostname, hash, username } = new URL(uri);
  if (hash || username || /^(javascript|data|vbscript|file|blob|about|ftp|wss?):$/.test(protocol))
    return false;
  return protocol !== 'http:' || isLoopback(hostname);
}

/** A client's id is its own registration, signed, and its secret follows from its id. */
export function signedClients(signer: Signer): OAuthRegisteredClientsStore {
  const secretOf = (id: string, hasSecret: boolean) =>
    hasSecret ? signer.signature('secret', id) : undefined;
  return {
    getClient(client_id) {
      const sealed = signer.open('client', client_id, sealedSchema);
      if (!sealed) return undefined;
      const [client_name, redirect_uris, hasSecret] = sealed;
      return {
        client_id,
        client_name,
        redirect_uris,
        client_secret: secretOf(client_id, hasSecret),
      };
    },
    registerClient(client) {
      const { redirect_uris, client_name, token_endpoint_auth_method } = client;
      const { length } = redirect_uris.join();
      if (length === 0 || length > MOST_REDIRECT_CHARS || !redirect_uris.every(isSafeRedirect)) {
        throw new InvalidClientMetadataError(
          'Give a few redirect URIs, each HTTPS, loopback or of an app.',
        );
      }
      const name = truncate(
        client_name?.replace(/[\p{Cc}\p{Cf}]/gu, '') || 'An unnamed client',
        60,
      );
      const hasSecret = token_endpoint_auth_method !== 'none';
      const client_id = signer.seal('client', [
        name,
        redirect_uris,
        hasSecret,
        randomBytes(6).toString('hex'),
      ]);
      return {
        ...client,
        client_id,
        client_secret: secretOf(client_id, hasSecret),
        token_endpoint_auth_method: hasSecret ? 'client_secret_post' : 'none',
        grant_types: ['authorization_code', 'refresh_token'],
      };
    },
  };
}
