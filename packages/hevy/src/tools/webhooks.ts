import { type Secrets, VitalsError } from '@vitals/core';
import { z } from 'zod';
import { webhookSchema } from '../api/shapes.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { dryRun, hevyTool, written } from './common.ts';

const PATH = '/webhook-subscription';

/** Only the origin, since many integrations have their secret in the path or the query. */
const shown = (address: string) =>
  URL.canParse(address) ? `${new URL(address).origin}/…` : 'an unreadable URL';

export function webhookTools(log: TrainingLog, secrets: Secrets) {
  const current = (signal: AbortSignal) => log.account.client.find(PATH, webhookSchema, signal);
  return [
    hevyTool({
      name: 'get-webhook-subscription',
      description: "Shows the account's one webhook, never its token.",
      effect: 'reads',
      input: {},
      output: { subscribed: z.boolean() },
      async handler(_input, { signal }) {
        const found = await current(signal);
        return {
          subscribed: Boolean(found),
          ...(found && { url: shown(found.url), has_token: Boolean(found.auth_token) }),
        };
      },
    }),
    hevyTool({
      name: 'create-webhook-subscription',
      description:
        'Has Hevy POST to a URL on each new workout. An account has one webhook: replacing another needs replace.',
      effect: 'overwrites',
      input: {
        url: z.url({ protocol: /^https?$/ }),
        authToken: z.string().min(1).describe('The Authorization header to send'),
        replace: z.boolean().optional(),
        dryRun,
      },
      output: written,
      async handler({ url, authToken, replace, dryRun = false }, { signal }) {
        secrets.add(authToken);
        secrets.add(authToken.replace(/^Bearer /i, ''));
        const old = await current(signal);
        if (old && old.url !== url && !replace) {
          throw new VitalsError(
            'input',
            `The account already has a webhook to ${shown(old.url)}, which this would cut off.`,
            {
              next: 'If the person agrees, call again with replace: true.',
            },
          );
        }
        if (!dryRun) await log.account.client.write('POST', PATH, { url, authToken }, signal);
        return {
          dry_run: dryRun,
          changes: [`webhook: ${old ? shown(old.url) : 'none'} → ${shown(url)}`],
        };
      },
    }),
    hevyTool({
      name: 'delete-webhook-subscription',
      description: "Removes the account's webhook, whoever set it up.",
      effect: 'overwrites',
      input: { dryRun },
      output: written,
      async handler({ dryRun = false }, { signal }) {
        const old = await current(signal);
        if (old && !dryRun) await log.account.client.write('DELETE', PATH, undefined, signal);
        return { dry_run: dryRun, changes: old ? [`webhook: ${shown(old.url)} → none`] : [] };
      },
    }),
  ];
}
