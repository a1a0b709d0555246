import type { Received } from '../../loopback.ts';
import type { Route } from '../../router.ts';
import type { HevyAccount } from '../account.ts';
import { webhookBody } from '../bodies.ts';
import { created, found, ok, parsed } from './replies.ts';

export function userRoutes(account: HevyAccount): Route[] {
  function subscribe({ json }: Received) {
    const { url, authToken } = parsed(webhookBody, json);
    account.webhook = { url, auth_token: authToken };
    return created();
  }

  function unsubscribe() {
    account.webhook = undefined;
    return ok();
  }

  return [
    ['GET /v1/user/info', () => ok({ data: account.user })],
    ['GET /v1/webhook-subscription', () => ok(found(account.webhook))],
    ['POST /v1/webhook-subscription', subscribe],
    ['DELETE /v1/webhook-subscription', unsubscribe],
  ];
}
