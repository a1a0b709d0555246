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
import { pick } from 'es-toolkit';
import type { Request, Response } from 'express';
import * as z from 'zod';
import { digestOf, isSameSecret, randomToken } from '../../config/secrets.ts';
import type { Clock } from '../../time.ts';
import { signedClients } from './clients.ts';
import { sendConsentPage, sendExpiredPage } from './consent-page.ts';
import { type Grant, type Grants, scopesFor } from './grants.ts';
import type { Signer } from './signer.ts';
import { Tokens } from './tokens.ts';

/** Time for the owner to find their token. */
const CONSENT_LIFETIME_MS = 15 * 60_000;
/** A client exchanges its code at once. OAuth allows ten minutes at most. */
const CODE_LIFETIME_MS = 5 * 60_000;

/** An authorization request. It travels through the consent page, signed, in a hidden field. */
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

/** An approved request, which its authorization code stands for. */
type Approval = Ticket & { isSpent?: true; grantId?: string };

const formSchema = z.object({
  ticket: z.string(),
  token: z.string().default(''),
  decision: z.string().default('approve'),
  read_only: z.string().optional(),
});

/** Counts a wrong secret. It calls `answer`, or answers 429 itself when there were too many. */
export type RejectGuess = (request: Request, response: Response, answer: () => void) => void;

interface OwnerOptions {
  ownerToken: string;
  issuer: string;
  grants: Grants;
  signer: Signer;
  now: Clock;
  rejectGuess: RejectGuess;
  /** See `canonicalResource`. */
  canonical(resource: URL | undefined): string | undefined;
}

/** An authorization server with one user, who approves a client by entering their token. */
export class OwnerProvider implements OAuthServerProvider {
  readonly clientsStore;
  readonly tokens: Tokens;
  private readonly refreshing = new Map<string, ReturnType<Tokens['refresh']>>();
  /** By the digest of their code. */
  private readonly approvals = new Map<string, Approval>();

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
      expiresAt: now() + CONSENT_LIFETIME_MS,
    };
    sendConsentPage(response, ticket, signer.seal('consent', ticket));
  }

  /** Handles the consent page's form. */
  readonly decide = (request: Request, response: Response): void => {
    const { signer, now, ownerToken, rejectGuess } = this.options;
    const form = formSchema.safeParse(request.body).data;
    const ticket = form && signer.open('consent', form.ticket, ticketSchema);
    if (!form || !ticket || ticket.expiresAt < now()) {
      sendExpiredPage(response);
      return;
    }
    if (form.decision !== 'approve') {
      this.redirectToClient(response, ticket, { error: 'access_denied' });
      return;
    }
    const chosen = { ...ticket, readOnly: ticket.readOnly || form.read_only !== undefined };
    if (!isSameSecret(form.token.trim(), ownerToken)) {
      rejectGuess(request, response, () =>
        sendConsentPage(response, chosen, form.ticket, 'That is not the token.'),
      );
      return;
    }
    const code = this.issueCode(chosen);
    this.redirectToClient(response, ticket, { code });
  };

  async challengeForAuthorizationCode(client: Client, code: string) {
    return this.findApproval(client, code).codeChallenge;
  }

  async exchangeAuthorizationCode(
    client: Client,
    code: string,
    _verifier?: string,
    redirectUri?: string,
    resource?: URL,
  ) {
    const approval = this.findApproval(client, code);
    if (approval.isSpent) {
      // A code that comes twice has been copied, so the grant that it made ends.
      await this.options.grants.revoke(({ id }) => id === approval.grantId);
      throw new InvalidGrantError('The code was used already.');
    }
    const isSameRedirect = (redirectUri ?? approval.redirectUri) === approval.redirectUri;
    if (!isSameRedirect || !this.isFor(approval, resource)) {
      throw new InvalidGrantError('The code is for another redirect URI or resource.');
    }
    approval.isSpent = true;
    const granted = pick(approval, ['clientHash', 'clientName', 'readOnly', 'resource']);
    const { grant, tokens } = await this.tokens.issue(granted);
    approval.grantId = grant.id;
    return tokens;
  }

  exchangeRefreshToken(client: Client, token: string, _scopes?: string[], resource?: URL) {
    // Two refreshes at once share one result, since the loser would throw its grant away.
    const key = digestOf(client.client_id, token, resource);
    const running = this.refreshing.get(key);
    if (running) return running;

    const isAllowed = (grant: Grant) =>
      grant.clientHash === digestOf(client.client_id) && this.isFor(grant, resource);
    const started = this.tokens
      .refresh(token, isAllowed)
      .finally(() => this.refreshing.delete(key));
    this.refreshing.set(key, started);
    return started;
  }

  async verifyAccessToken(token: string) {
    const grant = this.tokens.grantOf(token);
    if (!grant) throw new InvalidTokenError('The token is unknown, expired or revoked.');
    return { token, clientId: grant.id, scopes: scopesFor(grant) };
  }

  revokeToken(client: Client, { token }: { token: string }) {
    return this.tokens.revoke(token, digestOf(client.client_id));
  }

  private isFor({ resource }: { resource: string }, asked: URL | undefined): boolean {
    return !asked || this.options.canonical(asked) === resource;
  }

  private issueCode(ticket: Ticket): string {
    const now = this.options.now();
    for (const [digest, { expiresAt }] of this.approvals) {
      if (expiresAt < now) this.approvals.delete(digest);
    }
    const code = randomToken('vitals_code');
    this.approvals.set(digestOf(code), { ...ticket, expiresAt: now + CODE_LIFETIME_MS });
    return code;
  }

  private findApproval(client: Client, code: string): Approval {
    const approval = this.approvals.get(digestOf(code));
    const isOwn = approval?.clientHash === digestOf(client.client_id);
    if (isOwn && approval.expiresAt > this.options.now()) return approval;
    throw new InvalidGrantError('The code is unknown or has expired.');
  }

  private redirectToClient(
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
