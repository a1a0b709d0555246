import { randomBytes } from 'node:crypto';
import { InvalidGrantError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import type { OAuthTokens } from '@modelcontextprotocol/sdk/shared/auth.js';
import { digestOf, randomToken } from '../../config/secrets.ts';
import { ageOf, type Clock } from '../../time.ts';
import { type Grant, type Grants, scopesFor } from './grants.ts';

export const ACCESS_TOKEN_PREFIX = 'vitals_at';
const REFRESH_TOKEN_PREFIX = 'vitals_rt';

const HOUR_MS = 3_600_000;
const ACCESS_LIFETIME_MS = HOUR_MS;
const REFRESH_LIFETIME_MS = 90 * 24 * HOUR_MS;
/** A refresh token that comes again this soon is a client's own double request, not a theft. */
const REUSE_GRACE_MS = 30_000;
/** How many replaced refresh tokens a grant remembers, to notice a stolen one. */
const MAX_SPENT_TOKENS = 50;

type Approval = Pick<Grant, 'clientHash' | 'clientName' | 'resource' | 'readOnly'>;

interface Issued {
  grant: Grant;
  tokens: OAuthTokens;
}

/** Issues, checks, rotates and revokes the tokens of grants. Only their hashes are stored. */
export class Tokens {
  constructor(
    private readonly grants: Grants,
    private readonly ownerToken: string,
    private readonly now: Clock,
  ) {}

  grantOf(accessToken: string): Grant | undefined {
    const wanted = this.hash(accessToken);
    const accepts = ({ access }: Grant) =>
      access.some(({ hash, expiresAt }) => hash === wanted && expiresAt > this.now());
    return this.grants.list().find(accepts);
  }

  async issue(approval: Approval): Promise<Issued> {
    const id = randomBytes(4).toString('hex');
    const issued = this.withNewTokens({
      ...approval,
      id,
      createdAt: this.now(),
      access: [],
      spent: [],
    });
    await this.grants.change((grants) => [...grants, issued.grant]);
    return issued;
  }

  async refresh(refreshToken: string, isAllowed: (grant: Grant) => boolean): Promise<OAuthTokens> {
    const hash = this.hash(refreshToken);
    const holdsToken = (grant: Grant) =>
      isAllowed(grant) && (grant.refresh.hash === hash || grant.spent.includes(hash));

    let tokens: OAuthTokens | undefined;
    // Looking first keeps a stranger's made-up tokens from causing writes.
    if (this.grants.list().some(holdsToken)) {
      await this.grants.change((grants) =>
        grants.flatMap((grant) => {
          if (!holdsToken(grant)) return [grant];
          const redeemed = this.redeem(grant, hash);
          tokens ??= redeemed.tokens;
          return redeemed.grant ? [redeemed.grant] : [];
        }),
      );
    }
    if (!tokens) throw new InvalidGrantError('The refresh token is unknown, spent or revoked.');
    return tokens;
  }

  async revoke(token: string, clientHash: string): Promise<void> {
    const wanted = this.hash(token);
    const holds = (grant: Grant) =>
      grant.clientHash === clientHash &&
      [grant.refresh, ...grant.access].some(({ hash }) => hash === wanted);
    if (this.grants.list().some(holds)) await this.grants.revoke(holds);
  }

  /** The owner's token is part of each hash, so changing it ends every grant. */
  private hash(token: string): string {
    return digestOf(this.ownerToken, token);
  }

  /** The grant after one of its refresh tokens is presented. No grant means that it ends. */
  private redeem(grant: Grant, hash: string): Partial<Issued> {
    if (grant.refresh.hash === hash) {
      const spent = [...grant.spent, hash].slice(-MAX_SPENT_TOKENS);
      return this.withNewTokens({ ...grant, spent });
    }
    const wasJustSpent =
      grant.spent.at(-1) === hash && ageOf(grant.refreshedAt, this.now()) < REUSE_GRACE_MS;
    // A spent token that turns up later has been copied.
    return wasJustSpent ? { grant } : {};
  }

  private withNewTokens(old: Omit<Grant, 'refresh' | 'refreshedAt'>): Issued {
    const accessToken = randomToken(ACCESS_TOKEN_PREFIX);
    const refreshToken = randomToken(REFRESH_TOKEN_PREFIX);
    const now = this.now();
    const access = { hash: this.hash(accessToken), expiresAt: now + ACCESS_LIFETIME_MS };
    const refresh = { hash: this.hash(refreshToken), expiresAt: now + REFRESH_LIFETIME_MS };
    // The previous access token stays valid, for requests that are already on their way.
    const previous = old.access.slice(-1);
    return {
      grant: { ...old, refreshedAt: now, access: [...previous, access], refresh },
      tokens: {
        access_token: accessToken,
        refresh_token: refreshToken,
        token_type: 'Bearer',
        expires_in: ACCESS_LIFETIME_MS / 1000,
        scope: scopesFor(old).join(' '),
      },
    };
  }
}
