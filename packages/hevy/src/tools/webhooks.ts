import { type Secrets, VitalsError } from '@vitals/core';
import * as z from 'zod';
import { webhookSchema } from '../api/shapes.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { hevyTool } from './hevy-tool.ts';
import { dryRunInput } from './inputs.ts';
import { optionalText, writeOutput } from './outputs.ts';

const PATH = '/webhook-subscription';

/** Keeps only the origin, since many integrations have their secret in the path or the query. */
function redactUrl(url: string): string {
  return URL.canParse(url) ? `${new URL(url).origin}/…` : 'an unreadable URL';
}

function findWebhook(log: TrainingLog, signal: AbortSignal) {
  return log.account.client.find(PATH, webhookSchema, signal);
}

export const webhookTools = (log: TrainingLog, secrets: Secrets) => [
  hevyTool({
    name: 'get-webhook-subscription',
    description: "Shows the Hevy account's one webhook, never its token.",
    effect: 'reads',
    input: {},
    output: { subscribed: z.boolean(), url: optionalText, has_token: z.boolean().optional() },
    async handler(_input, { signal }) {
      const webhook = await findWebhook(log, signal);
      if (!webhook) return { subscribed: false, notes: [] };
      const has_token = Boolean(webhook.auth_token);
      return { subscribed: true, url: redactUrl(webhook.url), has_token, notes: [] };
    },
  }),
  hevyTool({
    name: 'create-webhook-subscription',
    description:
      'Has Hevy POST to a URL on each new workout. An account has one webhook: replacing ' +
      'another needs replace.',
    effect: 'overwrites',
    input: {
      url: z.url({ protocol: /^https?$/ }),
      authToken: z.string().min(1).describe('The Authorization header to send'),
      replace: z.boolean().optional(),
      dryRun: dryRunInput,
    },
    output: writeOutput,
    async handler({ url, authToken, replace, dryRun = false }, { signal }) {
      secrets.add(authToken);
      secrets.add(authToken.replace(/^Bearer /i, ''));
      const old = await findWebhook(log, signal);
      const oldUrl = old ? redactUrl(old.url) : 'none';
      if (old && old.url !== url && !replace) {
        const message = `The account already has a webhook to ${oldUrl}, which this would cut off.`;
        throw new VitalsError('input', message, {
          next: 'If the person agrees, call again with replace: true.',
        });
      }
      if (!dryRun) await log.account.client.write('POST', PATH, { url, authToken }, signal);
      return { dry_run: dryRun, changes: [`webhook: ${oldUrl} → ${redactUrl(url)}`], notes: [] };
    },
  }),
  hevyTool({
    name: 'delete-webhook-subscription',
    description: "Removes the Hevy account's webhook, whoever set it up.",
    effect: 'overwrites',
    input: { dryRun: dryRunInput },
    output: writeOutput,
    async handler({ dryRun = false }, { signal }) {
      const old = await findWebhook(log, signal);
      if (!old) return { dry_run: dryRun, changes: [], notes: [] };
      if (!dryRun) await log.account.client.write('DELETE', PATH, undefined, signal);
      return { dry_run: dryRun, changes: [`webhook: ${redactUrl(old.url)} → none`], notes: [] };
    },
  }),
];
