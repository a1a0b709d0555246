import { randomBytes } from 'node:crypto';
import { InvalidGrantError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import type { OAuthTokens } from '@modelcontextprotocol/sdk/shared/auth.js';
import { digestOf, randomToken } from '../../config/secrets.ts';
import type { Clock } from '../../time.ts';
import type { Grant, Grants } from './grants.ts';

const ACCESS_MS = 3_600_000;
const REFRESH_MS = 90 * 86_400_000;
/** A client that refreshes twice at once is racing itself, not being robbed. */
const RACE_MS = 30_000;
const MOST_SPENT = 50;

type Approval = Pick<Grant, 'clientHash' | 'clientName' | 'resource' | 'readOnly'>;

export class Tokens {
  constructor(
    private readonly grants: Grants,
    private readonly ownerToken: string,
    private readonly now: Clock,
  ) {}

  grantOf(accessToken: string): Grant | undefined {
    const wanted = this.hash(accessToken);
    return this.grants
      .list()
      .find(({ access }) =>
        access.some(({ hash, expiresAt }) => hash === wanted && expiresAt > this.now()),
      );
  }

  async issue(approval: Approval): Promise<{ grantId: string; tokens: OAuthTokens }> {
    const id = randomBytes(4).toString('hex');
    const { grant, tokens } = this.rotated({
      ...approval,
      id,
      createdAt: this.now(),
      access: [],
      spent: [],
    });
    await this.grants.change((grants) => [...grants, grant]);
    return { grantId: id, tokens };
  }

  /** A spent token that turns up later has been copied, so its whole grant ends. */
  async refresh(refreshToken: string, isAllowed: (grant: Grant) => boolean): Promise<OAuthTokens> {
    const hash = this.hash(refreshToken);
    const knows = (grant: Grant) =>
      isAllowed(grant) && (grant.refresh.hash === hash || grant.spent.includes(hash));
    const renew = (old: Grant): Grant[] => {
      if (old.refresh.hash !== hash)
        return old.spent.at(-1) === hash && this.now() - old.refreshedAt < RACE_MS ? [old] : [];
      const { grant, tokens } = this.rotated({
        ...old,
        spent: [...old.spent, hash].slice(-MOST_SPENT),
      });
      issued.push(tokens);
      return [grant];
    };
    const issued: OAuthTokens[] = [];
    if (this.grants.list().some(knows)) {
      await this.grants.change((grants) =>
        grants.flatMap((grant) => (knows(grant) ? renew(grant) : [grant])),
      );
    }
    if (issued[0]) return issued[0];
    throw new InvalidGrantError('The refresh token is unknown, spent or revoked.');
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

  private rotated(old: Omit<Grant, 'refresh' | 'refreshedAt'>): {
    grant: Grant;
    tokens: OAuthTokens;
  } {
    const [access_token, refresh_token, now] = [
      randomToken('vitals_at'),
      randomToken('vitals_rt'),
      this.now(),
    ];
    return {
      grant: {
        ...old,
        refreshedAt: now,
        access: [
          ...old.access.slice(-1),
          { hash: this.hash(access_token), expiresAt: now + ACCESS_MS },
        ],
        refresh: { hash: this.hash(refresh_token), expiresAt: now + REFRESH_MS },
      },
      tokens: {
        access_token,
        refresh_token,
        token_type: 'Bearer',
        expires_in: ACCESS_MS / 1000,
        scope: old.readOnly ? 'read' : 'read write',
      },
    };
  }
}
