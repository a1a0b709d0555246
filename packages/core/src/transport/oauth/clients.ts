import { randomBytes } from 'node:crypto';
import type { OAuthRegisteredClientsStore } from '@modelcontextprotocol/sdk/server/auth/clients.js';
import { InvalidClientMetadataError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import * as z from 'zod';
import { isLoopback } from '../../config/hosts.ts';
import { truncate } from '../../text/text.ts';
import type { Signer } from './signer.ts';

/** What a client's id holds: its name, its redirect URIs, whether it has a secret, and a nonce. */
const registrationSchema = z.tuple([z.string(), z.array(z.string()), z.boolean(), z.string()]);

/** The redirect URIs and the name are part of the client's id, which has to fit in a URL. */
const MAX_REDIRECT_CHARS = 1500;
const MAX_NAME_CHARS = 60;
const UNSAFE_PROTOCOL = /^(javascript|data|vbscript|file|blob|about|ftp|wss?):$/;

/** HTTPS, loopback, or an app's own scheme such as `cursor:`. */
function isSafeRedirect(uri: string): boolean {
  const { protocol, hostname, hash, username } = new URL(uri);
  if (hash || username || UNSAFE_PROTOCOL.test(protocol)) return false;
  return protocol !== 'http:' || isLoopback(hostname);
}

function assertSafeRedirects(uris: string[]): void {
  const chars = uris.join().length;
  if (chars > 0 && chars <= MAX_REDIRECT_CHARS && uris.every(isSafeRedirect)) return;
  throw new InvalidClientMetadataError(
    'Give a few redirect URIs, each HTTPS, loopback or of an app.',
  );
}

/** Control and invisible characters could disguise a name on the consent page or in a terminal. */
function displayNameOf(given = ''): string {
  const visible = given.replace(/[\p{Cc}\p{Cf}]/gu, '');
  return truncate(visible || 'An unnamed client', MAX_NAME_CHARS);
}

/** A client's id is its own registration, signed, and its secret follows from its id. */
export function signedClients(signer: Signer): OAuthRegisteredClientsStore {
  const secretOf = (id: string, hasSecret: boolean) =>
    hasSecret ? signer.signature('secret', id) : undefined;
  return {
    getClient(client_id) {
      const registration = signer.open('client', client_id, registrationSchema);
      if (!registration) return undefined;
      const [client_name, redirect_uris, hasSecret] = registration;
      return {
        client_id,
        client_name,
        redirect_uris,
        client_secret: secretOf(client_id, hasSecret),
      };
    },
    registerClient(client) {
      const { redirect_uris, client_name, token_endpoint_auth_method } = client;
      assertSafeRedirects(redirect_uris);
      const name = displayNameOf(client_name);
      const hasSecret = token_endpoint_auth_method !== 'none';
      // Two clients that register alike must still get different ids.
      const nonce = randomBytes(6).toString('hex');
      const client_id = signer.seal('client', [name, redirect_uris, hasSecret, nonce]);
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
