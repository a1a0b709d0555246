import {
  InvalidGrantError,
  InvalidTargetError,
  InvalidTokenError,
} from '@modelcontextprotocol/sdk/server/auth/errors.js';
import type {
  AuthorizationParams,
  OAuthServerProvider,
} from '@modelcontextprotocol/sdk/server/auth/provider.js';
import type { OAuthClientInformationFull as Client } from '@modelcontextprotocol/sdk/shared/auth.js';
import type { Request, Response } from 'express';
import { z } from 'zod';
import { digestOf, isSameSecret, randomToken } from '../../config/secrets.ts';
import type { Clock } from '../../time.ts';
import type { Reject } from '../http/guards.ts';
import { signedClients } from './clients.ts';
import { sendConsentPage, sendExpiredPage } from './consent-page.ts';
import type { Grant, Grants } from './grants.ts';
import type { Signer } from './signer.ts';
import { Tokens } from './tokens.ts';

const CONSENT_MS = 15 * 60_000;
const CODE_MS = 5 * 60_000;

const ticketSchema = z.object({
  clientHash: z.string(),
  clientName: z.string(),
  redirectUri: z.string(),
  codeChallenge: z.string(),
  state: z.string().optional(),
  resource: z.string(),
  readOnly: z.boolean(),
  expiresAt: z.number(),
});
type Ticket = z.output<typeof ticketSchema>;

const formSchema = z.object({
  ticket: z.string(),
  token: z.string().default(''),
  decision: z.string().default('approve'),
  read_only: z.string().optional(),
});

export interface OwnerOptions {
  ownerToken: string;
  issuer: string;
  grants: Grants;
  signer: Signer;
  now: Clock;
  rejectGuess: Reject;
  /** The one spelling of a URL that we serve, or undefined for any other. None means the main one. */
  canonical(resource: URL | undefined): string | undefined;
}

/** An authorization server with one user, who approves a client by entering their token. */
export class OwnerProvider implements OAuthServerProvider {
  readonly clientsStore;
  readonly tokens: Tokens;
  private readonly refreshing = new Map<string, ReturnType<Tokens['refresh']>>();
  private readonly codes = new Map<string, Ticket & { isSpent?: true; grantId?: string }>();

  constructor(private readonly options: OwnerOptions) {
    this.clientsStore = signedClients(options.signer);
    this.tokens = new Tokens(options.grants, options.ownerToken, options.now);
  }

  async authorize(
    client: Client,
    { scopes = [], ...params }: AuthorizationParams,
    response: Response,
  ) {
    const { canonical, signer, now } = this.options;
    const resource = canonical(params.resource);
    if (!resource) throw new InvalidTargetError('This server does not have that resource.');
    const ticket: Ticket = {
      ...params,
      clientHash: digestOf(client.client_id),
      clientName: client.client_name ?? '',
      resource,
      readOnly: scopes.includes('read') && !scopes.includes('write'),
      expiresAt: now() + CONSENT_MS,
    };
    sendConsentPage(response, ticket, signer.seal('consent', ticket));
  }

  readonly decide = (request: Request, response: Response): void => {
    const { signer, now, ownerToken, rejectGuess } = this.options;
    const form = formSchema.safeParse(request.body).data;
    const ticket = form && signer.open('consent', form.ticket, ticketSchema);
    if (!form || !ticket || ticket.expiresAt < now()) sendExpiredPage(response);
    else if (form.decision !== 'approve')
      this.sendBack(response, ticket, { error: 'access_denied' });
    else if (isSameSecret(form.token.trim(), ownerToken)) {
      for (const [old, { expiresAt }] of this.codes) if (expiresAt < now()) this.codes.delete(old);
      const code = randomToken('vitals_code');
      const readOnly = ticket.readOnly || form.read_only !== undefined;
      this.codes.set(digestOf(code), { ...ticket, readOnly, expiresAt: now() + CODE_MS });
      this.sendBack(response, ticket, { code });
    } else {
      const shown = { ...ticket, readOnly: ticket.readOnly || form.read_only !== undefined };
      rejectGuess(request, response, () =>
        sendConsentPage(response, shown, form.ticket, 'That is not the token.'),
      );
    }
  };

  async challengeForAuthorizationCode(client: Client, code: string) {
    return this.approval(client, code).codeChallenge;
  }

  async exchangeAuthorizationCode(
    client: Client,
    code: string,
    _verifier?: string,
    redirectUri?: string,
    resource?: URL,
  ) {
    const approval = this.approval(client, code);
    if (approval.isSpent) {
      await this.options.grants.revoke(({ id }) => id === approval.grantId);
      throw new InvalidGrantError('The code was used already.');
    }
    if (
      (redirectUri ?? approval.redirectUri) !== approval.redirectUri ||
      !this.isFor(approval, resource)
    ) {
      throw new InvalidGrantError('The code is for another redirect URI or resource.');
    }
    approval.isSpent = true;
    const { clientHash, clientName, readOnly } = approval;
    const { grantId, tokens } = await this.tokens.issue({
      clientHash,
      clientName,
      readOnly,
      resource: approval.resource,
    });
    approval.grantId = grantId;
    return tokens;
  }

  exchangeRefreshToken(client: Client, token: string, _scopes?: string[], resource?: URL) {
    // Two refreshes at once share one result, since the loser would throw its grant away.
    const key = digestOf(client.client_id, token, resource);
    const isAllowed = (grant: Grant) =>
      grant.clientHash === digestOf(client.client_id) && this.isFor(grant, resource);
    const running =
      this.refreshing.get(key) ??
      this.tokens.refresh(token, isAllowed).finally(() => this.refreshing.delete(key));
    this.refreshing.set(key, running);
    return running;
  }

  async verifyAccessToken(token: string) {
    const grant = this.tokens.grantOf(token);
    if (!grant) throw new InvalidTokenError('The token is unknown, expired or revoked.');
    return { token, clientId: grant.id, scopes: grant.readOnly ? ['read'] : ['read', 'write'] };
  }

  revokeToken(client: Client, { token }: { token: string }) {
    return this.tokens.revoke(token, digestOf(client.client_id));
  }

  private isFor({ resource }: { resource: string }, asked: URL | undefined): boolean {
    return !asked || this.options.canonical(asked) === resource;
  }

  private approval(client: Client, code: string) {
    const approval = this.codes.get(digestOf(code));
    if (
      approval?.clientHash === digestOf(client.client_id) &&
      approval.expiresAt > this.options.now()
    )
      return approval;
    throw new InvalidGrantError('The code is unknown or has expired.');
  }

  private sendBack(
    response: Response,
    { redirectUri, state }: Ticket,
    result: Record<string, string>,
  ): void {
    const url = new URL(redirectUri);
    const parameters = {
      ...result,
      ...(state !== undefined && { state }),
      iss: this.options.issuer,
    };
    for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
    response.redirect(303, url.href);
  }
}
